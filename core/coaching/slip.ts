import { lineOf } from "../play/known_lines.ts";
import { playMoves } from "../play/moves.ts";
import type { Adviser, Runner } from "./adviser.ts";

/** The time for each earlier position. */
const PROBE_MS = 1500;

/**
 * Where a piece can be taken back, a game may be lost and saved several times, and halving could
 * find an old slip. So the latest moves are tried one by one, for as long as that is quick.
 */
const ONE_BY_ONE = { moves: 12, ms: 100 };

/** Where a game went wrong. */
export type Slip =
  /** It could never be won. */
  | { readonly kind: "hopeless" }
  /** No solution was found for any position of it. */
  | { readonly kind: "unknown" }
  /** It could still be won after `made` moves. With `fatal`, the next move is proved to lose. */
  | {
    readonly kind: "found";
    readonly made: number;
    readonly fatal?: { readonly before: unknown; readonly move: string };
  };

/** Finds the last position that can be won, among those that `moves` lead through. */
export async function findSlip(
  adviser: Adviser,
  run: Runner,
  start: unknown,
  moves: readonly string[],
): Promise<Slip> {
  const { game } = adviser;
  const status = async (state: unknown, ms = PROBE_MS): Promise<string> => {
    const found = await adviser.solve(run, state, ms);
    return "status" in found ? found.status : "solved";
  };
  // A move that no hint would name, such as a step without a push, loses nothing.
  const suspects = lineOf(game, start, moves).map((step, made) => ({ ...step, made }))
    .filter(({ before, move, made }) =>
      made === 0 || !game.hint || game.hint(before, before, move)
    );

  let good = -1, lost = suspects.length;
  while (lost - good > 1 && suspects.length - lost < ONE_BY_ONE.moves) {
    const found = await status(suspects[lost - 1].before, ONE_BY_ONE.ms);
    if (found === "solved") good = lost - 1;
    else if (found === "unsolvable") lost--;
    else break;
  }
  while (lost - good > 1) {
    const middle = Math.ceil((good + lost) / 2);
    if (await status(suspects[middle].before) === "solved") good = middle;
    else lost = middle;
  }
  if (good < 0) return { kind: await status(start) === "unsolvable" ? "hopeless" : "unknown" };
  const { made, before, move } = suspects[good];
  const isFatal = await status(playMoves(game, before, [move]).state) === "unsolvable";
  return { kind: "found", made, fatal: isFatal ? { before, move } : undefined };
}
