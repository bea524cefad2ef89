import type { Point } from "../../core/api/mod.ts";
import {
  BOARDS,
  GAP,
  type Geometry,
  geometryOf,
  isPyramid,
  isSamePoint,
  type Plane,
} from "./geometry.ts";
import {
  beadsOf,
  IQ_SET,
  orient,
  type Pieces,
  posesOf,
  type Shape,
  STANDARD_SET,
} from "./pieces.ts";

/** The rows have one length, and hold a piece's letter, `EMPTY` or `VOID` for each cell. */
export type Board = readonly string[];

export const EMPTY = ".";
/** This marks a cell that is no part of the board. */
export const VOID = "#";

/** A board has this size if its file names no piece set. */
export const STANDARD_SIZE = { width: 11, height: 5 };

/** Columns are named by the letters a to z. */
export const LONGEST_SIDE = 26;

/** This puzzle is played when it lies in the current folder. */
export const PUZZLE_FILE = "feladvany.txt";
export const SOLUTION_FILE = "megoldas.txt";

/** A bead that has left its plane is put here. */
const NOWHERE: Point = { x: -1, y: -1 };

export interface Puzzle {
  /** This board holds only the fixed pieces. */
  readonly board: Board;
  readonly pieces: Pieces;
  /** This full board comes from `megoldas.txt`. */
  readonly solution?: Board;
  /** It was copied from a toy, whose owner knows the pieces by their colours. */
  readonly isOnToy?: boolean;
}

export interface State {
  readonly puzzle: Puzzle;
  readonly board: Board;
  /** The letters of the player's pieces are listed oldest first. */
  readonly placed: readonly string[];
  readonly steps: number;
}

export interface Placement {
  readonly letter: string;
  readonly orientation: string;
  /** This is the top-left corner of the oriented piece's bounding box. */
  readonly at: Point;
  /** The corner and the orientation count in this plane. A flat board needs none. */
  readonly plane?: Plane;
  /** The covered cells are given if the piece is known to lie inside the board. */
  readonly cells?: readonly Point[];
}

export type Lying = Placement & { readonly cells: readonly Point[] };

interface Obstacles {
  readonly sticksOut: boolean;
  readonly overlaps: readonly string[];
}

/** Each piece keeps its ways on the board that it was last asked about. */
const knownWays = new WeakMap<Shape, { geometry: Geometry; ways: readonly Lying[] }>();

/** The toys are sold with these boards and pieces. Each key names a series. */
export const TOYS: Readonly<Record<string, { readonly board: Board; readonly set: string }>> = {
  "flat": { board: BOARDS.standard, set: STANDARD_SET },
  "pyramid": { board: BOARDS.pyramid, set: STANDARD_SET },
  "iq-pyramid": { board: BOARDS.pyramid, set: IQ_SET },
  "triangle": { board: BOARDS.triangle, set: STANDARD_SET },
  "diagonal": { board: BOARDS.diagonal, set: IQ_SET },
};

/**
 * The generator has a series for each board with each toy's pieces. `--board` or `--pieces` alone
 * picks the first that has it. Shared seeds depend on the names.
 */
export const SERIES: typeof TOYS = {
  "flat": TOYS.flat,
  "iq-flat": { board: BOARDS.standard, set: IQ_SET },
  ...TOYS as object,
  "iq-triangle": { board: BOARDS.triangle, set: IQ_SET },
  "q-diagonal": { board: BOARDS.diagonal, set: STANDARD_SET },
  "classic": TOYS.flat,
};

export function emptyBoard(width: number, height: number): Board {
  return Array.from({ length: height }, () => EMPTY.repeat(width));
}

export function isStandard(board: Board): boolean {
  return board.length === STANDARD_SIZE.height && board[0].length === STANDARD_SIZE.width &&
    !holds(board, VOID);
}

/** A place off the board is void. */
export function glyphAt(board: Board, { x, y }: Point): string {
  const glyph = board[y]?.[x] ?? VOID;
  return glyph === GAP ? VOID : glyph;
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

export function coveredBy({ letter, orientation, at, plane }: Placement, pieces: Pieces): Point[] {
  return beadsOf(orient(pieces[letter], orientation))
    .map(({ x, y }) => ({ x: at.x + x, y: at.y + y }))
    .map((place) => plane ? plane.grid[place.y]?.[place.x] ?? NOWHERE : place);
}

/** Lists every way to put a piece inside the board, on cells that all pass a test. */
export function waysToLie(
  board: Board,
  letter: string,
  base: Shape,
  isOpen: (cell: Point) => boolean = () => true,
): Lying[] {
  const geometry = geometryOf(board), known = knownWays.get(base);
  const ways = known?.geometry === geometry ? known.ways : allWays(geometry, letter, base);
  knownWays.set(base, { geometry, ways });
  return ways.filter(({ cells }) => cells.every(isOpen));
}

function allWays({ planes }: Geometry, letter: string, base: Shape): Lying[] {
  const ways: Lying[] = [];
  for (const plane of planes) {
    const { kind, grid } = plane;
    for (const { orientation, shape, beads } of posesOf(base)) {
      // A lone bead lies in three planes at once.
      if (beads.length === 1 && kind !== "flat" && kind !== "level") continue;
      for (let y = 0; y + shape.length <= grid.length; y++) {
        for (let x = 0; x + shape[0].length <= grid[0].length; x++) {
          if (!beads.every((bead) => grid[y + bead.y][x + bead.x])) continue;
          const cells = beads.map((bead) => grid[y + bead.y][x + bead.x]!);
          const at = { x, y };
          ways.push({ letter, orientation, at, plane: kind === "flat" ? undefined : plane, cells });
        }
      }
    }
  }
  return ways;
}

export function covers({ cells }: Lying, cell: Point): boolean {
  return cells.some((own) => isSamePoint(own, cell));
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

/** Gives nothing if the piece's beads are absent or do not have its shape. */
export function placementOn(board: Board, letter: string, pieces: Pieces): Placement | undefined {
  const cells = cellsOf(board, letter);
  const poses = posesOf(pieces[letter]);
  if (cells.length !== poses[0].beads.length) return undefined;
  if (isPyramid(board)) {
    return waysToLie(board, letter, pieces[letter], (cell) => glyphAt(board, cell) === letter)[0];
  }
  // Both lists are in reading order, so their first beads go together.
  for (const { orientation, beads } of poses) {
    const at = { x: cells[0].x - beads[0].x, y: cells[0].y - beads[0].y };
    if (beads.every(({ x, y }, i) => cells[i].x === at.x + x && cells[i].y === at.y + y)) {
      return { letter, orientation, at };
    }
  }
}

export function variantFor(set: string): string | undefined {
  return set === STANDARD_SET ? undefined : set;
}
