// The series `rooms` has rooms and corridors, found by altering a blueprint part by part.
import { type Random, seededRandom } from "../../../core/api/mod.ts";
import { countBottlenecks, explore, isEntangled, measureEffort } from "./analysis.ts";
import {
  countGroups,
  countNooks,
  type FloorPlan,
  isDeadEnd,
  isPlainRoom,
  planKey,
  raggedness,
  type Setup,
  type Spot,
  STEPS,
  type Symmetry,
} from "./floor_plan.ts";
import {
  type BitMaze,
  bitMazeOf,
  cellsOf,
  countCells,
  hasCell,
  spotsAt,
  type Start,
  WinnablePositions,
} from "./positions.ts";
import { bestSolution, measureLevel, type RatedLevel, usedFloor } from "./rating.ts";
import { type Band, between, outside, pick, type Recipe, type Watcher } from "./recipe.ts";
import { altered, type Blueprint, imageOf, planOf, sketch } from "./rooms_plans.ts";

export interface Study extends Start {
  readonly setup: Setup;
  readonly solution: string;
}

export interface RoomsRecipe extends Recipe {
  /** One of these counts is drawn for each level. */
  readonly boxes: readonly number[];
  /** Boxes may be added on the way, up to so many. */
  readonly mostBoxes?: number;
  readonly floor: Band;

  /** A level needs at least so many bottlenecks. */
  readonly bottlenecks: number;

  /** A miss is followed by another attempt, up to this many. */
  readonly attempts: number;
  readonly effort?: Band;
  /** The boxes may be delivered one after the other. */
  readonly isSeparable?: boolean;
  readonly isSymmetric?: boolean;
  /** So many boxes should start on a goal. By default none should. */
  readonly delivered?: number;
  demands?(study: Study): boolean;
}

/** The recipes are for the difficulties 1 to 5. */
export const ROOMS_RECIPES: readonly RoomsRecipe[] = [
  {
    boxes: [2, 2, 3],
    floor: [18, 34],
    rating: [6, 15],
    pushes: [8, 20],
    bottlenecks: 6,
    effort: [12, 60],
    positions: 600,
    work: 120_000,
    attempts: 8,
  },
  {
    boxes: [2, 3, 3],
    mostBoxes: 3,
    floor: [22, 40],
    rating: [16, 25],
    pushes: [14, 32],
    bottlenecks: 6,
    positions: 1_200,
    work: 250_000,
    attempts: 8,
  },
  {
    boxes: [3],
    mostBoxes: 4,
    floor: [25, 44],
    rating: [26, 35],
    pushes: [18, 48],
    bottlenecks: 6,
    positions: 2_000,
    work: 400_000,
    attempts: 6,
  },
  {
    boxes: [4],
    mostBoxes: 5,
    floor: [25, 46],
    rating: [36, 47],
    pushes: [22, 60],
    bottlenecks: 4,
    positions: 3_000,
    work: 700_000,
    attempts: 4,
  },
  {
    boxes: [4],
    mostBoxes: 6,
    floor: [25, 48],
    rating: [48, 70],
    pushes: [26, 80],
    bottlenecks: 2,
    positions: 3_000,
    work: 700_000,
    attempts: 5,
  },
];

/** This share of an attempt goes into first sketches. */
const SKETCHING = 0.08;
/** At first a change may be this much worse and still be kept. The margin falls to nothing. */
const TOLERANCE = 48;
const SYMMETRIES: readonly Symmetry[] = ["mirror", "mirror", "flip", "halfTurn"];

interface RoomsCandidate {
  readonly blueprint: Blueprint;
  readonly level: RatedLevel;
  readonly cost: number;
  /** A candidate fits if it is all that the recipe asks. */
  readonly fits: boolean;
}

/** A brief is a recipe with the choices that were drawn from it for one level. */
interface Brief {
  readonly recipe: RoomsRecipe;
  readonly boxes: number;
  readonly rating: number;
}

/** So many of the most promising starts are rated. */
const SHORTLIST = 4;
/** More bottlenecks than this earn nothing. */
const ENOUGH_BOTTLENECKS = 12;
/** A room is charged this if it has as many positions as its recipe allows. */
const LOOSENESS = 30;
/** The steps other than the searches cost this much, counted in positions. */
const WORK = { sketch: 20, maze: 100, push: 6, position: 4, study: 300 };

/** A level is charged this if it misses its bands, and so is not worth a closer look. */
const UNSTUDIED = { cost: 30, fits: false };

/** Makes the level for a seed's code. It gives nothing if it was cancelled. */
export function designRooms(
  code: string,
  difficulty: number,
  watcher: Watcher,
): RatedLevel | undefined {
  return followRecipe(ROOMS_RECIPES[difficulty - 1], `${difficulty} rooms_${code}`, watcher)?.level;
}

