import type { SearchBudget } from "./budget.ts";
import { BiconnectedBlocks } from "./blocks.ts";
import { FREE } from "./layout.ts";
import type { Maze } from "./maze.ts";
import type { Motion } from "./motion.ts";

export const UNREACHABLE = 0xffff;

/** Where a box could go if it were alone among some fixed obstacles. */
export class LoneBox {
  readonly #blocks: BiconnectedBlocks;
  readonly #steps: Int32Array;
  readonly #queue: Int32Array;
  readonly #grid: Uint8Array;
  readonly #maze: Maze;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    this.#blocks = new BiconnectedBlocks(maze, budget);
    this.#steps = budget.allocate(Int32Array, maze.size * 4);
    this.#queue = budget.allocate(Int32Array, maze.size * 4);
    this.#grid = budget.allocate(Uint8Array, maze.size);
  }

  among(obstacles: Iterable<number>): this {
    this.#grid.fill(FREE).fill(1, 0, 1);
    for (const cell of obstacles) this.#grid[cell] = 1;
    this.#blocks.analyseAll(this.#grid);
    return this;
  }

  /** The fewest moves to each cell from the nearest source, wherever the player starts. */
  distances(
    motion: Motion,
    sources: Iterable<number>,
    result: Uint16Array = new Uint16Array(this.#maze.size),
  ): Uint16Array {
    const blocks = this.#blocks, steps = this.#steps, queue = this.#queue, grid = this.#grid;
    const { next } = this.#maze;
    const { boxTo, needs } = motion;
    let end = 0;
    steps.fill(-1);
    result.fill(UNREACHABLE);
    for (const source of sources) {
      if (grid[source] !== FREE) continue;
      result[source] = 0;
      for (let link = source * 4; link < source * 4 + 4; link++) {
        if (grid[next[link]] !== FREE) continue;
        steps[link] = 0;
        queue[end++] = link;
      }
    }
    for (let at = 0; at < end; at++) {
      const from = queue[at], box = boxTo[from];
      if (grid[needs[from]] !== FREE || steps[box * 4 + (from & 3)] >= 0) continue;
      const distance = steps[from] + 1;
      if (result[box] === UNREACHABLE) result[box] = Math.min(distance, UNREACHABLE - 1);
      const side = blocks.sideOf(box, next[box * 4 + (from & 3)]);
      for (let link = box * 4; link < box * 4 + 4; link++) {
        if (grid[next[link]] !== FREE || blocks.sideOf(box, next[link]) !== side) continue;
        steps[link] = distance;
        queue[end++] = link;
      }
    }
    this.#budget.spend(end + (grid.length >> 2));
    return result;
  }
}
