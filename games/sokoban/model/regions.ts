import type { SearchBudget } from "./budget.ts";
import { FREE, type Layout } from "./layout.ts";
import { type Maze, WALL } from "./maze.ts";

/** The label of the region that the player is in. */
export const REACHED = 1;

/** The connected areas of free floor in a layout. */
export class Regions {
  /** Each cell's region, from 1. Boxes, walls and cells not yet looked at have 0. */
  readonly label: Int32Array;
  /** The cells of region `r` are `cells[ends[r - 1]]` up to `cells[ends[r]]`. */
  readonly cells: Int32Array;
  readonly ends: Int32Array;
  count = 0;
  readonly #maze: Maze;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    this.label = budget.allocate(Int32Array, maze.size);
    this.cells = budget.allocate(Int32Array, maze.size + 1);
    this.ends = budget.allocate(Int32Array, maze.size + 1);
  }

  /** Labels the player's region, and moves the player to its lowest cell: walking is free. */
  reach(layout: Layout): void {
    this.label.fill(0);
    this.count = 0;
    layout.player = this.#flood(layout.grid, layout.player);
  }

  labelAll(layout: Layout): void {
    this.reach(layout);
    this.labelRest(layout);
  }

  /** After `reach`, labels the other regions. Each of them touches a box. */
  labelRest({ grid, boxes, count }: Layout): void {
    const label = this.label, { next } = this.#maze;
    for (let i = 0; i < count; i++) {
      for (let direction = 0; direction < 4; direction++) {
        const cell = next[boxes[i] * 4 + direction];
        if (grid[cell] === FREE && label[cell] === 0) this.#flood(grid, cell);
      }
    }
  }

  /** A side of the box that the player can walk to, as `box * 4 + side`; else `WALL`. */
  reachedSide(box: number): number {
    for (let link = box * 4; link < box * 4 + 4; link++) {
      if (this.label[this.#maze.next[link]] === REACHED) return link;
    }
    return WALL;
  }

  /** How many cells the regions have that touch a cell. */
  areaAround(cell: number): number {
    const label = this.label, ends = this.ends, { next } = this.#maze;
    let area = 0;
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      const region = label[next[link]];
      let earlier = cell * 4;
      while (label[next[earlier]] !== region) earlier++;
      if (region !== 0 && earlier === link) area += ends[region] - ends[region - 1];
    }
    return area;
  }

  /** How many different regions touch a cell. */
  around(cell: number): number {
    const label = this.label, { next } = this.#maze;
    const a = label[next[cell * 4]], b = label[next[cell * 4 + 1]];
    const c = label[next[cell * 4 + 2]], d = label[next[cell * 4 + 3]];
    return Number(a !== 0) + Number(b !== 0 && b !== a) + Number(c !== 0 && c !== a && c !== b) +
      Number(d !== 0 && d !== a && d !== b && d !== c);
  }

  #flood(grid: Uint8Array, origin: number): number {
    const label = this.label, cells = this.cells, { next } = this.#maze;
    const first = this.ends[this.count];
    const region = ++this.count;
    let end = first, lowest = origin;
    label[origin] = region;
    cells[end++] = origin;
    for (let at = first; at < end; at++) {
      const cell = cells[at];
      if (cell < lowest) lowest = cell;
      // Written without branches, which the processor could not foresee.
      for (let link = cell * 4, last = link + 4; link < last; link++) {
        const beside = next[link], old = label[beside], isNew = ((grid[beside] | old) - 1) >> 31;
        label[beside] = old | (region & isNew);
        cells[end] = beside;
        end -= isNew;
      }
    }
    this.ends[region] = end;
    this.#budget.spend(end - first + 8);
    return lowest;
  }
}
