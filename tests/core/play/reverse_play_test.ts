import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { App, piped } from "../../support/app.ts";
import { fileWith, folderWith } from "../../support/folder.ts";
import { Player } from "../../support/player.ts";
import { dragging, KEY, mouse } from "../../support/screen.ts";

const HALL = "#########\n#@$   . #\n#       #\n#       #\n#########\n";
const MIRRORED = HALL.split("\n").map((row) => [...row].reverse().join("")).join("\n");

const start = () =>
  App.start(["sokoban", fileWith(HALL), "--theme", "ascii"], { size: { columns: 60, rows: 13 } });

function boxOn(app: App) {
  const lines = app.screen.lines(), y = lines.findIndex((line, y) => y > 0 && line.includes("[]"));
  assert(y > 0, app.screen.text());
  return { x: lines[y].indexOf("[]"), y };
}

Deno.test("a box is dragged backwards until the games meet, and the win is the player's", async () => {
  await using app = await start();
  await app.send("d", "R");
  await app.until("TARGET move 1");
  const box = boxOn(app);
  await app.send(...dragging(box, { ...box, x: box.x - 2 }));
  await app.until("PULLS 1");
  await app.send(mouse("rightClick", box));
  await app.until("PULLS 0");
  await app.send(mouse("click", box), mouse("click", { ...box, x: box.x - 6 }));
  await app.until("meet at move 1");
});

Deno.test("Tab and the arrows send a box backwards without a mouse", async () => {
  await using app = await start();
  await app.send("R");
  await app.until("Backwards");
  await app.send(KEY.tab, KEY.left, KEY.left, KEY.enter);
  await app.until("PULLS 2");
});

Deno.test("F1 explains pulling, and the forward key bar knows nothing of it", async () => {
  await using app = await App.start(["sokoban", fileWith(HALL)]);
  assert(!/target|reverse|pull/i.test(app.screen.lines().at(-1)!));
  await app.send("R");
  await app.until("Backwards");
  await app.send(KEY.f1);
  await app.until("you pull the boxes");
  app.screen.find("walk without pulling");
});

Deno.test("the target is the forward position, the start, or any move, but never a lost one", async () => {
  await using game = await new Player(folderWith()).sit("sokoban", fileWith(HALL));
  const goal = async (...lines: string[]) => (await game.type(...lines)).board[1].indexOf(".");
  assertEquals(await goal("rr", "reverse"), 4);
  assertEquals([await goal("target"), await goal("target"), await goal("target 1")], [2, 4, 3]);
  assertEquals(await goal("target 3"), 3);
  assertMatch(JSON.stringify(game.frame), /from 0 to 2/);
  // The push takes the box from column 2 into the corner.
  assertEquals(await goal("menu", "restart", "drruL", "reverse"), 2);
});

Deno.test("the backward game is saved with its branches and marks, and follows a twin", async () => {
  const player = new Player(folderWith()), level = ["sokoban", fileWith(HALL)];
  await player.visit(level, "reverse", "rrrrL", "mark one", "L", "undo 2", "drrrrD");
  const frame = await player.visit(level, "reverse", "goto one");
  assertEquals(frame.board[1], "# . @$  #");
  const twin = await player.visit(["sokoban", fileWith(MIRRORED)], "reverse");
  assertEquals(twin.board[1], "#  $@ . #");
  await using game = await player.sit(...level);
  assertMatch(JSON.stringify(await game.type("reverse", "branches")), /one/);
  assertEquals((await player.stats())?.solved ?? 0, 0);
});

Deno.test("a joined win is stored, and gives nothing away at the next try", async () => {
  const player = new Player(folderWith()), level = ["sokoban", fileWith(HALL)];
  await player.visit(level, "reverse", "rrrrLL", "undo");
  await player.visit(level, "rr", "reverse");
  const { solved, assisted } = await player.stats();
  assertEquals([solved, assisted], [1, 0]);
  const again = await player.visit(level, "rr", "reverse", "rrrrL");
  assertEquals([again.screen, again.board[1]], ["reverse", "#   +$  #"]);
});

Deno.test("plain and speech tell how to pull, and speech keeps the board for when it is asked", async () => {
  const run = async (renderer: string, ...lines: string[]) =>
    (await piped(["sokoban", fileWith(HALL), "--renderer", renderer], lines.join("\n"))).out;
  const plain = await run("plain", "reverse", "help", "rrrrL");
  assertMatch(plain, /A capital L, U, R or D[^]*a capital to step and pull[^]*# \. @\$ {2}#/);
  assert(!plain.includes("mouse"));
  const brief = await run("speech", "reverse", "rrrrL");
  assertStringIncludes(brief, "right box");
  assert(!brief.includes("#####"));
  assertEquals((await run("speech", "reverse", "r", "r", "r")).split("A capital").length, 2);
  assertStringIncludes(await run("speech", "reverse", "rrrrL", "board"), "# . @$  #");
});
