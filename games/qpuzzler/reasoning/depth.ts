import type { Board } from "../board.ts";
import type { Pieces } from "../piece_sets.ts";
import { type Choice, DEEPEST, easiestChoice } from "./deduce.ts";
import { TrialBoard } from "./trial_board.ts";

/**
 * The deductions that fill a board, the easiest first each time. There are none if it takes a guess
 * or a deduction deeper than `deepest`, if it cannot be filled, or if the work was stopped.
 */
export function chainOf(
  board: Board,
  pieces: Pieces,
  deepest = DEEPEST,
  shouldStop?: () => boolean,
): Choice[] | undefined {
  const trial = new TrialBoard(board, pieces, shouldStop);
  const chain: Choice[] = [];
  while (trial.openItems().length > 0) {
    const choice = easiestChoice(trial, deepest);
    if (choice?.left.length !== 1) return undefined;
    chain.push(choice);
    trial.toggle(choice.left[0]);
  }
  return chain;
}

/** The depth of reasoning that a puzzle needs: that of the deepest deduction in its chain. */
export function depthOf(
  board: Board,
  pieces: Pieces,
  shouldStop?: () => boolean,
): number | undefined {
  const chain = chainOf(board, pieces, DEEPEST, shouldStop);
  return chain && Math.max(0, ...chain.map(({ depth }) => depth));
}
