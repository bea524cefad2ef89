import type { SearchBudget } from "./budget.ts";
import { FREE } from "./layout.ts";
import type { Maze } from "./maze.ts";

/** Finds shortest walks among the boxes of a layout's `grid`. */
export class Walks {
  readonly #maze: Maze;
  readonly #budget: SearchBudget;
  /** The number of the search that last reached each cell, so that nothing needs clearing. */
  readonly #reachedIn: Int32Array;
  readonly #enteredBy: Uint8Array;
  readonly #queue: Int32Array;
  #search = 0;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    this.#reachedIn = budget.allocate(Int32Array, maze.size);
    this.#enteredBy = budget.allocate(Uint8Array, maze.size);
    this.#queue = budget.allocate(Int32Array, maze.size);
  }

  /** The directions of the steps from one cell to another, if there is a way. */
  shortest(grid: Uint8Array, from: number, to: number): number[] | undefined {
    const reachedIn = this.#reachedIn, enteredBy = this.#enteredBy, queue = this.#queue;
    const { next } = this.#maze, search = ++this.#search;
    let end = 0;
    reachedIn[queue[end++] = from] = search;
    for (let at = 0; at < end && reachedIn[to] !== search; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const beside = next[queue[at] * 4 + direction];
        if (grid[beside] !== FREE || reachedIn[beside] === search) continue;
        reachedIn[queue[end++] = beside] = search;
        enteredBy[beside] = direction;
      }
    }
    this.#budget.spend(end);
    if (reachedIn[to] !== search) return undefined;
    const steps: number[] = [];
    for (let cell = to; cell !== from; cell = next[cell * 4 + (enteredBy[cell] ^ 2)]) {
      steps.push(enteredBy[cell]);
    }
    return steps.reverse();
  }
}
