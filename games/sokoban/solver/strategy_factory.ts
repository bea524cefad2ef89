import { DeadlockDetector } from "../model/deadlocks/detector.ts";
import { doorwaysOf } from "./features/doorways.ts";
import { type Blocking, blockingOf } from "./features/hotspots.ts";
import { anyOrder, type PackingPlan } from "./packing/plan.ts";
import { FeatureSearch } from "./fess/feature_search.ts";
import { backwardSpace, forwardSpace, type SearchSpace } from "../model/search_space.ts";
import type { Maze } from "../model/maze.ts";
import { Planner } from "./packing/planner.ts";
import { supplyOf } from "./packing/supply.ts";
import type { PackingOptions } from "./packing/unpacking.ts";
import type { SearchBudget } from "../model/budget.ts";
import { MeetInTheMiddle } from "./search/meet_in_the_middle.ts";
import { type PushPriority, PushSearch } from "./search/push_search.ts";
import type { SearchStrategy } from "./search/strategy.ts";
import { SearchTree } from "./search/tree.ts";
import type { SearchProfile } from "./profiles.ts";

type SearchDirection = "forward" | "backward";

/** Builds strategies for one level. What they can share is made once, when it is first needed. */
export class StrategyFactory {
  readonly forward: SearchSpace;
  readonly #meeting = new MeetInTheMiddle();
  readonly #planners = new Map<PackingOptions, Planner>();
  readonly #deadlocks = new Map<SearchSpace, DeadlockDetector>();
  readonly #blocking = new Map<SearchSpace, Blocking>();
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
    return new PushSearch(space, this.#meeting, priority, this.#detectorFor(space));
  }

  /** A feature search that fills its targets in any order. */
  freeSearch(direction: SearchDirection, profile: SearchProfile): SearchStrategy {
    const space = this.#space(direction);
    return this.#featureSearch(space, anyOrder(space.targets), profile);
  }

  /** Works on a packing order first, and then runs a feature search along it. */
  plannedSearch(
    options: PackingOptions,
    avoidsEnclosed: boolean,
    profile: SearchProfile,
  ): SearchStrategy {
    const forward = this.forward, backward = this.#space("backward");
    const planner = once(
      this.#planners,
      options,
      () => new Planner(forward, backward, this.#doors(), options),
    );
    const follow = (stages: PackingPlan["stages"]): SearchStrategy => {
      const supply = forward.distances && supplyOf(stages, forward, avoidsEnclosed);
      return this.#featureSearch(forward, { stages, supply }, profile);
    };
    let search: SearchStrategy | undefined;
    return {
      step: () => planner.stages ? (search ??= follow(planner.stages)).step() : void planner.step(),
    };
  }

  #featureSearch(space: SearchSpace, plan: PackingPlan, profile: SearchProfile): SearchStrategy {
    const meeting = this.#meeting, tree = new SearchTree(space);
    const deadlocks = this.#detectorFor(space);
    const blocking = once(this.#blocking, space, () => blockingOf(space));
    meeting.join(tree);
    return new FeatureSearch(
      { tree, deadlocks, finish: (layout, parent) => meeting.pathThrough(layout, tree, parent) },
      { ...profile, plan, blocking, doorways: this.#doors() },
    );
  }

  #space(direction: SearchDirection): SearchSpace {
    if (direction === "forward") return this.forward;
    return this.#backward ??= backwardSpace(this.#maze, this.#budget);
  }

  #detectorFor(space: SearchSpace): DeadlockDetector {
    return once(this.#deadlocks, space, () => new DeadlockDetector(space));
  }

  #doors(): Uint8Array {
    return this.#doorways ??= doorwaysOf(this.#maze, this.#budget);
  }
}

function once<Key, Value>(made: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!made.has(key)) made.set(key, make());
  return made.get(key)!;
}
