import { type Message, message, type Refusal, type Search } from "../../core/api/mod.ts";
import {
  type Board,
  cellsOf,
  EMPTY,
  glyphAt,
  type Placement,
  placementOn,
  type State,
} from "./board.ts";
import { adviceFor, complete } from "./solver/complete.ts";
import { coverOf } from "./solver/cover.ts";
import { type ShouldStop, workBound } from "./solver/search.ts";

/** Work and not time bounds help, so that a script gets one answer on every machine. */
const HELP_WORK = 50_000_000;

/** Listing the placements cannot be stopped. A millisecond lists those of so many cells × pieces. */
const LISTED_PER_MS = 150;

/** Whether `X?` may be tried in a search that is this short. */
export function canHelpWithin({ board, puzzle }: State, { timeLimit }: Search): boolean {
  const size = cellsOf(board, EMPTY).length * Object.keys(puzzle.pieces).length;
  return puzzle.solution !== undefined || size <= timeLimit * LISTED_PER_MS;
}

/** Where `X?` puts a piece that is not on the board yet. */
export function placementForHelp(
  state: State,
  piece: string,
  isCutShort?: ShouldStop,
): Placement | Refusal {
  const { solution, pieces } = state.puzzle;
  if (solution) {
    const stray = strayPiece(state, solution);
    if (stray === undefined) return placementOn(solution, piece, pieces)!;
    if (!hasRoom(state, piece)) return noRoom(piece, message("qpuzzler.advice.stray", { stray }));
    return { refusal: message("qpuzzler.refusal.departs", { stray }) };
  }

  const isSpent = workBound(HELP_WORK);
  const shouldStop: ShouldStop = (work, tried) => isCutShort?.(work, tried) || isSpent(work, tried);
  const completion = complete(state.board, pieces, shouldStop);
  if (completion === "stopped") return { refusal: message("qpuzzler.refusal.tooHard") };
  if (completion !== "impossible") return completion.find(({ letter }) => letter === piece)!;
  const advice = adviceFor(state, shouldStop);
  if (!hasRoom(state, piece)) return noRoom(piece, advice);
  return { refusal: message("qpuzzler.refusal.deadEnd", { advice }) };
}

/** The first of the player's pieces that does not lie where the solution has it. */
export function strayPiece({ board, placed }: State, solution: Board): string | undefined {
  return placed.find((letter) =>
    cellsOf(board, letter).some((cell) => glyphAt(solution, cell) !== letter)
  );
}

function hasRoom({ board, puzzle }: State, piece: string): boolean {
  return coverOf(board, { [piece]: puzzle.pieces[piece] }).placements.length > 0;
}

function noRoom(piece: string, advice: Message): Refusal {
  return { refusal: message("qpuzzler.refusal.noRoom", { piece, advice }) };
}
