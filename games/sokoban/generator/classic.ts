// The series `classic` has many boxes in one room, found by changing its walls cell by cell.
import { type Random, seededRandom } from "../../../core/api/mod.ts";
import { chooseStyle, draft, revise, type RoomSizes } from "./classic_plans.ts";
import {
  countNooks,
  type FloorPlan,
  isDeadEnd,
  planKey,
  raggedness,
  type Setup,
  type Spot,
} from "./floor_plan.ts";
import { type BitMaze, bitMazeOf, countCells, spotsAt, WinnablePositions } from "./positions.ts";
import { type LevelMeasures, measureLevel, type RatedLevel, rateLevel, trim } from "./rating.ts";
import { between, outside, type Recipe, type Watcher } from "./recipe.ts";

interface ClassicRecipe extends Recipe {
  readonly sizes: RoomSizes;
}

/** The recipes are for the difficulties 1 to 5. */
export const CLASSIC_RECIPES: readonly ClassicRecipe[] = [
  {
    sizes: [[2, 24], [2, 32], [3, 24], [3, 30], [4, 26]],
    rating: [6, 15],
    pushes: [6, 16],
    positions: 3_000,
    work: 60_000,
  },
  {
    sizes: [[2, 34], [3, 26], [3, 32], [4, 27], [5, 27]],
    rating: [16, 30],
    pushes: [11, 28],
    positions: 8_000,
    work: 250_000,
  },
  {
    sizes: [[3, 32], [3, 38], [4, 29], [4, 34], [5, 30]],
    rating: [31, 47],
    pushes: [18, 42],
    positions: 12_000,
    work: 700_000,
  },
  {
    sizes: [[3, 44], [4, 35], [4, 40], [5, 33], [5, 37], [6, 32]],
    rating: [48, 66],
    pushes: [28, 60],
    positions: 25_000,
    work: 2_200_000,
  },
  {
    sizes: [[4, 44], [5, 38], [5, 42], [6, 35], [6, 39], [7, 36]],
    rating: [67, 115],
    pushes: [40, 90],
    positions: 40_000,
    work: 4_000_000,
  },
];

/** A miss is followed by another attempt, until the work of this many whole ones is spent. */
const MAX_ATTEMPTS = 3;

// Work is counted in positions. These are what the other steps cost in the same time.
const WORK_TO_DRAW = 80;
const WORK_TO_RATE = 600;

interface ClassicCandidate {
  readonly setup: Setup;
  readonly rating: number;
  /** A higher fitness suits the recipe better. */
  readonly fitness: number;
}

/** So many of the most promising starts are rated in full. */
const SHORTLIST = 3;

/** Makes the level for a seed's code. It gives nothing if it was cancelled. */
export function designClassic(
  code: string,
  difficulty: number,
  watcher: Watcher,
): RatedLevel | undefined {
  const recipe = CLASSIC_RECIPES[difficulty - 1];
  const random = seededRandom(`sokoban ${difficulty} ${code}`);
  const winnable = new WinnablePositions(recipe.positions);

  let best: RatedLevel | undefined;
  for (let spent = 0; !best || (spent < MAX_ATTEMPTS && distanceFromRecipe(best, recipe) > 0);) {
    const before = spent;
    const setup = hillClimb(recipe, winnable, random, (share) => {
      spent = before + share;
      // Many orders need only one attempt, so that one gets half of the progress bar.
      watcher.report(spent / (spent + 1));
      return !watcher.shouldStop();
    });
    if (watcher.shouldStop()) return undefined;
    const rough = setup && rateLevel(setup, winnable);
    const level = rough && trim(rough, winnable);
    if (level && (!best || distanceFromRecipe(level, recipe) < distanceFromRecipe(best, recipe))) {
      best = level;
    }
  }
  watcher.report(1);
  return best;
}

function distanceFromRecipe(level: RatedLevel, recipe: ClassicRecipe): number {
  return outside(level.rating, recipe.rating) + 3 * outside(level.pushes, recipe.pushes);
}

/**
 * Drafts rooms in one style, then keeps revising the best until the recipe's work is used up or
 * its rooms rate too low. `onProgress` gets the share of the work done, and can end it early.
 */
