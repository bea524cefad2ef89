import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { levelFile } from "../../../../core/api/mod.ts";
import { qpuzzler } from "../../../../games/qpuzzler/game.ts";
import { BOARDS } from "../../../../games/qpuzzler/geometry.ts";
import { kirako } from "../../../release/kirako.ts";
import { piped } from "../../../support/app.ts";
import { fileWith } from "../../../support/folder.ts";

const print = (text: string, ...flags: string[]) =>
  piped(["print", "qpuzzler", fileWith(text, "puzzles.txt"), ...flags]);

const cards = (html: string, kind: string) =>
  [...html.matchAll(new RegExp(`<figure id="${kind}-(\\d+)">(.*?)</figure>`, "g"))]
    .map(([, number, body]) => ({ number: Number(number), body }));

/** Reads a flat board back from the letters that are drawn on it, whose unit is 0.026 beads. */
function boardIn(body: string) {
  const rows = BOARDS.standard.map((row) => [...row]);
  for (const [, group] of body.matchAll(/<g transform="scale\(0\.026000\)"[^>]*>(.*?)<\/g>/g)) {
    for (const [, x, y, letter] of group.matchAll(/x="([\d.]+)" y="([\d.]+)">(\w)/g)) {
      rows[Math.round(Number(y) * 0.026)][Math.round(Number(x) * 0.026)] = letter;
    }
  }
  return rows.map((row) => row.join(""));
}

const OPEN = ["AAAHHF..GGG", "AEHHFF..GCJ", "EEH....LGCJ", "E...D.LLLCJ", "E..DDDDLCCJ"];
const HOPELESS = [".A.........", ".A.........", "AA.........", "...........", "..........."];

Deno.test("a booklet shows each puzzle, and at the back the board that wins it", async () => {
  const { out: text } = await piped(["generate", "qpuzzler", "--count", "3", "--seed", "paper"]);
  const { code, out, err } = await print(text, "--level", "2-3");
  const levels = (await qpuzzler.read(levelFile("made", text))).levels.slice(1);
  assertEquals([code, err], [0, ""]);
  assertEquals(
    cards(out, "puzzle").map(({ number, body }) => [number, boardIn(body)]),
    levels.map(({ board }, index) => [index + 2, board]),
  );
  assert(out.indexOf('id="answer-2"') > out.indexOf('id="puzzle-3"'));
  for (const [index, { puzzle }] of levels.entries()) {
    const answer = boardIn(cards(out, "answer")[index].body);
    const moves = await qpuzzler.movesTo!(qpuzzler.start(puzzle!), answer.join("\n"));
    assert(Array.isArray(moves) && moves.length >= 6 && !answer.join().includes("."));
  }
});

Deno.test("a generated puzzle gets the stars of the difficulty that was ordered, on every board", async () => {
  for (const board of Object.keys(BOARDS)) {
    const order = ["--board", board, "--difficulty", "1-5", "--seed", "stars"];
    const { out } = await print((await piped(["generate", "qpuzzler", ...order])).out);
    assertEquals(out.match(/(?<=aria-label=")\d(?=\/5)/g)!.join(""), "12345", board);
    assertEquals(
      cards(out, "answer").map(({ body }) => body.match(/>[A-Z]</g)!.length),
      Array(5).fill(55),
    );
    assertEquals(out.includes("layer by layer"), board === "pyramid");
    assert(!out.includes("One of several"));
  }
});

Deno.test("titles stay text, and the page needs no other file", async () => {
  const nasty = `<script>alert("&")</script> {x} [[undo]] Őz 🧩`;
  const fields = ["Collection", "About", "Title"].map((name) => `${name}: ${nasty}`);
  const { out } = await print([...fields, ...OPEN].join("\n"), "--lang", "hu");
  const shown = out.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)));
  for (const part of [`<h1>${nasty}</h1>`, `<span>${nasty}</span>`, "Megoldások", 'lang="hu"']) {
    assertStringIncludes(shown, part);
  }
  assertEquals(out.match(/<script|src=|url\(|href="[^#]|[^\n -~]/g), null);
});

Deno.test("a puzzle that cannot be played is left out with its cause, and the others keep their numbers", async () => {
  const boards = [HOPELESS, OPEN.with(0, "AAAHHF.AGGG"), BOARDS.standard, OPEN];
  const { code, out, err } = await print(boards.map((rows) => rows.join("\n")).join("\n\n"));
  assertEquals([code, cards(out, "puzzle").map(({ number }) => number)], [0, [3, 4]]);
  assertStringIncludes(err, "It has no solution");
  assertStringIncludes(err, "Piece A has 5 beads");
  assertEquals(cards(out, "answer").map(({ body }) => body.includes("One of several")), [
    true,
    false,
  ]);

  const alone = await print(HOPELESS.join("\n"));
  assertEquals([alone.code, alone.out], [1, ""]);
});

Deno.test("a game without a booklet says so", async () => {
  const { code, err } = await piped(["print", "sokoban"]);
  assertEquals(code, 2);
  assertStringIncludes(err, "no booklet");
});

Deno.test("generate is piped into print", async () => {
  const { out: input } = await kirako(["generate", "qpuzzler", "--pieces", "iq", "--count", "4"]);
  const { out } = await kirako(["print", "qpuzzler", "-"], { input });
  assertStringIncludes(out, "<h1>Puzzle booklet</h1>");
  assertEquals(cards(out, "answer").length, 4);
});

Deno.test("boards of different widths share a line, and packs get headings", async () => {
  const { out } = await piped(["print", "qpuzzler", "pentominoes", "--level", "5-6"]);
  assertEquals(out.split('class="answers"')[0].match(/repeat\(\d/g), ["repeat(2"]);
  const { out: two } = await piped(["print", "qpuzzler", "--level", "8-9"]);
  assertEquals(two.match(/<h3>/g)!.length, 2);
});
