import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { cellsOf, SERIES, withPiece } from "../../../../games/qpuzzler/board.ts";
import { puzzleFor } from "../../../../games/qpuzzler/generator.ts";
import { cellName } from "../../../../games/qpuzzler/geometry.ts";
import { PIECE_SETS } from "../../../../games/qpuzzler/pieces.ts";
import { complete } from "../../../../games/qpuzzler/solver/mod.ts";
import { toy } from "../../../../games/qpuzzler/toy/mod.ts";
import { hint } from "../../../../games/qpuzzler/view.ts";
import { App } from "../../../support/app.ts";
import { fileWith, folderWith } from "../../../support/folder.ts";
import { Player } from "../../../support/player.ts";
import { KEY, mouse } from "../../../support/screen.ts";

const BOOKLET = ["AAAHHF..GGG", "AEHHFF..GCJ", "EEH....LGCJ", "E...D.LLLCJ", "E..DDDDLCCJ"];
const MISCOPIED = BOOKLET.with(3, "E....DLLLCJ");
const TO_TOY = ["qpuzzler", "toy"], FIRST_TIME = [...TO_TOY, "1", "1"];

/** Lists the holes of each piece on a board, as they would be typed. */
function holesOn(board: readonly string[]) {
  return [...new Set(board.join("").match(/[A-Z]/g))].map((letter) =>
    cellsOf(board, letter).map((cell) => cellName(board, cell)).join(" ")
  );
}

const said = (frame: { notices: { text: string }[] }) =>
  frame.notices.map(({ text }) => text).join("\n");
const labels = (frame: { list: { label: { text: string } }[] }) =>
  frame.list.map(({ label }) => label.text);

for (const [index, { id }] of toy.boards.entries()) {
  Deno.test(`${id}: a puzzle is copied by its holes, and hints lead from the verdict to the win`, async () => {
    const { board } = puzzleFor(`${id}_stuck`, 1), pieces = PIECE_SETS.get(SERIES[id].set)!;
    await using sitting = await new Player(folderWith()).sit();
    await sitting.type(...TO_TOY, String(index < 3 ? 1 : 2), String(index % 3 + 1));
    assertEquals((await sitting.type(...holesOn(board), "done")).board, board);
    const verdict = await sitting.type("hint");
    assertEquals([said(verdict), verdict.marks], [
      "This can still be finished. (hint: where do I look?)",
      [],
    ]);
    assert((await sitting.type("hint")).marks.length > 0);
    let last = sitting.frame;
    for (let asked = 0; asked < 40 && sitting.frame.screen === "play"; asked++) {
      last = sitting.frame;
      // No piece is named without its colour, and no move by its turns.
      const uncoloured = said(last).replace(/\([A-Z]\)|\b[A-Z] \([a-z -]+\)|\bA [a-z]|do I/g, "");
      assertEquals(uncoloured.match(/\b(?:[A-Z]|[MR]+)\b/g), null, said(last));
      await sitting.type("hint");
    }
    const rest = complete(last.board, pieces);
    assert(
      typeof rest !== "string" && !withPiece(last.board, rest[0], pieces).join().includes("."),
    );
    assertEquals(sitting.frame.list[2].badge, "solved");
  });
}

Deno.test("the wrong piece is named by its colour, also if a right one was laid after it", async () => {
  await using sitting = await new Player(folderWith()).sit();
  await sitting.type(...FIRST_TIME, ...holesOn(BOOKLET), "done", "b4 c4 b5 c5");
  assertStringIncludes(said(await sitting.type("A")), "belongs to the puzzle");
  assertStringIncludes(said(await sitting.type("hint")), "can still be finished");
  await sitting.type("K", "g1 h1 g2 h2", "d4 d3 e3 f3 f4");
  assertStringIncludes(
    said(await sitting.type("hint")),
    "Take off the light green (K) piece. Your other one can stay.",
  );
  assertEquals(
    (await sitting.type("hint")).board,
    BOOKLET.with(2, "EEHIII.LGCJ").with(3, "E..IDILLLCJ"),
  );
});

Deno.test("a miscopied booklet stays in the first step with its likely piece marked", async () => {
  await using sitting = await new Player(folderWith()).sit("--lang", "hu");
  const frame = await sitting.type(...FIRST_TIME, ...holesOn(MISCOPIED), "kész");
  assertEquals(frame.screen, "booklet");
  assertStringIncludes(said(frame), "Vesd össze a füzettel a halványrózsaszín (D) alakzatot");
  assertEquals((await sitting.type("D", "e4 d5 e5 f5 g5", "kész")).screen, "play");
});

