import { assertEquals, assertRejects } from "@std/assert";
import { InputError, LIMITS } from "../../../../core/api/mod.ts";
import { boards, faults, ONE, read, TWO } from "./reading.ts";

const SPELLINGS: Record<string, string[]> = {
  "dashes and underscores": ["--######-", "__#@-$.#_", "--######-"],
  "letters": ["######", "#p b.#", "######"],
  "counts, a row a line": ["6#", "#@-$.#", "6#"],
  "counts on one line": ["6#|#@ $.#|2(3#)|"],
  "an indent": TWO.map((row) => `    ${row}  `),
  "tabs for the indent": ["\t######", "        #@ $.#", "\t######"],
  "no-break spaces": ["######", "#@\u00a0$.#", "######"],
  "mail quotes": TWO.map((row) => `> > ${row}`),
  "rules above and below": ["------", ...TWO, "------"],
};

for (const [name, lines] of Object.entries(SPELLINGS)) {
  Deno.test(`a board reads the same with ${name}`, async () => {
    assertEquals(await boards(lines), [TWO]);
  });
}

Deno.test("odd boards are valid", async () => {
  for (
    const board of [
      ["######", "#+$  #", "#    #", "######"],
      ["#@$.#"],
      ["#####", " @$.", "#####"],
      ["@$."],
      ["*****", "*@$.*", "*****"],
    ]
  ) {
    assertEquals(await boards(board), [board]);
    assertEquals(await faults(board), [undefined]);
  }
});

Deno.test("a dash is an empty row inside a board", async () => {
  assertEquals(await boards(" *", "-", ONE), [[" *", "", ...ONE]]);
});

Deno.test("a bad level keeps its place, with cause and line", async () => {
  const bad = ["# $.#", "#@@$.#", "#@$$.#", "# @ #", "#@x$.#", "#@$.(#"];
  const lines = bad.flatMap((row) => ["#####", row, "#####", ""]);
  assertEquals(await faults(lines, ONE), [
    "noPlayer:1",
    "manyPlayers:5",
    "boxesAndGoals:9",
    "noBoxes:13",
    "unknownCell:18",
    "brackets:22",
    undefined,
  ]);
});

Deno.test("a typo in the first row is reported and not taken for a title", async () => {
  assertEquals(await faults("##x##", "#@$.#", "#####"), ["unknownCell:1"]);
});

Deno.test("rules and framed headings are no levels", async () => {
  const banner = ["############", "# My cases #", "############"];
  assertEquals(await boards(banner, "", ONE, "", "* * *", "", "#########", "", TWO), [ONE, TWO]);
});

Deno.test("the largest board is read, and one cell more is not", async () => {
  const lines = ["#@$.252#|255(256#|)", "", "#@$.253#", "", "#@$.#|256(#|)"];
  assertEquals(await faults(lines), [undefined, "boardTooLarge:3", "boardTooLarge:5"]);
  assertEquals(await faults(Array(2000).fill("#@$.#"), "", ONE), ["boardTooLarge:1", undefined]);
});

Deno.test("files past a limit are refused", async () => {
  const refused = (text: string, key: string) => assertRejects(() => read(text), InputError, key);
  await refused("999999999#", "boardTooLarge");
  await refused(`${"9".repeat(400)}#`, "boardTooLarge");
  await refused("99(99(99(99(99(#)))))", "boardTooLarge");
  await refused(`${"(".repeat(33)}#@$.#${")".repeat(33)}`, "groupsTooDeep");
  await refused("#@$.252#|255(256#|)\n\n".repeat(300), "fileTooBig");
  await refused("#@$.#\n\n".repeat(LIMITS.levels + 1), "tooManyLevels");
  await refused(`#@$.#\n${"\nSolution\n499999(lr)\n".repeat(20)}`, "fileTooBig");
  assertEquals(await boards(`${"(".repeat(32)}#@$.#${")".repeat(32)}`), [["#@$.#"]]);
});

Deno.test("boards of one line each need no blank line between them", async () => {
  assertEquals(await boards("5#|#@$.#|5#", "6#|#@-$.#|6#|", "5#|#p$.#|5#"), [ONE, TWO, ONE]);
  assertEquals(await boards("5#|#@$.#|", "5#"), [ONE]);
  assertEquals(await faults("5#|", "#@$.#|", "#@$.#|"), ["manyPlayers:1"]);
});

Deno.test("a remark beside a row is a note, and costs no row", async () => {
  const { levels } = await read("#####  ; roof", "#@$.#;here", "#####");
  assertEquals(levels.map(({ board, notes }) => [board, notes]), [[ONE, "roof\nhere"]]);
});
