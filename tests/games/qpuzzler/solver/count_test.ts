import { assert, assertEquals } from "@std/assert";
import { seededRandom, shuffled } from "../../../../core/api/mod.ts";
import {
  type Board,
  cellsOf,
  emptyBoard,
  withoutPieces,
  withPiece,
} from "../../../../games/qpuzzler/board.ts";
import { beadsOf, orient, PIECE_SETS, type Pieces } from "../../../../games/qpuzzler/pieces.ts";
import { complete, countTilings } from "../../../../games/qpuzzler/solver/mod.ts";
import { backtrack, coverOf } from "../../../../games/qpuzzler/solver/search.ts";
import { SOLVED, STANDARD } from "../fixtures.ts";

const count = (board: Board, pieces: Pieces, bytes = 2 ** 30) =>
  countTilings(board, pieces, () => false, bytes);

/** Shares nothing with the solvers but the turning of shapes. */
function bruteForce(free: string[], shapes: (readonly string[])[]): number {
  if (shapes.length === 0) return 1;
  const covers = new Set<string>();
  for (const turns of ["", "R", "RR", "RRR", "M", "MR", "MRR", "MRRR"]) {
    const beads = beadsOf(orient(shapes[0], turns));
    for (const cell of free) {
      const [x, y] = cell.split(",").map(Number);
      const cells = beads.map((bead) => `${x + bead.x - beads[0].x},${y + bead.y - beads[0].y}`);
      if (cells.every((wanted) => free.includes(wanted))) covers.add(cells.join(" "));
    }
  }
  return [...covers].map((cover) => cover.split(" "))
    .reduce(
      (sum, cells) =>
        sum + bruteForce(free.filter((cell) => !cells.includes(cell)), shapes.slice(1)),
      0,
    );
}

Deno.test("the published counts are reproduced", () => {
  const published = [
    ["qpuzzler", 5, 11, 371_020],
    ["iq-puzzler-pro", 5, 11, 4_331_140],
    ["pentominoes", 6, 10, 9356],
    ["pentominoes", 12, 5, 4040],
    ["pentominoes", 4, 15, 1472],
    ["pentominoes", 3, 20, 8],
  ] as const;
  for (const [set, height, width, tilings] of published) {
    assertEquals(count(emptyBoard(width, height), PIECE_SETS.get(set)!), tilings);
  }
});

Deno.test("both solvers agree with brute force, on holes with the right and the wrong pieces", () => {
  const random = seededRandom("brute");
  const counts = new Set<number>();
  for (let i = 0; i < 300; i++) {
    const letters = shuffled(Object.keys(STANDARD), random);
    const missing = 1 + random(4);
    const board = withoutPieces(SOLVED, letters.slice(0, missing)).map((row) =>
      row.replace(/\w/g, "#")
    );
    const given = letters.slice(i % 2, i % 2 + missing);
    const pieces = Object.fromEntries(given.map((letter) => [letter, STANDARD[letter]]));
    const free = cellsOf(board, ".").map(({ x, y }) => `${x},${y}`);
    if (Object.values(pieces).flatMap(beadsOf).length !== free.length) continue;
    const expected = bruteForce(free, Object.values(pieces));
    assertEquals(count(board, pieces), expected);
    assertEquals(backtrack(coverOf(board, pieces), { enough: Infinity }).solutions, expected);
    counts.add(expected);
  }
  assert(counts.has(0) && counts.size > 2);
});

Deno.test("the counts for every place of one piece add up, and the search agrees on the dead", () => {
  const empty = emptyBoard(11, 5);
  const boards = coverOf(empty, { L: STANDARD.L }).placements
    .map((placement) => withPiece(empty, placement, STANDARD));
  const counts = boards.map((board) => count(board, STANDARD)!);
  assertEquals(counts.reduce((sum, ways) => sum + ways), 371_020);
  assertEquals(
    boards.map((board) => complete(board, STANDARD) === "impossible"),
    counts.map((ways) => ways === 0),
  );
});

Deno.test("boards of more than 64 cells are counted, long or wide", () => {
  const bars = (letters: string) =>
    Object.fromEntries([...letters].map((letter) => [letter, [letter.repeat(8)]]));
  // Bars of 8 cover 4 x 24 in one pattern, slabs cover 8 x 12 in three; any lettering will do.
  assertEquals(count(emptyBoard(24, 4), bars("ABCDEFGHIJKL")), 479_001_600);
  const slabs = Object.fromEntries(
    [..."ABC"].map((letter) => [letter, Array(4).fill(letter.repeat(8))]),
  );
  assertEquals(count(emptyBoard(12, 8), slabs), 3 * 6);
});

Deno.test("short of memory the count is still right, and a stopped one gives nothing", () => {
  const board = withoutPieces(SOLVED, [..."ABCDFHIK"]);
  assertEquals(count(board, STANDARD, 100), count(board, STANDARD));
  assertEquals(countTilings(emptyBoard(11, 5), STANDARD, () => true, 2 ** 30), undefined);
  assertEquals(count(SOLVED, STANDARD), 1);
});
