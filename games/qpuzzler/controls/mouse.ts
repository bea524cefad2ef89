import { type Drag, message, type Point, type Pointer } from "../../../core/api/mod.ts";
import { glyphAt, placementOn, type State } from "../board.ts";
import { formatPlacement } from "../notation.ts";
import { placementFault } from "../rules.ts";
import { type Answer, carry, currentHand, type PieceTurn, reorient } from "./hand.ts";
import { carriedTo, heldPiece, middleBead, type Turned } from "./held_piece.ts";

export function point(turn: PieceTurn, { action, cell, item }: Pointer): Answer {
  const { state } = turn;
  const held = heldPiece(state, turn.line);
  if (action === "click" && item !== undefined) {
    return item === held?.letter ? { line: "", ui: null } : takeFromTray(state, item);
  }
  if (!held) return action === "click" && cell ? lift(state, cell) : undefined;

  const grip = currentHand(turn)?.grip;
  switch (action) {
    case "move":
      // A nudged mouse must not spoil a command that is being typed.
      return cell && grip && carry(carriedTo(state, held, cell, grip), grip, cell);
    case "click":
      return cell && drop(state, held, cell, grip);
    case "wheelDown":
      return reorient(turn, held, "R", cell);
    case "wheelUp":
      return reorient(turn, held, "RRR", cell);
    case "rightClick":
      return reorient(turn, held, nextOfAllEight(held.orientation), cell);
  }
}

/** The press has picked the piece up, and it follows the pointer like any other. */
export function drag(turn: PieceTurn, { phase, from, to }: Drag): Answer {
  const held = heldPiece(turn.state, turn.line);
  // Pressing on the tray's piece in hand has let go of it.
  if (!held) return from.item === undefined ? undefined : takeFromTray(turn.state, from.item);
  if (to.cell) return point(turn, { action: phase === "drop" ? "click" : "move", ...to });
  // Dragged off the board, a piece goes back to the tray.
  return phase === "drop" && from.cell ? { line: "", ui: null } : undefined;
}

/** Turns, and also flips when it has come full circle, so that one button reaches every side. */
function nextOfAllEight(orientation: string): string {
  return orientation === "RRR" || orientation === "RM" ? "RM" : "R";
}

function takeFromTray(state: State, letter: string): Answer {
  const piece = heldPiece(state, letter);
  return piece && carry(piece, middleBead(state, piece));
}

function lift(state: State, cell: Point): Answer {
  const piece = glyphAt(state.board, cell);
  if (!Object.hasOwn(state.puzzle.pieces, piece)) return undefined;
  if (!state.placed.includes(piece)) {
    return { notice: message("qpuzzler.refusal.fixed", { piece }) };
  }
  const placement = placementOn(state.board, piece, state.puzzle.pieces)!;
  const grip = { x: cell.x - placement.at.x, y: cell.y - placement.at.y };
  return { moves: [piece], ...carry(placement, grip, cell) };
}

function drop(state: State, piece: Turned, cell: Point, grip = middleBead(state, piece)): Answer {
  const placement = carriedTo(state, piece, cell, grip);
  const notice = placementFault(state, placement);
  if (notice) return { notice, ...carry(placement, grip, cell) };
  return { moves: [formatPlacement(placement)], line: "", ui: null };
}
