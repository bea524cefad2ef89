import type { SearchSpace } from "../search_space.ts";
import type { Layout } from "../layout.ts";
import { REACHED, type Regions } from "../regions.ts";
import { CorralSearch, QUICK_LIMITS } from "./corral_search.ts";
import { Freeze } from "./freeze.ts";
import { DeadlockPatterns } from "./patterns.ts";
import { FrozenWalls } from "./frozen_walls.ts";
import { MinCostMatching } from "../min_cost_matching.ts";

const MOST_BOXES_IN_DEPTH = 24;

/** All the proofs that a position is lost, cheapest first. */
export class DeadlockDetector {
  readonly #freeze: Freeze;
  readonly #walls: FrozenWalls;
  readonly #patterns: DeadlockPatterns;
  readonly #corrals: CorralSearch;
  readonly #matching: MinCostMatching;
  #workInDepth = 0;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    this.#freeze = new Freeze(space);
    this.#walls = new FrozenWalls(space);
    this.#patterns = new DeadlockPatterns(space.maze, space.budget);
    this.#corrals = new CorralSearch(space, this.#patterns);
    this.#matching = new MinCostMatching(space);
  }

  /** The proofs that need no regions, for a layout in which `box` has just moved. */
  isPlainlyLost(layout: Layout, box: number): boolean {
    if (this.#space.motion.pulls) return false;
    return this.#freeze.isFatal(layout.grid, box) || this.#patterns.match(layout, box);
  }

  /** Of all the work so far, what `isLostInDepth` took. */
  get shareInDepth(): number {
    return this.#workInDepth / this.#space.budget.work;
  }

  /** Looks at every corral, for up to `limit` positions each. All regions must be labelled. */
  isLostInDepth(layout: Layout, regions: Regions, limit: number): boolean {
    const { budget } = this.#space, before = budget.work;
    const isLost = this.#hasLostCorral(layout, regions, limit);
    this.#workInDepth += budget.work - before;
    return isLost;
  }

  #hasLostCorral(layout: Layout, regions: Regions, limit: number): boolean {
    const { maze: { next }, motion } = this.#space;
    const done = new Set([0, REACHED]), limits = { positions: limit, boxes: MOST_BOXES_IN_DEPTH };
    for (const box of motion.pulls ? [] : layout.boxes.subarray(0, layout.count)) {
      if (this.#patterns.match(layout, box)) return true;
      const before = done.size;
      for (let side = 0; side < 4; side++) done.add(regions.label[next[box * 4 + side]]);
      if (done.size > before && this.#corrals.isFatal(layout, regions, box, limits)) return true;
    }
    return false;
  }

  /** Judges a layout in which `box` has just moved. All regions must be labelled. */
  isLost(layout: Layout, regions: Regions, box: number): boolean {
    const freeze = this.#freeze, { motion, distances } = this.#space;
    if (motion.pulls) return this.#matching.cost(layout) === Infinity;
    if (this.isPlainlyLost(layout, box) || freeze.findAll(layout)) return true;
    const unmatched = freeze.count > 0 && distances
      ? this.#walls.areFatal(layout, freeze.frozen.subarray(0, freeze.count))
      : this.#matching.cost(layout) === Infinity;
    return unmatched || this.#corrals.isFatal(layout, regions, box, QUICK_LIMITS);
  }
}
