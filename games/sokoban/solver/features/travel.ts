import type { Layout } from "../../model/layout.ts";
import { MinCostMatching } from "../../model/min_cost_matching.ts";
import type { SearchSpace } from "../../model/search_space.ts";

/** Stands for a position in which some box has no target. */
const FAR = 10_000;

/** The moves that take each box to a target of its own, estimated for each move of one box. */
export class Travel {
  #total = 0;
  readonly #matching: MinCostMatching;
  /** For each cell, the index of its nearest target, and of the one that its box is matched with. */
  readonly #nearest: Int32Array;
  readonly #matched: Int32Array;
  readonly #distances: Uint16Array;
  readonly #targets: number;

  /** The space must have `distances`. */
  constructor(space: SearchSpace) {
    const { maze, budget, nearest } = space;
    const distances = this.#distances = space.distances!;
    const targets = this.#targets = space.targets.length;
    this.#matching = new MinCostMatching(space);
    this.#matched = budget.allocate(Int32Array, maze.size);
    this.#nearest = budget.allocate(Int32Array, maze.size).map((_, cell) =>
      Math.max(0, distances.subarray(cell * targets, (cell + 1) * targets).indexOf(nearest[cell]))
    );
  }

  analyse(layout: Layout): void {
    this.#total = Math.min(FAR, this.#matching.cost(layout));
    const { boxOf } = this.#matching;
    for (let target = 0; target < this.#targets; target++) this.#matched[boxOf[target]] = target;
  }

  /** The box keeps its target, or trades it for the one nearest to where it goes. */
  after(from: number, to: number): number {
    const distances = this.#distances, targets = this.#targets;
    const own = this.#matched[from], other = this.#nearest[to];
    const partner = this.#matching.boxOf[other] * targets;
    const kept = distances[to * targets + own];
    const traded = own === other
      ? kept
      : distances[to * targets + other] + distances[partner + own] - distances[partner + other];
    return this.#total - distances[from * targets + own] + Math.min(kept, traded, 100);
  }
}
