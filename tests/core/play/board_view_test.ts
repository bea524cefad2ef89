import { assert, assertEquals } from "@std/assert";
import { App } from "../../support/app.ts";
import { fileWith, folderWith, SAMPLE } from "../../support/folder.ts";
import { KEY, mouse } from "../../support/screen.ts";

const env = { COLORTERM: "truecolor" };
const ctrlRight = "\x1b[1;5C";

/** A box at one end of a corridor, and its goal at the other. */
const corridor = (length: number) =>
  ["#".repeat(length + 5), `#@$${" ".repeat(length)}.#`, "#".repeat(length + 5)].join("\n");
const open = (level: string, home?: string) =>
  App.start(["sokoban", fileWith(level, "level.xsb")], { env, home });
const count = (app: App, text: string) => app.screen.text().split(text).length - 1;

Deno.test("zooming goes down to half a character, and stops at both ends", async () => {
  await using app = await open(corridor(8));
  const largest = app.screen.text();
  await app.send("+", "+", "-");
  app.screen.find("┌──┐");
  await app.send("-");
  app.screen.find("oo▇▊");
  await app.send("-", "-", "-");
  assertEquals(count(app, "▀"), 13 * 2);
  await app.send("+", "+", "+");
  assertEquals(app.screen.text(), largest);
});

Deno.test("a box is sent to a goal off the screen, after panning by key and by click", async () => {
  await using app = await open(corridor(55));
  await app.send(mouse("click", app.screen.find("▇▊")), ctrlRight);
  assertEquals(count(app, "▸◂"), 0);
  await app.send(mouse("click", app.screen.find(" →")));
  const { x, y } = app.screen.find("▪+░░");
  await app.send(mouse("click", { x, y }));
  await app.until("SOLVED");
});

Deno.test("a box that is sent is seen on its way, and any key skips that", async () => {
  await using app = await open(corridor(20));
  await app.send(KEY.tab, ...Array(19).fill(KEY.right), KEY.enter);
  assertEquals(count(app, "PUSHES 19"), 0);
  await app.send("\x1b[15;5~");
  app.screen.find("PUSHES 19");
});

Deno.test("dead squares show among a box's places, and can be shaded for good", async () => {
  const room = "######\n#    #\n#@$. #\n#    #\n######", home = folderWith();
  {
    await using app = await open(room, home);
    await app.send(KEY.tab);
    assertEquals(count(app, "×"), 9);
    await app.send("X");
  }
  await using app = await open(room, home);
  assert(count(app, "╱╱╱╱╱╱") >= 9 * 3);
});

Deno.test("a preview shrinks until it is whole", async () => {
  await using app = await open(`${corridor(30)}\n\n${corridor(31)}`);
  await app.send("b");
  assertEquals([count(app, "▀"), count(app, " →")], [35 * 2, 0]);
});

Deno.test("the board stays where it is at a win", async () => {
  await using app = await App.start(["qpuzzler"], { env });
  const labels = () => [app.screen.find(" a "), app.screen.find(" b ")];
  await app.send(KEY.tab);
  const before = labels();
  await app.send(KEY.enter);
  app.screen.find("★");
  assertEquals(labels(), before);
});

Deno.test("a menu keeps its place, whether or not the chosen row has a picture", async () => {
  await using app = await App.start([], { env });
  await app.send(KEY.enter);
  const columns = new Set<number>();
  for (let row = 0; row < 8; row++) {
    columns.add(app.screen.find("▸").x);
    await app.send(KEY.down);
  }
  assertEquals(columns.size, 1);
});

Deno.test("Tab picks a piece up where it fits, turned if it must be", async () => {
  await using app = await App.start(["qpuzzler", folderWith(SAMPLE)], { env });
  for (const piece of "IK") {
    await app.send(KEY.tab);
    app.screen.find(`Piece ${piece} fits here`);
  }
});