Deno.test("the toy, the booklet's pieces and the player's own outlast a crash at any step", async () => {
  const player = new Player(folderWith()), holes = holesOn(BOOKLET);
  // Each copy is still running, and so has saved nothing on its way out, when the next one starts.
  await using first = await player.sit();
  const { board: half } = await first.type(...FIRST_TIME, ...holes.slice(0, 4));
  await using second = await player.sit();
  assertEquals(labels(await second.type(...TO_TOY)), [
    "A new puzzle",
    "Another toy or board",
    "No number",
  ]);
  assertEquals((await second.type("3")).board, half);
  const { board: own } = await second.type(...holes.slice(4), "done", "g1 h1 g2 h2");
  await using third = await player.sit();
  assertEquals((await third.type(...TO_TOY, "3")).board, own);
  assertEquals((await third.type("edit", "J")).board, BOOKLET.map((row) => row.replace("J", ".")));
  const last = await player.visit([], ...TO_TOY, "3", "done");
  assertEquals(last.board, own.map((row: string) => row.replace("J", ".")));
});

Deno.test("an own piece that a corrected booklet has no room for goes back to the tray", async () => {
  const start = [...FIRST_TIME, "a1 b1 c1 a2", "done", "k1 k2 k3 k4", "a4 a5 b4 b5", "edit"];
  const frame = await new Player(folderWith()).visit([], ...start, "a3 a4 a5 b5 c5", "done");
  assertEquals(frame.board, [
    "AAA.......J",
    "A.........J",
    "G.........J",
    "G.........J",
    "GGG........",
  ]);
  assertStringIncludes(said(frame), "where they still fit");
});

Deno.test("kept puzzles are listed by number, and one is played again, copied out or removed", async () => {
  const player = new Player(folderWith());
  await player.visit([], ...FIRST_TIME, ...holesOn(BOOKLET), "done", "keep", "47.", "g1 h1 g2 h2");
  await player.visit([], 1, ...TO_TOY, "toy", "2", "3", "a1 a2 b2", "keep 120");
  await player.visit(
    [],
    1,
    ...TO_TOY,
    "new",
    "a1 a2 b1",
    "keep 9",
    "menu",
    1,
    "new",
    "menu",
    "new",
    "a1 a2 b2",
  );
  await using sitting = await player.sit();
  assertEquals(labels(await sitting.type(...TO_TOY)).slice(2), [
    "No number",
    "No. 9",
    "No. 47",
    "No. 120",
  ]);
  const again = await sitting.type("5", "restart");
  assertEquals([again.board, again.title.at(-1).text], [BOOKLET, "No. 47"]);

  const file = fileWith(said(await sitting.type("copy level")));
  const { out } = await player.script(["print", "qpuzzler", file]);
  assertStringIncludes(out, "No. 47");

  await sitting.type("menu", "forget 4", "1", "forget 4", "2");
  assertEquals(labels(await player.visit([], ...TO_TOY)).length, 5);
});

Deno.test("a damaged puzzle is set aside, and one of an unknown toy is left alone", async () => {
  const stored = (toy: string, board: readonly string[]) =>
    JSON.stringify({ toy, board, number: toy });
  const home = folderWith({
    "toy/qpuzzler/choice.json": '\ufeff{ "toy": "flat" }\r\n',
    "toy/qpuzzler/1-1.json": stored("flat", BOOKLET),
    "toy/qpuzzler/1-2.json": stored("flat", BOOKLET.with(0, "AAAHHFA.GGG")),
    "toy/qpuzzler/1-3.json": stored("pyramid", []),
    "toy/qpuzzler/1-4.json": stored("cube", []),
  });
  const frame = await new Player(home).visit([], ...TO_TOY);
  assertEquals(labels(frame).slice(2), ["No. flat"]);
  assertStringIncludes(said(frame), 'does not know: "cube"');
  const names = [...Deno.readDirSync(`${home}/toy/qpuzzler`)].map(({ name }) => name);
  assertEquals([
    names.filter((name) => name.includes("damaged")).length,
    names.includes("1-4.json"),
  ], [2, true]);
});

