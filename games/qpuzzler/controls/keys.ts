import type { Point } from "../../../core/api/mod.ts";
import {
  coveredBy,
  EMPTY,
  glyphAt,
  type Placement,
  type State,
  unplacedLetters,
} from "../board.ts";
import { placementFault } from "../rules.ts";
import { shortestOrientation } from "../shape.ts";
import { type Answer, currentHand, hold, type PieceTurn, reorient, write } from "./hand.ts";
import { heldPiece, movedTo } from "./held_piece.ts";

export const STEPS: Readonly<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** `R` and `M` act only where typing them could not be part of a command. */
export function turnOrMirror(turn: PieceTurn, step: "R" | "M"): Answer {
  const held = heldPiece(turn.state, turn.line);
  if (!held) return undefined;
  if (held.hasPosition) return reorient(turn, held, step);
  if (turn.line.trimStart().length > 1 && !currentHand(turn)) return undefined;
  return write(`${held.letter} ${shortestOrientation(held.orientation + step)}`);
}

/** Nothing can follow a position, so typing over a steered piece starts a new command. */
export function typeAfresh(turn: PieceTurn, character: string): Answer {
  if (!/[a-z]/i.test(character)) return undefined;
  if (!currentHand(turn) || !heldPiece(turn.state, turn.line)?.hasPosition) return undefined;
  return { line: character, ui: null };
}

/** Asks for help with the piece that keys or mouse have picked up. */
export function askAboutHeld(turn: PieceTurn): Answer {
  const held = currentHand(turn) && heldPiece(turn.state, turn.line);
  return held && { line: `${held.letter}?`, ui: null };
}

export function slide({ state, line, argument }: PieceTurn): Answer {
  const held = heldPiece(state, line);
  if (!held) return undefined;
  const { x, y } = STEPS[argument];
  return hold(movedTo(state, held, { x: held.at.x + x, y: held.at.y + y }));
}

/** Takes the next piece from the tray, to the nearest place where it fits, if there is one. */
export function cycle({ state, line, argument }: PieceTurn): Answer {
  const letters = unplacedLetters(state.board, state.puzzle.pieces);
  if (argument === "previous") letters.reverse();
  if (letters.length === 0) return undefined;
  const held = heldPiece(state, line);
  const letter = letters[(letters.indexOf(held?.letter ?? "") + 1) % letters.length];
  const next = heldPiece(state, letter)!;
  const wanted = held?.hasPosition ? movedTo(state, next, held.at) : next;
  return hold(nearestFit(state, wanted) ?? wanted);
}

/** A piece is only turned if it fits nowhere as it lies. */
function nearestFit(state: State, wanted: Placement): Placement | undefined {
  const distance = ({ x, y }: Point): number => Math.hypot(x - wanted.at.x, y - wanted.at.y);
  const corners = state.board.flatMap((row, y) => [...row].map((_, x) => ({ x, y })))
    .sort((a, b) => distance(a) - distance(b));
  const fits = (placement: Placement): boolean =>
    coveredBy(placement, state.puzzle.pieces).every((at) => glyphAt(state.board, at) === EMPTY);
  return ["O", "R", "RR", "RRR", "M", "MR", "MRR", "MRRR"].map(shortestOrientation)
    .flatMap((orientation) => corners.map((at) => ({ letter: wanted.letter, orientation, at })))
    .find(fits);
}

/** A piece that was steered to a bad place stays in hand. A typed command is simply refused. */
export function keepIfRefused(turn: PieceTurn): Answer {
  const held = heldPiece(turn.state, turn.line);
  if (!held?.hasPosition || !currentHand(turn)) return undefined;
  const notice = placementFault(turn.state, held);
  return notice && { notice };
}
