import { type Random, shuffled } from "../../../core/api/mod.ts";
import { type Board, cellsOf, EMPTY, withoutPieces, withPiece } from "../board.ts";
import { floatingPieces, isPyramid } from "../geometry/mod.ts";
import type { Pieces } from "../piece_sets.ts";
import { isConnected } from "../shape.ts";
import { coverOf } from "../solver/cover.ts";
import { search } from "../solver/search.ts";
import { type Grade, isWithin } from "./grades.ts";

/** A puzzle with exactly one solution. */
export interface Carving {
  readonly board: Board;
  readonly missing: number;
  readonly effort: number;
}

/** Enough for any grade in use, whose chance per tiling is better than one in a hundred. */
const MOST_TILINGS = 5000;

/** The solver's effort on a puzzle, or nothing unless it has exactly one solution. */
export function effortOf(board: Board, pieces: Pieces): number | undefined {
  const { solutions, tried } = search(coverOf(board, pieces), { enough: 2 });
  return solutions === 1 ? tried : undefined;
}

/** Fills an empty board at random and takes pieces out again, until that gives the grade. */
export function carvePuzzle(empty: Board, pieces: Pieces, grade: Grade, random: Random): Carving {
  const cover = coverOf(empty, pieces);
  const numbers = cover.placements.map((_, number) => number);
  for (let i = 0; i < MOST_TILINGS; i++) {
    const { first } = search(cover, { enough: 1, order: shuffled(numbers, random) });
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
      isConnected(cellsOf(withoutPieces(board, [letter]), EMPTY))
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

/** Every way to take pieces off a pile so that all that stays could stand, and one solution is left. */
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
