import { Heap } from "../../model/heap.ts";
import { WALL } from "../../model/maze.ts";
import type { SearchSpace } from "../../model/search_space.ts";

/**
 * The cheapest flow of boxes to goals, as if they could pass through each other. Each box looks
 * only as far as it must, so the work follows the lengths of the ways and not the size of the level.
 */
export class BoxFlow {
  /** At `cell * 4 + side`: how many boxes are pushed off the cell from that side. */
  readonly pushes: Int32Array;
  readonly #isWanted: Uint8Array;
  /** Keeps the price of every step from being negative, as Dijkstra's search needs. */
  readonly #potentials: Int32Array;
  readonly #costs: Int32Array;
  /** The push that leads to each cell. A negative one is taken back. */
  readonly #arrivals: Int32Array;
  readonly #seenFor: Int32Array;
  readonly #open: Heap;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    const { maze, budget } = space;
    this.pushes = budget.allocate(Int32Array, maze.size * 4);
    this.#potentials = budget.allocate(Int32Array, maze.size);
    this.#costs = budget.allocate(Int32Array, maze.size);
    this.#arrivals = budget.allocate(Int32Array, maze.size);
    this.#seenFor = budget.allocate(Int32Array, maze.size);
    this.#open = new Heap(budget);
    this.#isWanted = maze.isGoal.slice();
    for (const box of maze.starts) this.#isWanted[box] = 0;
  }

  /** Finds a goal for a box that is off one, and may send others elsewhere. False if there is none. */
  add(box: number): boolean {
    const costs = this.#costs, open = this.#open, settled = new Set<number>();
    const { maze: { next }, motion: { boxTo }, budget } = this.#space;
    const reach = (cell: number, cost: number, arrival: number): void => {
      cost -= this.#potentials[cell];
      if (cell === WALL || (this.#seenFor[cell] === box && costs[cell] <= cost)) return;
      this.#seenFor[cell] = box;
      this.#arrivals[cell] = arrival;
      open.push(cell, costs[cell] = cost);
    };
    open.size = 0;
    reach(box, 0, 0);
    while (open.size > 0) {
      const cell = open.pop(), cost = costs[cell] + this.#potentials[cell];
      if (settled.has(cell)) continue;
      settled.add(cell);
      budget.spend(12);
      if (this.#isWanted[cell]) {
        this.#send(cell, settled);
        return true;
      }
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const incoming = next[link] * 4 + (link & 3);
        if (this.pushes[incoming] > 0) reach(next[link], cost - 1, -incoming);
        reach(boxTo[link], cost + 1, link);
      }
    }
    return false;
  }

  #send(goal: number, settled: Iterable<number>): void {
    const { boxTo } = this.#space.motion;
    this.#isWanted[goal] = 0;
    for (const cell of settled) this.#potentials[cell] += this.#costs[cell] - this.#costs[goal];
    for (let push = this.#arrivals[goal]; push !== 0;) {
      this.pushes[Math.abs(push)] += Math.sign(push);
      push = this.#arrivals[push > 0 ? push >> 2 : boxTo[-push]];
    }
  }
}
