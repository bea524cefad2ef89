import { countBottlenecks } from "../analysis/bottlenecks.ts";
import { measureEffort } from "../analysis/effort.ts";
import { countGroups, isOfOnePiece, isPlainRoom } from "../analysis/outline.ts";
import { explore } from "../analysis/position_graph.ts";
import { isEntangled, type Start } from "../analysis/solutions.ts";
import { type BitMaze, bitMazeOf, cellsOf, countCells, hasCell } from "../bit_maze.ts";
import {
  type FloorPlan,
  isDeadEnd,
  raggedness,
  type Setup,
  type Spot,
  STEPS,
} from "../floor_plan.ts";
import type { RatedLevel } from "../rated_level.ts";
import { measureLevel } from "../rating.ts";
import { outside } from "../recipes.ts";
import { bestSolution } from "../solution.ts";
import { usedFloor } from "../trim.ts";
import { WinnablePositions } from "../winnable_positions.ts";
import { type Blueprint, imageOf, planOf } from "./blueprint.ts";
import type { Recipe } from "./recipes.ts";

/** A blueprint with the best start that was found for it. */
export interface Candidate {
  readonly blueprint: Blueprint;
  readonly level: RatedLevel;
  /** Lower is better. */
  readonly cost: number;
  /** Whether it is all that the recipe asks. */
  readonly fits: boolean;
}

/** What one level is to be: a recipe, and the choices drawn from it. */
export interface Target {
  readonly recipe: Recipe;
  readonly boxes: number;
  readonly rating: number;
}

/** How many of the most promising starts are rated. */
const SHORTLIST = 4;
/** More bottlenecks than this earn nothing. */
const ENOUGH_BOTTLENECKS = 12;
/** What a room is charged that has as many positions as its recipe allows. */
const LOOSENESS = 30;
/** What the steps other than the searches cost, counted in positions. */
const WORK = { sketch: 20, maze: 100, push: 6, position: 4, study: 300 };

/** What a level is charged that misses its bands, and so is not worth a closer look. */
const UNSTUDIED = { cost: 30, fits: false };

/** Judges blueprints against a target, and counts the work that it takes. */
export class Appraiser {
  work = 0;
  readonly #target: Target;
  readonly #seen = new Set<string>();
  readonly #winnable: WinnablePositions;

  constructor(target: Target) {
    this.#target = target;
    this.#winnable = new WinnablePositions(target.recipe.positions);
  }

  /** Nothing if the blueprint gives no level that costs `limit` or less. */
  appraise(blueprint: Blueprint, limit: number): Candidate | undefined {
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
    let best: Candidate | undefined;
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
  #isNew({ floor, goals }: FloorPlan): boolean {
    const key = String.fromCharCode(
      ...Uint16Array.from(floor).sort(),
      ...Uint16Array.from(goals).sort(),
    );
    return this.#seen.size < this.#seen.add(key).size;
  }

  #isSound({ floor, goals }: FloorPlan): boolean {
    const { recipe, boxes } = this.#target;
    return outside(floor.size, recipe.floor) === 0 &&
      outside(goals.length, [boxes, recipe.mostBoxes ?? boxes]) === 0 &&
      goals.every((goal) => floor.has(goal)) && isOfOnePiece(floor) && !isPlainRoom(floor);
  }

  /** The starts with the most bottlenecks and changes of box, short of too many for the rating. */
  #shortlist(maze: BitMaze, bottlenecks: Uint16Array, { symmetry }: Blueprint): number[] {
    const { recipe, rating } = this.#target, winnable = this.#winnable;
    const images = maze.spots.map((spot) =>
      symmetry && maze.spots.indexOf(imageOf(spot, symmetry))
    );
    const enoughChanges = countCells(maze.goals) + (rating >> 2) + 1;
    const best: { position: number; promise: number }[] = [];
    for (let position = 0; position < winnable.size; position++) {
      const boxes = winnable.boxes[position], pushes = winnable.pushes[position];
      if (pushes === 0 || pushes > recipe.pushes[1]) continue;
      const delivered = Math.abs(countCells(boxes & maze.goals) - (recipe.delivered ?? 0));
      const promise = pushes + 2 * Math.min(bottlenecks[position], ENOUGH_BOTTLENECKS) -
        4 * Math.abs(winnable.boxChanges[position] - enoughChanges) - 6 * delivered;
      if (promise <= (best[SHORTLIST - 1]?.promise ?? -Infinity)) continue;
      if (symmetry && !cellsOf(boxes).every((cell) => hasCell(boxes, images[cell]!))) continue;
      best.push({ position, promise });
      best.sort((a, b) => b.promise - a.promise).splice(SHORTLIST);
    }
    return best.map(({ position }) => position);
  }

  #rate(start: Start, bottlenecks: number) {
    const { recipe, rating } = this.#target, { maze, winnable, position } = start;
    const measures = measureLevel(position, maze, winnable);
    const { pushes, traps, idleBoxes } = measures;
    this.work += WORK.push * pushes;
    const misses = outside(measures.rating, recipe.rating) + outside(pushes, recipe.pushes) +
      Math.max(0, recipe.bottlenecks - bottlenecks) + 8 * idleBoxes;
    const delivered = countCells(winnable.boxes[position] & maze.goals);
    const range = maze.spots.filter((_, cell) => winnable.reaches(position, cell)).length;
    const cost = 6 * misses + 2 * Math.abs(measures.rating - rating) -
      2 * Math.min(bottlenecks, ENOUGH_BOTTLENECKS) +
      8 * Math.abs(delivered - (recipe.delivered ?? 0)) +
      // Without traps a level is a forced shuffle, and so is the start of a player who is shut in.
      4 * Math.max(0, (measures.rating >> 2) - traps) + 4 * Math.max(0, 6 - range) +
      Math.max(0, pushes - measures.rating - 6);
    return { start, measures, cost, fits: misses === 0 };
  }

  /** The measures that take a search of their own. It gives up once they cost over `limit`. */
  #study(start: Start, level: RatedLevel, limit: number): { cost: number; fits: boolean } {
    const { recipe } = this.#target, { maze, winnable, position } = start;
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
function setupAt(
  { maze, winnable, position }: Start,
  plan: FloorPlan,
  { symmetry }: Blueprint,
): Setup {
  const merit = (spot: Spot): number =>
    STEPS.filter((step) => plan.floor.has(spot + step)).length +
    (plan.goals.includes(spot) ? 0 : 8) + (imageOf(spot, symmetry) === spot ? 16 : 0);
  const player = maze.spots.filter((_, cell) => winnable.reaches(position, cell))
    .reduce((best, spot) => merit(spot) > merit(best) ? spot : best);
  return {
    ...plan,
    boxes: cellsOf(winnable.boxes[position]).map((cell) => maze.spots[cell]),
    player,
  };
}

function hasTidyGoals({ goals }: FloorPlan): boolean {
  return countGroups(goals) <= 2;
}

function untidiness(plan: FloorPlan): number {
  const { floor, goals } = plan;
  const nooks = [...floor].filter((spot) => isDeadEnd(spot, floor) && !goals.includes(spot));
  return raggedness(floor) + 6 * nooks.length + 3 * countGroups(goals) +
    (hasTidyGoals(plan) ? 0 : 20);
}
