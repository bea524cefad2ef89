import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Player } from "../../support/player.ts";

const lines = (text: string, ...typed: string[]) =>
  piped(["sokoban", fileWith(text)], typed.join("\n"));

Deno.test("nudge climbs from where to why to what, and then plays", async () => {
  const { out } = await lines(ROOM, "nudge", "nudge", "nudge", "nudge");
  assertMatch(out, /Think about box A[^]*last free goal[^]*Push A to X: [^]*help/);
  assertStringIncludes(out, "abcdef");
});

Deno.test("the first rung is free, and the second counts as help", async () => {
  for (const [nudges, assisted] of [[1, 0], [2, 1]]) {
    const player = new Player(folderWith());
    await player.visit(["sokoban", fileWith(CORRIDOR)], ...Array(nudges).fill("nudge"), "rRR");
    assertEquals((await player.stats()).assisted, assisted);
  }
});

Deno.test("a post-mortem names the push and the cause, and leads back", async () => {
  await using app = await App.start(["sokoban", fileWith(ROOM)]);
  await app.send("d", "d", "w", "a", "i");
  await app.until("go back 3 steps");
  app.screen.find("cannot be won any more");
  await app.send("i");
  await app.until("This time, avoid the push to the right");
  app.screen.find("PUSHES 1");
});

Deno.test("a level that is lost from the start says so, and offers no undo", async () => {
  const { out } = await lines("#####\n#$ .#\n# @ #\n#####", "nudge");
  assertMatch(out, /in a corner/);
  assert(!/undo\?|go back/i.test(out), out);
});

Deno.test("explain gives rows that add up to a win", async () => {
  for (const game of ["sokoban", "qpuzzler"]) {
    const rows = jsonLines((await piped(["explain", game, "--level", "4", "--json"])).out);
    assert(rows.every(({ reason, text }) => reason && text.length > 20));
    assertEquals(rows[0].depth, game === "qpuzzler" ? 0 : undefined);
    const moves = rows.map(({ moves }) => moves).join("\n");
    assertEquals((await piped(["verify", game, "--level", "4", "--moves", moves])).code, 0);
  }
});

Deno.test("a daily puzzle that solve plays earns no streak", async () => {
  const player = new Player(folderWith());
  await player.visit(["daily", "qpuzzler"], "solve");
  const { solved, streak } = await player.stats("qpuzzler");
  assertEquals([solved, streak], [1, 0]);
});
