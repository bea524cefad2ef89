import { JobTable } from "../../model/bipartite_matching.ts";
import type { FeatureWeights } from "../features/features.ts";
import { anyOrder, type PackingPlan } from "./plan.ts";
import { FeatureSearch } from "../fess/feature_search.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import { SearchTree } from "../search/tree.ts";
import { Parking } from "./parking.ts";
import { type PackingOptions, Unpacker } from "./unpacking.ts";

/** After a few tenths of a second, the best plan so far has to do. */
const MOST_WORK = 10_000_000;

/** Getting boxes off the board comes first, then keeping the floor in one piece. */
const FEATURE_WEIGHTS: FeatureWeights = {
  steps: 1e6,
  regions: 1e5,
  outOfPlan: 1e4,
  doors: 1e3,
  hotspots: 0,
  obstacles: 0,
  distance: 0,
  closed: 0,
};

/** Finds a packing order by taking the solved level apart. */
export class Planner {
  /** There once `step` has been called often enough. */
  stages?: PackingPlan["stages"];
  readonly #unpacker: Unpacker;
  readonly #tree: SearchTree;
  readonly #search: FeatureSearch;
  #work = 0;
  readonly #backward: SearchSpace;

  constructor(
    forward: SearchSpace,
    backward: SearchSpace,
    doorways: Uint8Array,
    options: PackingOptions,
  ) {
    this.#backward = backward;
    const { maze, budget } = backward;
    const unpacker = this.#unpacker = new Unpacker(backward, forward, options);
    this.#tree = new SearchTree(backward, maze.goals.length);
    // A box that is still on a goal counts as out of plan, unless it started there.
    const supply = new JobTable(maze.size, maze.goals.length, budget);
    for (const job of maze.goals.keys()) supply.open(job, (cell) => !maze.isGoal[cell]);
    const plan = { ...anyOrder(maze.starts.filter((cell) => maze.isGoal[cell])), supply };
    this.#search = new FeatureSearch({
      tree: this.#tree,
      settle: (layout) => unpacker.strip(layout),
      finish: (layout) => unpacker.workLeft(layout) === 0 ? [] : undefined,
    }, { plan, featureWeights: FEATURE_WEIGHTS, doorways, resetsWeight: true });
  }

  /** A plan that was cut short begins with the boxes that could not be got out. */
  step(): void {
    const search = this.#search, tree = this.#tree, unpacker = this.#unpacker;
    const backward = this.#backward, before = backward.budget.work;
    const outcome = search.step();
    this.#work += backward.budget.work - before;
    if (!outcome && this.#work < MOST_WORK) return;
    const last = Array.isArray(outcome) ? tree.positions.count - 1 : search.best;
    const { root, moves } = search.movesTo(last);
    this.stages = new Parking(backward, unpacker, tree.blankLayout(), root).stagesOf(moves);
  }
}
