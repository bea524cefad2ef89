import type { Effect, Point, Turn } from "../../../core/api/mod.ts";
import type { Placement, State } from "../board.ts";
import { formatPlacement } from "../notation.ts";
import { shortestOrientation } from "../shape.ts";
import { carriedTo, type Hand, middleBead, movedTo } from "./held_piece.ts";

export type PieceTurn = Turn<State, Hand>;
/** Nothing lets the key pass on to the line editor. */
export type Answer = Effect<Hand> | undefined;

/** The hand, unless the player has edited the line since it was written. */
export function currentHand({ ui, line }: PieceTurn): Hand | undefined {
  return ui?.line === line ? ui : undefined;
}

export function write(line: string): Effect<Hand> {
  return { line, ui: { line } };
}

export function hold(placement: Placement): Effect<Hand> {
  return write(formatPlacement(placement));
}

/** Holds a piece with the mouse, by one of its beads. */
export function carry(placement: Placement, grip: Point, pointer?: Point): Effect<Hand> {
  const line = formatPlacement(placement);
  return { line, ui: { line, grip, pointer } };
}

/** Adds turns to a held piece. It stays under the pointer if the mouse carries it. */
export function reorient(
  turn: PieceTurn,
  held: Placement,
  steps: string,
  pointer = currentHand(turn)?.pointer,
): Effect<Hand> {
  const { state } = turn;
  const piece = { ...held, orientation: shortestOrientation(held.orientation + steps) };
  const grip = currentHand(turn)?.grip;
  const pivot = pointer ?? (grip && { x: held.at.x + grip.x, y: held.at.y + grip.y });
  if (!pivot) return hold(movedTo(state, piece, held.at));
  return carry(carriedTo(state, piece, pivot), middleBead(state, piece), pointer);
}
