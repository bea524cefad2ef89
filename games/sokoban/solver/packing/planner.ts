import { JobTable } from "../../model/bipartite_matching.ts";
import { Features, type FeatureWeights } from "../features/features.ts";
import { anyOrder, type PackingPlan } from "./plan.ts";
import { FeatureSearch } from "../fess/feature_search.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import type { Outcome, Steps } from "../search/strategy.ts";
import { SearchTree } from "../search/tree.ts";
import { Parking } from "./parking.ts";
import { type PackingOptions, Unpacker } from "./unpacking.ts";

/** Getting boxes off the board comes first, then off the goals, then keeping the floor open. */
const FEATURE_WEIGHTS: FeatureWeights = Object.assign(new Features(), {
  steps: 1e6,
  regions: 3e4,
  closed: 3e4,
  outOfPlan: 1e5,
  cuts: 1e3,
});

/**
 * Finds the order in which to fill the targets of `forward`, by taking the solved level apart. It
 * gives up after as much work in vain as `patience` allows.
 */
export function* packingOrder(
  forward: SearchSpace,
  backward: SearchSpace,
  doorways: Uint8Array,
  options: PackingOptions,
  patience: number,
): Steps<PackingPlan["stages"] | undefined> {
  const { maze, budget } = backward, unpacker = new Unpacker(backward, forward, options);
  const tree = new SearchTree(backward, maze.goals.length);
  // A box that is still on a goal counts as out of plan, unless it started there.
  const supply = new JobTable(maze.size, maze.goals.length, budget);
  for (const job of maze.goals.keys()) supply.open(job, (cell) => !forward.isTarget[cell]);
  const staying = backward.targets.filter((cell) => forward.isTarget[cell] && !options.clearsGoals);
  const plan = { ...anyOrder(staying), supply };
  const search = new FeatureSearch({
    tree,
    settle: (layout) => unpacker.strip(layout),
    finish: (layout) => unpacker.workLeft(layout) === 0 ? [] : undefined,
  }, { plan, featureWeights: FEATURE_WEIGHTS, doorways, taste: options.taste });

  let outcome: Outcome;
  while (!(outcome = search.step()) && search.workInVain < patience) yield;
  if (typeof outcome !== "object") return undefined;
  const { root, moves } = search.movesTo(tree.positions.count - 1);
  return new Parking(backward, unpacker, tree.blankLayout(), root).stagesOf(moves);
}
