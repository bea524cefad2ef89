import type { Random } from "../../../core/api/mod.ts";
import type { SearchBudget } from "../model/budget.ts";
import { DeadlockDetector } from "../model/deadlocks/detector.ts";
import type { Maze } from "../model/maze.ts";
import { backwardSpace, forwardSpace, type SearchSpace } from "../model/search_space.ts";
import { doorwaysOf } from "./features/doorways.ts";
import { hindrancesOf } from "./features/hotspots.ts";
import { FeatureSearch } from "./fess/feature_search.ts";
import { anyOrder, type PackingPlan } from "./packing/plan.ts";
import { packingOrder } from "./packing/planner.ts";
import { supplyOf } from "./packing/supply.ts";
import { drawPacking, drawProfile, type SearchProfile } from "./profiles.ts";
import { MeetInTheMiddle } from "./search/meet_in_the_middle.ts";
import { type PushPriority, PushSearch } from "./search/push_search.ts";
import { restarts } from "./search/restarts.ts";
import type { Outcome, SearchStrategy, Steps } from "./search/strategy.ts";
import { SearchTree } from "./search/tree.ts";

export type SearchDirection = "forward" | "backward";

/** Builds strategies for one level. What they can share is made once, when it is first needed. */
export class StrategyFactory {
  readonly forward: SearchSpace;
  readonly #meeting = new MeetInTheMiddle();
  readonly #deadlocks = new Map<SearchDirection, DeadlockDetector>();
  readonly #hindrances = new Map<string, Uint8Array | undefined>();
  #backward?: SearchSpace;
  #doorways?: Uint8Array;
  readonly #maze: Maze;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    this.forward = forwardSpace(maze, budget);
  }

  pushSearch(direction: SearchDirection, priority: PushPriority): SearchStrategy {
    const space = this.#space(direction);
    return new PushSearch(space, this.#meeting, priority, this.#detectorFor(direction));
  }

  /** Feature searches that fill their targets in any order. */
  freeSearches(direction: SearchDirection, random: Random): SearchStrategy {
    return restarts(this.#budget, (budget, patience) => {
      const space = this.#space(direction, budget);
      return this.#follow(space, anyOrder(space.targets), drawProfile(false, random), patience);
    });
  }

  /** Feature searches along packing orders. Every third takes an order that was found before. */
  plannedSearches(direction: SearchDirection, random: Random): SearchStrategy {
    const found: PackingPlan["stages"][] = [];
    return restarts(
      this.#budget,
      (budget, patience) => this.#planAndFollow(direction, found, random, budget, patience),
    );
  }

  *#planAndFollow(
    direction: SearchDirection,
    found: PackingPlan["stages"][],
    random: Random,
    budget: SearchBudget,
    patience: number,
  ): Steps<Outcome> {
    const space = this.#space(direction, budget);
    const opposite = this.#space(direction === "forward" ? "backward" : "forward", budget);
    const options = drawPacking(this.#maze, random), profile = drawProfile(true, random);
    const fresh = found.length > 0 && random(3) === 0
      ? undefined
      : yield* packingOrder(space, opposite, this.#doors(), options, patience / 2);
    if (fresh) found.push(fresh);
    // Without any order, most of the time is better spent on looking for one.
    else if (found.length === 0 && random(4) > 0) return;
    const stages = fresh ?? found[random(found.length || 1)] ?? anyOrder(space.targets).stages;
    const supply = space.distances && supplyOf(stages, space, profile.avoidsEnclosed);
    return yield* this.#follow(space, { stages, supply }, profile, patience);
  }

  *#follow(
    space: SearchSpace,
    plan: PackingPlan,
    profile: SearchProfile,
    patience: number,
  ): Steps<Outcome> {
    const direction = space.motion.pulls ? "backward" : "forward";
    const meeting = this.#meeting, tree = new SearchTree(space);
    const deadlocks = this.#detectorFor(direction);
    const { featureWeights, slack, mindsDoorways } = profile;
    const hindrances = once(
      this.#hindrances,
      `${direction} ${slack}`,
      () => hindrancesOf(this.#space(direction), slack),
    );
    const search = new FeatureSearch(
      { tree, deadlocks, finish: (layout, parent) => meeting.pathThrough(layout, tree, parent) },
      { plan, featureWeights, hindrances, doorways: mindsDoorways ? this.#doors() : undefined },
    );
    meeting.join(tree);
    let outcome: Outcome;
    while (!(outcome = search.step()) && search.workInVain < patience) yield;
    meeting.leave(tree);
    return outcome;
  }

  /** With a `budget`, what is made from it counts against that one. */
  #space(direction: SearchDirection, budget = this.#budget): SearchSpace {
    if (direction === "forward") return { ...this.forward, budget };
    return { ...this.#backward ??= backwardSpace(this.#maze, this.#budget), budget };
  }

  #detectorFor(direction: SearchDirection): DeadlockDetector {
    return once(this.#deadlocks, direction, () => new DeadlockDetector(this.#space(direction)));
  }

  #doors(): Uint8Array {
    return this.#doorways ??= doorwaysOf(this.#maze, this.#budget);
  }
}

function once<Key, Value>(made: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!made.has(key)) made.set(key, make());
  return made.get(key)!;
}
