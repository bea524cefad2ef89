import { type Message, message, type Point } from "../../core/api/mod.ts";

/** A Sokoban level as it starts. Cells are numbered row by row: `y * width + x`. */
export interface Board {
  /** Cells in a row. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
  /** One character a cell, from `# .$*@+`. A string keeps big collections small. */
  readonly cells: string;
}

/** The steps in the order of their letters. */
export const DIRECTIONS = "lurd";

/** Stands for any place off the board, where all is wall. */
export const OFF_BOARD = -1;

/** Takes rows in the standard characters; short ones are filled up with floor. */
export function boardFromRows(rows: readonly string[]): Board {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { width, height: rows.length, cells: rows.map((row) => row.padEnd(width)).join("") };
}

/** Why a board cannot be played, if it cannot. */
export function boardFault({ cells }: Board): Message | undefined {
  let players = 0, boxes = 0, goals = 0;
  for (const cell of cells) {
    if (cell === "@" || cell === "+") players++;
    if (cell === "$" || cell === "*") boxes++;
    if (cell === "." || cell === "*" || cell === "+") goals++;
  }
  if (players === 0) return message("sokoban.error.noPlayer");
  if (players > 1) return message("sokoban.error.manyPlayers", { players });
  if (boxes !== goals) return message("sokoban.error.boxesAndGoals", { boxes, goals });
  if (boxes === 0) return message("sokoban.error.noBoxes");
}

export function isWall(board: Board, cell: number): boolean {
  return cell === OFF_BOARD || board.cells[cell] === "#";
}

export function isGoal(board: Board, cell: number): boolean {
  const content = board.cells[cell];
  return content === "." || content === "*" || content === "+";
}

/** The next cell in a direction, given as an index into `DIRECTIONS`. */
export function neighbour(board: Board, cell: number, direction: number): number {
  const { width } = board;
  if (cell === OFF_BOARD) return OFF_BOARD;
  if (direction === 0) return cell % width === 0 ? OFF_BOARD : cell - 1;
  if (direction === 2) return cell % width === width - 1 ? OFF_BOARD : cell + 1;
  const next = direction === 1 ? cell - width : cell + width;
  return next < 0 || next >= board.cells.length ? OFF_BOARD : next;
}

export function opposite(direction: number): number {
  return direction ^ 2;
}

export function pointOf(board: Board, cell: number): Point {
  return { x: cell % board.width, y: Math.floor(cell / board.width) };
}

export function cellAt(board: Board, { x, y }: Point): number {
  return y * board.width + x;
}
