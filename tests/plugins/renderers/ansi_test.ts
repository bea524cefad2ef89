import { assert, assertEquals } from "@std/assert";
import { seededRandom } from "../../../core/api/mod.ts";
import { App } from "../../support/app.ts";
import { fileWith, folderWith, ROOM, SAMPLE } from "../../support/folder.ts";
import { KEY } from "../../support/screen.ts";

const TRUE_COLOR = { COLORTERM: "truecolor" };

Deno.test("Sokoban on a small screen", async () => {
  const size = { columns: 44, rows: 14 };
  await using app = await App.start(["sokoban", fileWith(ROOM)], { size });
  assertEquals(app.screen.lines(), [
    " Sokoban › levels.xsb",
    "          ─┴─┬─┴─┬─┴─┬─┴─┬─┴─┬─┴─┬",
    "          ─┬─┴─┬─┴─┬─┴─┬─┴─┬─┴─┬─┴",
    "          ─┴─┬ ·   ·   ·   ·  ─┴─┬",
    "          ─┬─┴                ─┬─┴",
    "          ─┴─┬▐oo▌┌──┐ ·   ·  ─┴─┬",
    "          ─┬─┴▝▛▜▘└──┘        ─┬─┴",
    "          ─┴─┬ ·   ·   ▄▄  ·  ─┴─┬",
    "          ─┬─┴         ▀▀     ─┬─┴",
    "          ─┴─┬─┴─┬─┴─┬─┴─┬─┴─┬─┴─┬",
    "          ─┬─┴─┬─┴─┬─┴─┬─┴─┬─┴─┬─┴",
    "",
    " DELIVER 1/1   STEPS 0   PUSHES 0",
    " ←↑→↓ move u undo i hint ? help q quit",
  ]);
});

Deno.test("Q-Puzzler with a piece in hand", async () => {
  const size = { columns: 68, rows: 16 };
  await using app = await App.start(["qpuzzler", `${folderWith(SAMPLE)}/feladvany.txt`], { size });
  await app.send("I RR i1");
  assertEquals(app.screen.lines(), [
    " Q-Puzzler › feladvany.txt",
    "    a   b   c   d   e   f   g   h   i   j   k",
    " 1  E       G           J          ┏×━━━I┓  ·",
    "   ▀▀▀▀    ▀▀▀▀▀▀▀▀    ▀▀▀▀▀▀▀▀▀▀▀▀┗━━━┓ ┃ ▀▀▀   Pieces left: 2",
    " 2  A                   C   D          ┃×┃  ·    ┏I━━━━┓    K   ●",
    "       ▀▀▀▀▀▀▀▀▀▀▀         ▀▀▀▀▀▀▀▀   ▀┃ ┃ ▀▀▀   ┃ ┏━━━┛",
    " 3              L           H      ┏×━━┛ ┃  ·    ┃ ┃        ●   ●",
    "   ▀▀▀▀▀▀▀▀▀▀▀     ▀▀▀     ▀▀▀▀    ┗━━━━━┛ ▀▀▀   ┃ ┃       ▀▀▀▀▀▀▀",
    " 4  B                       F           ·   ·    ┃ ┗━━━┓",
    "           ▀▀▀▀   ▀▀▀▀         ▀▀▀▀    ▀▀▀ ▀▀▀   ┗━━━━━┛",
    " 5                                      ·   ·",
    "   ▀▀▀▀▀▀▀▀▀▀▀ ▀▀▀ ▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀",
    "",
    " Piece I would overlap D, J.",
    " > I RR i1                                      STEPS 0   TIME 0:00",
    " Tab piece ←↑→↓ move R turn ^Z undo F2 hint F1 help ^Q quit",
  ]);
});

Deno.test("changes alone add up to the same screen as a full redraw", async () => {
  const random = seededRandom("keys");
  const keys = [..."wasdwasdurntgb?", KEY.tab, KEY.enter, KEY.down, "\x1b\x00"];
  await using app = await App.start(["sokoban", "easy"], { env: TRUE_COLOR });
  const cells = () =>
    Array.from({ length: 24 * 80 }, (_, index) => {
      const cell = app.screen.terminal.buffer.active.getLine(Math.floor(index / 80))!.getCell(
        index % 80,
      )!;
      return [cell.getChars(), cell.getBgColor(), cell.getChars() === " " || cell.getFgColor()]
        .join();
    });
  for (let round = 0; round < 30; round++) {
    await app.send(...Array.from({ length: 4 }, () => keys[random(keys.length)]));
    const patched = cells();
    await app.send("\x0c");
    assertEquals(patched, cells());
  }
});

Deno.test("a step sends only what changed", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM)], { env: TRUE_COLOR });
  await app.send("w");
  assert(new TextEncoder().encode(app.output).length <= 300, JSON.stringify(app.output));
  await app.send("x");
  assertEquals(app.output, "");
});

Deno.test("colour codes keep to what the terminal has", async () => {
  const colorsWith = async (env: Record<string, string>) => {
    await using app = await App.start(["sokoban"], { env });
    return [/[[;]48;2;/, /[[;]48;5;/, /[[;]4[0-7][;m]/].findIndex((code) => code.test(app.output));
  };
  assertEquals(await colorsWith(TRUE_COLOR), 0);
  assertEquals(await colorsWith({ TERM: "xterm-256color" }), 1);
  assertEquals(await colorsWith({ TERM: "linux" }), 2);
  assertEquals(await colorsWith({ ...TRUE_COLOR, NO_COLOR: "1" }), -1);
});

Deno.test("the ASCII theme sends nothing else, even in Hungarian", async () => {
  await using app = await App.start(["--theme", "ascii", "--lang", "hu"]);
  const first = app.output;
  await app.send("\r", "\r", KEY.tab, KEY.f1, "q", "\x15K O a4\r", "b");
  assertEquals((first + app.output).match(/[^\0-~]/g), null);
});

Deno.test("columns stay aligned under accented and CJK titles", async () => {
  const titles = ["plain", "árvíztűrő tükörfúrógép".normalize("NFD"), "倉庫番".repeat(9)];
  const path = fileWith(titles.map((title) => `${ROOM}Title: ${title}\n`).join("\n"));
  await using app = await App.start(["sokoban", path]);
  await app.send("dwds", "b");
  const { y } = app.screen.find("1. plain");
  const columns = titles.map((_, row) => {
    const line = app.screen.terminal.buffer.active.getLine(y + row)!;
    return line.translateToString(false, 35, 38);
  });
  assertEquals(columns, ["4/2", "4/2", "4/2"]);
});

Deno.test("a large level scrolls with the player", async () => {
  const path = fileWith(["#".repeat(100), `#@${" ".repeat(95)}$.#`, "#".repeat(100)].join("\n"));
  await using app = await App.start(["sokoban", path]);
  assert(!app.screen.text().includes("[]"));
  await app.send(KEY.shiftRight);
  app.screen.find("oo▇▊▪");
});
