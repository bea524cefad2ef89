import type { Point } from "../../../core/api/mod.ts";
import { cellsOf, EMPTY, holds, type Placement, type State } from "../board.ts";
import { isPyramid } from "../geometry/mod.ts";
import { isOrientation, parsePosition, wordsOf } from "../notation.ts";
import { heldWay } from "../pyramid/holding.ts";
import { beadsOf, orient, type Shape } from "../shape.ts";

/** Marks a command line as written by keys or mouse. It lapses when the player edits the line. */
export interface Hand {
  readonly line: string;
  /** While the mouse carries the piece: the bead under the pointer, within the piece's box. */
  readonly grip?: Point;
  /** The cell under the pointer. At the edge of the board the gripped bead cannot get there. */
  readonly pointer?: Point;
}

/** The piece that a command line holds. What the line does not say yet has a default. */
export interface HeldPiece extends Placement {
  readonly hasPosition: boolean;
}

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

/** A piece and the way it is turned, wherever it may be. */
export type Turned = Pick<Placement, "letter" | "orientation">;

/** The bead by which a piece is carried unless it was picked up by another. */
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

/** The cell that is nearest to the centre of gravity of them all. */
function middleOf(cells: readonly Point[]): Point {
  const x = cells.reduce((sum, cell) => sum + cell.x, 0) / cells.length;
  const y = cells.reduce((sum, cell) => sum + cell.y, 0) / cells.length;
  const distance = (cell: Point): number => (cell.x - x) ** 2 + (cell.y - y) ** 2;
  return cells.reduce((best, cell) => distance(cell) < distance(best) ? cell : best);
}
