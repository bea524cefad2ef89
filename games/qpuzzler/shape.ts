import type { Point } from "../../core/api/mod.ts";

/** A piece cropped to its bounding box: rows of its letter, with `.` where there is no bead. */
export type Shape = readonly string[];

/** Every way to hold a piece, each by its shortest name. */
const ORIENTATIONS = ["O", "R", "M", "RR", "RM", "MR", "RRR", "MRR"];

/**
 * Applies each `R` (a quarter turn clockwise) and `M` (left to right) to the result of the last.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(orient(["A..", "AAA"], "R"), ["AA", "A.", "A."]);
 * ```
 */
export function orient(shape: Shape, orientation: string): Shape {
  for (const step of orientation) {
    if (step === "R") shape = turned(shape);
    if (step === "M") shape = shape.map((row) => [...row].reverse().join(""));
  }
  return shape;
}

function turned(shape: Shape): Shape {
  return [...shape[0]].map((_, x) => shape.map((row) => row[x]).reverse().join(""));
}

/** The shortest name of an orientation that does the same to every piece. */
export function shortestOrientation(orientation: string): string {
  const lopsided = ["12", "34"];
  const wanted = orient(lopsided, orientation);
  return ORIENTATIONS.find((name) => sameShape(orient(lopsided, name), wanted))!;
}

/** One way in which a piece can lie. */
export interface Pose {
  readonly orientation: string;
  readonly shape: Shape;
  readonly beads: readonly Point[];
}

const knownPoses = new WeakMap<Shape, readonly Pose[]>();

/** The orientations that look different, each by its shortest name. */
export function posesOf(base: Shape): readonly Pose[] {
  const known = knownPoses.get(base);
  if (known) return known;
  const poses: Pose[] = [];
  for (const orientation of ORIENTATIONS) {
    const shape = orient(base, orientation);
    if (poses.some((pose) => sameShape(pose.shape, shape))) continue;
    poses.push({ orientation, shape, beads: beadsOf(shape) });
  }
  knownPoses.set(base, poses);
  return poses;
}

export function sameShape(first: Shape, second: Shape): boolean {
  return first.length === second.length && first.every((row, y) => row === second[y]);
}

/** In reading order. */
export function beadsOf(shape: Shape): Point[] {
  return cellsWhere(shape, (glyph) => glyph !== ".");
}

/** In reading order. */
export function cellsWhere(rows: readonly string[], wanted: (glyph: string) => boolean): Point[] {
  const cells: Point[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (wanted(row[x])) cells.push({ x, y });
  });
  return cells;
}

/** Whether every cell can be reached from every other through shared edges. */
export function isConnected(cells: readonly Point[]): boolean {
  const reached = new Set(cells.slice(0, 1));
  for (const { x, y } of reached) {
    for (const cell of cells) {
      if (Math.abs(cell.x - x) + Math.abs(cell.y - y) === 1) reached.add(cell);
    }
  }
  return reached.size === cells.length;
}
