import { BOX, type Layout } from "../../model/layout.ts";
import { LoneBox, UNREACHABLE } from "../../model/lone_box.ts";
import type { SearchSpace } from "../../model/search_space.ts";

/** The table grows with the square of the cells, so larger levels do without. */
const MOST_CELLS = 700;

/**
 * At `one * size + other`, for boxes on two cells: how many of them lengthen the other's way to the
 * nearest target by more than `slack` moves, or block it.
 */
export function hindrancesOf(space: SearchSpace, slack: number): Uint8Array | undefined {
  const { maze, budget, reverse, targets, nearest } = space, { size } = maze;
  if (size > MOST_CELLS) return undefined;
  const hindrances = budget.allocate(Uint8Array, size * size);
  const loneBox = new LoneBox(maze, budget), distances = new Uint16Array(size);
  for (let blocker = 1; blocker < size; blocker++) {
    if (nearest[blocker] === UNREACHABLE || nearest[blocker] === 0) continue;
    loneBox.among([blocker]).distances(reverse, targets, distances);
    for (let cell = 1; cell < size; cell++) {
      if (cell === blocker || distances[cell] <= nearest[cell] + slack) continue;
      hindrances[blocker * size + cell]++;
      hindrances[cell * size + blocker]++;
    }
  }
  return hindrances;
}

/** Counts how often one box hinders another. Only the boxes that have moved are looked at again. */
export class Hotspots {
  #total = 0;
  /** For each cell, what a box there would add to the count. */
  readonly #added: Int32Array;
  readonly #counted = new Set<number>();
  readonly #hindrances: Uint8Array;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace, hindrances: Uint8Array) {
    this.#space = space;
    this.#hindrances = hindrances;
    this.#added = space.budget.allocate(Int32Array, space.maze.size);
  }

  analyse({ grid, boxes, count }: Layout): void {
    const counted = this.#counted;
    for (const box of counted) {
      if (grid[box] === BOX) continue;
      counted.delete(box);
      this.#count(box, -1);
    }
    for (let i = 0; i < count && counted.size < count; i++) {
      if (counted.has(boxes[i])) continue;
      counted.add(boxes[i]);
      this.#count(boxes[i], 1);
    }
  }

  after(from: number, to: number): number {
    const added = this.#added;
    return this.#total - added[from] + added[to] - this.#hindrances[from * added.length + to];
  }

  #count(box: number, change: number): void {
    const added = this.#added, hindrances = this.#hindrances, row = box * added.length;
    this.#total += change * added[box];
    for (let cell = 1; cell < added.length; cell++) added[cell] += change * hindrances[row + cell];
    this.#space.budget.spend(added.length >> 3);
  }
}
