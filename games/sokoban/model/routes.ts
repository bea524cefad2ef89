import type { SearchBudget } from "./budget.ts";
import { Islands, sidesFrom } from "./islands.ts";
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
  /** For each stop, what `Islands.sidesOf` says of its cell. */
  readonly sides: Int32Array;
  readonly islands: Islands;
  /** For each cell, a bit for each side that the player has been on. */
  readonly #seen: Uint8Array;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#budget = budget;
    this.stops = budget.allocate(Int32Array, maze.size * 4);
    this.previous = budget.allocate(Int32Array, maze.size * 4);
    this.lengths = budget.allocate(Int32Array, maze.size * 4);
    this.sides = budget.allocate(Int32Array, maze.size * 4);
    this.#seen = budget.allocate(Uint8Array, maze.size);
    this.islands = new Islands(maze, budget);
  }

  /**
   * Counts the stops, up to about `most`. `origin` is `box * 4 + side`, for any side that the player
   * can reach.
   */
  explore(layout: Layout, { boxTo, needs }: Motion, origin: number, most = 1 << 29): number {
    const stops = this.stops, previous = this.previous, lengths = this.lengths, seen = this.#seen;
    const sides = this.sides, islands = this.islands, { grid } = layout, box = origin >> 2;
    islands.lift(layout, box);
    grid[box] = FREE;
    let count = 1;
    stops[0] = origin;
    seen[box] = sidesFrom(sides[0] = islands.sidesOf(box), origin & 3);
    for (let at = 0; at < count && count < most; at++) {
      const first = stops[at] & ~3;
      for (let rest = sidesFrom(sides[at], stops[at] & 3); rest !== 0; rest &= rest - 1) {
        const side = 31 - Math.clz32(rest & -rest), to = boxTo[first + side];
        if (grid[needs[first + side]] !== FREE || seen[to] & (1 << side)) continue;
        seen[to] |= sidesFrom(sides[count] = islands.sidesOf(to), side);
        stops[count] = to * 4 + side;
        previous[count] = at;
        lengths[count++] = lengths[at] + 1;
      }
    }
    for (let at = 0; at < count; at++) seen[stops[at] >> 2] = 0;
    grid[box] = BOX;
    this.#budget.spend(count * 2 + 4);
    return count;
  }

  /** The index, past 0, of the stop with the same box and region as `stop`; else -1. */
  find(stop: number, count: number): number {
    const stops = this.stops, sides = this.sides;
    for (let at = 1; at < count; at++) {
      if (stops[at] >> 2 !== stop >> 2) continue;
      if (sidesFrom(sides[at], stops[at] & 3) & (1 << (stop & 3))) return at;
    }
    return -1;
  }
}
