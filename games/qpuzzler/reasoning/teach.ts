import type { Search, Step } from "../../../core/api/mod.ts";
import { glyphAt, type State } from "../board.ts";
import { apply } from "../rules.ts";
import { hint, solve } from "../solve.ts";
import { easiestChoice } from "./deduce.ts";
import { Lesson } from "./lesson.ts";
import { Narrator } from "./narrator.ts";
import { TrialBoard } from "./trial_board.ts";

/** The easiest deduction on the board as the rungs of a hint, or else an honest guess. */
export function teach(state: State, search: Search): Step[] | undefined {
  const board = new TrialBoard(state.board, state.puzzle.pieces, () => search.shouldStop());
  if (board.openItems().length === 0) return [];
  const choice = easiestChoice(board);
  if (!choice) return undefined;
  // A deduction holds for every solution, but there has to be one, and a guess has to meet it.
  const verdict = solve(state, search);
  if (verdict.status !== "solved") return verdict.status === "unsolvable" ? [] : undefined;
  const full = verdict.moves.reduce((now, move) => {
    const outcome = apply(now, move);
    return "state" in outcome ? outcome.state : now;
  }, state).board;
  const { cells, placements } = board.options;
  const right = choice.left.find((way) =>
    placements[way].cells.every((cell) => glyphAt(full, cells[cell].at) === placements[way].letter)
  )!;

  const lesson = new Lesson(board, new Narrator(board, state.puzzle.pieces), choice, right);
  return [{
    ...hint(state, state, placements[right].move)!,
    where: lesson.where(),
    why: lesson.why(),
    depth: choice.left.length === 1 ? choice.depth : undefined,
  }];
}