Deno.test("a script leaves the player's puzzles alone", async () => {
  const player = new Player(folderWith());
  const { out } = await player.script(
    [],
    [...FIRST_TIME, ...holesOn(BOOKLET), "done", "hint", ""].join("\n"),
  );
  assertStringIncludes(out, "This can still be finished.");
  assertEquals(labels(await player.visit([], ...TO_TOY))[1], "IQ Puzzler Pro");
});

Deno.test("hints name a piece by its colour in Hungarian too, with the right article", async () => {
  await using sitting = await new Player(folderWith()).sit("--lang", "hu");
  const booklet = [".......DDDD", "...HH...DCC", "....HHBBIIC", ".....HBBBIC", "....JJJJIIC"];
  await sitting.type(...FIRST_TIME, ...holesOn(booklet), "kész", "g1,g2, h2", "tipp", "tipp");
  assertStringIncludes(said(await sitting.type("tipp")), "csak a narancssárga (A) ér el");
  assertStringIncludes(
    said(await sitting.type("tipp")),
    "Tedd a narancssárga (A) alakzatot a jelölt helyre: d1 e1 f1 f2.",
  );
});

Deno.test("two copies that change one puzzle both keep their pieces", async () => {
  const player = new Player(folderWith());
  await using first = await player.sit();
  await first.type(...FIRST_TIME, "a1 a2 a3 a4");
  await using second = await player.sit();
  await second.type(...TO_TOY);
  // What is laid before the puzzle is opened there is no conflict, nor is a number.
  await first.type("b1 b2 c2");
  assertEquals((await second.type("3", "keep 5")).board[0], "JF.........");
  assertEquals(said(await first.type("e1 f1 e2 f2")), "You laid the light green (K) piece.");
  assertStringIncludes(said(await second.type("k1 k2 k3 j3")), "in another window too");
  await first.type("F");
  await second.type("J");

  const opened = [];
  for (const item of ["3", "4"]) {
    const { board, title } = await player.visit([], ...TO_TOY, item);
    opened.push(`${title.at(-1).text} ${board[0]}`);
  }
  assertEquals(opened.sort(), ["No. 5 .F........A", "No. 5 J...KK....."]);
  assertEquals(labels(await player.visit([], ...TO_TOY)).length, 4);
});

Deno.test("a number that another puzzle of the board has is pointed out", async () => {
  await using sitting = await new Player(folderWith()).sit();
  assertStringIncludes(said(await sitting.type(...FIRST_TIME, "keep 13", "keep 13")), "is listed");
  assertStringIncludes(said(await sitting.type("menu", "new", "keep 13")), "has that number too");
});

async function onEmptyBoard(board = "1") {
  const home = folderWith(), app = await App.start([], { home });
  await app.send("\r");
  await app.until("I am stuck");
  await app.send(mouse("click", app.screen.find("I am stuck")));
  await app.until("Which toy");
  await app.send("1", board);
  await app.until("Step 1 of 2");
  const stored = () => {
    const file = [...Deno.readDirSync(`${home}/toy/qpuzzler`)].find(({ name }) =>
      name !== "choice.json"
    );
    return file && JSON.parse(Deno.readTextFileSync(`${home}/toy/qpuzzler/${file.name}`)).board;
  };
  return { app, stored, [Symbol.asyncDispose]: () => app[Symbol.asyncDispose]() };
}

function holeOn(app: App, name: string) {
  const lines = app.screen.lines(), header = lines.find((line) => /a +b +c +d/.test(line))!;
  return {
    x: header.indexOf(` ${name[0]}`) + 1,
    y: lines.findIndex((line) => line.trimStart().startsWith(`${name[1]} `)),
  };
}

Deno.test("pieces are laid by dragging, by clicking holes and from the tray, and Enter does the rest", async () => {
  await using table = await onEmptyBoard();
  const { app } = table, hole = (name: string) => holeOn(app, name);
  await app.send("\r");
  await app.until("still empty");
  await app.send(mouse("click", hole("a2")), mouse("drag", hole("a1")), mouse("drag", hole("c1")));
  await app.send(mouse("click", hole("c1")).replace("M", "m"));
  await app.until("You laid the orange (A) piece.");
  for (const name of ["k1", "e3", "e3", "j1", "i1", "i2", "i3"]) {
    await app.send(mouse("click", hole(name)));
  }
  for (const name of ["k2", "k3", "k4", "k5"]) await app.send(mouse("click", hole(name)));
  await app.send(mouse("rightClick", hole("k5")), "K O a4\r", "\x1a");
  assertEquals(table.stored(), [
    "AAA.....GGG",
    "A.......G.J",
    "........G.J",
    "..........J",
    "..........J",
  ]);

  await app.send("\r");
  await app.until("Step 2 of 2");
  await app.send("b2 b3 a3\r", "a4 b4 b5 c5 d5\r", "\r");
  await app.until("Take off");
  await app.send("\r");
  await app.until("Now it can be finished.");
  await app.send("\r");
  await app.until("This can still be finished. (Enter: where do I look?)");
});

