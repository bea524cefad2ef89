import { type Random, type Search, seededRandom } from "../../../core/api/mod.ts";
import type { SearchBudget } from "../model/budget.ts";
import type { Maze } from "../model/maze.ts";
import { backwardSpace, forwardSpace, type SearchSpace } from "../model/search_space.ts";
import { DeadlockDetector } from "./deadlocks.ts";
import { FeatureSearch } from "./feature_search.ts";
import {
  anyOrder,
  doorwaysOf,
  Features,
  type FeatureWeights,
  hindrancesOf,
  type PackingPlan,
} from "./features.ts";
import { type PackingOptions, packingOrder, supplyOf } from "./packing.ts";
import { PartByPart } from "./parts.ts";
import { FEWEST_PUSHES, GREEDY, type PushPriority, PushSearch } from "./push_search.ts";
import {
  MeetInTheMiddle,
  type PortfolioEntry,
  Race,
  restarts,
  type SearchStrategy,
  SearchTree,
  type StepOutcome,
  type Steps,
} from "./search.ts";

/** With no more boxes than this, trying single pushes is often the quickest way. */
const FEW_BOXES = 12;

/** With more boxes than this, it is worth looking for parts that can be solved apart. */
const MANY_BOXES = 24;

/** This is enough for most small levels, which then get the fewest pushes. */
const OPENING_WORK = 500_000;

/** While one part after another is solved within this, the other searches wait. */
const HEAD_START = 2_000_000;

type SearchDirection = "forward" | "backward";

interface SearchProfile {
  readonly featureWeights: FeatureWeights;
  /** One box may cause another a detour this long without hindering it. */
  readonly slack: number;
  readonly mindsDoorways: boolean;
  /** If so, a box has to leave early from a cell that the goals will wall in. */
  readonly avoidsEnclosed: boolean;
}

/** With more boxes, putting the goals in order one by one would take most of the time. */
const MOST_BOXES_ORDERED = 50;

/** Lists the strategies for one worker. No one of them suits every level, so they race. */
export function portfolio(factory: StrategyFactory, search: Search): PortfolioEntry[] {
  const { forward } = factory, boxes = forward.targets.length;
  if (search.optimal) {
    return [{
      share: 1,
      start: () => factory.pushSearch("forward", FEWEST_PUSHES),
    }];
  }
  const entries = wholeLevel(factory, search.worker);
  if (boxes <= MANY_BOXES || search.worker > 0) return entries;
  const raceOf = (part: Maze, budget: SearchBudget): Race =>
    new Race(wholeLevel(new StrategyFactory(part, budget), 0), budget);
  const start = (): PartByPart => new PartByPart(forward, raceOf);
  return entries.toSpliced(1, 0, { share: 1, headStart: HEAD_START, start });
}

/** Each worker draws profiles of its own. The searches by single pushes would only be repeated. */
function wholeLevel(factory: StrategyFactory, worker: number): PortfolioEntry[] {
  const { maze } = factory.forward;
  // The opening search also stores the start position, which the backward searches must meet.
  const opening = {
    share: 0,
    headStart: OPENING_WORK,
    start: () => factory.pushSearch("forward", FEWEST_PUSHES),
  };

  const pushing = (["backward", "forward"] as const).map((direction) => ({
    share: maze.starts.length <= FEW_BOXES ? 4 : 0.3,
    start: () => factory.pushSearch(direction, GREEDY),
  }));
  // Features cannot tell a level that starts solved from one that has been solved again.
  if (maze.starts.every((box) => maze.isGoal[box])) return [{ ...opening, share: 1 }, ...pushing];

  const random = (lane: string): Random => seededRandom(`${lane} ${worker}`);
  return [
    opening,
    { share: 8, start: () => factory.plannedSearches("forward", random("planned")) },
    { share: 2.5, start: () => factory.freeSearches("forward", random("free")) },
    { share: 0.6, start: () => factory.freeSearches("backward", random("free backward")) },
    { share: 1.8, start: () => factory.plannedSearches("backward", random("planned backward")) },
    ...worker === 0 ? pushing : [],
  ];
}

/** What the strategies for one level can share is made once, when it is first needed. */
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

  /** These feature searches fill their targets in any order. */
  freeSearches(direction: SearchDirection, random: Random): SearchStrategy {
    return restarts(this.#budget, (budget, patience) => {
      const space = this.#space(direction, budget);
      return this.#follow(space, anyOrder(space.targets), drawProfile(false, random), patience);
    });
  }

  /** These feature searches follow packing orders. Every third takes one that was found before. */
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
  ): Steps<StepOutcome> {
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
  ): Steps<StepOutcome> {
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
    let outcome: StepOutcome;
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

const chooser = (random: Random) => <T>(...values: T[]): T => values[random(values.length)];

/**
 * No profile suits most levels, and small changes decide whether a search finds its way, so each is
 * drawn anew. A value that is listed twice solved more. A negative `distance` makes room.
 */
function drawProfile(isPlanned: boolean, random: Random): SearchProfile {
  const any = chooser(random);
  return {
    slack: any(1, 7, 7, 15),
    mindsDoorways: any(true, true, false),
    avoidsEnclosed: any(true, false),
    featureWeights: Object.assign(new Features(), {
      steps: isPlanned ? 1e5 : any(1e5, 1e5, 1e4, 0),
      outOfPlan: any(5e4, 1e6),
      regions: any(4e4, 2e5),
      cuts: any(1e3, 3e4),
      hotspots: any(1e3, 1e4),
      travel: isPlanned ? 0 : any(5e3, 5e3, 3e4),
      closed: any(0, 3e4),
      distance: any(-20, isPlanned ? -2 : 10),
    }),
  };
}

function drawPacking({ size, starts }: Maze, random: Random): PackingOptions {
  const any = chooser(random), whim = any(10, 1000);
  return {
    counted: any(true, true, false),
    clearsGoals: any(true, false),
    layered: starts.length > MOST_BOXES_ORDERED || any(true, false, false),
    perPull: any(100, 100, 0),
    taste: Array.from({ length: size }, () => random(whim)),
  };
}