/** Finds the level that comes nearest to a recipe with the work that it allows. */
export function followRecipe(
  recipe: RoomsRecipe,
  seed: string,
  watcher: Watcher,
): RoomsCandidate | undefined {
  const random = seededRandom(seed);
  const [least, most] = recipe.rating;
  // The top of a band is hard to reach, and one that is aimed at is overshot half of the time.
  const rating = between(least + 1, most - ((most - least) >> 2), random);
  const boxes = pick(recipe.boxes, random);
  const appraiser = new Appraiser({ recipe, boxes, rating });

  let best: RoomsCandidate | undefined;
  for (let attempt = 0; !best || (!best.fits && attempt < recipe.attempts); attempt++) {
    const before = appraiser.work;
    const share = (): number => (appraiser.work - before) / recipe.work;
    for (const candidate of anneal(recipe, boxes, appraiser, share, random)) {
      if (watcher.shouldStop()) return undefined;
      // Most orders need only one attempt, so that one gets half of the progress bar.
      watcher.report(appraiser.work / (appraiser.work + recipe.work));
      if (candidate && (!best || isBetter(candidate, best))) best = candidate;
    }
  }
  watcher.report(1);
  return best;
}

/** Takes the best of some sketches and alters it, part by part. Each try gives its result. */
function* anneal(
  recipe: RoomsRecipe,
  boxes: number,
  appraiser: Appraiser,
  share: () => number,
  random: Random,
): Generator<RoomsCandidate | undefined> {
  const symmetry = recipe.isSymmetric ? pick(SYMMETRIES, random) : "none";
  let current: RoomsCandidate | undefined;
  while (share() < 1) {
    const found: RoomsCandidate | undefined = current && share() > SKETCHING
      ? appraiser.appraise(
        altered(current.blueprint, [...current.level.setup.floor], random),
        current.cost + random(Math.ceil(TOLERANCE * (1 - share()))),
      )
      : appraiser.appraise(
        sketch(boxes, symmetry, random),
        current?.cost ?? Number.MAX_SAFE_INTEGER,
      );
    current = found ?? current;
    yield found;
  }
}

function isBetter(one: RoomsCandidate, other: RoomsCandidate): boolean {
  return one.fits === other.fits ? one.cost < other.cost : one.fits;
}

/** An appraiser judges blueprints against a brief, and counts the work that it takes. */
class Appraiser {
  work = 0;
  readonly #brief: Brief;
  readonly #seen = new Set<string>();
  readonly #winnable: WinnablePositions;

  constructor(brief: Brief) {
    this.#brief = brief;
    this.#winnable = new WinnablePositions(brief.recipe.positions);
  }

  /** Finds the best level of a blueprint, if it has one that costs `limit` or less. */
  appraise(blueprint: Blueprint, limit: number): RoomsCandidate | undefined {
    const plan = planOf(blueprint), winnable = this.#winnable;
    this.work += WORK.sketch;
    if (!this.#isSound(plan) || !this.#isNew(plan)) return undefined;
    const maze = bitMazeOf(plan), links: number[] = [];
    this.work += WORK.maze;
    if (!maze) return undefined;
    const isSmall = winnable.build(maze, links);
    this.work += winnable.size;
    if (!isSmall) return undefined;

    const bottlenecks = countBottlenecks(winnable, links),
      looks = untidiness(plan) + Math.floor(LOOSENESS * winnable.size / winnable.capacity);
    const starts = this.#shortlist(maze, bottlenecks, blueprint)
      .map((position) => this.#rate({ maze, winnable, position }, bottlenecks[position]))
      .sort((a, b) => a.cost - b.cost);
    let best: RoomsCandidate | undefined;
    for (const { start, measures, cost, fits } of starts) {
      // The closer look can only add to the cost.
      if (cost + looks > limit) break;
      const setup = setupAt(start, plan, blueprint);
      const solution = bestSolution(
        start.position,
        maze.spots.indexOf(setup.player),
        maze,
        winnable,
      );
      const level = { ...measures, setup, solution };
      const faults = fits ? this.#study(start, level, limit - cost - looks) : UNSTUDIED;
      const total = cost + looks + faults.cost;
      if (total > limit) continue;
      best = { blueprint, level, cost: total, fits: fits && faults.fits && hasTidyGoals(plan) };
      limit = total - 1;
    }
    return best;
  }

  /** Many alterations change nothing, or lead back to a plan that was judged before. */
  #isNew(plan: FloorPlan): boolean {
    return this.#seen.size < this.#seen.add(planKey(plan)).size;
  }

  #isSound({ floor, goals }: FloorPlan): boolean {
    const { recipe, boxes } = this.#brief;
    return outside(floor.size, recipe.floor) === 0 &&
      outside(goals.length, [boxes, recipe.mostBoxes ?? boxes]) === 0 &&
      goals.every((goal) => floor.has(goal)) && countGroups(floor) === 1 && !isPlainRoom(floor);
  }

