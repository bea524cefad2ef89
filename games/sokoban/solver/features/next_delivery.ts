import type { SearchSpace } from "../../model/search_space.ts";
import { BOX, type Layout } from "../../model/layout.ts";
import { WALL } from "../../model/maze.ts";
import { Heap } from "../../model/heap.ts";
import type { PlanProgress } from "./plan_progress.ts";

/** In moves: what it is worth to have one box fewer in the way. */
const OBSTACLE = 30;

/** The least obstructed way for some box to do the plan's next step. */
export class NextDelivery {
  /** Flags the cells that the box and the player need, but for the box's own. */
  readonly needed: Uint8Array;
  /** How many of those hold a box. */
  obstacles = 0;
  readonly #costs: Int32Array;
  /** The reverse move that leads to each cell. */
  readonly #arrivals: Int32Array;
  readonly #open: Heap;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    const { maze, budget } = space;
    this.needed = budget.allocate(Uint8Array, maze.size);
    this.#costs = budget.allocate(Int32Array, maze.size);
    this.#arrivals = budget.allocate(Int32Array, maze.size);
    this.#open = new Heap(budget);
  }

  /** Searches outwards from the cells that the plan wants filled. The player may jump. */
  find({ grid }: Layout, progress: PlanProgress): void {
    const costs = this.#costs, arrivals = this.#arrivals, open = this.#open;
    const { budget, reverse: { boxTo, needs } } = this.#space;
    this.needed.fill(0);
    this.obstacles = open.size = 0;
    costs.fill(2 ** 30);
    for (const { to } of progress.nextSteps()) {
      if (grid[to] === BOX) continue;
      costs[to] = arrivals[to] = 0;
      open.push(to, 0);
    }
    while (open.size > 0) {
      const cell = open.pop();
      if (grid[cell] === BOX) return this.#mark(grid, cell);
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const from = boxTo[link], player = needs[link];
        if (from === WALL || progress.isSettled(from) || progress.isSettled(player)) continue;
        const cost = costs[cell] + 1 + grid[player] * OBSTACLE;
        if (cost >= costs[from]) continue;
        costs[from] = cost;
        arrivals[from] = link;
        open.push(from, cost);
      }
      budget.spend(8);
    }
  }

  #mark(grid: Uint8Array, box: number): void {
    const needed = this.needed, arrivals = this.#arrivals, { reverse: { needs } } = this.#space;
    for (let link = arrivals[box]; link !== 0; link = arrivals[link >> 2]) {
      if (needs[link] !== box && !needed[needs[link]]) this.obstacles += grid[needs[link]];
      needed[link >> 2] = needed[needs[link]] = 1;
    }
    needed[box] = 0;
  }
}
