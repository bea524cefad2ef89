import {
  type Message,
  message,
  type Point,
  type Search,
  type Verdict,
} from "../../../core/api/mod.ts";
import {
  type Board,
  cellsOf,
  glyphAt,
  type Placement,
  type State,
  withoutPieces,
} from "../board.ts";
import { geometryOf, isPyramid } from "../geometry.ts";
import { formatPlacement, placementsIn } from "../notation.ts";
import { type Pieces, posesOf } from "../pieces.ts";
import { countByFrontiers } from "./frontiers.ts";
import { backtrack, type Cover, coverOf, type ShouldStop, workBound } from "./search.ts";
import { pieceName } from "../toy/colors.ts";

/** The most nearly forced placement comes first. */
type Completion = readonly Placement[] | "impossible" | "stopped";

/** No position of the toys' flat boards needs this much. */
const WORK_BEFORE_COUNTING = 20_000_000;
const COUNTING_BYTES = 2 ** 27;

export function solve(state: State, search: Search): Verdict {
  const { pieces, solution } = state.puzzle;
  // Following megoldas.txt while it still fits keeps hints and `X?` in agreement.
  if (solution && strayPiece(state, solution) === undefined) {
    return { status: "solved", moves: placementsIn(solution, { board: state.board, pieces }) };
  }
  const completion = complete(state.board, pieces, reportingTo(search));
  if (completion === "stopped") return { status: "timeout" };
  if (completion !== "impossible") {
    return { status: "solved", moves: completion.map(formatPlacement) };
  }
  return { status: "unsolvable" };
}

export function count(state: State, search: Search): number | undefined {
  return countTilings(state.board, state.puzzle.pieces, reportingTo(search), search.memoryLimit);
}

export function reportingTo(search: Search): ShouldStop {
  let total = 0;
  return (_work, tried) => {
    search.report(total += tried);
    return search.shouldStop();
  };
}

export function complete(board: Board, pieces: Pieces, shouldStop?: ShouldStop): Completion {
  const cover = coverOf(board, pieces);
  const twins = twinsOf(cover, pieces), isSpent = workBound(WORK_BEFORE_COUNTING);
  let isCutShort = false;
  const asked: ShouldStop = (work, tried) => isCutShort ||= shouldStop?.(work, tried) ?? false;
  let { first, stopped } = backtrack(cover, {
    enough: 1,
    twins,
    shouldStop: (work, tried) => asked(work, tried) || isSpent(work, tried),
  });
  if (stopped && !isCutShort) {
    // The counter meets each ragged edge once, and so sees through boards that the search is lost on.
    if (!isPyramid(board) && countByFrontiers(cover, asked, COUNTING_BYTES) === 0) {
      return "impossible";
    }
    ({ first, stopped } = backtrack(cover, { enough: 1, twins, shouldStop: asked }));
  }
  return first?.map((number) => cover.placements[number]) ?? (stopped ? "stopped" : "impossible");
}

/** Names a piece to take back, in a position that cannot be completed. */
export function adviceFor({ board, placed, puzzle }: State, shouldStop?: ShouldStop): Message {
  const without = (letters: readonly string[]): Completion =>
    complete(withoutPieces(board, letters), puzzle.pieces, shouldStop);

  for (const letter of [...placed].reverse()) {
    const completion = without([letter]), piece = pieceName(letter, puzzle);
    if (completion === "stopped") return message("qpuzzler.advice.takeBackFirst", { piece });
    if (completion !== "impossible") return message("qpuzzler.advice.takeBack", { piece });
  }
  // No single piece is enough, so blame the one that spoiled the position first.
  for (let kept = placed.length - 2; kept >= 0; kept--) {
    if (without(placed.slice(kept)) !== "impossible") {
      return message("qpuzzler.advice.takeBackFirst", { piece: pieceName(placed[kept], puzzle) });
    }
  }
  return message("qpuzzler.advice.hopeless");
}

/** Finds for each piece the nearest one before it that has its shape, or -1. */
function twinsOf({ letters }: Cover, pieces: Pieces): number[] {
  const shapes = letters.map((letter) =>
    posesOf(pieces[letter]).map(({ shape }) => shape.join().replaceAll(letter, "#")).sort()[0]
  );
  return shapes.map((shape, piece) => shapes.slice(0, piece).lastIndexOf(shape));
}

/** Gives nothing if the count was stopped. */
export function countTilings(
  board: Board,
  pieces: Pieces,
  shouldStop: ShouldStop,
  memoryLimit: number,
): number | undefined {
  const cover = coverOf(board, pieces),
    count = isPyramid(board) ? "unsuited" : countByFrontiers(cover, shouldStop, memoryLimit);
  if (count !== "unsuited") return count;
  // Visiting every solution is slow, but it suits any board and needs next to no memory.
  const weights = weightsOf(board, cover),
    order = [...weights.keys()].filter((placement) => weights[placement] > 0);
  const { solutions, stopped } = backtrack(cover, { enough: Infinity, shouldStop, order, weights });
  return stopped ? undefined : solutions;
}

/**
 * Tells how many placements each one stands for. Those of one piece fall into groups that
 * symmetries of the empty cells map onto each other. All of a group lead to equally many tilings,
 * so its first stands for them all, and the rest for none.
 */
export function weightsOf(board: Board, { cells, placements, letters }: Cover): number[] {
  const keyOf = (points: readonly Point[]): string =>
    points.map(({ x, y }) => `${x} ${y}`).sort().join();
  const symmetries = geometryOf(board).symmetries.filter((move) =>
    keyOf(cells.map(move)) === keyOf(cells)
  );
  const weights = placements.map(() => 1);
  if (symmetries.length === 0) return weights;
  const leastImage = (number: number): string =>
    [placements[number].cells, ...symmetries.map((move) => placements[number].cells.map(move))].map(
      keyOf,
    ).sort()[0];
  const byPiece = letters.map((
    letter,
  ) => [
    ...Map.groupBy(
      [...placements.keys()].filter((number) => placements[number].letter === letter),
      leastImage,
    ).values(),
  ]);
  // A large piece rules out most, and one with no symmetry of its own saves most.
  const saving = (groups: number[][]): number =>
    groups.length === 0
      ? 0
      : placements[groups[0][0]].cells.length * groups.flat().length / groups.length;
  for (const group of byPiece.sort((a, b) => saving(b) - saving(a))[0] ?? []) {
    group.forEach((placement, index) => weights[placement] = index === 0 ? group.length : 0);
  }
  return weights;
}

/** Finds the first of the player's pieces that does not lie where the solution has it. */
export function strayPiece({ board, placed }: State, solution: Board): string | undefined {
  return placed.find((letter) =>
    cellsOf(board, letter).some((cell) => glyphAt(solution, cell) !== letter)
  );
}
