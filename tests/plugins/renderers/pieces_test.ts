import { assert, assertEquals, assertNotEquals } from "@std/assert";
import type { Plugin, Scene } from "../../../core/api/mod.ts";
import { App } from "../../support/app.ts";
import { fileWith } from "../../support/folder.ts";
import { KEY, mouse } from "../../support/screen.ts";
import { showing, SUDOKU } from "./scene_fixtures.ts";

const TRUE_COLOR = { COLORTERM: "truecolor" };
const SIZES = [[40, 12], [40, 13], [80, 24]].map(([columns, rows]) => ({ columns, rows }));

function show(scene: Scene, options: Parameters<typeof App.start>[1], ...flags: string[]) {
  const plugins = [showing(scene), ...options?.plugins ?? []];
  return App.start(["demo", ...flags], { ...options, plugins });
}

/** All that a terminal without colours has of a frame: characters, and which are reversed. */
function monochrome({ screen: { terminal } }: App) {
  return Array.from({ length: terminal.rows - 3 }, (_, y) => {
    const line = terminal.buffer.active.getLine(y + 1)!;
    return Array.from({ length: terminal.cols }, (_, x) => line.getCell(x)!)
      .map((cell) => (cell.isInverse() ? "#" : "") + (cell.getChars() || " ")).join("");
  }).join("\n");
}

Deno.test("fixed, own, ghost, hinted and hit pieces differ without colour, at every size", async () => {
  const slot = { role: "slot", glyph: "." } as const;
  const bead = { role: "bead", glyph: "A", color: 0 } as const;
  const fixed = { ...bead, role: "fixedBead" } as const;
  const states = [[slot], [fixed], [bead], [slot, "ghost", bead], [slot, "hint", bead], [
    bead,
    "collision",
  ]] as const;
  for (const theme of ["dark", "ascii"]) {
    for (const size of SIZES) {
      const seen = new Set();
      for (const [under, kind, cell] of states) {
        const board = Array.from(
          { length: 5 },
          (_, y) => [slot, ...Array(2).fill(y === 1 ? under : slot)],
        );
        const marks = kind && [1, 2].map((x) => ({ x, y: 1, kind, cell }));
        const rows = size.rows + (size.rows === 13 ? 2 : 0);
        await using app = await show(
          { board, marks, status: [] },
          { size: { ...size, rows }, env: { NO_COLOR: "1" } },
          "--theme",
          theme,
        );
        seen.add(monochrome(app));
      }
      assertEquals(seen.size, states.length, `${theme} ${size.rows}`);
    }
  }
});

Deno.test("a theme's own pictures for beads and ghosts are drawn, with their joints", async () => {
  const bead = { role: "bead", glyph: "A", color: 0 } as const;
  const looks = {
    bead: { art: ["§ ", "<§> \n    "], joints: ["", "~|"], ghostArt: ["§?", "{§} \n    "] },
  };
  const plugins = [{ id: "old", api: 1, themes: [{ id: "old", looks }] }] as Plugin[];
  const board = Array(4).fill([{ role: "slot", glyph: "." }, bead, bead]);
  const marks = [{ x: 0, y: 3, kind: "ghost", cell: { ...bead, glyph: "B" } }] as const;
  await using app = await show(
    { board, marks, status: [] },
    { size: SIZES[0], plugins },
    "--theme",
    "old",
  );
  app.screen.find("{B} <A>~<A>");
});

Deno.test("the slots of a ruled grid have no gaps", async () => {
  await using app = await show(SUDOKU, { size: { columns: 80, rows: 30 }, env: TRUE_COLOR });
  app.screen.find("·   ·   6");
  assert(!app.screen.text().includes("▀"));
});

Deno.test("in 16 colours the edge of a piece has the piece's colour", async () => {
  const palette = ["#0000ee"], plugins = [{ id: "ink", api: 1, themes: [{ id: "ink", palette }] }];
  const board = [[{ role: "slot", glyph: "." }, { role: "bead", glyph: "A", color: 0 }]] as const;
  await using app = await show(
    { board, status: [] },
    { env: { TERM: "xterm" }, plugins },
    "--theme",
    "ink",
  );
  const { x, y } = app.screen.find("A"), { active } = app.screen.terminal.buffer;
  assertEquals(
    active.getLine(y + 1)!.getCell(x)!.getFgColor(),
    active.getLine(y)!.getCell(x)!.getBgColor(),
  );
});

