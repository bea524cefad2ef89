import { message, type Reason, type Remark } from "../../../core/api/mod.ts";
import { coveredBy, type State } from "../board.ts";
import { formatPlacement, parseMove } from "../notation.ts";
import { Narrator } from "./narrator.ts";
import { refute } from "./refute.ts";
import { TrialBoard } from "./trial_board.ts";

/** A longer proof would not fit in a sentence. */
const MOST_TRIES = 2;

/** Why a board cannot be filled, if that can be seen within a few placements. */
export function blame(state: State, shouldStop: () => boolean): Reason[] | undefined {
  const board = new TrialBoard(state.board, state.puzzle.pieces, shouldStop);
  const narrator = new Narrator(board, state.puzzle.pieces);
  const found = board.pocket();
  if (found) {
    const { message: pocket, marks } = narrator.pocket(found);
    return [{ id: "pocket", message: message("qpuzzler.lost.pocket", { pocket }), marks }];
  }
  const refutation = refute(board, MOST_TRIES);
  if (board.shouldStop()) return undefined;
  if (!refutation) return [];
  const { message: failure, marks } = narrator.failure(refutation);
  const id = refutation.size > 0
    ? "deadEnd"
    : board.isCell(refutation.item)
    ? "bareCell"
    : "noRoom";
  return [{ id, message: message("qpuzzler.lost.failure", { failure }), marks }];
}

export function nameMove({ puzzle }: State, text: string): Remark | undefined {
  const move = parseMove(text, puzzle);
  if (!("placement" in move)) return undefined;
  const { placement } = move;
  return {
    message: message("qpuzzler.lost.move", { move: formatPlacement(placement) }),
    marks: coveredBy(placement, puzzle.pieces).map((at) => ({ ...at, kind: "selected" })),
  };
}
