import { type Hint, message, type Search, type Verdict } from "../../core/api/mod.ts";
import { coveredBy, placementOn, type State, unplacedLetters } from "./board.ts";
import { strayPiece } from "./help.ts";
import { formatPlacement, parseMove } from "./notation.ts";
import { complete } from "./solver/complete.ts";
import type { ShouldStop } from "./solver/search.ts";
import { beadCell } from "./view.ts";

/** Finishes the board around the pieces that are on it. */
export function solve(state: State, search: Search): Verdict {
  const { pieces, solution } = state.puzzle;
  // Following megoldas.txt while it still fits keeps hints and `X?` in agreement.
  if (solution && strayPiece(state, solution) === undefined) {
    const moves = unplacedLetters(state.board, pieces)
      .map((letter) => formatPlacement(placementOn(solution, letter, pieces)!));
    return { status: "solved", moves };
  }
  const completion = complete(state.board, pieces, reportingTo(search));
  if (completion === "stopped") return { status: "timeout" };
  if (completion !== "impossible") {
    return { status: "solved", moves: completion.map(formatPlacement) };
  }
  return { status: "unsolvable" };
}

export async function count(state: State, search: Search): Promise<number | undefined> {
  const { countTilings } = await import("./solver/count.ts");
  return countTilings(state.board, state.puzzle.pieces, reportingTo(search), search.memoryLimit);
}

/** Shows the next placement of a solution that passes through this position. */
export function hint(state: State, before: State, text: string): Hint | undefined {
  if (state.board.join() !== before.board.join()) return undefined;
  const move = parseMove(text, state.puzzle, state.board);
  if (!("placement" in move)) return undefined;
  const { placement } = move;
  const cell = beadCell(placement.letter, state.puzzle.pieces);
  return {
    moves: [text],
    message: message("qpuzzler.hint", { move: formatPlacement(placement) }),
    marks: coveredBy(placement, state.puzzle.pieces).map((at) => ({ ...at, kind: "hint", cell })),
  };
}

function reportingTo(search: Search): ShouldStop {
  let total = 0;
  return (_work, tried) => {
    search.report(total += tried);
    return search.shouldStop();
  };
}
