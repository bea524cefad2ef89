import type { Point } from "../../../core/api/mod.ts";

/** The shape of a board, as data. A cell is known by its place in the board's rows. */
export interface Geometry {
  /** Every cell, in an order that keeps neighbours close together. */
  readonly cells: readonly Point[];
  /** Where a piece may lie. */
  readonly planes: readonly Plane[];
  /** The ways to turn or mirror the board onto itself, other than leaving it as it is. */
  readonly symmetries: readonly ((cell: Point) => Point)[];
}

/** A square grid of cells. */
export interface Plane {
  /** A flat board is its own one plane. The upright ones run like `\` and `/`, seen from above. */
  readonly kind: "flat" | "level" | "backslash" | "slash";
  /** Rows of one length, with nothing where the plane leaves the board. */
  readonly grid: readonly (readonly (Point | undefined)[])[];
}

export function gridOf<T>(width: number, height: number, at: (x: number, y: number) => T): T[][] {
  return Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => at(x, y)),
  );
}

/** The seven ways to turn or mirror a square, of which the first three suit any rectangle. */
export function movesOfRectangle(width: number, height: number): ((cell: Point) => Point)[] {
  const [right, bottom] = [width - 1, height - 1];
  const moves: ((cell: Point) => Point)[] = [
    ({ x, y }) => ({ x: right - x, y }),
    ({ x, y }) => ({ x, y: bottom - y }),
    ({ x, y }) => ({ x: right - x, y: bottom - y }),
    ({ x, y }) => ({ x: y, y: x }),
    ({ x, y }) => ({ x: right - y, y: x }),
    ({ x, y }) => ({ x: y, y: bottom - x }),
    ({ x, y }) => ({ x: right - y, y: bottom - x }),
  ];
  return width === height ? moves : moves.slice(0, 3);
}

export function isSamePoint(first: Point, second: Point): boolean {
  return first.x === second.x && first.y === second.y;
}
