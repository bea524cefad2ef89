import { assert, assertEquals, assertMatch } from "@std/assert";
import { levelFile, seededRandom, shuffled } from "../../../core/api/mod.ts";
import {
  cellsOf,
  emptyBoard,
  TOYS,
  unplacedLetters,
  withPiece,
} from "../../../games/qpuzzler/board.ts";
import { read } from "../../../games/qpuzzler/formats/read.ts";
import { BOARDS } from "../../../games/qpuzzler/geometry.ts";
import { beadsOf, PIECE_SETS, type Pieces } from "../../../games/qpuzzler/pieces.ts";
import { complete, countTilings } from "../../../games/qpuzzler/solver/mod.ts";
import { backtrack, coverOf, workBound } from "../../../games/qpuzzler/solver/search.ts";
import { piped } from "../../support/app.ts";
import { fileWith, folderWith } from "../../support/folder.ts";

const count = (board: readonly string[], pieces: Pieces) =>
  countTilings(board, pieces, () => false, 2 ** 30);
const toys = Object.entries(TOYS).map(([name, { board, set }]) => ({
  name,
  board,
  pieces: PIECE_SETS.get(set)!,
}));

/** Knows the pyramid by coordinates alone: a piece lies along two steps that are at right angles. */
function bruteForce(board: readonly string[], pieces: Pieces): number {
  const starts = [0, 6, 11, 15, 18];
  const spots = cellsOf(board, ".").map(({ x, y }) => {
    const z = board[0].includes(" ") ? starts.findLastIndex((start) => start <= x) : 0;
    return [2 * (x - starts[z]) + z, 2 * y + z, z];
  });
  const planes = [[[2, 0, 0], [0, 2, 0]], [[1, 1, 1], [-1, -1, 1]], [[1, -1, 1], [-1, 1, 1]]];
  const frames = planes.flatMap(([u, v]) => [[u, v], [v, u]]).flatMap(([u, v]) =>
    [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(([a, b]) => [u.map((n) => n * a), v.map((n) => n * b)])
  );
  const fill = (free: number[][], letters: string[]): number => {
    if (free.length === 0) return 1;
    const names = new Set(free.map(String));
    return letters.reduce((sum, letter) => {
      const beads = beadsOf(pieces[letter]);
      const ways = new Set(
        frames.flatMap(([u, v]) =>
          beads.map((first) =>
            beads.map(({ x, y }) =>
              String(free[0].map((n, i) => n + (x - first.x) * u[i] + (y - first.y) * v[i]))
            ).sort()
          )
        ).filter((way) => way.every((name) => names.has(name))).map((way) => way.join(" ")),
      );
      const others = letters.filter((other) => other !== letter);
      return [...ways].reduce(
        (sum, way) =>
          sum + fill(free.filter((spot) => !way.split(" ").includes(String(spot))), others),
        sum,
      );
    }, 0);
  };
  return fill(spots, unplacedLetters(board, pieces));
}

Deno.test("the other boards have their known placements and tilings", () => {
  assertEquals(toys.slice(1).map(({ board, pieces }) => coverOf(board, pieces).placements.length), [
    1646,
    2004,
    1644,
    2116,
  ]);
  assertEquals([1, 3, 4].map((toy) => count(toys[toy].board, toys[toy].pieces)), [
    2448,
    32288,
    1376400,
  ]);
});

Deno.test("counts agree with a brute force on part-filled boards of every kind", () => {
  const random = seededRandom("boards"), counts = new Set<number | undefined>();
  for (const { board: empty, pieces } of toys) {
    for (let round = 0; round < 8; round++) {
      const cover = coverOf(empty, pieces), order = shuffled([...cover.placements.keys()], random);
      const kept = shuffled(backtrack(cover, { enough: 1, order }).first!, random).slice(
        5 + round % 2,
      );
      const board = kept.reduce(
        (rows, placement) => withPiece(rows, cover.placements[placement], pieces),
        empty,
      );
      counts.add(count(board, pieces));
      assertEquals(count(board, pieces), bruteForce(board, pieces), board.join("\n"));
    }
  }
  assert(counts.size > 1);
});

Deno.test("a symmetric hole in the pyramid is counted whole", () => {
  const board = [
    "##### #### ... .. .",
    "##### #### ... ..  ",
    "##### #### ...     ",
    "##### ####         ",
    "#####              ",
  ];
  const pieces = { A: ["AAA"], B: ["B.", "BB"], C: ["CC"], D: ["DD"], E: ["EE", "EE"] };
  assertEquals(count(board, pieces), bruteForce(board, pieces));
  assert(count(board, pieces)! > 8);
});

Deno.test("dominoes on a board without two opposite corners are refuted with little work", () => {
  for (const [width, height] of [[6, 4], [8, 6]]) {
    const board = emptyBoard(width, height).map((row, y) =>
      y === 0 ? `#${row.slice(1)}` : y === height - 1 ? `${row.slice(1)}#` : row
    );
    const letters = [..."ABCDEFGHIJKLMNOPQRSTUVW"].slice(0, width * height / 2 - 1);
    const pieces = Object.fromEntries(letters.map((letter) => [letter, [letter + letter]]));
    assertEquals(
      complete(board, pieces, workBound(width === 6 ? 100_000 : 25_000_000)),
      "impossible",
    );
  }
});

Deno.test("a Board line gives the outline, however the rows are spaced, and a faulty row is named", async () => {
  const boards = async (text: string) =>
    (await read(levelFile("a.txt", text))).levels.map(({ board, problem }) =>
      problem?.line ?? board
    );
  const rows = (board: readonly string[], gone: RegExp) =>
    board.map((row) => row.replace(gone, "")).join("\n");
  assertEquals(
    await boards(
      `board: Pyramid\n\n${rows(BOARDS.pyramid, / +$/)}\n\n${rows(BOARDS.pyramid, / /g)}`,
    ),
    [BOARDS.pyramid, BOARDS.pyramid],
  );
  assertEquals(await boards(`Board: triangle\n${rows(BOARDS.triangle, /#/g)}`), [BOARDS.triangle]);
  assertEquals(
    await boards(`Board: pyramid\n${rows(BOARDS.pyramid.with(2, "..... .... .."), / +$/)}`),
    [4],
  );
});

Deno.test("a pyramid is played by naming cells, and a list may stop when one way is left", async () => {
  const { out } = await piped(
    ["qpuzzler", "pyramid-school", "--level", "1"],
    "J a1 b1\nJ z9\nJ o1 o1\nj O1\n",
  );
  assertMatch(out, /would overlap|overlap[^]*"z9" is no cell[^]*named twice[^]*SOLVED/);
});

Deno.test("hints, the generator, the editor and export work on every board", async () => {
  for (const [index, { name }] of toys.entries()) {
    const [here, there] = [folderWith(), folderWith()];
    assertMatch(
      (await piped(["qpuzzler", "--seed", `${name}_a`, "--difficulty", "1"], "hint\n".repeat(24), {
        home: here,
      })).out,
      /SOLVED/,
      name,
    );
    const file = fileWith((await piped(["export", "qpuzzler"], "", { home: here })).out);
    assertMatch(
      (await piped(["import", "qpuzzler", file], "", { home: there })).out,
      /[1-9] levels? newly solved/,
      name,
    );
    assertMatch(
      (await piped(["edit", "qpuzzler", file], "details\ntitle\nMine\nback\nsave\n")).out,
      /1 solution[^]*Saved/,
      `${name} ${index}`,
    );
  }
});
