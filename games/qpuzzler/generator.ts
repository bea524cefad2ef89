import { type Order, type Random, seededRandom, shuffled, splitSeed } from "../../core/api/mod.ts";
import {
  type Board,
  cellsOf,
  EMPTY,
  SERIES,
  variantFor,
  withoutPieces,
  withPiece,
} from "./board.ts";
import { boardFields } from "./formats/write.ts";
import { floatingPieces, geometryOf, isPyramid } from "./geometry.ts";
import { groupsOf, PIECE_SETS, type Pieces } from "./pieces.ts";
import { chainOf } from "./reasoning/deduce.ts";
import { backtrack, coverOf } from "./solver/search.ts";

type Range = readonly [least: number, most: number];

export interface Grade {
  /** The player has to place so many pieces. */
  readonly missing: Range;
  /** The solver tries so many placements to find the solution and rule out any other. */
  readonly effort: Range;
  accepts?(board: Board, pieces: Pieces): boolean;
}

/** These grade the series `classic` from 1 to 5. Shared seeds depend on the numbers. */
export const EFFORT_GRADES: readonly Grade[] = [
  { missing: [2, 3], effort: [2, 7] },
  { missing: [4, 5], effort: [8, 29] },
  { missing: [6, 7], effort: [30, 119] },
  { missing: [8, 9], effort: [120, 399] },
  { missing: [9, 10], effort: [400, Infinity] },
];

/** These grade the other flat series from 1 to 5. Shared seeds depend on the numbers. */
export const DEPTH_GRADES: readonly Grade[] = [
  ofDepth(0, [3, 4]),
  ofDepth(0, [5, 6]),
  ofDepth(1, [6, 7]),
  ofDepth(2, [6, 8]),
  ofDepth(3, [7, 9]),
];

/** Seeing the pile is the hard part, so its grades count pieces. None needs a guess. */
const PYRAMID_GRADES: readonly Grade[] = ([[2, 4], [5, 5], [6, 6], [7, 7], [8, 8]] as const)
  .map(withoutGuess);

/** A carving has exactly one solution. */
export interface Carving {
  readonly board: Board;
  readonly missing: number;
  readonly effort: number;
}

/** Every grade in use is met by more than one tiling in a hundred, so this is ample. */
const MOST_TILINGS = 5000;

export function withoutGuess(missing: Range): Grade {
  return {
    missing,
    effort: [0, Infinity],
    accepts: (board, pieces) => chainOf(board, pieces) !== undefined,
  };
}

/** Accepts the puzzles that deductions alone solve, the deepest of them exactly so deep. */
export function ofDepth(depth: number, missing: Range): Grade {
  return {
    missing,
    effort: [0, Infinity],
    accepts: (board, pieces) =>
      chainOf(board, pieces, depth)?.some((step) => step.depth === depth) ?? false,
  };
}

export function isWithin(value: number, [least, most]: Range): boolean {
  return least <= value && value <= most;
}

export function puzzleFor(seed: string, difficulty: number): Carving {
  const { series = "flat", code } = splitSeed(seed), { board, set } = toyOf(seed);
  const isClassic = series === "classic";
  const grades = isClassic ? EFFORT_GRADES : isPyramid(board) ? PYRAMID_GRADES : DEPTH_GRADES;
  const random = seededRandom(`${difficulty}/${isClassic ? code : `${series}_${code}`}`);
  return carvePuzzle(board, PIECE_SETS.get(set)!, grades[difficulty - 1], random);
}

function toyOf(seed: string): typeof SERIES[string] {
  const { series = "flat" } = splitSeed(seed);
  return Object.hasOwn(SERIES, series) ? SERIES[series] : SERIES.flat;
}

/** It is over too soon to need a progress display or a way to cancel. */
export function generate({ seed, difficulty }: Pick<Order, "seed" | "difficulty">): string {
  const { board } = puzzleFor(seed, difficulty), { set } = toyOf(seed);
  return [
    "Format: 1",
    ...boardFields({ board, variant: variantFor(set) }),
    `Title: Seed ${seed}, difficulty ${difficulty}`,
    `Title-hu: Kód: ${seed}, nehézség: ${difficulty}`,
    ...board.map((row) => row.trimEnd()),
    "",
  ].join("\n");
}

/** Of all the ways to turn and mirror a board, this reads the one that comes first. */
export function likeness(board: Board): string {
  const { cells, symmetries } = geometryOf(board);
  return [cells, ...symmetries.map((move) => cells.map(move))]
    .map((image) => image.map(({ x, y }) => board[y][x]).join("")).sort()[0];
}

/** Gives nothing unless the puzzle has exactly one solution. */
export function effortOf(board: Board, pieces: Pieces): number | undefined {
  const { solutions, tried } = backtrack(coverOf(board, pieces), { enough: 2 });
  return solutions === 1 ? tried : undefined;
}

/** Fills an empty board at random and takes pieces out again, until that gives the grade. */
export function carvePuzzle(empty: Board, pieces: Pieces, grade: Grade, random: Random): Carving {
  const cover = coverOf(empty, pieces);
  const numbers = cover.placements.map((_, number) => number);
  for (let i = 0; i < MOST_TILINGS; i++) {
    const { first } = backtrack(cover, { enough: 1, order: shuffled(numbers, random) });
    if (!first) break;
    const full = first.reduce((board, p) => withPiece(board, cover.placements[p], pieces), empty);
    const fitting = (isPyramid(full)
      ? openings(full, pieces, grade)
      : carvings(full, pieces, grade.missing[1], random)).filter((carving) =>
        isWithin(carving.missing, grade.missing) && isWithin(carving.effort, grade.effort) &&
        (grade.accepts?.(carving.board, pieces) ?? true)
      );
    if (fitting.length > 0) {
      return fitting[random(fitting.length)];
    }
  }
  throw new Error(`No puzzle of the grade ${JSON.stringify(grade)} on ${empty.join("/")}`);
}

/** Widens one hole piece by piece, as long as there is only one way to fill it. */
function carvings(full: Board, pieces: Pieces, mostMissing: number, random: Random): Carving[] {
  const found: Carving[] = [];
  const untried = shuffled(Object.keys(pieces), random);
  let board = full;
  while (found.length < mostMissing) {
    const next = untried.findIndex((letter) =>
      groupsOf(cellsOf(withoutPieces(board, [letter]), EMPTY)).length === 1
    );
    if (next < 0) break;
    // A second solution stays one however much more is taken out, so no piece is tried twice.
    const wider = withoutPieces(board, untried.splice(next, 1));
    const effort = effortOf(wider, pieces);
    if (effort === undefined) continue;
    board = wider;
    found.push({ board, missing: found.length + 1, effort });
  }
  return found;
}

/** Lists the ways to take pieces off a pile that leave it standing, with one solution. */
export function openings(full: Board, pieces: Pieces, { missing: range }: Grade): Carving[] {
  const letters = Object.keys(pieces), found: Carving[] = [];
  const bitsOf = (some: readonly string[]): number =>
    some.reduce((bits, letter) => bits | 1 << letters.indexOf(letter), 0);
  const resting = letters.map((letter) => bitsOf(floatingPieces(withoutPieces(full, [letter]))));
  for (let taken = 1; taken < 1 << letters.length; taken++) {
    const gone = letters.filter((_, piece) => taken >> piece & 1);
    if (
      !isWithin(gone.length, range) ||
      resting.some((above, piece) => taken >> piece & 1 && above & ~taken)
    ) continue;
    const board = withoutPieces(full, gone), effort = effortOf(board, pieces);
    if (effort !== undefined) found.push({ board, missing: gone.length, effort });
  }
  return found;
}
