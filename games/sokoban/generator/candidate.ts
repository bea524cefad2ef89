import type { WinnablePositions } from "./winnable_positions.ts";
import { type BitMaze, bitMazeOf, cellsOf, countCells } from "./bit_maze.ts";
import { type FloorPlan, isDeadEnd, raggedness, type Setup, type Spot } from "./floor_plan.ts";
import { type LevelMeasures, measureLevel } from "./rating.ts";
import { outside, type Recipe } from "./recipes.ts";

/** A plan with the best start that was found for it. */
export interface LevelCandidate {
  readonly setup: Setup;
  readonly rating: number;
  /** How well it fits the recipe; higher is better. */
  readonly fitness: number;
}

/** How many of the most promising starts are rated in full. */
const SHORTLIST = 3;

/** Finds the start that comes closest to the rating `aim`. Nothing if the plan has none to offer. */
export function bestStart(
  plan: FloorPlan,
  aim: number,
  recipe: Recipe,
  winnable: WinnablePositions,
): LevelCandidate | undefined {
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
  const boxes = cellsOf(winnable.boxes[position]).map((cell) => maze.spots[cell]);
  const range = maze.spots.filter((_, cell) => winnable.reaches(position, cell));
  // The player would hide a goal, and would keep a useless nook from being trimmed.
  const isPlain = (spot: Spot): boolean =>
    !plan.goals.includes(spot) && !isDeadEnd(spot, plan.floor);
  const player = range.find(isPlain) ?? range[0];
  // A player who starts shut in has the first pushes made for them.
  const cramped = 3 * Math.max(0, 5 - range.length);
  return {
    setup: { ...plan, boxes, player },
    rating,
    fitness: fitness - cramped - untidiness(plan),
  };
}

/** The positions that need most changes of box, among those with at least half the boxes to deliver. */
function shortlist(maze: BitMaze, recipe: Recipe, winnable: WinnablePositions): number[] {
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

function playFitness(level: LevelMeasures, aim: number, recipe: Recipe): number {
  const offAim = Math.abs(level.rating - aim) + outside(level.pushes, recipe.pushes);
  // Without traps a level is a long forced shuffle, however often the box changes.
  const tooSafe = Math.max(0, (level.rating >> 2) - level.traps);
  const excessPushes = Math.max(0, level.pushes - level.rating);
  return -6 * (offAim + tooSafe) - excessPushes - 40 * level.idleBoxes;
}

function untidiness({ floor, goals }: FloorPlan): number {
  const nooks = [...floor].filter((spot) => isDeadEnd(spot, floor) && !goals.includes(spot));
  return (floor.size >> 1) + raggedness(floor) + 4 * nooks.length;
}
