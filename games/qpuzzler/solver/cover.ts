import type { Point } from "../../../core/api/mod.ts";
import { type Board, EMPTY, type Lying, unplacedLetters, waysToLie } from "../board.ts";
import { geometryOf } from "../geometry/mod.ts";
import type { Pieces } from "../piece_sets.ts";

/**
 * A position as an exact cover problem. The items to cover are the empty cells, in the geometry's
 * order, and then the unplaced pieces. Each placement covers its cells and its piece.
 */
export interface Cover {
  readonly cells: readonly Point[];
  readonly letters: readonly string[];
  readonly cellCount: number;
  readonly pieceCount: number;
  /** Every way to put one piece on empty cells. */
  readonly placements: readonly Lying[];
  /** Placement `p` covers `items[starts[p]]` up to `items[starts[p + 1]]`, with its piece last. */
  readonly items: Int32Array;
  readonly starts: Int32Array;
}

export function coverOf(board: Board, pieces: Pieces): Cover {
  const width = board[0].length;
  const isEmpty = ({ x, y }: Point): boolean => board[y][x] === EMPTY;
  const cells = geometryOf(board).cells.filter(isEmpty);
  const numbers = new Int32Array(width * board.length);
  cells.forEach(({ x, y }, number) => numbers[y * width + x] = number);

  const letters = unplacedLetters(board, pieces);
  const placements: Lying[] = [];
  const items: number[] = [];
  const starts = [0];
  letters.forEach((letter, piece) => {
    for (const way of waysToLie(board, letter, pieces[letter], isEmpty)) {
      for (const { x, y } of way.cells) items.push(numbers[y * width + x]);
      starts.push(items.push(cells.length + piece));
      placements.push(way);
    }
  });
  return {
    cells,
    letters,
    cellCount: cells.length,
    pieceCount: letters.length,
    placements,
    items: new Int32Array(items),
    starts: new Int32Array(starts),
  };
}
