import {
  type Accepted,
  type Message,
  message,
  type Refusal,
  type Search,
} from "../../core/api/mod.ts";
import {
  cellsOf,
  coveredBy,
  EMPTY,
  holds,
  obstaclesAt,
  type Placement,
  placementOn,
  type Puzzle,
  type State,
  withoutPieces,
  withPiece,
} from "./board.ts";
import { formatPlacement, parseMove } from "./notation.ts";
import { adviceFor, complete, reportingTo, strayPiece } from "./solver/mod.ts";
import { coverOf, type ShouldStop, workBound } from "./solver/search.ts";
import { layingText, pieceList, pieceName } from "./toy/colors.ts";

type Outcome = Accepted<State> | Refusal;

/** Work and not time bounds help, so that a script gets one answer on every machine. */
const HELP_WORK = 50_000_000;

/** Listing the placements cannot be stopped. A millisecond lists those of so many cells × pieces. */
const LISTED_PER_MS = 150;

export function start(puzzle: Puzzle): State {
  return { puzzle, board: puzzle.board, placed: [], steps: 0 };
}

export function isWon({ board }: State): boolean {
  return !holds(board, EMPTY);
}

export function apply(state: State, text: string): Outcome {
  const move = parseMove(text, state.puzzle, state.board);
  if ("refusal" in move) return move;
  if (move.kind === "place") return place(state, move.placement);
  return move.kind === "remove" ? remove(state, move.letter) : help(state, move.letter);
}

/** Works like `apply`, but `X?` gives up when the search says so. */
export function applyWithin(state: State, text: string, search: Search): Outcome | undefined {
  const move = parseMove(text, state.puzzle);
  if ("refusal" in move || move.kind !== "help") return apply(state, text);
  if (!canHelpWithin(state, search)) return undefined;
  const shouldStop = reportingTo(search);
  let wasStopped = false;
  const outcome = help(
    state,
    move.letter,
    (work, tried) => wasStopped = shouldStop(work, tried) || wasStopped,
  );
  return wasStopped ? undefined : outcome;
}

export function placementFault(state: State, placement: Placement): Message | undefined {
  const { letter } = placement, piece = pieceName(letter, state.puzzle);
  if (holds(state.board, letter)) return message("qpuzzler.refusal.alreadyPlaced", { piece });
  const cells = coveredBy(placement, state.puzzle.pieces);
  const { sticksOut, overlaps } = obstaclesAt(state.board, cells);
  if (overlaps.length === 0) {
    return sticksOut ? message("qpuzzler.refusal.sticksOut", { piece }) : undefined;
  }
  const key = sticksOut ? "qpuzzler.refusal.sticksOutAndOverlaps" : "qpuzzler.refusal.overlaps";
  return message(key, { piece, others: pieceList(overlaps, state.puzzle) });
}

function place(state: State, placement: Placement): Outcome {
  const refusal = placementFault(state, placement);
  if (refusal) return { refusal };
  return {
    state: afterPlacing(state, placement),
    move: formatPlacement(placement),
    notice: message("qpuzzler.placed", { piece: placement.letter }),
  };
}

function remove(state: State, letter: string): Outcome {
  const piece = pieceName(letter, state.puzzle);
  if (holds(state.puzzle.board, letter)) {
    return { refusal: message("qpuzzler.refusal.fixed", { piece }) };
  }
  if (!holds(state.board, letter)) {
    return { refusal: message("qpuzzler.refusal.notPlaced", { piece }) };
  }
  return {
    state: {
      ...state,
      board: withoutPieces(state.board, [letter]),
      placed: state.placed.filter((other) => other !== letter),
      steps: state.steps + 1,
    },
    move: letter,
    notice: message("qpuzzler.removed", { piece }),
  };
}

function help(state: State, letter: string, shouldStop?: ShouldStop): Outcome {
  const { puzzle } = state;
  if (holds(state.board, letter)) {
    const piece = pieceName(letter, puzzle);
    return { refusal: message("qpuzzler.refusal.helpAlreadyPlaced", { piece }) };
  }
  const placement = placementForHelp(state, letter, shouldStop);
  if ("refusal" in placement) return placement;
  const move = formatPlacement(placement);
  return {
    state: afterPlacing(state, placement),
    move,
    notice: puzzle.isOnToy ? layingText(placement, puzzle) : message("qpuzzler.helped", { move }),
    assisted: true,
  };
}

function afterPlacing(state: State, placement: Placement): State {
  return {
    ...state,
    board: withPiece(state.board, placement, state.puzzle.pieces),
    placed: [...state.placed, placement.letter],
    steps: state.steps + 1,
  };
}

/** Tells whether `X?` may be tried in a search that is this short. */
function canHelpWithin({ board, puzzle }: State, { timeLimit }: Search): boolean {
  const size = cellsOf(board, EMPTY).length * Object.keys(puzzle.pieces).length;
  return puzzle.solution !== undefined || size <= timeLimit * LISTED_PER_MS;
}

function placementForHelp(
  state: State,
  piece: string,
  isCutShort?: ShouldStop,
): Placement | Refusal {
  const { solution, pieces } = state.puzzle;
  if (solution) {
    const stray = strayPiece(state, solution);
    if (stray === undefined) return placementOn(solution, piece, pieces)!;
    if (!hasRoom(state, piece)) {
      return noRoom(state, piece, message("qpuzzler.advice.stray", { stray }));
    }
    return { refusal: message("qpuzzler.refusal.departs", { stray }) };
  }

  const isSpent = workBound(HELP_WORK);
  const shouldStop: ShouldStop = (work, tried) => isCutShort?.(work, tried) || isSpent(work, tried);
  const completion = complete(state.board, pieces, shouldStop);
  if (completion === "stopped") return { refusal: message("qpuzzler.refusal.tooHard") };
  if (completion !== "impossible") return completion.find(({ letter }) => letter === piece)!;
  const advice = adviceFor(state, shouldStop);
  if (!hasRoom(state, piece)) return noRoom(state, piece, advice);
  return { refusal: message("qpuzzler.refusal.deadEnd", { advice }) };
}

function hasRoom({ board, puzzle }: State, piece: string): boolean {
  return coverOf(board, { [piece]: puzzle.pieces[piece] }).placements.length > 0;
}

function noRoom({ puzzle }: State, letter: string, advice: Message): Refusal {
  const piece = pieceName(letter, puzzle);
  return { refusal: message("qpuzzler.refusal.noRoom", { piece, advice }) };
}
