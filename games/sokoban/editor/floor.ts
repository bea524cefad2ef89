import type { Point } from "../../../core/api/mod.ts";
import { type Board, DIRECTIONS, isWall, neighbour, OFF_BOARD, pointOf } from "../board.ts";

const WAYS = [0, 1, 2, 3];

/** The cells that hang together with the player or, without one, with a box or a goal. */
export function insideOf(board: Board): Set<number> {
  const first = board.cells.search(/[@+]/.test(board.cells) ? /[@+]/ : /[$*.]/);
  const inside = new Set(first < 0 ? [] : [first]);
  for (const cell of inside) {
    for (const direction of WAYS) {
      const next = neighbour(board, cell, direction);
      if (!isWall(board, next)) inside.add(next);
    }
  }
  return inside;
}

export function isClosed(board: Board): boolean {
  return [...insideOf(board)].every((cell) =>
    WAYS.every((way) => neighbour(board, cell, way) !== OFF_BOARD)
  );
}

/** The bare floor that moves neither tread nor push a box on. */
export function unusedBy(board: Board, moves: Iterable<string>): number[] {
  const unused = insideOf(board);
  let player = board.cells.search(/[@+]/);
  unused.delete(player);
  for (const move of moves) {
    const direction = DIRECTIONS.indexOf(move.toLowerCase());
    unused.delete(player = neighbour(board, player, direction));
    if (move !== move.toLowerCase()) unused.delete(neighbour(board, player, direction));
  }
  return [...unused].filter((cell) => board.cells[cell] === " ");
}

/** Only these cells of a board, with a wall all round them. */
export function walledIn(board: Board, floor: Iterable<number>): string[] {
  const rows = Array.from(
    { length: board.height + 2 },
    () => Array<string>(board.width + 2).fill(" "),
  );
  const cells = [...floor].map((
    cell,
  ): [Point, string] => [pointOf(board, cell), board.cells[cell]]);
  for (const [{ x, y }] of cells) for (const row of rows.slice(y, y + 3)) row.fill("#", x, x + 3);
  for (const [{ x, y }, glyph] of cells) rows[y + 1][x + 1] = glyph;
  return rows.map((row) => row.join(""));
}
