// These searches find what is wrong on a toy: the player's own pieces, or the copy of the booklet.
import { type Doubt, type Hint, type Mark, message, type Search } from "../../../core/api/mod.ts";
import {
  type Board,
  cellsOf,
  covers,
  holds,
  type Lying,
  placementOn,
  type State,
  withoutPieces,
  withPiece,
} from "../board.ts";
import { floatingPieces } from "../geometry.ts";
import type { Pieces } from "../pieces.ts";
import { complete, reportingTo } from "../solver/mod.ts";
import { backtrack, coverOf, type ShouldStop } from "../solver/search.ts";
import { pieceNames } from "./colors.ts";

/** A second piece is named too, unless the first is so many times likelier. */
const CLEAR_LEAD = 3;

export function rescue({ board, placed, puzzle }: State, search: Search): Hint | undefined {
  const { pieces } = puzzle;
  const wrong = fewestToTakeOff(board, placed, pieces, reportingTo(search));
  if (!wrong?.length) return undefined;
  const above = restingOn(board, wrong);
  return {
    message: message("qpuzzler.toy.takeOff", {
      pieces: pieceNames(wrong, pieces),
      count: wrong.length,
      kept: placed.length - wrong.length,
      above: above.length,
      lifted: pieceNames(above, pieces),
    }),
    marks: marksOn(board, wrong),
    moves: wrong,
  };
}

/**
 * Finds a smallest set of the `loose` pieces without which the board can be filled. Of several, it
 * is the one that the fewest other pieces rest on. It gives nothing if there is none, or if stopped.
 */
export function fewestToTakeOff(
  board: Board,
  loose: readonly string[],
  pieces: Pieces,
  shouldStop?: ShouldStop,
): string[] | undefined {
  let wasStopped = false;
  const helps = (letters: readonly string[]): boolean => {
    // A search that ends at once never asks whether to stop.
    wasStopped ||= shouldStop?.(0, 0) ?? false;
    if (wasStopped) return false;
    const completion = complete(withoutPieces(board, letters), pieces, shouldStop);
    wasStopped = completion === "stopped";
    return typeof completion !== "string";
  };
  // A piece that is in no solution goes in any case. With one solution, that settles it.
  const doomed = loose.filter((letter) => !helps(loose.filter((other) => other !== letter)));
  const open = loose.filter((letter) => !doomed.includes(letter)).reverse();
  for (let size = 0; size <= open.length && !wasStopped; size++) {
    const found = subsetsOf(open, size).map((more) => [...doomed, ...more])
      .map((letters) => ({ letters, lifted: restingOn(board, letters).length }))
      .sort((a, b) => a.lifted - b.lifted)
      .find(({ letters }) => helps(letters));
    if (found) return found.letters.sort();
  }
}

function subsetsOf(letters: readonly string[], size: number): string[][] {
  if (size === 0) return [[]];
  return letters.flatMap((first, at) =>
    subsetsOf(letters.slice(at + 1), size - 1).map((rest) => [first, ...rest])
  );
}

/** Lists the other pieces that have to be lifted off a pyramid to get at these. */
function restingOn(board: Board, letters: readonly string[]): string[] {
  const floating = floatingPieces(board);
  const above = floatingPieces(withoutPieces(board, letters)).filter((one) =>
    !floating.includes(one)
  );
  return above.length === 0 ? [] : [...above, ...restingOn(board, [...letters, ...above])];
}

/** A booklet's puzzle has a solution, as a rule just one, and its pieces do not float. */
export function proofread({ board, puzzle: { pieces } }: State, search: Search): Doubt | undefined {
  const shouldStop = reportingTo(search);
  const { solutions, stopped } = backtrack(coverOf(board, pieces), { enough: 2, shouldStop });
  const given = Object.keys(pieces).filter((letter) => holds(board, letter));
  const doubt = (key: string, letters: readonly string[]): Doubt => ({
    message: message(`qpuzzler.toy.${key}`, {
      pieces: pieceNames(letters, pieces),
      first: pieceNames(letters.slice(0, 1), pieces),
      second: pieceNames(letters.slice(1), pieces),
      count: letters.length,
    }),
    marks: marksOn(board, letters),
  });
  if (solutions === 0 && !stopped) {
    const suspects = likelySlips(board, pieces, shouldStop);
    if (suspects.length > 0) return { ...doubt("slip", suspects), isHopeless: true };
    const wrong = fewestToTakeOff(board, given, pieces, shouldStop);
    return { ...doubt("slips", wrong ?? []), isHopeless: true };
  }
  const floating = floatingPieces(board);
  if (floating.length > 0) return doubt("floating", floating);
  return solutions > 1 && given.length > 0 ? doubt("several", []) : undefined;
}

/**
 * Names the piece, or the two, that a small correction makes the puzzle solvable by. A correction
 * counts for more the smaller it is, and for far more if it leaves exactly one solution.
 */
export function likelySlips(board: Board, pieces: Pieces, shouldStop?: ShouldStop): string[] {
  const odds = Object.keys(pieces).filter((letter) => holds(board, letter)).map((letter) => {
    const rest = withoutPieces(board, [letter]);
    const laid = { ...placementOn(board, letter, pieces)!, cells: cellsOf(board, letter) };
    const weights = coverOf(rest, pieces).placements.map((meant) => {
      const chance = chanceOfSlip(meant, laid);
      if (chance === 0 || shouldStop?.(0, 0)) return 0;
      const corrected = withPiece(rest, meant, pieces);
      const { solutions } = backtrack(coverOf(corrected, pieces), { enough: 2, shouldStop });
      const isSound = solutions === 1 && floatingPieces(corrected).length === 0;
      return solutions === 0 ? 0 : isSound ? chance : chance / 20;
    });
    return { letter, weight: weights.reduce((sum, weight) => sum + weight, 0) };
  }).sort((a, b) => b.weight - a.weight);
  return odds.slice(0, 2).filter(({ weight }) => weight * CLEAR_LEAD > odds[0].weight)
    .map(({ letter }) => letter);
}

/** People lay a piece one hole off, turn or flip it wrongly, or take a piece of a like shape. */
function chanceOfSlip(meant: Lying, laid: Lying): number {
  const missed = Math.max(meant.cells.length, laid.cells.length) -
    meant.cells.filter((cell) => covers(laid, cell)).length;
  if (meant.letter !== laid.letter) return missed <= 1 ? 0.3 : missed === 2 ? 0.03 : 0;
  const isShifted = [[1, 0], [-1, 0], [0, 1], [0, -1]].some(([dx, dy]) =>
    meant.cells.every(({ x, y }) => covers(laid, { x: x + dx, y: y + dy }))
  );
  if (isShifted || missed <= 2) return 1;
  return missed < laid.cells.length ? 0.3 : 0;
}

/** One bead of each piece is flagged, and the others stay as they are, to be compared with the toy. */
function marksOn(board: Board, letters: readonly string[]): Mark[] {
  return letters.map((letter) => ({ ...cellsOf(board, letter).at(-1)!, kind: "danger" }));
}
