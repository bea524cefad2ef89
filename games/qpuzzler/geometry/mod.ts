import type { Point } from "../../../core/api/mod.ts";
import { flatGeometry } from "./flat.ts";
import { type Geometry, isSamePoint } from "./geometry.ts";
import { cellsUnder, columnNumber, EMPTY_PYRAMID, GAP, PYRAMID } from "./pyramid.ts";

type Rows = readonly string[];

/** The toys' boards, empty, by the names that files and seeds know them by. */
export const BOARDS = {
  standard: Array<string>(5).fill("..........."),
  triangle: Array.from({ length: 10 }, (_, y) => ".".repeat(y + 1).padEnd(10, "#")),
  diagonal: [
    "#....####",
    ".....####",
    ".......##",
    ".......##",
    ".........",
    "##.......",
    "##.......",
    "####.....",
    "####....#",
  ],
  pyramid: EMPTY_PYRAMID,
} as const satisfies Record<string, Rows>;

export type BoardName = keyof typeof BOARDS;

export function isPyramid(board: Rows): boolean {
  return board[0].includes(GAP);
}

export function geometryOf(board: Rows): Geometry {
  return isPyramid(board) ? PYRAMID : flatGeometry(board[0].length, board.length);
}

export function columnName(x: number): string {
  return String.fromCharCode("a".charCodeAt(0) + x);
}

/** What the player calls a cell. */
export function cellName(board: Rows, { x, y }: Point): string {
  return `${columnName(isPyramid(board) ? columnNumber(x) : x)}${y + 1}`;
}

/** The cells that a piece could join this one to, whatever they hold. */
export function neighboursOf(board: Rows, cell: Point): Point[] {
  return geometryOf(board).planes.flatMap(({ kind, grid }) => {
    const y = kind === "flat"
      ? cell.y
      : grid.findIndex((row) => row.some((other) => other && isSamePoint(other, cell)));
    const x = grid[y]?.findIndex((other) => other && isSamePoint(other, cell));
    return [grid[y - 1]?.[x], grid[y]?.[x - 1], grid[y]?.[x + 1], grid[y + 1]?.[x]];
  }).filter((other) => other !== undefined);
}

/** The pieces with a bead that does not rest on four others. On a flat board there are none. */
export function floatingPieces(board: Rows): string[] {
  if (!isPyramid(board)) return [];
  const isEmpty = ({ x, y }: Point): boolean => board[y][x] === ".";
  const floating = PYRAMID.cells.filter((cell) => !isEmpty(cell) && cellsUnder(cell).some(isEmpty));
  return [...new Set(floating.map(({ x, y }) => board[y][x]))];
}
