import { SearchBudget } from "../model/budget.ts";
import { BoxLayout, type LayoutSnapshot, REACHED, Regions } from "../model/layout.ts";
import { type Maze, WALL } from "../model/maze.ts";
import { BoxRoutes } from "../model/routes.ts";
import { type LevelModel, levelModel, LoneBox, UNREACHABLE } from "../model/search_space.ts";
import type { SokobanBoard } from "../rules.ts";

/** A box can be left on this cell after so many pushes, with the player beside it. */
export interface Stop {
  readonly cell: number;
  readonly player: number;
  readonly pushes: number;
}

/** Some boxes do this harm for as long as they stay where they are, whatever the others do. */
export interface Harm {
  /**
   * - `shutOff`: the player cannot get to the box on `cell`, which is not on a goal.
   * - `stuck`: the box on `cell` can reach no goal.
   * - `unfilled`: no box can reach the goal on `cell`.
   */
  readonly kind: "shutOff" | "stuck" | "unfilled";
  readonly cell: number;
}

/**
 * By `steps` a box walks by itself. By `pushes` it needs floor behind it, though the player need not
 * be able to get there.
 */
export type Measure = "steps" | "pushes";

/** Reasons are made of these exact questions, in the cell numbers of one level's maze. */
export class Questions {
  readonly maze: Maze;
  readonly #model: LevelModel;
  readonly #layout: BoxLayout;
  readonly #regions: Regions;
  readonly #routes: BoxRoutes;
  readonly #loneBox: LoneBox;

  /** A question that runs out of the budget throws, and none may be asked after it. */
  constructor(board: SokobanBoard, budget = new SearchBudget()) {
    const model = levelModel(board);
    this.maze = model.maze;
    this.#model = model;
    this.#layout = new BoxLayout(model.maze);
    this.#routes = new BoxRoutes(model.maze, budget);
    this.#regions = new Regions(model.maze, budget);
    this.#loneBox = new LoneBox(model.maze, budget);
  }

  floor(layout: LayoutSnapshot): Set<number> {
    const { cells, ends } = this.#reach(layout);
    return new Set(cells.subarray(0, ends[REACHED]));
  }

  /** Lists where one box can be pushed while the others stay, nearest first, without dead squares. */
  stops(layout: LayoutSnapshot, box: number): Stop[] {
    const origin = this.#reach(layout).reachedSide(box), routes = this.#routes;
    const count = origin === WALL ? 0 : routes.explore(this.#layout, this.#model.motion, origin);
    return [...routes.stops.subarray(1, count)].map((stop, at) => ({
      cell: stop >> 2,
      player: this.maze.next[stop],
      pushes: routes.lengths[at + 1],
    }));
  }

  /** Gives the cells of a box's stops, and its own. */
  range(layout: LayoutSnapshot, box: number): Set<number> {
    return new Set([box, ...this.stops(layout, box).map(({ cell }) => cell)]);
  }

  /** Counts the moves of a box from each cell to the nearest target, by the given measure. */
  movesTo(targets: readonly number[], walls: readonly number[], by: Measure): Map<number, number> {
    const { next } = this.maze, solid = new Set([WALL, ...walls]);
    const pushes = new Map(targets.map((target) => [target, 0]));
    for (const [cell, count] of pushes) {
      for (let way = 0; way < 4; way++) {
        const from = next[cell * 4 + way];
        if (pushes.has(from) || solid.has(from)) continue;
        if (by === "pushes" && solid.has(next[from * 4 + way])) continue;
        pushes.set(from, count + 1);
      }
    }
    return pushes;
  }

  /** Tells whether a box can get to a target in as few pushes as the measure has moves. */
  goesStraight(
    layout: LayoutSnapshot,
    box: number,
    targets: readonly number[],
    by: Measure,
  ): boolean {
    const direct = this.movesTo(targets, layout.boxes.filter((other) => other !== box), by);
    return targets.includes(box) ||
      this.stops(layout, box).some(({ cell, pushes }) =>
        direct.get(cell) === 0 && pushes === direct.get(box)
      );
  }

  /** Lists the harm that the `fixed` boxes do. Each other box is tried with only those about. */
  harms({ boxes, player }: LayoutSnapshot, fixed: readonly number[]): Harm[] {
    const { goals, isGoal } = this.maze, floor = this.floor({ boxes: fixed, player });
    const filled = new Set(fixed), harms: Harm[] = [];
    for (const box of boxes.filter((box) => !fixed.includes(box))) {
      const ends = [...this.range({ boxes: [box, ...fixed], player }, box)]
        .filter((cell) => isGoal[cell]);
      if (!floor.has(box) && !isGoal[box]) harms.push({ kind: "shutOff", cell: box });
      if (ends.length === 0) harms.push({ kind: "stuck", cell: box });
      for (const goal of ends) filled.add(goal);
    }
    const unfilled = goals.filter((goal) => !filled.has(goal));
    return [...harms, ...unfilled.map((cell): Harm => ({ kind: "unfilled", cell }))];
  }

  /** Tells from which cells a lone box could get to a goal if the `walls` were walls. */
  sources(goal: number, walls: readonly number[] = []): (cell: number) => boolean {
    const distances = this.#loneBox.among(walls).distances(this.#model.reverse, [goal]);
    return (cell) => distances[cell] !== UNREACHABLE;
  }

  /** Tells which cells a lone box could get to if the `walls` were walls. */
  targets(box: number, walls: readonly number[] = []): (cell: number) => boolean {
    const distances = this.#loneBox.among(walls).distances(this.#model.motion, [box]);
    return (cell) => distances[cell] !== UNREACHABLE;
  }

  /** Counts the rows plus the columns between two cells, through walls. */
  distance(a: number, b: number): number {
    const { boardCells, width } = this.maze;
    const [from, to] = [boardCells[a], boardCells[b]];
    return Math.abs(from % width - to % width) +
      Math.abs(Math.floor(from / width) - Math.floor(to / width));
  }

  #reach({ boxes, player }: LayoutSnapshot): Regions {
    this.#regions.reach(this.#layout.set(boxes, player));
    return this.#regions;
  }
}