Deno.test("arrows and Space lay an upright piece across the layers of the pyramid", async () => {
  await using table = await onEmptyBoard("3");
  const { right, down, up } = KEY;
  await table.app.send(right, " ", right, down, " ", up, right, right, right, right, " ");
  await table.app.until("That is the white (F) piece.");
  await table.app.send("\r");
  assertEquals(table.stored().slice(0, 2).map((row: string) => row.slice(0, 8)), [
    "F.... F.",
    ".F... ..",
  ]);
});

Deno.test("Space as the first key calls up the cursor, and Ctrl+Z unmarks before it undoes", async () => {
  await using table = await onEmptyBoard();
  const { app } = table, { right, down } = KEY;
  await app.send(" ", " ", down, " ", right, " ", "\r");
  await app.until("You laid the white (F) piece.");
  await app.send(right, " ", right, " ");
  await app.until("> c2 d2");
  const keyBar = app.screen.lines().at(-1)!;
  assertEquals(["Space mark", "R turn"].map((key) => keyBar.includes(key)), [true, false]);
  await app.send("\x1a", "\x1a");
  await app.until("^Z undo");
  assertEquals(table.stored()[1], "FF.........");
  await app.send("\x1a", "\t");
  await app.until("R turn");
  assertEquals(table.stored(), undefined);
});

Deno.test("a drag that ends on a piece says so, and lays no smaller piece", async () => {
  await using table = await onEmptyBoard();
  const { app } = table, hole = (name: string) => holeOn(app, name);
  await app.send("a1 a2 b1 b2\r");
  await app.send(mouse("click", hole("f1")), mouse("drag", hole("b1")));
  await app.send(mouse("click", hole("b1")).replace("M", "m"));
  await app.until("b1 is not an empty hole.");
  assertEquals(table.stored()[0], "KK.........");
});

Deno.test("holes that make no piece are refused with the cause, and change nothing", async () => {
  await using sitting = await new Player(folderWith()).sit();
  const { board } = await sitting.type(...FIRST_TIME, "A1 a2  B2");
  for (
    const [line, cause] of [
      ["e1 e2 f2", "the white (F) piece, but it is down already"],
      ["e1 e2", "Mark the other holes"],
      ["e1 k5", "No piece that is left"],
      ["b1 b2 c2", "b2 is not an empty hole"],
      ["e1 e2 e3 e9", "e9"],
    ]
  ) {
    assertStringIncludes(said(await sitting.type(line)), cause);
    assertEquals(sitting.frame.board, board);
  }
});

Deno.test("refusals, placed help and the plain hint name pieces by colour", async () => {
  await using sitting = await new Player(folderWith()).sit();
  await sitting.type(...FIRST_TIME, ...holesOn(BOOKLET), "done");
  const cases = [
    ["A", "A (orange) belongs"],
    ["K", "K (light green) is not on"],
    ["K O a1", "K (light green) overlaps A (orange), E (dark green)"],
    ["A?", "A (orange) is already"],
    ["K?", "Lay the light green (K) piece as shown, on "],
  ];
  for (const [line, text] of cases) assertStringIncludes(said(await sitting.type(line)), text);

  const state = toy.own.start!({ board: BOOKLET, pieces: PIECE_SETS.get("qpuzzler") });
  assertEquals(hint(state, state, "K O b4")?.message.params?.cells, "b4 b5 c4 c5");
});

Deno.test("the first step's keys stand apart in its help, and its pyramid is not tiny", async () => {
  await using app = await App.start([]);
  for (const item of ["Q-Puzzler", "I am stuck"]) {
    await app.send(mouse("click", app.screen.find(item)));
  }
  await app.send("1", "3");
  assertMatch(app.screen.text(), /a {3}b {3}c {3}d {3}e/);
  await app.send("\x1bOP");
  assertMatch(app.screen.text(), /\n *\n +While you copy/);
});
