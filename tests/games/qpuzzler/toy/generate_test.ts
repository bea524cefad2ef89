import { assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { levelFile } from "../../../../core/api/mod.ts";
import { withoutPieces } from "../../../../games/qpuzzler/board.ts";
import { qpuzzler } from "../../../../games/qpuzzler/game.ts";
import { BOARDS, geometryOf } from "../../../../games/qpuzzler/geometry.ts";
import { PIECE_SETS } from "../../../../games/qpuzzler/pieces.ts";
import { countTilings } from "../../../../games/qpuzzler/solver/mod.ts";
import { piped } from "../../../support/app.ts";

const generate = (...flags: string[]) => piped(["generate", "qpuzzler", ...flags]);

Deno.test("every board with either toy's pieces gives puzzles with one solution, also when joined", async () => {
  const orders = Object.entries(BOARDS).flatMap(([name, rows]) =>
    ["iq-puzzler-pro", "qpuzzler"].map((set) => ({ name, rows, set }))
  ).reverse();
  let joined = "";
  for (const { name, set } of orders) {
    joined += (await generate("--board", name, "--pieces", set, "--seed", "a")).out;
  }
  const { levels } = await qpuzzler.read(levelFile("joined", joined));
  assertEquals(
    levels.map(({ puzzle }) => {
      const { board, pieces } = puzzle!;
      const solutions = countTilings(board, pieces, () => false, 2 ** 28);
      return [withoutPieces(board, Object.keys(pieces)), pieces, solutions];
    }),
    orders.map(({ rows, set }) => [rows, PIECE_SETS.get(set), 1]),
  );
});

Deno.test("the options and the prefix of a seed name the same level", async () => {
  for (
    const [seed, ...flags] of [
      ["pyramid_k", "--board", "pyramid"],
      ["diagonal_k", "--board", "Diagonal"],
      ["iq-flat_k", "--pieces", "IQ Puzzler Pro"],
      ["iq-pyramid_k", "--pieces", "iq", "--board", "pyramid"],
      ["flat_k", "--pieces", "Kanoodle"],
      ["flat_k", "--pieces", "Q-Puzzler"],
    ]
  ) {
    const { out } = await generate("--difficulty", "1", "--seed", "k", ...flags);
    assertStringIncludes(out, `Seed ${seed},`);
    assertEquals(out, (await generate("--difficulty", "1", "--seed", seed, ...flags)).out);
  }
});

Deno.test("a range of difficulties is shared out evenly, the easiest first", async () => {
  const grades = async (...flags: string[]) =>
    (await generate(...flags)).out.match(/(?<=difficulty )\d/g)!.join("");
  assertEquals(await grades("--difficulty", "1-3", "--count", "6"), "112233");
  assertEquals(await grades("--difficulty", "1-2"), "12");
  assertEquals(await grades("--difficulty", "1-3", "--count", "2"), "13");
});

Deno.test("options that cannot be met are refused with what can", async () => {
  for (
    const [words, ...args] of [
      ["standard, flat, 5x11, pyramid, triangle, diagonal", "qpuzzler", "--board", "cube"],
      ["lonpos, kanoodle, iq-puzzler-pro", "qpuzzler", "--pieces", "pentominoes"],
      ["take pyramid_ off", "qpuzzler", "--board", "triangle", "--seed", "pyramid_a"],
      ["no choice of --board", "sokoban", "--board", "pyramid"],
      ["0-9", "qpuzzler", "--difficulty", "0-9"],
    ]
  ) {
    const { code, out, err } = await piped(["generate", ...args]);
    assertEquals([code, out], [2, ""]);
    assertStringIncludes(err, words);
  }
});

Deno.test("the same options start an endless game", async () => {
  const { out } = await piped(["qpuzzler", "--board", "triangle", "--difficulty", "1"]);
  assertStringIncludes(out, "triangle_");
});

Deno.test("no puzzle comes twice, not even turned, and each still has the level of its seed", async () => {
  const order = ["--board", "pyramid", "--difficulty", "1"];
  const { out, err } = await generate(...order, "--seed", "d", "--count", "8");
  const { levels } = await qpuzzler.read(levelFile("made", out));
  const { cells, symmetries } = geometryOf(BOARDS.pyramid);
  const images = levels.flatMap(({ board }) =>
    [cells, ...symmetries.map((move) => cells.map(move))].map((image) =>
      image.map(({ x, y }) => board[y][x]).join("")
    )
  );
  assertEquals([new Set(images).size, err], [8 * 8, ""]);
  const last = levels.at(-1)!, [seed] = last.title!.match(/pyramid_d\.\d+/)!;
  assertNotEquals(seed, "pyramid_d.8");
  assertStringIncludes((await generate(...order, "--seed", seed)).out, last.board[0]);
});

Deno.test("a generator that has run out says so once, and still gives all that was ordered", async () => {
  const { likeness } = qpuzzler;
  qpuzzler.likeness = () => "";
  try {
    const { out, err } = await generate("--difficulty", "1", "--count", "3");
    assertEquals([out.match(/^Title:/gm)!.length, err.match(/run out/g)!.length], [3, 1]);
  } finally {
    qpuzzler.likeness = likeness;
  }
});
