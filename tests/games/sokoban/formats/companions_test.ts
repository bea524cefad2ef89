import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { parseMoves } from "../../../../games/sokoban/formats/notation.ts";
import { App, jsonLines, piped } from "../../../support/app.ts";
import { CORRIDOR, fileWith, folderWith } from "../../../support/folder.ts";

const YARD = ["#######", "#     #", "# $ . #", "#@$ . #", "#######"],
  YARD_TEXT = `${YARD.join("\n")}\n`;
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;
const levels = async (path: string) =>
  jsonLines((await piped(["levels", "sokoban", path, "--json"])).out);
const wins = async (path: string) =>
  jsonLines((await piped(["import", "sokoban", path, "--json"])).out)[0].winning;

Deno.test("a .sol file is its level's solution, by either name and in a folder", async () => {
  for (
    const [level, solution] of [["yard.sok", "yard.sol"], ["yard.xsb", "YARD.SOL"], [
      "yard.1",
      "yard.1.sol",
    ]]
  ) {
    for (const text of ["2R2lu2R", "Solution\r\nRRll\r\nuRR\r\n", `${YARD_TEXT}\nRRlluRR\n`]) {
      const folder = folderWith({ [level]: YARD_TEXT, [solution]: text, "zoo.xsb": CORRIDOR });
      for (const name of [level, solution, ""]) {
        assertEquals(await wins(`${folder}/${name}`), 1, name);
      }
      assertEquals((await levels(folder)).map(({ title }) => title), [level, "zoo.xsb"]);
    }
  }
});

Deno.test("the solutions of several levels go by their order, or get a warning and cost no level", async () => {
  const beside = (text: string) =>
    `${folderWith({ "a.sok": `${YARD_TEXT}\n${CORRIDOR}`, "a.sol": text })}/a.sok`;
  for (const text of ["RRlluRR\nrRR\n", "1\nRRll\nuRR\n\n2\nrRR\n"]) {
    assertEquals(await wins(beside(text)), 2, text);
  }
  for (const text of ["rRR\n", "\0\0"]) {
    const { code, out, err } = await piped(["levels", "sokoban", beside(text)]);
    assertEquals([code, out.includes("2 levels"), err.includes("a.sol")], [0, true, true]);
  }
});

Deno.test("a pasted solution may have a heading and scores, but no slip", async () => {
  for (
    const text of [
      "Solution/Moves 7/4\nRRlluRR\n",
      "Solution (7/4): RRlluRR",
      "Level 12\nAuthor: Lu\n\n2R2l\nu2R\nMoves: 7\nPushes: 4",
    ]
  ) {
    assertEquals(parseMoves(text), [..."RRlluRR"]);
  }
  for (const text of ["RRll\nuRxR", "A\nRRll\nor else\nuRR", `${YARD_TEXT}\nRRlluRR`]) {
    assert("refusal" in parseMoves(text), text);
  }
  await using app = await App.start(["sokoban", fileWith(YARD_TEXT)]);
  await app.send(pasted("Solution/Moves 7/4\nRRlluRR\n"));
  await app.until("All delivered");
});

Deno.test("a link that holds a board is that level, from a file or pasted", async () => {
  const encoded = `https://a.example/#play?map=${
    encodeURIComponent(YARD.join("\n"))
  }&title=The+yard`;
  for (
    const link of [
      "http://a.example/?w=7&h=5&lvl=HHHHHHH|H_____H|H_$_._H|Ha$_._H|HHHHHHH",
      `Try this: https://a.example/?level=7#|#5-#|#-$-.-#|#@$-.-#|7#`,
      `https://a.example/?${new URLSearchParams({ map: YARD.join("|") })}`,
      encoded,
    ]
  ) assertEquals((await levels(fileWith(link))).map(({ board }) => board), [YARD], link);
  assertEquals((await levels(fileWith(`${CORRIDOR}URL: ${encoded}\n`))).length, 1);
  assertEquals((await piped(["levels", "sokoban", fileWith("http://a.example/?a=1|2")])).code, 1);
  await using app = await App.start([]);
  await app.send(pasted(encoded));
  await app.until("The yard");
});

Deno.test("SOK has a title line above each board, and the exact titles read back", async () => {
  const ids = ["#01", "a: b", "lurd", ""];
  const xml = `<SokobanLevels><LevelCollection>${
    ids.map((id) => `<Level Id="${id}"><L>#@$.#</L></Level>`).join("")
  }</LevelCollection></SokobanLevels>`;
  const { out } = await piped(["convert", "sokoban", fileWith(xml, "a.slc"), "--to", "sok"]);
  assertEquals([...out.matchAll(/^(.+)\n\n#@/gm)].map(([, line]) => line), [
    "01",
    "a b",
    "Level 3",
    "Level 4",
  ]);
  assertEquals((await levels(fileWith(out))).map(({ title }) => title), ids);
});

Deno.test("collections of one name in a folder are told apart", async () => {
  const text = `Collection: Mine\n\n1\n${CORRIDOR}\n2\n${YARD_TEXT}`;
  const folder = folderWith({ "old.sok": text, "new.sok": text });
  assertMatch(
    (await piped(["levels", "sokoban", folder])).out,
    /^Mine \(new.sok\)$[^]*^Mine \(old.sok\)$/m,
  );
  await using app = await App.start(["sokoban", folder]);
  assertStringIncludes(app.screen.text(), "Mine (old.sok)");
});
