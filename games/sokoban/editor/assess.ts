import {
  type Assessment,
  type Mark,
  type Message,
  message,
  type Search,
  type Sketch,
} from "../../../core/api/mod.ts";
import { type Board, boardFault, boardFromRows, pointOf } from "../board.ts";
import { setupOf, STRIDE } from "../generator/floor_plan.ts";
import { type RatedLevel, rateLevel } from "../generator/rated_level.ts";
import { RECIPES } from "../generator/rooms/recipes.ts";
import { WinnablePositions } from "../generator/winnable_positions.ts";
import { blame } from "../reasoning/blame.ts";
import { start } from "../rules.ts";
import { solve } from "../solver/mod.ts";
import { insideOf, isClosed, unusedBy, walledIn } from "./floor.ts";

/** Rating a room with more winnable positions would be noticed as a wait. */
const POSITIONS = 150_000;
/** The fewest pushes are given where they can be proved this quickly. */
const OPTIMAL_MS = 700;

/** Quick answers first: what is missing, whether it can be won, and then how hard it is. */
export function* assess({ board: rows }: Sketch, search: Search): Generator<Assessment> {
  const board = boardFromRows(rows), fault = faultOf(board);
  if (fault) return yield { status: "unfinished", note: fault };
  yield { status: "unknown" };
  const position = start(board), verdict = solve(position, search);
  if (verdict.status === "unsolvable") {
    yield { status: "unsolvable" };
    const [reason] = blame(position, search) ?? [];
    if (reason) yield { status: "unsolvable", note: reason.message, marks: reason.marks };
  }
  if (verdict.status !== "solved") return;
  yield solvable(board, verdict.moves, false);
  const level = ratedLevelOf(board);
  if (level) {
    const grade = RECIPES.filter(({ rating }, index) =>
      index === 0 || level.rating >= rating[0]
    ).length;
    return yield solvable(
      board,
      [...level.solution],
      true,
      message("sokoban.editor.rating", { rating: level.rating, grade }),
    );
  }
  const deadline = performance.now() + OPTIMAL_MS,
    shouldStop = (): boolean => search.shouldStop() || performance.now() > deadline;
  const best = solve(position, { ...search, optimal: true, timeLimit: OPTIMAL_MS, shouldStop });
  if (best.status === "solved") yield solvable(board, best.moves, !best.unproved);
}

export function faultOf(board: Board): Message | undefined {
  const character = /[^#@+$*. ]/u.exec(board.cells)?.[0];
  return character ? message("sokoban.error.unknownCell", { character }) : boardFault(board);
}

/**
 * Nothing for a board that is too large for the generator's tables, or cannot be won. Nor for one
 * with every box at home, which those tables take for won.
 */
export function ratedLevelOf(
  board: Board,
  winnable = new WinnablePositions(POSITIONS),
): RatedLevel | undefined {
  return board.width + 2 < STRIDE && board.cells.includes("$")
    ? rateLevel(setupOf(walledIn(board, insideOf(board))), winnable)
    : undefined;
}

function solvable(
  board: Board,
  moves: readonly string[],
  isFewest: boolean,
  ...more: Message[]
): Assessment {
  const count = moves.filter((move) => move !== move.toLowerCase()).length;
  const facts = [
    message(isFewest ? "sokoban.metric.pushes" : "sokoban.editor.atMost", { count }),
    ...more,
  ];
  if (!isClosed(board)) return { status: "solvable", facts, note: message("sokoban.editor.open") };
  const unused = isFewest ? unusedBy(board, moves) : [];
  const marks = unused.map((cell): Mark => ({ ...pointOf(board, cell), kind: "option" }));
  return {
    status: "solvable",
    facts,
    marks,
    note: unused.length > 0
      ? message("sokoban.editor.unused", { count: unused.length })
      : undefined,
  };
}
