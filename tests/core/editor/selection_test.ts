import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { App, jsonLines, piped } from "../../support/app.ts";
import { fileWith, SAMPLE } from "../../support/folder.ts";
import { dragging, KEY, mouse } from "../../support/screen.ts";

const [SAVE, UNDO, PASTE, SELECT, ALL] = ["\x13", "\x1a", "\x16", "\x1b[19~", "\x01"];
const HALL = ["#######", "#@$.  #", "#   # #", "#     #", "#######"];
const read = (path: string) => Deno.readTextFileSync(path).trimEnd().split("\n");
const hall = () => fileWith(`${HALL.join("\n")}\n`);

async function after(...lines: string[]) {
  const path = hall();
  await piped(["edit", "sokoban", path], `${lines.join("\n")}\nsave\n`);
  return read(path).slice(1, -1);
}

Deno.test("a selection is moved, turned, mirrored, cut and pasted, each as one step", async () => {
  const cases: [string[], string[]][] = [
    [["slide c4"], ["#     #", "#   # #", "# @$. #"]],
    [["turn"], ["#@    #", "#$  # #", "#.    #"]],
    [["mirror"], ["#.$@  #", "#   # #", "#     #"]],
    [["cut"], ["#     #", "#   # #", "#     #"]],
    // There is only one player, so the copy takes him along.
    [["copy", "paste b4"], ["# $.  #", "#   # #", "#@$.  #"]],
  ];
  for (const [words, rows] of cases) {
    assertEquals(await after("select d2 b2", ...words), rows, words.join());
    assertEquals(await after("select d2 b2", ...words, "undo"), HALL.slice(1, -1), words.join());
  }
});

Deno.test("a selection leaves what it passes over, and one that is undone is gone", async () => {
  assertEquals(await after("select b2 d2", "slide d3", "slide b4"), [
    "#     #",
    "#   # #",
    "#@$.  #",
  ]);
  const { out } = await piped(["edit", "sokoban", hall()], "select b2\nslide b3\nundo\ncut\n");
  assertStringIncludes(out, '"cut" is no word');
});

Deno.test("keys select and move, and all the presses of one move are one step", async () => {
  const path = hall();
  await using app = await App.start(["edit", "sokoban", path]);
  await app.send(KEY.down, KEY.right, SELECT, KEY.right, KEY.right, "\x1b[1;2B", KEY.down, SAVE);
  assertEquals(read(path).slice(1, -1), ["#     #", "#   # #", "#@$.  #"]);
  await app.send(UNDO, SAVE);
  assertEquals(read(path), HALL);
  await app.send(SELECT, KEY.right, "x", KEY.down, PASTE, "m", "\r", SAVE);
  assertEquals(read(path).slice(1, -1), ["#  .  #", "#$@ # #", "#     #"]);
});

Deno.test("the mouse selects with the last brush, drags, and uses the key bar", async () => {
  const path = hall();
  await using app = await App.start(["edit", "sokoban", path, "--theme", "ascii"]);
  await app.send(mouse("click", app.screen.find("[]")));
  const player = app.screen.find("(oo)"), box = { ...player, x: player.x + 4 };
  await app.send(...dragging(player, box), ...dragging(box, { ...box, y: box.y + 4 }));
  await app.send(mouse("click", app.screen.find("mirror")), SAVE);
  assertEquals(read(path).slice(1, -1), ["#  .  #", "#   # #", "#$@   #"]);
  await app.send(UNDO, UNDO, SAVE);
  assertEquals(read(path), HALL);
});

Deno.test("solutions follow when all of the drawing is selected and mirrored", async () => {
  const path = fileWith(`${HALL.join("\n")}\n\nSolution\nR\n`, "a.sok");
  await using app = await App.start(["edit", "sokoban", path]);
  await app.send(ALL, "m", SAVE);
  assertEquals([read(path)[1], read(path).at(-1)], ["#  .$@#", "L"]);
});

Deno.test("on a board of a fixed size, a selection stays on it", async () => {
  const path = fileWith(SAMPLE["feladvany.txt"], "a.txt");
  const { out } = await piped(["edit", "qpuzzler", path], "select a1 b2\nslide k5\nsave\n");
  assertStringIncludes(out, "off the board");
  const [level] = jsonLines((await piped(["levels", "qpuzzler", path, "--json"])).out);
  assert(level.board[0].startsWith("EEG"));
});

Deno.test("after a copy, the key bar still has room for turning in both languages", async () => {
  for (const [lang, words] of [["en", "paste turn mirror"], ["hu", "berak forgat tükröz"]]) {
    await using app = await App.start(["edit", "sokoban", hall(), "--lang", lang]);
    await app.send(SELECT, KEY.right, "c");
    for (const word of words.split(" ")) assertStringIncludes(app.screen.lines().at(-1)!, word);
  }
});
