import { assert, assertEquals } from "@std/assert";
import { type Plugin, type Scene, seededRandom } from "../../../core/api/mod.ts";
import { indexAt, scrollAxis } from "../../../plugins/renderers/ansi/guides.ts";
import { App, jsonLines, piped } from "../../support/app.ts";
import { mouse } from "../../support/screen.ts";
import { NONOGRAM, showing, SUDOKU, TWO_GRIDS } from "./scene_fixtures.ts";

function open(scene: Scene, columns: number, rows: number, flags: string[] = [], more?: Plugin) {
  const plugins = [showing(scene), ...more ? [more] : []];
  const env = { COLORTERM: "truecolor" };
  return App.start(["demo", ...flags], { plugins, size: { columns, rows }, env });
}

/** The rows between the title and the notices, without the margin around them. */
function stage(app: App) {
  const lines = app.screen.lines().slice(1, -3).filter(Boolean);
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin));
}

async function printed(scene: Scene, ...flags: string[]) {
  return (await piped(["demo", ...flags], "", { plugins: [showing(scene)] })).out;
}

Deno.test("a Sudoku has digits, a frame and dividers", async () => {
  await using app = await open(SUDOKU, 80, 24);
  assertEquals(stage(app).slice(0, 7), [
    "    a  b  c   d  e  f   g  h  i",
    "  ╭─────────┬─────────┬─────────╮",
    "1 │▸1◂ 2  · │ ·  5  · │ ·  8  · │",
    "2 │ ·  ·  6 │ ·  8  · │ 1  ·  · │",
    "3 │ 7  ·  · │ 1  ·  · │ 4  ·  6 │",
    "  ├─────────┼─────────┼─────────┤",
    "4 │ ·  3  · │ ·  ·  7 │ ·  9  · │",
  ]);
  const { x, y } = app.screen.find("7 │ ·  9");
  await app.send(mouse("click", { x: x + 7, y }));
  app.screen.find("Clicked 7,3");
});

Deno.test("a Nonogram has clues before its lines, and labels after them", async () => {
  await using app = await open(NONOGRAM, 40, 12, ["--theme", "ascii"]);
  assertEquals(stage(app), [
    "           1",
    "     2 4 1 112 10",
    "2 1 #<##x . ##|.  1",
    "  6 ##########|## 2",
    "1 1 . ##. . x |.  3",
    " 10 . ##. . . |.  4",
    "    a b c d e  f",
  ]);
});

Deno.test("marks and the pointer reach every grid", async () => {
  await using app = await open(TWO_GRIDS, 44, 14);
  const { x, y } = app.screen.find("↑");
  assert(x > app.screen.find("Theirs").x);
  await app.send(mouse("click", { x: x - 4, y }));
  app.screen.find("Clicked 4,1");
});

Deno.test("a mark's text lies over a cell and leaves the rest of its picture", async () => {
  const scene: Scene = {
    status: [],
    board: [[{ role: "floor", glyph: " " }, { role: "box", glyph: "$" }, {
      role: "floor",
      glyph: " ",
    }]],
    marks: [{ x: 1, y: 0, kind: "hint", text: "A" }, {
      x: 2,
      y: 0,
      kind: "hint",
      direction: "right",
    }],
  };
  await using app = await open(scene, 40, 12);
  app.screen.find("│ A  │  →");
  assert((await printed(scene)).includes("\nA = row 1, column 2\n"));
});

Deno.test("grids go on below when the screen is narrow, and scroll as one when they must", async () => {
  const strips = (height: number): Scene => ({
    status: [],
    board: Array.from({ length: height }, () => Array(30).fill({ role: "slot", glyph: "." })),
    grids: [0, 15].map((x) => ({ x, y: 0, width: 15, height })),
  });
  await using wrapped = await open(strips(2), 40, 12);
  assertEquals(stage(wrapped).map((line) => line.length), [29, 29, 29, 29]);
  await using scrolled = await open(strips(6), 40, 12);
  assertEquals(stage(scrolled).length, 6);
  assert(stage(scrolled).some((line) => line.endsWith("→")));
});

