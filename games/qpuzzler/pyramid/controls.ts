import {
  type Drag,
  type Effect,
  message,
  type Point,
  type Pointer,
} from "../../../core/api/mod.ts";
import {
  covers,
  EMPTY,
  glyphAt,
  type Lying,
  placementOn,
  type State,
  unplacedLetters,
} from "../board.ts";
import { type Answer, currentHand, type PieceTurn } from "../controls/hand.ts";
import type { Hand } from "../controls/held_piece.ts";
import { STEPS } from "../controls/keys.ts";
import { beadsHit, formatPlacement } from "../notation.ts";
import { placementFault } from "../rules.ts";
import { emptyCellFrom, heldWay, wayLike, waysAt } from "./holding.ts";

const LET_GO = { line: "", ui: null };

/** Takes the next piece from the tray, where it fits if it fits anywhere. */
export function cycle({ state, line, argument }: PieceTurn): Answer {
  const letters = unplacedLetters(state.board, state.puzzle.pieces);
  if (argument === "previous") letters.reverse();
  return take(
    state,
    letters[(letters.indexOf(heldWay(state, line)?.letter ?? "") + 1) % letters.length],
  );
}

export function slide(turn: PieceTurn): Answer {
  const held = heldWay(turn.state, turn.line);
  return held &&
    moveTo(turn.state, held, emptyCellFrom(turn.state, gripOf(turn, held), STEPS[turn.argument]));
}

/** `R` gives the next way through the cell, and `M` the one before. Both are letters of cells too. */
export function turnOrMirror(turn: PieceTurn, step: "R" | "M"): Answer {
  const held = heldWay(turn.state, turn.line);
  if (!held || turn.line.trimStart().length > 1 && !currentHand(turn)) return undefined;
  return nextWay(turn.state, held, gripOf(turn, held), step === "R" ? 1 : -1);
}

export function point(turn: PieceTurn, { action, cell, item }: Pointer): Answer {
  const { state } = turn, held = heldWay(state, turn.line);
  if (action === "click" && item !== undefined) {
    return item === held?.letter ? LET_GO : take(state, item);
  }
  if (!held) return action === "click" && cell ? lift(state, cell) : undefined;
  const at = cell && glyphAt(state.board, cell) === EMPTY ? cell : undefined,
    grip = gripOf(turn, held);
  if (action === "move") return at && currentHand(turn) && moveTo(state, held, at);
  if (action !== "click") return nextWay(state, held, at ?? grip, action === "wheelUp" ? -1 : 1);
  const way = at &&
    (covers(held, at) && beadsHit(state.board, held) === 0 ? held : wayLike(state, held, at));
  if (!way) return undefined;
  const notice = placementFault(state, way);
  return notice ? { notice, ...hold(way, at!) } : { moves: [formatPlacement(way)], ...LET_GO };
}

export function drag(turn: PieceTurn, { phase, from, to }: Drag): Answer {
  if (!heldWay(turn.state, turn.line)) {
    return from.item === undefined ? undefined : take(turn.state, from.item);
  }
  if (to.cell) return point(turn, { action: phase === "drop" ? "click" : "move", ...to });
  return phase === "drop" && from.cell ? LET_GO : undefined;
}

function hold(way: Lying, grip: Point): Effect<Hand> {
  const line = formatPlacement(way);
  return { line, ui: { line, grip } };
}

function gripOf(turn: PieceTurn, held: Lying): Point {
  return currentHand(turn)?.grip ?? firstEmpty(turn.state, held);
}

function firstEmpty({ board }: State, { cells }: Lying): Point {
  return cells.find((cell) => glyphAt(board, cell) === EMPTY) ?? cells[0];
}

function take(state: State, letter: string | undefined): Answer {
  const way = letter && heldWay(state, letter);
  return way ? hold(way, firstEmpty(state, way)) : undefined;
}

function lift(state: State, cell: Point): Answer {
  const piece = glyphAt(state.board, cell);
  if (!Object.hasOwn(state.puzzle.pieces, piece)) return undefined;
  if (!state.placed.includes(piece)) {
    return { notice: message("qpuzzler.refusal.fixed", { piece }) };
  }
  return {
    moves: [piece],
    ...hold(placementOn(state.board, piece, state.puzzle.pieces) as Lying, cell),
  };
}

/** Some cells cannot be covered by some pieces at all. The piece then waits for the next. */
function moveTo(state: State, held: Lying, cell: Point): Answer {
  return hold(wayLike(state, held, cell) ?? held, cell);
}

function nextWay(state: State, held: Lying, cell: Point, step: 1 | -1): Answer {
  const ways = waysAt(state, held.letter, cell),
    index = ways.map(formatPlacement).indexOf(formatPlacement(held));
  return hold(ways.at((index + step) % ways.length) ?? held, cell);
}
