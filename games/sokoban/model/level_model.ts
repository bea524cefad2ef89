import { type Board, DIRECTIONS } from "../board.ts";
import { boxCells, type Position, start } from "../rules.ts";
import { SearchBudget } from "./budget.ts";
import { Layout } from "./layout.ts";
import { UNREACHABLE } from "./lone_box.ts";
import { mazeOf, WALL } from "./maze.ts";
import { Regions } from "./regions.ts";
import { plainForwardSpace, type SearchSpace } from "./search_space.ts";
import { Walks } from "./walks.ts";

/** The model of a level in play, for questions that are answered between two frames. */
export interface LevelModel extends SearchSpace {
  /** Scratch space: whoever uses it labels it first. */
  readonly regions: Regions;
  readonly walks: Walks;
}

const models = new WeakMap<Board, LevelModel>();

/** Made once for each board, which must have a player. */
export function levelModel(board: Board): LevelModel {
  let model = models.get(board);
  if (!model) {
    const maze = mazeOf(start(board)), budget = new SearchBudget();
    const regions = new Regions(maze, budget), walks = new Walks(maze, budget);
    models.set(board, model = { ...plainForwardSpace(maze, budget), regions, walks });
  }
  return model;
}

/** A position in the cell numbers of its level's model, without the boxes that are out of reach. */
export function layoutOf(position: Position): Layout {
  const { maze } = levelModel(position.board);
  const boxes = boxCells(position).map((cell) => maze.cellOf[cell]).filter((box) => box !== WALL);
  return new Layout(maze).set(boxes, maze.cellOf[position.player]);
}

/** Whether no pushes lead from a board cell to a goal, even with all other boxes gone. */
export function isDeadSquare(board: Board, cell: number): boolean {
  const { maze, nearest } = levelModel(board);
  return nearest[maze.cellOf[cell] ?? WALL] === UNREACHABLE;
}

/** The letters of the shortest walk to a board cell that pushes nothing, if there is one. */
export function walkTo(position: Position, cell: number): string[] | undefined {
  const { maze, walks } = levelModel(position.board), { grid, player } = layoutOf(position);
  return walks.shortest(grid, player, maze.cellOf[cell] ?? WALL)?.map((step) => DIRECTIONS[step]);
}
