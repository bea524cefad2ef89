import { LOST, type WinnablePositions } from "./winnable_positions.ts";
import { bitMazeOf } from "./bit_maze.ts";
import type { Setup } from "./floor_plan.ts";
import { type LevelMeasures, measureLevel } from "./rating.ts";
import { bestSolution } from "./solution.ts";

/** A level with all that is known of it. */
export interface RatedLevel extends LevelMeasures {
  readonly setup: Setup;
  /** Fewest pushes first, then fewest moves. */
  readonly solution: string;
}

/** Solves and rates a level, unless it cannot be won or has more positions than fit. */
export function rateLevel(setup: Setup, winnable: WinnablePositions): RatedLevel | undefined {
  const maze = bitMazeOf(setup);
  if (!maze || !winnable.build(maze)) return undefined;
  const cells = setup.boxes.map((spot) => maze.spots.indexOf(spot));
  if (cells.some((cell) => cell >= maze.boxCells)) return undefined;
  const player = maze.spots.indexOf(setup.player);
  const start = winnable.find(cells.reduce((bits, cell) => bits | (1 << cell), 0), player);
  if (start === LOST) return undefined;
  const solution = bestSolution(start, player, maze, winnable);
  return { ...measureLevel(start, maze, winnable), setup, solution };
}

/** The par, the rating and the solution, as the last lines of a level in a SOK file. */
export function sokFooter({ solution, pushes, rating }: RatedLevel): string[] {
  return [
    `Par: ${solution.length} moves, ${pushes} pushes`,
    `Rating: ${rating}`,
    "Solution",
    ...solution.match(/.{1,70}/g)!,
  ];
}