  /** Picks the starts with most bottlenecks and box changes, short of too many for the rating. */
  #shortlist(maze: BitMaze, bottlenecks: Uint16Array, { symmetry }: Blueprint): number[] {
    const { recipe, rating } = this.#brief, winnable = this.#winnable;
    const images = maze.spots.map((spot) => maze.spots.indexOf(imageOf(spot, symmetry)));
    const enoughChanges = countCells(maze.goals) + (rating >> 2) + 1;
    const best: { position: number; promise: number }[] = [];
    for (let position = 0; position < winnable.size; position++) {
      const boxes = winnable.boxes[position], pushes = winnable.pushes[position];
      if (pushes === 0 || pushes > recipe.pushes[1]) continue;
      const delivered = Math.abs(countCells(boxes & maze.goals) - (recipe.delivered ?? 0));
      const promise = pushes + 2 * Math.min(bottlenecks[position], ENOUGH_BOTTLENECKS) -
        4 * Math.abs(winnable.boxChanges[position] - enoughChanges) - 6 * delivered;
      if (promise <= (best[SHORTLIST - 1]?.promise ?? -Infinity)) continue;
      if (!cellsOf(boxes).every((cell) => hasCell(boxes, images[cell]))) continue;
      best.push({ position, promise });
      best.sort((a, b) => b.promise - a.promise).splice(SHORTLIST);
    }
    return best.map(({ position }) => position);
  }

  #rate(start: Start, bottlenecks: number) {
    const { recipe, rating } = this.#brief, { maze, winnable, position } = start;
    const measures = measureLevel(position, maze, winnable);
    const { pushes, traps, idleBoxes } = measures;
    this.work += WORK.push * pushes;
    const misses = outside(measures.rating, recipe.rating) + outside(pushes, recipe.pushes) +
      Math.max(0, recipe.bottlenecks - bottlenecks) + 8 * idleBoxes;
    const delivered = countCells(winnable.boxes[position] & maze.goals);
    const range = spotsAt(start).reach.length;
    const cost = 6 * misses + 2 * Math.abs(measures.rating - rating) -
      2 * Math.min(bottlenecks, ENOUGH_BOTTLENECKS) +
      8 * Math.abs(delivered - (recipe.delivered ?? 0)) +
      // Without traps a level is a forced shuffle, and so is the start of a player who is shut in.
      4 * Math.max(0, (measures.rating >> 2) - traps) + 4 * Math.max(0, 6 - range) +
      Math.max(0, pushes - measures.rating - 6);
    return { start, measures, cost, fits: misses === 0 };
  }

  /** Takes the measures that need a search of their own, until they cost over `limit`. */
  #study(start: Start, level: RatedLevel, limit: number): { cost: number; fits: boolean } {
    const { recipe } = this.#brief, { maze, winnable, position } = start;
    const { setup, solution, pushes } = level;
    this.work += WORK.study;
    const used = usedFloor(level), unused = [...setup.floor].filter((spot) => !used.has(spot));
    const nooks = unused.filter((spot) => isDeadEnd(spot, setup.floor));
    const waste = 2 * unused.length + 8 * nooks.length +
      (Math.max(0, solution.length - 4 * pushes) >> 2);
    if (waste > limit) return { cost: waste, fits: false };

    const player = maze.spots.indexOf(setup.player);
    const graph = explore(maze, winnable.boxes[position], player, recipe.positions);
    this.work += WORK.position * (graph?.boxes.length ?? recipe.positions);
    if (!graph) return { cost: waste + UNSTUDIED.cost, fits: false };
    let misses = recipe.isSeparable || isEntangled(start) ? 0 : 20;
    if (recipe.effort) {
      const effort = measureEffort(graph, maze);
      misses += Math.ceil(40 * outside(effort, recipe.effort) / Math.min(effort, recipe.effort[1]));
    }
    if (waste + misses <= limit && recipe.demands?.({ ...start, setup, solution }) === false) {
      misses += 50;
    }
    return { cost: waste + misses, fits: misses === 0 && nooks.length === 0 };
  }
}

/** The player stands in the open and hides no goal; in a symmetric level, on the axis if possible. */
function setupAt(start: Start, plan: FloorPlan, { symmetry }: Blueprint): Setup {
  const merit = (spot: Spot): number =>
    STEPS.filter((step) => plan.floor.has(spot + step)).length +
    (plan.goals.includes(spot) ? 0 : 8) + (imageOf(spot, symmetry) === spot ? 16 : 0);
  const { boxes, reach } = spotsAt(start);
  const player = reach.reduce((best, spot) => merit(spot) > merit(best) ? spot : best);
  return { ...plan, boxes, player };
}

function hasTidyGoals({ goals }: FloorPlan): boolean {
  return countGroups(goals) <= 2;
}

function untidiness(plan: FloorPlan): number {
  return raggedness(plan.floor) + 6 * countNooks(plan) + 3 * countGroups(plan.goals) +
    (hasTidyGoals(plan) ? 0 : 20);
}
