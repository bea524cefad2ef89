// Times the Q-Puzzler solver and generator: deno task bench qpuzzler-solver
import { seededRandom } from "../../core/api/mod.ts";
import { type Board, emptyBoard, TOYS, withPiece } from "../../games/qpuzzler/board.ts";
import { generate } from "../../games/qpuzzler/generator.ts";
import { PIECE_SETS, STANDARD_SET } from "../../games/qpuzzler/pieces.ts";
import { complete, countTilings } from "../../games/qpuzzler/solver/mod.ts";
import { coverOf } from "../../games/qpuzzler/solver/search.ts";

const pieces = PIECE_SETS.get(STANDARD_SET)!;
const standardBoard = emptyBoard(11, 5);
const SAMPLES = 2000;
const SEEDS = 50;

function timed<T>(work: () => T): { result: T; ms: number } {
  const began = performance.now();
  const result = work();
  return { result, ms: performance.now() - began };
}

function spread(times: number[]): string {
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(share * times.length) - 1].toFixed(2);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`;
}

function benchCounts(): void {
  console.log("All tilings of an empty board (the first includes the engine's warm-up)");
  const boards = [
    [STANDARD_SET, 5, 11],
    ["iq-puzzler-pro", 5, 11],
    ["pentominoes", 6, 10],
    ["pentominoes", 5, 12],
    ["pentominoes", 4, 15],
    ["pentominoes", 3, 20],
  ] as const;
  for (const [set, height, width] of boards) {
    const { result, ms } = timed(() =>
      countTilings(emptyBoard(width, height), PIECE_SETS.get(set)!, () => false, 2 ** 30)
    );
    console.log(`  ${set} ${height}x${width}: ${result} in ${ms.toFixed(0)} ms`);
  }
}

/** Pieces dropped anywhere that they fit, as a careless player would. */
function randomPosition(placed: number, seed: string): Board {
  const random = seededRandom(seed);
  let board = standardBoard;
  for (let i = 0; i < placed; i++) {
    const { placements } = coverOf(board, pieces);
    board = withPiece(board, placements[random(placements.length)], pieces);
  }
  return board;
}

function benchPositions(name: string, boards: Board[]): void {
  const runs = boards.map((board) => timed(() => complete(board, pieces)));
  const dead = runs.filter(({ result }) => result === "impossible").length;
  console.log(`  ${name} (${runs.length}, ${dead} dead): ${spread(runs.map(({ ms }) => ms))}`);
}

function benchSolutions(): void {
  console.log("One solution, or proof of none");
  const { placements } = coverOf(standardBoard, pieces);
  benchPositions(
    "1 piece, every position",
    placements.map((p) => withPiece(standardBoard, p, pieces)),
  );
  for (const placed of [2, 3, 4]) {
    const boards = Array.from({ length: SAMPLES }, (_, i) => randomPosition(placed, `bench-${i}`));
    benchPositions(`${placed} pieces at random`, boards);
  }
}

function benchGenerator(): void {
  console.log(`Generating a puzzle (${SEEDS} seeds each)`);
  for (const difficulty of [1, 2, 3, 4, 5]) {
    const times = Array.from(
      { length: SEEDS },
      (_, i) => timed(() => generate({ difficulty, seed: `flat_bench-${i}` })).ms,
    );
    console.log(`  difficulty ${difficulty}: ${spread(times)}`);
  }
}

benchCounts();
benchSolutions();

function benchOtherBoards(): void {
  for (const [name, { board, set }] of Object.entries(TOYS).slice(1)) {
    const own = PIECE_SETS.get(set)!;
    const { result, ms } = timed(() => countTilings(board, own, () => false, 2 ** 30));
    const times = coverOf(board, own).placements.map((way) =>
      timed(() => complete(withPiece(board, way, own), own)).ms
    );
    console.log(
      `${name}: ${result} tilings in ${ms.toFixed(0)} ms; with one piece placed: ${spread(times)}`,
    );
  }
}

benchOtherBoards();
benchGenerator();
