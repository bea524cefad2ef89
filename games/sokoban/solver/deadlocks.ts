import { CorralSearch, DeadlockPatterns, QUICK_LIMITS } from "../model/corrals.ts";
import { Freeze, FrozenWalls } from "../model/frozen.ts";
import { ABSENT, type BoxLayout, REACHED, Regions } from "../model/layout.ts";
import type { SearchSpace } from "../model/search_space.ts";
import { MinCostMatching } from "./min_cost_matching.ts";
import type { SearchTree } from "./search.ts";

const MOST_BOXES_IN_DEPTH = 24;

const LOST = -1;
const TRIES_BEFORE_FIRST_CHECK = 32;
const POSITIONS_PER_TRY = 8;
/** The deep checks may take this share of all the work. */
const LARGEST_SHARE = 0.15;

/** The proofs that a position is lost are tried cheapest first. */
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

  /** Tries the proofs that need no regions, for a layout in which `box` has just moved. */
  isPlainlyLost(layout: BoxLayout, box: number): boolean {
    if (this.#space.motion.pulls) return false;
    return this.#freeze.isFatal(layout.grid, box) || this.#patterns.match(layout, box);
  }

  get shareInDepth(): number {
    return this.#workInDepth / this.#space.budget.work;
  }

  /** Looks at every corral, for up to `limit` positions each. All regions must be labelled. */
  isLostInDepth(layout: BoxLayout, regions: Regions, limit: number): boolean {
    const { budget } = this.#space, before = budget.work;
    const isLost = this.#hasLostCorral(layout, regions, limit);
    this.#workInDepth += budget.work - before;
    return isLost;
  }

  #hasLostCorral(layout: BoxLayout, regions: Regions, limit: number): boolean {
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
  isLost(layout: BoxLayout, regions: Regions, box: number): boolean {
    const freeze = this.#freeze, { motion, distances } = this.#space;
    if (motion.pulls) return this.#matching.cost(layout) === Infinity;
    if (this.isPlainlyLost(layout, box) || freeze.findAll(layout)) return true;
    const unmatched = freeze.count > 0 && distances
      ? this.#walls.areFatal(layout, freeze.frozen.subarray(0, freeze.count))
      : this.#matching.cost(layout) === Infinity;
    return unmatched || this.#corrals.isFatal(layout, regions, box, QUICK_LIMITS);
  }
}

/** A position gets a larger corral search each time the moves tried below it quadruple. */
export class DeepDeadlockCheck {
  readonly #layout: BoxLayout;
  readonly #regions: Regions;
  /** Each node has the count of the moves tried below it, or `LOST`. */
  #tries = new Int32Array();
  #checks = new Uint8Array();

  readonly #tree: SearchTree;
  readonly #deadlocks: DeadlockDetector;

  constructor(tree: SearchTree, deadlocks: DeadlockDetector) {
    this.#tree = tree;
    this.#deadlocks = deadlocks;
    this.#layout = tree.blankLayout();
    this.#regions = new Regions(tree.space.maze, tree.space.budget);
  }

  /** Tells whether the node or one above it has been proved lost. Ask it before each try. */
  isBelowDeadlock(node: number): boolean {
    const tree = this.#tree, { budget } = tree.space;
    const tries = this.#tries = budget.grow(this.#tries, node + 1);
    const checks = this.#checks = budget.grow(this.#checks, node + 1);
    for (let at = node; at !== ABSENT; at = tree.parentOf(at)) {
      budget.spend(1);
      if (tries[at] === LOST) return true;
    }
    for (let at = node; at !== ABSENT; at = tree.parentOf(at)) {
      const due = TRIES_BEFORE_FIRST_CHECK * 4 ** checks[at];
      if (++tries[at] < due || this.#deadlocks.shareInDepth > LARGEST_SHARE) continue;
      checks[at]++;
      if (this.#isLost(at, due * POSITIONS_PER_TRY)) tries[at] = LOST;
    }
    return false;
  }

  #isLost(node: number, limit: number): boolean {
    const layout = this.#layout, regions = this.#regions;
    this.#tree.positions.load(node, layout);
    regions.labelAll(layout);
    return this.#deadlocks.isLostInDepth(layout, regions, limit);
  }
}
