import type { Board } from "../board.ts";
import { Layout, type LayoutSnapshot } from "../model/layout.ts";
import { type LevelModel, levelModel } from "../model/level_model.ts";
import { LoneBox, UNREACHABLE } from "../model/lone_box.ts";
import { type Maze, WALL } from "../model/maze.ts";
import type { Motion } from "../model/motion.ts";
import { REACHED } from "../model/regions.ts";
import { BoxRoutes } from "../model/routes.ts";

const asked = new WeakMap<Board, Questions>();

/** Made once for each board. */
export function questionsAbout(board: Board): Questions {
  if (!asked.has(board)) asked.set(board, new Questions(board));
  return asked.get(board)!;
}

/** The exact questions that reasons are made of, in the cell numbers of one level's maze. */
export class Questions {
  readonly maze: Maze;
  readonly #board: Board;
  readonly #model: LevelModel;
  readonly #layout: Layout;
  readonly #routes: BoxRoutes;
  readonly #loneBox: LoneBox;

  constructor(board: Board) {
    const model = levelModel(board);
    this.#board = board;
    this.maze = model.maze;
    this.#model = model;
    this.#layout = new Layout(model.maze);
    this.#routes = new BoxRoutes(model.maze, model.budget);
    this.#loneBox = new LoneBox(model.maze, model.budget);
  }

  /** The cells that the player can walk to. */
  floor(layout: LayoutSnapshot): Set<number> {
    const { cells, ends } = this.#reach(layout);
    return new Set(cells.subarray(0, ends[REACHED]));
  }

  /** Where one box can be pushed while the others stay, leaving out the dead squares. */
  range(layout: LayoutSnapshot, box: number, motion: Motion = this.#model.motion): Set<number> {
    const origin = this.#reach(layout).reachedSide(box);
    const count = origin === WALL ? 0 : this.#routes.explore(this.#layout, motion, origin);
    return new Set([box, ...this.#routes.stops.slice(0, count).map((stop) => stop >> 2)]);
  }

  /** Whether a box can get to a cell by pushes that each bring it nearer. */
  goesStraight(layout: LayoutSnapshot, box: number, to: number): boolean {
    const { motion } = this.#model;
    const needs = motion.needs.map((ahead, link) =>
      ahead !== WALL && this.distance(ahead, to) < this.distance(link >> 2, to) ? ahead : WALL
    );
    return this.range(layout, box, { ...motion, needs }).has(to);
  }

  /** From which cells a lone box could get to a goal if the `walls` were walls. */
  sources(goal: number, walls: readonly number[] = []): (cell: number) => boolean {
    const distances = this.#loneBox.among(walls).distances(this.#model.reverse, [goal]);
    return (cell) => distances[cell] !== UNREACHABLE;
  }

  /** Which cells a lone box could get to if the `walls` were walls. */
  targets(box: number, walls: readonly number[] = []): (cell: number) => boolean {
    const distances = this.#loneBox.among(walls).distances(this.#model.motion, [box]);
    return (cell) => distances[cell] !== UNREACHABLE;
  }

  /** In rows plus columns, through walls. */
  distance(a: number, b: number): number {
    const { boardCells } = this.maze, { width } = this.#board;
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
