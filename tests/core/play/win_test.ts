import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { worstStretch } from "../../../core/coach/jobs.ts";
import { levelFile, sokoban } from "../../../mod.ts";
import { App, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Player } from "../../support/player.ts";
import { KEY } from "../../support/screen.ts";

const TWO = `Title: Attic\n\n${CORRIDOR}Par: 3 moves, 2 pushes\n\n${ROOM}`;
const lacks = (app: App, text: string) =>
  assert(!app.screen.text().includes(text), app.screen.text());

Deno.test("a shorter line is offered beneath the whole card, and its stretch only when asked", async () => {
  const file = fileWith(`a;;;${ROOM.trim().replaceAll("\n", "|")}\nb;;sesame;#####|#@$.#|#####`);
  await using app = await App.start(["sokoban", file]);
  await app.send("wsdwds");
  await app.until("It can be done in 4 moves");
  for (const text of ["SOLVED", "All delivered!", "sesame"]) app.screen.find(text);
  await app.send("x");
  app.screen.find("Moves 1-2, on the marked floor, end where they began");
  await app.send("x");
  app.screen.find("STEPS 0");
});

Deno.test("a lesson's win gets no offer, where the same level in a file does", async () => {
  const text = Deno.readTextFileSync(
    new URL("../../../levels/sokoban/tutorial.sok", import.meta.url),
  );
  const start = (source: string) => App.start(["sokoban", source, "--level", "5"]);
  await using lesson = await start("tutorial");
  await using copy = await start(fileWith(text));
  for (const app of [lesson, copy]) await app.send(":uurrdLdlUUUdlldRdrUU\r");
  await copy.until("It can be done in 18 moves");
  await lesson.send("g");
  lesson.screen.find("SOLVED");
  lacks(lesson, "can be done");
});

Deno.test("no stretch is marked where the better line differs for most of the way", async () => {
  const { levels } = await sokoban.read(levelFile("room.xsb", ROOM));
  const stretch = (own: string) =>
    worstStretch(sokoban, sokoban.start(levels[0].puzzle), [...own], [..."RurD"]);
  assertEquals(stretch("urDldR"), undefined);
  assertEquals([stretch("RulrrD")?.from, stretch("RulrrD")?.to], [2, 4]);
});

Deno.test("a pack ends with what was achieved, and Continue knows that it is over", async () => {
  const home = folderWith(), file = fileWith(TWO);
  {
    await using app = await App.start(["sokoban", file], { home });
    await app.send("ddd", KEY.enter, ":hint move\r", "dwds", KEY.enter);
    for (const text of ["PACK COMPLETE", "2 of 2 solved", "1 without help", "1 at par", "daily"]) {
      await app.until(text);
    }
  }
  await using app = await App.start([], { home });
  app.screen.find("all solved");
  await app.send(KEY.enter);
  await app.until("Next unsolved");
});

Deno.test("the ending leads back to a skipped level, and comes again when that is won", async () => {
  await using app = await App.start(["sokoban", fileWith(TWO), "--level", "2"]);
  await app.send("dwds", KEY.enter);
  await app.until("One is still waiting");
  await app.send(KEY.enter, "ddd", KEY.enter);
  await app.until("PACK COMPLETE");
});

Deno.test("a pack that was opened by name leads to the next, and its text keeps its keys", async () => {
  await using app = await App.start(["qpuzzler", "tutorial", "--level", "8"]);
  await app.send("I?\r", "A?\r", "E?\r", "J?\r");
  await app.until("SOLVED");
  app.screen.find("hint with F2");
  await app.send(KEY.enter);
  await app.until("Next: ");
  await app.send(KEY.enter);
  app.screen.find("1/12");
});

Deno.test("after a pack's last level, Continue names the next pack, and a script plays on", async () => {
  const player = new Player(folderWith());
  {
    await using app = await App.start(["sokoban", "--level", "8"], { home: player.home });
    await app.send(":solve\r");
    await app.until("Walkthrough");
    await app.send("\x1bOR");
    await app.until("SOLVED");
  }
  assertStringIncludes(JSON.stringify(await player.visit([])), "the next pack");
  assertMatch((await piped(["sokoban", "--level", "8"], "solve\n")).out, /1 of 8 solved[^]* 1\/\d/);
});

Deno.test("no praise comes twice within an hour, over many runs", async () => {
  const player = new Player(folderWith()), file = fileWith(CORRIDOR);
  const praise = async () =>
    (await player.visit(["sokoban", file], 60, "rRR")).dialog.lines[0].text;
  const heard = [];
  for (let win = 0; win < 30; win++) heard.push(await praise());
  assertEquals(new Set(heard).size, 30);
  player.time += 3_600_000;
  assertStringIncludes(await praise(), "All delivered!");
});

Deno.test("par is explained until a level that has one is won", async () => {
  const home = folderWith();
  for (const [keys, isExplained] of [["", true], ["dddd", true], ["", false]] as const) {
    await using app = await App.start(["sokoban"], { home });
    app.screen.find("PAR ");
    assertEquals(app.screen.text().includes("aim for: 4 moves, 2 pushes"), isExplained);
    if (!isExplained) lacks(app, "aim for");
    await app.send(keys);
  }
});

Deno.test("the launcher shows a daily streak while it lasts", async () => {
  const player = new Player(folderWith({ "progress/sokoban/daily/2030-01-15.json": "{}" }));
  const launcher = async () => JSON.stringify(await player.visit([]));
  assertStringIncludes(await launcher(), 'Daily streak: 1 day"');
  player.time += 86_400_000;
  assertStringIncludes(await launcher(), "Today's is waiting");
  player.time += 86_400_000;
  assert(!(await launcher()).includes("streak"));
});

Deno.test("a board that fills the screen makes way for the card and its offer", async () => {
  const tall = ["######", "#    #", ...Array(5).fill("#    #"), "#@$ .#", "######"].join("\n");
  await using app = await App.start(["sokoban", fileWith(`${tall}\nPar: 2 moves, 2 pushes\n`)]);
  const wallRows = () => app.screen.text().split("\n").filter((row) => row.includes("┴")).length;
  assertEquals(wallRows(), 18);
  await app.send("wsdd");
  await app.until("It can be done in 2 moves");
  app.screen.find("SOLVED");
  assertEquals(wallRows(), 18);
});

Deno.test("the card leaves the pyramid's side view whole", async () => {
  await using app = await App.start(["qpuzzler", "pyramid", "--level", "3"]);
  await app.send("J?\r", "F?\r");
  await app.until("SOLVED");
  app.screen.find("Side view, a1 to e5");
});