Deno.test("a theme redraws a role, and recolours a game's look", async () => {
  const looks = { slot: { art: ["~ "] }, "demo.written": { colors: { fg: "#123456" } } };
  const theme = { id: "waves", api: 1, themes: [{ id: "waves", looks }] };
  await using app = await open(SUDOKU, 80, 24, ["--theme", "waves"], theme);
  const { x, y } = app.screen.find("~  5  ~");
  const line = app.screen.terminal.buffer.active.getLine(y)!;
  assertEquals(line.getCell(x + 3)!.getFgColor(), 0x123456);
  // The slot is still flat, as the default theme has it.
  assertEquals(line.getCell(x)!.getFgColor(), 245);
});

Deno.test("text and art that are too wide or hold escape codes leave the columns aligned", async () => {
  const cells = [{ text: "1234" }, { text: "五六" }, { text: "\x1b[" }, { look: "wide" }, {
    text: "z",
  }];
  const scene: Scene = {
    status: [],
    board: [cells, cells].map((row) => row.map((cell) => ({ role: "floor", glyph: "-", ...cell }))),
    looks: { wide: { art: ["倉\x07abcdefgh\n1\n2\n3"] } },
    dividers: { columns: [4] },
  };
  await using app = await open(scene, 40, 12);
  assertEquals(
    stage(app).slice(3, 5),
    [
      "                  ??abcd│",
      "  12    五    ?[  1     │  z",
    ].map((line) => line.slice(1)),
  );
});

Deno.test("the focus is in sight and a click finds its cell, wherever the dividers are", () => {
  const random = seededRandom("axes");
  for (let round = 0; round < 500; round++) {
    const count = 1 + random(30), step = 1 + random(4), room = 8 + random(40);
    const dividers = Array.from({ length: random(8) }, () => random(count + 1));
    const focus = random(count);
    const axis = scrollAxis({ count, step, dividers }, room, random(count), focus);
    const offset = axis.offsets[focus - axis.first];
    assert(axis.length <= room && offset !== undefined, JSON.stringify({ axis, focus, room }));
    assertEquals(indexAt(axis, offset + random(step)), focus);
  }
});

Deno.test("plain shows text, clues, dividers, grids and arrows", async () => {
  assertEquals((await printed(SUDOKU)).split("\n").slice(1, 4), [
    "    a b c   d e f   g h i",
    "  +-------+-------+-------+",
    "1 | 1 2 . | . 5 . | . 8 . |",
  ]);
  assertEquals((await printed(NONOGRAM)).split("\n").slice(4, 9), [
    "3  .  #  .  .  x |  .  1 1",
    "4  .  #  .  .  . |  .  !10",
    "",
    "  *2 *4  1  1 12   10",
    "            1",
  ]);
  assertEquals((await printed(TWO_GRIDS)).split("\n").slice(1, 7), [
    "Mine    Theirs",
    "  abc     ab",
    "1 ...   1 ..",
    "2 .A.   2 ..",
    "3 .A.",
    "Arrows: Theirs b2 up",
  ]);
  const unlabelled = await printed({ ...TWO_GRIDS, grids: undefined }, "--lang", "hu");
  assert(unlabelled.includes("Nyilak: 2. sor, 6. oszlop fel"), unlabelled);
});

Deno.test("json holds text, looks, clues, dividers, grids and directions", async () => {
  const frame = async (scene: Scene) => jsonLines(await printed(scene, "--renderer", "json"))[0];
  const sudoku = await frame(SUDOKU);
  assertEquals(sudoku.cells[2], { x: 4, y: 0, text: "5", look: "demo.written" });
  assertEquals(sudoku.dividers.rows, [0, 3, 6, 9]);
  assertEquals((await frame(NONOGRAM)).clues.rows[3], [{ text: "10", state: "broken" }]);
  const { grids, marks, cells } = await frame(TWO_GRIDS);
  assertEquals([grids[1].x, grids[1].title.text, cells], [4, "Theirs", undefined]);
  assertEquals(marks, [{ x: 5, y: 1, kind: "hint", direction: "up" }]);
});