Deno.test("the player stays in sight while a box is in hand", async () => {
  // In the first room the box can reach the player's square, and in the second it would be lost there.
  const rooms = [
    "#######\n#     #\n#     #\n# @$. #\n#     #\n#######",
    "######\n#    #\n#    #\n#@$. #\n#    #\n######",
  ];
  for (const room of rooms) {
    for (const size of SIZES) {
      await using app = await App.start(["sokoban", fileWith(room)], { size, env: TRUE_COLOR });
      const face = () => {
        const { x, y } = app.screen.find("oo");
        return [x, y, app.screen.terminal.buffer.active.getLine(y)!.getCell(x)!.getBgColor()];
      };
      const before = face();
      await app.send(KEY.tab);
      app.screen.find("+");
      assertEquals(face(), before);
    }
  }
});

const PYRAMID = ["qpuzzler", "pyramid", "--level", "16"];

Deno.test("an upright piece is one shape in the side view, and has its seats in the layers", async () => {
  await using app = await App.start(PYRAMID, { env: TRUE_COLOR });
  await app.send(KEY.tab);
  assertEquals(app.screen.lines().slice(2, 21), [
    "    Base layer            2nd               3rd           4th       Top",
    "     a   b   c   d   e     f   g   h   i     j   k   l     m   n     o",
    "  1  K       B       ·     G          ┏D┓    ·   ·  ┏D┓    ·  ┏D┓   ┏◆┓",
    "                   ●▀▀▀      ▀▀▀▀▀▀▀▀●┗━┛   ▀▀▀ ▀▀▀●┗━┛   ▀▀▀●┗━┛   ┗━┛",
    "  2                  C         ·   I         ·  ┏D┓  ·     ·   ·",
    "    ▀▀▀▀▀▀▀ ▀▀▀▀              ▀▀▀●▀▀▀▀      ▀▀▀ ┗━┛ ▀▀▀   ▀▀▀ ▀▀▀",
    "  3  A       L                 ·   ·         ·   ·   ·",
    "       ▀▀▀▀     ▀▀▀       ▀▀▀ ▀▀▀ ▀▀▀       ▀▀▀ ▀▀▀ ▀▀▀       o1◆",
    "  4                        ·   ·                             ▀▀▀",
    "        ▀▀▀▀   ▀▀▀▀       ▀▀▀ ▀▀▀ ▀▀▀▀▀▀▀                  m2    n1",
    "  5      ·                                                ▀▀▀▀▀   ▀",
    "    ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀▀▀▀▀                                 j3    k2    l1",
    "                                                       ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀",
    "  Pieces left: 5                                     f4    g3     I    i1",
    "  D [][][]  E •       F     H •     J • • •         ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀",
    "      []      • • •   • •     • •                  A     L     L     B    e1",
    "                                •                ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀",
    "                                                      Side view, a5 to e1",
    "",
  ]);
});

Deno.test("the side view follows the piece in hand, and a key or a click gives another", async () => {
  await using app = await App.start(PYRAMID, { env: TRUE_COLOR });
  const cut = () => /Side view, (.*)/.exec(app.screen.text())![1], first = cut();
  const cuts = new Set([first]);
  for (let step = 1; step < 14; step++) {
    await app.send(KEY.shiftRight);
    cuts.add(cut());
  }
  assertEquals(cuts.size, 14);
  await app.send("J a1 f1 j1 m1");
  assertEquals(cut(), "a1 to e5");
  await app.send("\x7f".repeat(13), KEY.tab);
  assertEquals(cut(), "a5 to e1");
  await app.send(mouse("click", app.screen.find("k2")));
  assertNotEquals(cut(), "a5 to e1");
  app.screen.find("o1◆");
});

Deno.test("every lesson has the large layers and side view at 80x24, in both languages", async () => {
  for (const language of ["en", "hu"]) {
    for (const level of "12345") {
      const args = ["qpuzzler", "pyramid-school", "--level", level, "--lang", language];
      await using app = await App.start(args, { env: TRUE_COLOR });
      app.screen.find("a   b   c");
      assert(
        /(?:▀{5} ){2}▀{5}\n.*(?:Side view|Metszet)/.test(app.screen.text()),
        app.screen.text(),
      );
    }
  }
});

Deno.test("the help and the key bar speak of the pyramid there, and of flat pieces elsewhere", async () => {
  const words = {
    pyramid: [
      "R next way",
      "Build the pyramid",
      "J i4 l3 n2 o1",
      "the next way to cover that cell",
    ],
    handbag: ["R turn", "Fill the board", "I RR j1", "turn the held piece"],
  };
  for (const [pack, [label, ...help]] of Object.entries(words)) {
    await using app = await App.start(["qpuzzler", pack]);
    app.screen.find(label);
    await app.send(KEY.f1);
    await app.until("In this game");
    for (const text of help) app.screen.find(text);
    assertEquals(app.screen.text().includes("mirror"), pack === "handbag");
  }
});
