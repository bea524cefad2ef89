import type { Point } from "../../core/api/mod.ts";

/** A shape is cropped to its bounding box. Its rows hold its letter, or `.` for no bead. */
export type Shape = readonly string[];

/** Each of the eight orientations is listed by its shortest name. */
const ORIENTATIONS = ["O", "R", "M", "RR", "RM", "MR", "RRR", "MRR"];

interface Pose {
  readonly orientation: string;
  readonly shape: Shape;
  readonly beads: readonly Point[];
}

const knownPoses = new WeakMap<Shape, readonly Pose[]>();

/** The pieces are keyed by letter, in their base orientations and in the order of the tray. */
export type Pieces = Readonly<Record<string, Shape>>;

export const STANDARD_SET = "qpuzzler";
export const IQ_SET = "iq-puzzler-pro";

export const PIECE_SETS: ReadonlyMap<string, Pieces> = new Map<string, Pieces>([
  [STANDARD_SET, {
    A: ["A..", "AAA"],
    B: ["BB.", "BBB"],
    C: [".C", ".C", ".C", "CC"],
    D: ["DDDD", "..D."],
    E: ["EE..", ".EEE"],
    F: ["F.", "FF"],
    G: ["GGG", "..G", "..G"],
    H: ["HH.", ".HH", "..H"],
    I: ["II", "I.", "II"],
    J: ["JJJJ"],
    K: ["KK", "KK"],
    L: [".L.", "LLL", ".L."],
  }],
  [IQ_SET, {
    C: ["C.", "CC"],
    F: [".FF", "FF.", ".F."],
    J: ["JJJ", "..J"],
    L: ["...L", "LLLL"],
    N: ["NN..", ".NNN"],
    P: ["PP", "PP", "P."],
    S: [".SS", "SS."],
    T: ["TTT", ".T."],
    U: ["U.U", "UUU"],
    V: ["V..", "V..", "VVV"],
    W: ["W..", "WW.", ".WW"],
    Y: ["..Y.", "YYYY"],
  }],
  ["pentominoes", {
    F: [".FF", "FF.", ".F."],
    I: ["IIIII"],
    L: ["...L", "LLLL"],
    N: ["NN..", ".NNN"],
    P: ["PP", "PP", "P."],
    T: ["TTT", ".T.", ".T."],
    U: ["U.U", "UUU"],
    V: ["V..", "V..", "VVV"],
    W: ["W..", "WW.", ".WW"],
    X: [".X.", "XXX", ".X."],
    Y: ["..Y.", "YYYY"],
    Z: ["ZZ.", ".Z.", ".ZZ"],
  }],
]);

/** A palette's first dozen has the colours of Q-Puzzler, and its second those of IQ Puzzler Pro. */
export function colorOf(letter: string, pieces: Pieces): number {
  const letters = Object.keys(pieces);
  const isIq = letters.join() === Object.keys(PIECE_SETS.get(IQ_SET)!).join();
  return letters.indexOf(letter) + (isIq ? letters.length : 0);
}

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

/** Finds the shortest name of an orientation that does the same to every piece. */
export function shortestOrientation(orientation: string): string {
  const lopsided = ["12", "34"];
  const wanted = orient(lopsided, orientation);
  return ORIENTATIONS.find((name) => sameShape(orient(lopsided, name), wanted))!;
}

/** Lists the orientations that look different, each by its shortest name. */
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

function sameShape(first: Shape, second: Shape): boolean {
  return first.length === second.length && first.every((row, y) => row === second[y]);
}

export function beadsOf(shape: Shape): Point[] {
  return cellsWhere(shape, (glyph) => glyph !== ".");
}

/** The cells come in reading order. */
export function cellsWhere(rows: readonly string[], wanted: (glyph: string) => boolean): Point[] {
  const cells: Point[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (wanted(row[x])) cells.push({ x, y });
  });
  return cells;
}

/** Divides cells into the groups that hang together through shared edges. */
export function groupsOf(cells: readonly Point[]): Point[][] {
  const left = new Set(cells), groups: Point[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const { x, y } of group) {
      for (const cell of left) {
        if (Math.abs(cell.x - x) + Math.abs(cell.y - y) === 1 && left.delete(cell)) {
          group.push(cell);
        }
      }
    }
    groups.push(group);
  }
  return groups;
}
