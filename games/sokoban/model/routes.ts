import type { SearchBudget } from "./budget.ts";
import { BiconnectedBlocks } from "./blocks.ts";
import { BOX, FREE, type Layout } from "./layout.ts";
import type { Maze } from "./maze.ts";
import type { Motion } from "./motion.ts";

/** One box taken from a cell to a stop. */
export interface MacroMove {
  readonly from: number;
  readonly stop: number;
}

/**
 * Macro moves: everywhere that one box can be taken while the others stay. A stop is a cell for the
 * box with a region for the player. Stop 0 is where both are now; the rest follow nearest first.
 */
export class BoxRoutes {
  /** For each stop, `box * 4 + side`, with the side that the player is on. */
  readonly stops: Int32Array;
  readonly previous: Int32Array;
  readonly lengths: Int32Array;
  /** Of the floor without the travelling box. */
  readonly blocks: BiconnectedBlocks;
  readonly #seen: Uint8Array;
  readonly #maze: Maze;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    this.stops = budget.allocate(Int32Array, maze.size * 4);
    this.previous = budget.allocate(Int32Array, maze.size * 4);
    this.lengths = budget.allocate(Int32Array, maze.size * 4);
    this.#seen = budget.allocate(Uint8Array, maze.size * 4);
    this.blocks = new BiconnectedBlocks(maze, budget);
  }

  /** Counts the stops. `origin` is `box * 4 + side`, for any side that the player can reach. */
  explore({ grid }: Layout, { boxTo, needs }: Motion, origin: number): number {
    const stops = this.stops, previous = this.previous, lengths = this.lengths, seen = this.#seen;
    const blocks = this.blocks, { next } = this.#maze;
    grid[origin >> 2] = FREE;
    blocks.analyse(grid, origin >> 2);
    let count = 1;
    stops[0] = origin;
    this.#markSides(grid, origin);
    for (let at = 0; at < count; at++) {
      const first = stops[at] & ~3, sides = seen[stops[at]];
      for (let side = 0; side < 4; side++) {
        if ((sides & (1 << side)) === 0 || grid[needs[first + side]] !== FREE) continue;
        const stop = boxTo[first + side] * 4 + side;
        if (seen[stop] !== 0) continue;
        stops[count] = stop;
        previous[count] = at;
        lengths[count++] = lengths[at] + 1;
        this.#markSides(grid, stop);
      }
    }
    for (let at = 0; at < count; at++) {
      const first = stops[at] & ~3;
      seen[first] =
        seen[first + 1] =
        seen[first + 2] =
        seen[first + 3] =
          0;
    }
    grid[origin >> 2] = BOX;
    this.#budget.spend(count * 4 + (next.length >> 6));
    return count;
  }

  /** The index, past 0, of the stop with the same box and region as `stop`; else -1. */
  find(stop: number, count: number): number {
    const stops = this.stops, blocks = this.blocks, { next } = this.#maze, box = stop >> 2;
    for (let at = 1; at < count; at++) {
      if (stops[at] >> 2 !== box || !blocks.has(next[stop])) continue;
      if (blocks.sideOf(box, next[stops[at]]) === blocks.sideOf(box, next[stop])) return at;
    }
    return -1;
  }

  /** Notes, on each side that the player can walk to, the set of all those sides. */
  #markSides(grid: Uint8Array, stop: number): void {
    const seen = this.#seen, blocks = this.blocks, { next } = this.#maze;
    const box = stop >> 2, here = blocks.sideOf(box, next[stop]);
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      const beside = next[box * 4 + side];
      if (grid[beside] === FREE && blocks.sideOf(box, beside) === here) sides |= 1 << side;
    }
    for (let side = 0; side < 4; side++) if (sides & (1 << side)) seen[box * 4 + side] = sides;
  }
}
