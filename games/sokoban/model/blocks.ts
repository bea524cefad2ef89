import type { SearchBudget } from "./budget.ts";
import { FREE } from "./layout.ts";
import type { Maze } from "./maze.ts";

/**
 * The biconnected blocks of the free floor. One depth-first pass tells, for a box on any cell,
 * which of its sides the player can walk between, so moving a box about needs no flood fills.
 */
export class BiconnectedBlocks {
  /** When each cell was first visited, from 1. */
  readonly #order: Int32Array;
  readonly #visited: Int32Array;
  /** The earliest visit that a cell's subtree has a link to. */
  readonly #low: Int32Array;
  readonly #parent: Int32Array;
  readonly #nextLink: Int32Array;
  /** The block of the link to a cell's parent, named after the block's first cell. */
  readonly #block: Int32Array;
  readonly #subtree: Int32Array;
  /** Cells that a box here would cut off from the root. */
  readonly #cutOff: Int32Array;
  /** Into how many pieces a box here would split its region. */
  readonly pieces: Int32Array;
  #count = 0;
  readonly #maze: Maze;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    const perCell = (): Int32Array => budget.allocate(Int32Array, maze.size);
    this.#order = perCell();
    this.#visited = perCell();
    this.#low = perCell();
    this.#parent = perCell();
    this.#nextLink = perCell();
    this.#block = perCell();
    this.#subtree = perCell();
    this.#cutOff = perCell();
    this.pieces = perCell();
  }

  /** Analyses the region around `root` only. */
  analyse(grid: Uint8Array, root: number): void {
    this.#order.fill(0);
    this.#count = 0;
    this.#explore(grid, root);
  }

  analyseAll(grid: Uint8Array): void {
    this.#order.fill(0);
    this.#count = 0;
    for (let cell = 1; cell < grid.length; cell++) {
      if (grid[cell] === FREE && this.#order[cell] === 0) this.#explore(grid, cell);
    }
  }

  /** Equal for two free neighbours of `box` if the player can walk from one to the other. */
  sideOf(box: number, beside: number): number {
    return this.#block[this.#order[beside] > this.#order[box] ? beside : box];
  }

  /** After `analyse`: whether the player can walk to the root from that side of the box. */
  facesRoot(box: number, side: number): boolean {
    return side === this.#block[box];
  }

  /** After `analyse`: how many cells the player can reach from that side of the box. */
  area(box: number, side: number): number {
    return this.facesRoot(box, side) ? this.#count - 1 - this.#cutOff[box] : this.#subtree[side];
  }

  #explore(grid: Uint8Array, root: number): void {
    const order = this.#order, visited = this.#visited, low = this.#low, parent = this.#parent;
    const nextLink = this.#nextLink, block = this.#block, subtree = this.#subtree;
    const cutOff = this.#cutOff, pieces = this.pieces;
    const { next } = this.#maze;
    const first = this.#count + 1;
    let count = first, cell = root, link = root * 4, lowest = first;
    order[root] = first;
    block[root] = cutOff[root] = pieces[root] = 0;
    for (;;) {
      if (link < cell * 4 + 4) {
        const beside = next[link++];
        if (grid[beside] !== FREE) continue;
        const seen = order[beside];
        if (seen !== 0) {
          if (seen < lowest) lowest = seen;
          continue;
        }
        low[cell] = lowest;
        nextLink[cell] = link;
        parent[beside] = cell;
        cell = beside;
        link = cell * 4;
        lowest = order[cell] = ++count;
        visited[count] = cell;
        cutOff[cell] = 0;
        pieces[cell] = 1;
      } else {
        if (cell === root) break;
        const above = parent[cell];
        block[cell] = 0;
        if (lowest >= order[above]) {
          block[cell] = cell;
          subtree[cell] = count - order[cell] + 1;
          cutOff[above] += subtree[cell];
          pieces[above]++;
        }
        cell = above;
        link = nextLink[cell];
        if (low[cell] < lowest) lowest = low[cell];
      }
    }
    for (let at = first + 1; at <= count; at++) block[visited[at]] ||= block[parent[visited[at]]];
    this.#count = count;
    this.#budget.spend((count - first) * 3 + 8);
  }
}
