import type { Point } from "../../core/mod.ts";
import type { Pieces } from "./piece_sets.ts";
import { beadsOf, orient, posesOf } from "./shape.ts";

/** Rows of one length: a piece's letter, `EMPTY` or `VOID` for each cell. */
export type Board = readonly string[];

export const EMPTY = ".";
/** A cell that is no part of the board. */
export const VOID = "#";

/** The size of a board whose file names no piece set. */
export const STANDARD_SIZE = { width: 11, height: 5 };

/** Columns are named by the letters a to z. */
export const LONGEST_SIDE = 26;

/** The file that is played when it lies in the current folder. */
export const PUZZLE_FILE = "feladvany.txt";

export const SOLUTION_FILE = "megoldas.txt";

export interface Puzzle {
  /** Holds the fixed pieces. */
  readonly board: Board;
  readonly pieces: Pieces;
  /** The full board from `megoldas.txt`. */
  readonly solution?: Board;
}

export interface State {
  readonly puzzle: Puzzle;
  readonly board: Board;
  /** The letters of the player's pieces on the board, oldest first. */
  readonly placed: readonly string[];
  readonly steps: number;
}

export interface Placement {
  readonly letter: string;
  readonly orientation: string;
  /** The top-left corner of the oriented piece's bounding box. */
  readonly at: Point;
}

/** What stands in the way of a placement. */
export interface Obstacles {
  readonly sticksOut: boolean;
  /** The letters of the pieces that it would lie on. */
  readonly overlaps: readonly string[];
}

export function emptyBoard(width: number, height: number): Board {
  return Array.from({ length: height }, () => EMPTY.repeat(width));
}

/** Whether a file can leave out the `Pieces:` line for it. */
export function isStandard(board: Board): boolean {
  return board.length === STANDARD_SIZE.height && board[0].length === STANDARD_SIZE.width &&
    !holds(board, VOID);
}

/** Off the board is void. */
export function glyphAt(board: Board, { x, y }: Point): string {
  return board[y]?.[x] ?? VOID;
}

export function holds(board: Board, glyph: string): boolean {
  return board.some((row) => row.includes(glyph));
}

export function cellsOf(board: Board, glyph: string): Point[] {
  const cells: Point[] = [];
  for (let y = 0; y < board.length; y++) {
    for (let x = -1; (x = board[y].indexOf(glyph, x + 1)) >= 0;) cells.push({ x, y });
  }
  return cells;
}

export function unplacedLetters(board: Board, pieces: Pieces): string[] {
  return Object.keys(pieces).filter((letter) => !holds(board, letter));
}

export function coveredBy({ letter, orientation, at }: Placement, pieces: Pieces): Point[] {
  return beadsOf(orient(pieces[letter], orientation))
    .map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
}

export function obstaclesAt(board: Board, cells: readonly Point[]): Obstacles {
  const glyphs = new Set(cells.map((cell) => glyphAt(board, cell)));
  glyphs.delete(EMPTY);
  const sticksOut = glyphs.delete(VOID);
  return { sticksOut, overlaps: [...glyphs].sort() };
}

export function withPiece(board: Board, placement: Placement, pieces: Pieces): Board {
  const rows = board.map((row) => [...row]);
  for (const { x, y } of coveredBy(placement, pieces)) rows[y][x] = placement.letter;
  return rows.map((row) => row.join(""));
}

export function withoutPieces(board: Board, letters: readonly string[]): Board {
  return board.map((row) => letters.reduce((rest, letter) => rest.replaceAll(letter, EMPTY), row));
}

/** How a piece lies on a board, or nothing if its beads are absent or do not have its shape. */
export function placementOn(board: Board, letter: string, pieces: Pieces): Placement | undefined {
  const cells = cellsOf(board, letter);
  const poses = posesOf(pieces[letter]);
  if (cells.length !== poses[0].beads.length) return undefined;
  // Both lists are in reading order, so their first beads go together.
  for (const { orientation, beads } of poses) {
    const at = { x: cells[0].x - beads[0].x, y: cells[0].y - beads[0].y };
    if (beads.every(({ x, y }, i) => cells[i].x === at.x + x && cells[i].y === at.y + y)) {
      return { letter, orientation, at };
    }
  }
}
