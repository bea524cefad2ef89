import type { Board } from "../board.ts";
import type { Pieces } from "../piece_sets.ts";
import { chainOf } from "../reasoning/depth.ts";

/** A range, with both ends in it. */
type Range = readonly [least: number, most: number];

export interface Grade {
  /** How many pieces the player has to place. */
  readonly missing: Range;
  /** How many placements the solver tries to find the solution and rule out any other. */
  readonly effort: Range;
  /** Anything else that the puzzle must be. */
  accepts?(board: Board, pieces: Pieces): boolean;
}

/** Difficulties 1 to 5, for the series `classic`. Shared seeds depend on these numbers. */
export const EFFORT_GRADES: readonly Grade[] = [
  { missing: [2, 3], effort: [2, 7] },
  { missing: [4, 5], effort: [8, 29] },
  { missing: [6, 7], effort: [30, 119] },
  { missing: [8, 9], effort: [120, 399] },
  { missing: [9, 10], effort: [400, Infinity] },
];

/** Difficulties 1 to 5, for the other flat series. Shared seeds depend on these numbers. */
export const DEPTH_GRADES: readonly Grade[] = [
  ofDepth(0, [3, 4]),
  ofDepth(0, [5, 6]),
  ofDepth(1, [6, 7]),
  ofDepth(2, [6, 8]),
  ofDepth(3, [7, 9]),
];

/** Seeing the pile is the hard part, so its grades count pieces. None needs a guess. */
export const PYRAMID_GRADES: readonly Grade[] = ([[2, 4], [5, 5], [6, 6], [7, 7], [8, 8]] as const)
  .map(withoutGuess);

export function withoutGuess(missing: Range): Grade {
  return {
    missing,
    effort: [0, Infinity],
    accepts: (board, pieces) => chainOf(board, pieces) !== undefined,
  };
}

/** Puzzles that deductions alone will solve, the deepest of them exactly so deep. */
export function ofDepth(depth: number, missing: Range): Grade {
  return {
    missing,
    effort: [0, Infinity],
    accepts: (board, pieces) =>
      chainOf(board, pieces, depth)?.some((step) => step.depth === depth) ?? false,
  };
}

export function isWithin(value: number, [least, most]: Range): boolean {
  return least <= value && value <= most;
}