function hillClimb(
  recipe: ClassicRecipe,
  winnable: WinnablePositions,
  random: Random,
  onProgress: (share: number) => boolean,
): Setup | undefined {
  const style = chooseStyle(recipe.sizes, random);
  const aim = between(recipe.rating[0] + 2, recipe.rating[1], random);
  const tried = new Map<string, ClassicCandidate | undefined>();
  let current: ClassicCandidate | undefined, best: ClassicCandidate | undefined;

  for (let work = 0; work < recipe.work && onProgress(work / recipe.work); work += WORK_TO_DRAW) {
    const lagging = 4 * (best?.rating ?? 0) < 3 * recipe.rating[0];
    if (lagging && work > recipe.work / 3) break;
    const drafting = work < recipe.work / 8;
    const plan = drafting || !current ? draft(style, random) : revise(current.setup, style, random);
    if (!plan) continue;
    const key = planKey(plan);
    if (!tried.has(key)) {
      tried.set(key, bestStart(plan, aim, recipe, winnable));
      work += WORK_TO_RATE + winnable.size;
    }
    const candidate = tried.get(key);
    if (!candidate) continue;

    // Early on, a worse room is accepted now and then, as the way to a much better one.
    const slack = drafting ? 0 : random(aim * Math.max(0, 1 - work / recipe.work) / 2);
    if (!current || candidate.fitness + slack >= current.fitness) current = candidate;
    if (!best || candidate.fitness > best.fitness) best = candidate;
  }
  return best?.setup;
}

/** Finds the start that comes closest to the rating `aim`. A plan may have none to offer. */
function bestStart(
  plan: FloorPlan,
  aim: number,
  recipe: ClassicRecipe,
  winnable: WinnablePositions,
): ClassicCandidate | undefined {
  const maze = bitMazeOf(plan);
  if (!maze || !winnable.build(maze)) return undefined;
  const starts = shortlist(maze, recipe, winnable).map((position) => {
    const level = measureLevel(position, maze, winnable);
    const delivered = countCells(winnable.boxes[position] & maze.goals);
    return {
      position,
      rating: level.rating,
      fitness: playFitness(level, aim, recipe) - 4 * delivered,
    };
  });
  if (starts.length === 0) return undefined;

  const { position, rating, fitness } = starts.reduce((best, start) =>
    start.fitness > best.fitness ? start : best
  );
  const { boxes, reach } = spotsAt({ maze, winnable, position });
  // The player would hide a goal, and would keep a useless nook from being trimmed.
  const isPlain = (spot: Spot): boolean =>
    !plan.goals.includes(spot) && !isDeadEnd(spot, plan.floor);
  const player = reach.find(isPlain) ?? reach[0];
  // A player who starts shut in has the first pushes made for them.
  const cramped = 3 * Math.max(0, 5 - reach.length);
  return {
    setup: { ...plan, boxes, player },
    rating,
    fitness: fitness - cramped - untidiness(plan),
  };
}

/** Picks the starts with most changes of box, of those with half the boxes or more to deliver. */
function shortlist(maze: BitMaze, recipe: ClassicRecipe, winnable: WinnablePositions): number[] {
  const boxes = countCells(maze.goals);
  const best: { position: number; estimate: number }[] = [];
  for (
    let position = winnable.size - 1;
    position >= 0 && winnable.pushes[position] > 0;
    position--
  ) {
    if (winnable.pushes[position] > recipe.pushes[1]) continue;
    const delivered = countCells(winnable.boxes[position] & maze.goals);
    const estimate = 4 * winnable.boxChanges[position] + winnable.pushes[position] - 2 * delivered;
    if (2 * delivered > boxes || estimate <= (best[SHORTLIST - 1]?.estimate ?? -Infinity)) continue;
    best.push({ position, estimate });
    best.sort((a, b) => b.estimate - a.estimate).splice(SHORTLIST);
  }
  return best.map(({ position }) => position);
}

function playFitness(level: LevelMeasures, aim: number, recipe: ClassicRecipe): number {
  const offAim = Math.abs(level.rating - aim) + outside(level.pushes, recipe.pushes);
  // Without traps a level is a long forced shuffle, however often the box changes.
  const tooSafe = Math.max(0, (level.rating >> 2) - level.traps);
  const excessPushes = Math.max(0, level.pushes - level.rating);
  return -6 * (offAim + tooSafe) - excessPushes - 40 * level.idleBoxes;
}

function untidiness(plan: FloorPlan): number {
  return (plan.floor.size >> 1) + raggedness(plan.floor) + 4 * countNooks(plan);
}
