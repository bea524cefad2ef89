import type { Point } from "../../core/api/mod.ts";
import type { Board, Placement } from "./board.ts";
import { cellName, neighboursOf } from "./geometry/mod.ts";
import { formatPlacement } from "./notation.ts";
import type { Pieces } from "./piece_sets.ts";
import { coverOf } from "./solver/cover.ts";

/** What can still be done in a position, told the same way on a board of any geometry. */
export interface Options {
  /** The empty cells. Everything else names a cell by its index in this list. */
  readonly cells: readonly EmptyCell[];
  /** The pieces that are not on the board. */
  readonly letters: readonly string[];
  /** Every way to put one of them on empty cells. */
  readonly placements: readonly Option[];
}

export interface EmptyCell {
  /** Its place in the board's rows, which is also where a mark goes. */
  readonly at: Point;
  /** What the player calls it. */
  readonly name: string;
  /** The empty cells that a piece could join it to. */
  readonly neighbours: readonly number[];
}

export interface Option {
  readonly letter: string;
  readonly cells: readonly number[];
  /** The command that plays it. */
  readonly move: string;
  /** For `withPiece`, which puts it on a board. */
  readonly placement: Placement;
}

export function optionsOf(board: Board, pieces: Pieces): Options {
  const { cells, letters, placements, items, starts } = coverOf(board, pieces);
  const key = ({ x, y }: Point): number => y * board[0].length + x;
  const numbers = new Map(cells.map((cell, number) => [key(cell), number]));
  return {
    cells: cells.map((at) => ({
      at,
      name: cellName(board, at),
      neighbours: neighboursOf(board, at).flatMap((cell) => numbers.get(key(cell)) ?? [])
        .sort((a, b) => a - b),
    })),
    letters,
    placements: placements.map((placement, p) => ({
      letter: placement.letter,
      cells: [...items.subarray(starts[p], starts[p + 1] - 1)],
      move: formatPlacement(placement),
      placement,
    })),
  };
}
