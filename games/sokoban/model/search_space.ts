import type { SearchBudget } from "./budget.ts";
import { Layout, type LayoutSnapshot } from "./layout.ts";
import { LoneBox, UNREACHABLE } from "./lone_box.ts";
import type { Maze } from "./maze.ts";
import { type Motion, motionOf } from "./motion.ts";
import { Regions } from "./regions.ts";

/** Past this many boxes, matching each with a target of its own costs more than it tells. */
const MOST_BOXES_MATCHED = 120;

/** One way through a level: pushing from the start to the goals, or pulling back from them. */
export interface SearchSpace {
  readonly maze: Maze;
  readonly budget: SearchBudget;
  /** Leaves out dead squares, from which no target can be reached. */
  readonly motion: Motion;
  /** The opposite motion, on all squares, for searching outwards from a target. */
  readonly reverse: Motion;
  readonly roots: readonly LayoutSnapshot[];
  readonly targets: readonly number[];
  readonly isTarget: Uint8Array;
  /** Moves from each cell to the nearest target. */
  readonly nearest: Uint16Array;
  /** Moves from a cell to each target, at `cell * targets.length + target`. Not on huge levels. */
  readonly distances?: Uint16Array;
}

/** Pushes from the start. It lacks `distances`, and so is quick to make. */
export function plainForwardSpace(maze: Maze, budget: SearchBudget): SearchSpace {
  return spaceOf(maze, budget, false, [{ boxes: maze.starts, player: maze.player }]);
}

export function forwardSpace(maze: Maze, budget: SearchBudget): SearchSpace {
  return withDistances(plainForwardSpace(maze, budget));
}

/** The player may finish in any region of the solved level. */
export function backwardSpace(maze: Maze, budget: SearchBudget): SearchSpace {
  const solved = new Layout(maze).set(maze.goals, maze.isGoal.indexOf(0, 1));
  const regions = new Regions(maze, budget);
  regions.labelAll(solved);
  const players = [...regions.ends.subarray(0, regions.count)].map((at) => regions.cells[at]);
  const roots = (maze.isRoundTrip ? [maze.player] : players).map((player) => ({
    boxes: maze.goals,
    player,
  }));
  return withDistances(spaceOf(maze, budget, true, roots));
}

function spaceOf(
  maze: Maze,
  budget: SearchBudget,
  pulls: boolean,
  roots: LayoutSnapshot[],
): SearchSpace {
  const targets = pulls ? maze.starts : maze.goals;
  const reverse = motionOf(maze, budget, !pulls);
  const box = new LoneBox(maze, budget).among([]);
  const nearest = box.distances(reverse, targets);
  const alive = Uint8Array.from(nearest, (distance) => Number(distance !== UNREACHABLE));
  const motion = motionOf(maze, budget, pulls, alive);
  const isTarget = Uint8Array.from(nearest, (distance) => Number(distance === 0));
  return { maze, budget, motion, reverse, roots, targets, isTarget, nearest };
}

function withDistances(space: SearchSpace): SearchSpace {
  const { maze, budget, reverse, targets } = space;
  if (targets.length > MOST_BOXES_MATCHED) return space;

  const distances = budget.allocate(Uint16Array, maze.size * targets.length);
  const box = new LoneBox(maze, budget).among([]), row = new Uint16Array(maze.size);
  targets.forEach((target, column) => {
    box.distances(reverse, [target], row).forEach((distance, cell) => {
      distances[cell * targets.length + column] = distance;
    });
  });
  return { ...space, distances };
}
