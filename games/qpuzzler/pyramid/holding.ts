// In the pyramid a piece is held at one cell, and steps through the ways in which it can cover that.

import type { Point } from "../../../core/api/mod.ts";
import {
  cellsOf,
  coveredBy,
  covers,
  EMPTY,
  holds,
  type Lying,
  type State,
  waysToLie,
} from "../board.ts";
import {
  beadsHit,
  formatPlacement,
  parseMove,
  parsePosition,
  waysThrough,
  wordsOf,
} from "../notation.ts";

/** The way that a command line holds a piece, or the likeliest if it does not say yet. */
export function heldWay(state: State, line: string): (Lying & { isNamed: boolean }) | undefined {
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

/** Those that fit if any do, and else all that stay inside the pyramid, the least blocked first. */
export function waysAt({ board, puzzle }: State, letter: string, cell: Point): Lying[] {
  const ways = waysToLie(board, letter, puzzle.pieces[letter]).filter((way) => covers(way, cell))
    .sort((a, b) => beadsHit(board, a) - beadsHit(board, b));
  const free = ways.filter((way) => beadsHit(board, way) === 0);
  return free.length > 0 ? free : ways;
}

/** The way through a cell that is most like the one before. */
export function wayLike(state: State, before: Lying, cell: Point): Lying | undefined {
  const likeness = (way: Lying): number =>
    Number(formatPlacement(way) === formatPlacement(before)) * 4 +
    Number(way.plane!.kind === before.plane!.kind) *
      (1 + Number(way.orientation === before.orientation));
  return waysAt(state, before.letter, cell).sort((a, b) =>
    beadsHit(state.board, a) - beadsHit(state.board, b) || likeness(b) - likeness(a)
  )[0];
}

/** The nearest empty cell that lies in a direction, across the layers too. */
export function emptyCellFrom({ board }: State, from: Point, step: Point): Point {
  const along = ({ x, y }: Point): number => (x - from.x) * step.x + (y - from.y) * step.y;
  const aside = ({ x, y }: Point): number =>
    Math.abs((x - from.x) * step.y + (y - from.y) * step.x);
  const distance = (cell: Point): number => along(cell) + 2 * aside(cell);
  return cellsOf(board, EMPTY).filter((cell) => along(cell) > 0).sort((a, b) =>
    distance(a) - distance(b)
  )[0] ?? from;
}
