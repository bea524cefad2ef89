import {
  countBottlenecks,
  explore,
  isEntangled,
  measureEffort,
} from "../../games/sokoban/generator/analysis.ts";
import { countGroups, isPlainRoom, setupOf } from "../../games/sokoban/generator/floor_plan.ts";
import { bitMazeOf, type WinnablePositions } from "../../games/sokoban/generator/positions.ts";
import { rateLevel } from "../../games/sokoban/generator/rating.ts";
import type { Study } from "../../games/sokoban/generator/rooms.ts";
import { views } from "./shapes.ts";

/** What the levels page says of a level. */
export interface Survey {
  readonly study: Study;
  readonly rating: number;
  readonly effort: number;
  readonly floorPerBox: number;
  readonly isPlain: boolean;
  /** Small, entangled and full of bottlenecks. */
  readonly isNeat: boolean;
  readonly isSymmetric: boolean;
}

/** Nothing if the level has more positions than `winnable` holds. */
export function survey(rows: readonly string[], winnable: WinnablePositions): Survey | undefined {
  const setup = setupOf(rows), level = rateLevel(setup, winnable);
  if (!level) return undefined;
  const { floor, boxes, goals } = setup, maze = bitMazeOf(setup)!, links: number[] = [];
  winnable.build(maze, links);
  const placed = boxes.reduce((bits, spot) => bits | 1 << maze.spots.indexOf(spot), 0);
  const player = maze.spots.indexOf(setup.player), position = winnable.find(placed, player);
  const study = { maze, winnable, position, setup, solution: level.solution };
  const graph = explore(maze, placed, player, winnable.capacity), isPlain = isPlainRoom(floor);
  return graph && {
    study,
    rating: level.rating,
    effort: measureEffort(graph, maze),
    floorPerBox: floor.size / boxes.length,
    isPlain,
    isNeat: boxes.length <= 4 && graph.boxes.length <= 2000 && countGroups(goals) <= 2 &&
      !isPlain &&
      countBottlenecks(winnable, links)[position] >= 6 && isEntangled(study),
    isSymmetric: looksTheSameTurned(rows),
  };
}

/** Spearman's coefficient between the place of each value and its size. */
export function riseOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b), count = values.length;
  const gaps = values.map((value, place) =>
    (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 - place
  );
  return 1 - 6 * gaps.reduce((sum, gap) => sum + gap * gap, 0) / (count * (count * count - 1));
}

/** Or mirrored. The player does not count. */
function looksTheSameTurned(rows: readonly string[]): boolean {
  const { floor, boxes, goals } = setupOf(rows), spots = [...floor];
  const pictures = views(spots).map((view) =>
    view.map((spot, i) => `${spot} ${boxes.includes(spots[i])} ${goals.includes(spots[i])}`).sort()
      .join()
  );
  return new Set(pictures).size < pictures.length;
}
