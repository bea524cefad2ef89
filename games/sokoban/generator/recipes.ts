type Band = readonly [least: number, most: number];

/** What a level of one difficulty is like. Shared seeds depend on every figure here. */
export interface Recipe {
  /** Boxes, and the area of the footprint for them. One pair is drawn for each attempt. */
  readonly sizes: readonly (readonly [boxes: number, area: number])[];
  /** Where the rating should fall. Each attempt aims at a figure of its own in this band. */
  readonly rating: Band;
  /** Where the fewest pushes should fall: enough to matter, too few to be a chore. */
  readonly pushes: Band;
  /** A room with more positions than this is too loose, and is dropped. */
  readonly positions: number;
  /** The positions that one attempt may look at. */
  readonly work: number;
}

/** By difficulty, from 1. */
export const RECIPES: readonly Recipe[] = [
  {
    sizes: [[2, 24], [2, 32], [3, 24], [3, 30], [4, 26]],
    rating: [6, 15],
    pushes: [6, 16],
    positions: 3_000,
    work: 60_000,
  },
  {
    sizes: [[2, 34], [3, 26], [3, 32], [4, 27], [5, 27]],
    rating: [16, 30],
    pushes: [11, 28],
    positions: 8_000,
    work: 250_000,
  },
  {
    sizes: [[3, 32], [3, 38], [4, 29], [4, 34], [5, 30]],
    rating: [31, 47],
    pushes: [18, 42],
    positions: 12_000,
    work: 700_000,
  },
  {
    sizes: [[3, 44], [4, 35], [4, 40], [5, 33], [5, 37], [6, 32]],
    rating: [48, 66],
    pushes: [28, 60],
    positions: 25_000,
    work: 2_200_000,
  },
  {
    sizes: [[4, 44], [5, 38], [5, 42], [6, 35], [6, 39], [7, 36]],
    rating: [67, 115],
    pushes: [40, 90],
    positions: 40_000,
    work: 4_000_000,
  },
];

/** How far a figure lies outside a band. */
export function outside(value: number, [least, most]: Band): number {
  return Math.max(0, least - value, value - most);
}
