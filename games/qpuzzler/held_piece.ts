import type { Point } from "../../core/api/mod.ts";
import {
  cellsOf,
  coveredBy,
  covers,
  EMPTY,
  holds,
  type Lying,
  type Placement,
  type State,
  waysToLie,
} from "./board.ts";
import { isPyramid } from "./geometry.ts";
import {
  beadsHit,
  formatPlacement,
  isOrientation,
  parseMove,
  parsePosition,
  waysThrough,
  wordsOf,
} from "./notation.ts";
import { beadsOf, orient, type Shape } from "./pieces.ts";

/** A hand marks a command line as written by keys or mouse, until the player edits the line. */
export interface Hand {
  readonly line: string;
  /** The mouse carries the piece by this bead, which is counted within the piece's box. */
  readonly grip?: Point;
  /** The pointer is on this cell. At the board's edge the gripped bead cannot get there. */
  readonly pointer?: Point;
}

/** A command line holds this piece. What the line does not say yet has a default. */
export interface HeldPiece extends Placement {
  readonly hasPosition: boolean;
}

export type Turned = Pick<Placement, "letter" | "orientation">;

/** Reads a placement that may be half typed. Only a piece from the tray can be held. */
export function heldPiece(state: State, line: string): HeldPiece | undefined {
  if (isPyramid(state.board)) {
    const way = heldWay(state, line);
    return way && { ...way, hasPosition: way.isNamed };
  }
  const [piece = "", turns = "O", position = "", ...surplus] = wordsOf(line);
  const letter = piece.toUpperCase();
  if (!Object.hasOwn(state.puzzle.pieces, letter) || holds(state.board, letter)) return undefined;
  if (!isOrientation(turns) || surplus.length > 0) return undefined;
  const orientation = turns.toUpperCase();
  const typed = parsePosition(position, state.puzzle);
  if (!("refusal" in typed)) return { letter, orientation, at: typed, hasPosition: true };
  if (!/^[a-z]?$/i.test(position)) return undefined;

  const resting = carriedTo(state, { letter, orientation }, middleOf(cellsOf(state.board, EMPTY)));
  const column = parsePosition(`${position}1`, state.puzzle);
  const at = "refusal" in column ? resting.at : { x: column.x, y: resting.at.y };
  return { letter, orientation, at, hasPosition: false };
}

/** A piece is carried by this bead unless it was picked up by another. */
export function middleBead(state: State, piece: Turned): Point {
  return middleOf(beadsOf(shapeOf(state, piece)));
}

/** Brings the gripped bead as near to a cell as the edges of the board allow. */
export function carriedTo(
  state: State,
  piece: Turned,
  cell: Point,
  grip: Point = middleBead(state, piece),
): Placement {
  return movedTo(state, piece, { x: cell.x - grip.x, y: cell.y - grip.y });
}

/** Brings the piece's corner as near to a cell as the edges of the board allow. */
export function movedTo(state: State, piece: Turned, { x, y }: Point): Placement {
  const shape = shapeOf(state, piece);
  const at = {
    x: Math.max(0, Math.min(x, state.board[0].length - shape[0].length)),
    y: Math.max(0, Math.min(y, state.board.length - shape.length)),
  };
  return { letter: piece.letter, orientation: piece.orientation, at };
}

function shapeOf({ puzzle }: State, { letter, orientation }: Turned): Shape {
  return orient(puzzle.pieces[letter], orientation);
}

/** Finds the cell that is nearest to the centre of gravity of them all. */
function middleOf(cells: readonly Point[]): Point {
  const x = cells.reduce((sum, cell) => sum + cell.x, 0) / cells.length;
  const y = cells.reduce((sum, cell) => sum + cell.y, 0) / cells.length;
  const distance = (cell: Point): number => (cell.x - x) ** 2 + (cell.y - y) ** 2;
  return cells.reduce((best, cell) => distance(cell) < distance(best) ? cell : best);
}

// In the pyramid a piece is held at one cell, and steps through the ways in which it can cover that.

/** Finds the way that a command line holds a piece, or the likeliest if it does not say yet. */
function heldWay(state: State, line: string): (Lying & { isNamed: boolean }) | undefined {
  const [piece = "", ...words] = wordsOf(line),
    letter = piece.toUpperCase(),
    puzzle = { ...state.puzzle, board: state.board };
  if (!Object.hasOwn(puzzle.pieces, letter) || holds(state.board, letter)) return undefined;
  const move = parseMove(line, state.puzzle, state.board);
  if ("placement" in move) {
    const way = waysThrough(puzzle, letter, coveredBy(move.placement, puzzle.pieces)).best;
    return way && { ...way, isNamed: true };
  }
  // The last word may be half typed.
  const cells = words.filter((word, index) => index < words.length - 1 || !/^[a-z]$/i.test(word))
    .map((word) => parsePosition(word, puzzle));
  const way = cells.every((cell): cell is Point => !("refusal" in cell))
    ? waysThrough(puzzle, letter, cells).best
    : undefined;
  return way && { ...way, isNamed: false };
}

/** Lists the ways through a cell that fit or, if none does, all, the least blocked first. */
export function waysAt({ board, puzzle }: State, letter: string, cell: Point): Lying[] {
  const ways = waysToLie(board, letter, puzzle.pieces[letter]).filter((way) => covers(way, cell))
    .sort((a, b) => beadsHit(board, a) - beadsHit(board, b));
  const free = ways.filter((way) => beadsHit(board, way) === 0);
  return free.length > 0 ? free : ways;
}

/** Picks the way through a cell that is most like the one before. */
export function wayLike(state: State, before: Lying, cell: Point): Lying | undefined {
  const likeness = (way: Lying): number =>
    Number(formatPlacement(way) === formatPlacement(before)) * 4 +
    Number(way.plane!.kind === before.plane!.kind) *
      (1 + Number(way.orientation === before.orientation));
  return waysAt(state, before.letter, cell).sort((a, b) =>
    beadsHit(state.board, a) - beadsHit(state.board, b) || likeness(b) - likeness(a)
  )[0];
}

/** Finds the nearest empty cell that lies in a direction, across the layers too. */
export function emptyCellFrom({ board }: State, from: Point, step: Point): Point {
  const along = ({ x, y }: Point): number => (x - from.x) * step.x + (y - from.y) * step.y;
  const aside = ({ x, y }: Point): number =>
    Math.abs((x - from.x) * step.y + (y - from.y) * step.x);
  const distance = (cell: Point): number => along(cell) + 2 * aside(cell);
  return cellsOf(board, EMPTY).filter((cell) => along(cell) > 0).sort((a, b) =>
    distance(a) - distance(b)
  )[0] ?? from;
}
