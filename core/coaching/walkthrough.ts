import { glyphsOf } from "../play/known_lines.ts";
import { playMoves } from "../play/moves.ts";
import type { Reason, Step } from "../search.ts";
import type { Adviser, Runner } from "./adviser.ts";

/** The steps to the win, or why there are none. */
export type Walkthrough =
  | { readonly status: "solved"; readonly steps: readonly Step[] }
  | { readonly status: "unsolvable"; readonly reason?: Reason }
  | { readonly status: "timeout" | "memory" };

/** What a player would be told who asked for every hint and played it. */
export async function walkthrough(
  adviser: Adviser,
  run: Runner,
  state: unknown,
): Promise<Walkthrough> {
  const { game } = adviser, steps: Step[] = [], seen = new Set<string>();
  while (!game.isWon(state)) {
    const board = String(glyphsOf(game, state));
    // Steps that lead round in a circle are left for the solution, which cannot.
    const step = seen.has(board) && adviser.known(state)?.hint || await adviser.step(run, state);
    seen.add(board);
    if ("status" in step) {
      if (step.status !== "unsolvable") return { status: step.status };
      if (steps.length > 0) throw new Error(`${game.id}.teach gave a step that loses`);
      return { status: "unsolvable", reason: await adviser.blame(run, state, step) };
    }
    steps.push(step);
    state = playMoves(game, state, step.moves, { stopAtWin: true }).state;
  }
  return { status: "solved", steps };
}
