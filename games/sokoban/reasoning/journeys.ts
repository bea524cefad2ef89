import type { Search } from "../../../core/api/mod.ts";
import { SearchBudget } from "../model/budget.ts";
import { BoxLayout, type LayoutSnapshot, REACHED } from "../model/layout.ts";
import { type Maze, mazeOf, type Motion, WALL } from "../model/maze.ts";
import { BoxRoutes } from "../model/routes.ts";
import {
  layoutOf,
  type LevelModel,
  levelModel,
  LoneBox,
  plainForwardSpace,
  UNREACHABLE,
} from "../model/search_space.ts";
import { DIRECTIONS, type Position, type SokobanBoard } from "../rules.ts";
import { lettersOf, simplified } from "../solver/solution.ts";

/** A journey is all the pushes of one box before another is touched. Its cells are the maze's. */
export interface Journey {
  readonly before: LayoutSnapshot;
  readonly after: LayoutSnapshot;
  /** The route runs from where the box stands to where it is left. */
  readonly route: readonly number[];
  readonly directions: readonly number[];
  /** The moves include the walk up to the box. */
  readonly moves: readonly string[];
  readonly from: number;
  readonly to: number;
}

const asked = new WeakMap<SokobanBoard, Questions>();

/** Cuts legal moves into journeys. Steps after the last push are dropped. */
export function journeysOf(position: Position, moves: readonly string[]): Journey[] {
  const { next } = levelModel(position.board).maze, layout = layoutOf(position);
  const journeys: Journey[] = [];
  let letters: string[] = [], rested = layout.snapshot();
  for (const move of moves) {
    const direction = DIRECTIONS.indexOf(move.toLowerCase());
    const from = layout.player = next[layout.player * 4 + direction];
    const isPush = layout.has(from);
    letters.push(isPush ? move.toUpperCase() : move.toLowerCase());
    if (!isPush) continue;
    const to = next[from * 4 + direction];
    layout.move(from, to, from);
    const begun = journeys.at(-1)?.to === from ? journeys.pop() : undefined;
    journeys.push({
      before: begun?.before ?? rested,
      after: rested = layout.snapshot(),
      route: [...begun?.route ?? [from], to],
      directions: [...begun?.directions ?? [], direction],
      moves: [...begun?.moves ?? [], ...letters],
      from: begun?.from ?? from,
      to,
    });
    letters = [];
  }
  return journeys;
}

/** Gives the cell half way along a journey that ends where it began. */
export function turningPoint({ route }: Journey): number {
  return route[route.length >> 1];
}

/** Redoes a solution with fewer and straighter journeys. It gives nothing when it is stopped. */
export function streamline(
  position: Position,
  solution: readonly string[],
  search: Pick<Search, "shouldStop">,
): string[] | undefined {
  const maze = mazeOf(position), space = plainForwardSpace(maze, new SearchBudget());
  const model = levelModel(position.board), { boardCells } = model.maze;
  const journeys = journeysOf(position, solution).filter((journey) => !isIdle(journey, model));
  // A level that starts with its boxes at home is won by just such a journey.
  if (journeys.length === 0) return [...solution];
  const path = journeys.map(({ from, to, directions }) => ({
    from: maze.cellOf[boardCells[from]],
    stop: maze.cellOf[boardCells[to]] * 4 + (directions.at(-1)! ^ 2),
  }));
  const pushes = simplified(path, space, () => search.shouldStop());
  return search.shouldStop() ? undefined : lettersOf(pushes, space);
}

/** An idle box comes back, with the player where a walk would have led. That is no macro move. */
function isIdle({ from, to, before, after }: Journey, { maze, walks }: LevelModel): boolean {
  if (from !== to) return false;
  const { grid } = new BoxLayout(maze).set(before.boxes, before.player);
  return walks.shortest(grid, before.player, after.player) !== undefined;
}

export function questionsAbout(board: SokobanBoard): Questions {
  if (!asked.has(board)) asked.set(board, new Questions(board));
  return asked.get(board)!;
}

/** Reasons are made of these exact questions, in the cell numbers of one level's maze. */
export class Questions {
  readonly maze: Maze;
  readonly #model: LevelModel;
  readonly #layout: BoxLayout;
  readonly #routes: BoxRoutes;
  readonly #loneBox: LoneBox;

  constructor(board: SokobanBoard) {
    const model = levelModel(board);
    this.maze = model.maze;
    this.#model = model;
    this.#layout = new BoxLayout(model.maze);
    this.#routes = new BoxRoutes(model.maze, model.budget);
    this.#loneBox = new LoneBox(model.maze, model.budget);
  }

  floor(layout: LayoutSnapshot): Set<number> {
    const { cells, ends } = this.#reach(layout);
    return new Set(cells.subarray(0, ends[REACHED]));
  }

  /** Finds where one box can be pushed while the others stay, leaving out the dead squares. */
  range(layout: LayoutSnapshot, box: number, motion: Motion = this.#model.motion): Set<number> {
    const origin = this.#reach(layout).reachedSide(box);
    const count = origin === WALL ? 0 : this.#routes.explore(this.#layout, motion, origin);
    return new Set([box, ...this.#routes.stops.slice(0, count).map((stop) => stop >> 2)]);
  }

  /** Tells whether a box can get to a cell by pushes that each bring it nearer. */
  goesStraight(layout: LayoutSnapshot, box: number, to: number): boolean {
    const { motion } = this.#model;
    const needs = motion.needs.map((ahead, link) =>
      ahead !== WALL && this.distance(ahead, to) < this.distance(link >> 2, to) ? ahead : WALL
    );
    return this.range(layout, box, { ...motion, needs }).has(to);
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

  #reach({ boxes, player }: LayoutSnapshot): LevelModel["regions"] {
    const { regions } = this.#model;
    regions.reach(this.#layout.set(boxes, player));
    return regions;
  }
}
