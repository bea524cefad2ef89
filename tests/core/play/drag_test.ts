import { assertEquals } from "@std/assert";
import { API_VERSION, type Controls, type Game, type Point } from "../../../core/api/mod.ts";
import { App } from "../../support/app.ts";
import { fileWith, folderWith, SAMPLE } from "../../support/folder.ts";
import { dragging } from "../../support/screen.ts";

/** Where the ASCII look draws the first of some characters, below the title. */
function placeOf(app: App, pattern: RegExp): Point {
  const lines = app.screen.lines();
  const y = lines.findIndex((line, y) => y > 0 && pattern.test(line));
  if (y < 0) throw new Error(app.screen.text());
  return { x: lines[y].search(pattern), y };
}

const SMALL = { size: { columns: 60, rows: 13 } };

Deno.test("a box is dragged to a cell, as one gesture", async () => {
  const level = fileWith("########\n#@$   .#\n#      #\n#      #\n#      #\n########");
  await using app = await App.start(["sokoban", level, "--theme", "ascii"], SMALL);
  const box = placeOf(app, /\[\]/);
  await app.send(...dragging(box, { x: box.x + 6, y: box.y }));
  await app.until("PUSHES 3");
  await app.send("u");
  app.screen.find("PUSHES 0");
});

Deno.test("a piece is dragged from the tray to the board, and off it again", async () => {
  const folder = folderWith(SAMPLE);
  await using app = await App.start(["qpuzzler", folder, "--theme", "ascii"]);
  const hole = { x: placeOf(app, /\bj\s+k\b/).x, y: placeOf(app, /^\s+4 /).y };
  await app.send(...dragging(placeOf(app, /K +o/), hole));
  app.screen.find("STEPS 1");
  await app.send(...dragging(hole, { x: 0, y: 0 }));
  app.screen.find("STEPS 2");
  assertEquals(app.screen.text().includes("> K"), false);
});

async function reportsTo(controls: (heard: string[]) => Controls) {
  const heard: string[] = [];
  const row = [..."abcd"].map((glyph, color) => ({ role: "bead", glyph, color } as const));
  const game: Game = {
    id: "strip",
    read: () => ({ levels: [{ board: ["abcd"], puzzle: 0 }] }),
    start: () => 0,
    apply: () => ({ state: 0 }),
    isWon: () => false,
    view: () => ({ board: [row], status: [] }),
    controls: controls(heard),
  };
  const plugins = [{ id: "strip", api: API_VERSION, games: [game] }];
  await using app = await App.start(["strip", fileWith("x"), "--theme", "ascii"], { plugins });
  const { y } = placeOf(app, /\ba\b.*\bb\b.*\bc\b/), line = app.screen.lines()[y];
  const [a, d] = [..."ad"].map((glyph) => ({ x: line.indexOf(glyph), y }));
  await app.send(...dragging(a, d), ...dragging(d, d));
  return heard;
}

Deno.test("a drag reports every cell on its way, and a plain click is none", async () => {
  const heard = await reportsTo((heard) => ({
    point: (_, { action, cell }) => void heard.push(`${action} ${cell?.x}`),
    drag: (_, { phase, from, to }) => void heard.push(`${phase} ${from.cell?.x}-${to.cell?.x}`),
  }));
  assertEquals(heard, ["click 0", "move 0-1", "move 0-2", "move 0-3", "drop 0-3", "click 3"]);
});

Deno.test("a game that knows no dragging hears only clicks and moves", async () => {
  const heard = await reportsTo((heard) => ({
    hover: true,
    point: (_, { action, cell }) => void heard.push(`${action} ${cell?.x}`),
  }));
  assertEquals(heard, ["click 0", "move 3", "click 3", "move 3"]);
});
