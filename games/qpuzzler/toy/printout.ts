import { message, type Printout, type Refusal, type Search } from "../../../core/api/mod.ts";
import { type Board, type State, unplacedLetters, withPiece } from "../board.ts";
import { isPyramid } from "../geometry.ts";
import type { Pieces } from "../pieces.ts";
import { chainOf } from "../reasoning/deduce.ts";
import { complete } from "../solver/mod.ts";
import { backtrack, coverOf } from "../solver/search.ts";
import { answerFigure, piecesFigure, puzzleFigure } from "./figures.ts";

export function printout({ board, puzzle: { pieces } }: State, search: Search): Printout | Refusal {
  const shouldStop = (): boolean => search.shouldStop();
  const page = {
    puzzle: puzzleFigure(board, pieces),
    pieces: piecesFigure(pieces),
    instructions: [
      message("qpuzzler.print.rules"),
      ...isPyramid(board) ? [message("qpuzzler.print.pyramid")] : [],
    ],
  };
  const completion = complete(board, pieces, shouldStop);
  if (completion === "impossible") return { refusal: message("qpuzzler.print.impossible") };
  if (completion === "stopped") return page;

  const full = completion.reduce((rows, placement) => withPiece(rows, placement, pieces), board);
  const { solutions } = backtrack(coverOf(board, pieces), { enough: 2, shouldStop });
  return {
    ...page,
    answer: answerFigure(full, board, pieces),
    hasOthers: solutions > 1,
    difficulty: difficultyOf(board, pieces, solutions > 1, shouldStop),
  };
}

/**
 * Grades as the generator does: a flat puzzle by its deepest deduction, and a pyramid by the pieces
 * that are missing. Those also grade a puzzle with several answers, in which nothing is forced.
 */
function difficultyOf(
  board: Board,
  pieces: Pieces,
  hasOthers: boolean,
  shouldStop: () => boolean,
): number | undefined {
  const missing = unplacedLetters(board, pieces).length;
  if (hasOthers || isPyramid(board)) return Math.min(5, Math.max(1, missing - 3));
  if (chainOf(board, pieces, 0, shouldStop)) return missing <= 4 ? 1 : 2;
  const depth = [1, 2].find((deepest) => chainOf(board, pieces, deepest, shouldStop)) ?? 3;
  return shouldStop() ? undefined : depth + 2;
}
