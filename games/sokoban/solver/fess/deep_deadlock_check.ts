import type { DeadlockDetector } from "../../model/deadlocks/detector.ts";
import type { Layout } from "../../model/layout.ts";
import { Regions } from "../../model/regions.ts";
import { ABSENT } from "../../model/position_table.ts";
import type { SearchTree } from "../search/tree.ts";

const LOST = -1;
const TRIES_BEFORE_FIRST_CHECK = 32;
const POSITIONS_PER_TRY = 8;
/** The share of all work that these checks may take. */
const LARGEST_SHARE = 0.15;

/** Runs a larger corral search on a position each time the moves tried below it quadruple. */
export class DeepDeadlockCheck {
  readonly #layout: Layout;
  readonly #regions: Regions;
  /** For each node, the moves tried below it, or `LOST`. */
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

  /** To be asked before each try. True if the node or one above it has been proved lost. */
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
