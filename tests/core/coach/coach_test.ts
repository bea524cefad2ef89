import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Ladder } from "../../../core/coach/ladder.ts";
import { levelFile, sokoban } from "../../../mod.ts";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Player } from "../../support/player.ts";
import { KEY } from "../../support/screen.ts";

const lines = (text: string, ...typed: string[]) =>
  piped(["sokoban", fileWith(text)], typed.join("\n"));

Deno.test("hint climbs from where to why to what, and then plays", async () => {
  const { out } = await lines(ROOM, "hint", "hint", "hint", "hint");
  assertMatch(out, /Think about box A[^]*last free goal[^]*Push A to X: [^]*help/);
  assertStringIncludes(out, "abcdef");
});

Deno.test("the first rung is free, and the second counts as help if it tells something", async () => {
  const twoBoxes = "#######\n#@$ ..#\n# $  ##\n#    #\n######\n", both = "RRRllldRRdrU";
  const cases = [[twoBoxes, both, 1, 0], [twoBoxes, both, 2, 1], [CORRIDOR, "rRR", 2, 0]] as const;
  for (const [level, moves, hints, assisted] of cases) {
    const player = new Player(folderWith());
    await player.visit(["sokoban", fileWith(level)], ...Array(hints).fill("hint"), moves);
    const stats = await player.stats();
    assertEquals([stats.solved, stats.assisted], [1, assisted]);
  }
});

Deno.test("the key bar, the typed word and its older names climb the same ladder", async () => {
  const ladder = async (...typed: string[]) => (await lines(ROOM, ...typed)).out;
  assertMatch(await ladder("hint", "tipp", "nudge", "súgj"), /Push A to X[^]*STEPS [1-9]/);
  assertMatch(await ladder("hint move", "hint"), /Push A to X[^]*STEPS [1-9]/);
  assert(!/Think about/.test(await ladder("tipp lépés")));
  assertStringIncludes(await ladder("hint please"), "hint move");
});

Deno.test("a rung that tells nothing is left out or free", async () => {
  const { levels } = await sokoban.read(levelFile("room.xsb", ROOM));
  const state = sokoban.start(levels[0].puzzle), said = { message: { key: "hint.lost" } };
  const second = (step: object) => {
    const ladder = new Ladder(sokoban, state, { ...said, moves: ["r"], ...step });
    ladder.climb();
    return [ladder.rung.kind, ladder.rung.isHelp];
  };
  assertEquals(second({}), ["move", true]);
  assertEquals(second({ aim: said }), ["why", true]);
  assertEquals(second({ why: { ...said, id: "plain", isFree: true } }), ["why", false]);
});

Deno.test("a what-if is shown a ghost at a time, by hints and by the walkthrough alike", async () => {
  const start = () => App.start(["qpuzzler", "school", "--level", "12"]);
  for (const [first, next] of [["hint\r", KEY.f2], ["solve\r", KEY.right]]) {
    await using app = await start();
    await app.send(first);
    if (next === KEY.f2) await app.until("Still winnable").then(() => app.send(next));
    await app.until("fits in 5 ways");
    await app.send(next);
    app.screen.find("What if");
    await app.send(next);
    app.screen.find("Stuck: ");
    app.screen.find("STEPS 0");
  }
});

Deno.test("solve gives the reasons, and plays nothing if it is left early", async () => {
  await using app = await App.start(["qpuzzler", "sample"]);
  await app.send("solve\r");
  await app.until("1/2: ");
  await app.send("\x1b");
  await app.until("STEPS 0");
  await app.send("solve\r");
  await app.until("1/2: ");
  await app.send(KEY.right);
  app.screen.find("2/2: ");
  await app.send(KEY.right);
  await app.until("With a little help");
});

Deno.test("keys that were stored for nudge and explain ask for a hint and the solution", async () => {
  const keys = { nudge: ["x"], hint: ["m"], explain: ["g"] };
  const home = folderWith({ "settings.json": JSON.stringify({ version: 1, keys }) });
  const rows = jsonLines((await piped(["keys", "--json"], "", { home })).out);
  const keysOf = (id: string) => rows.find(({ action }) => action === id).keys;
  assertEquals([keysOf("hint"), keysOf("solve")], [["x", "m"], ["f3", "g"]]);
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
  const { out } = await lines("#####\n#$ .#\n# @ #\n#####", "hint");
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

Deno.test("explain labels a pyramid's columns, and gives each cell's layer", async () => {
  const { out } = await piped(["explain", "qpuzzler", "pyramid-school", "--level", "4"]);
  assertMatch(out, /abcde fghi jkl mn o\n1 [^]*i4 in layer 2[^]*Marked:\s+i4\./);
});

Deno.test("a daily puzzle that solve plays earns no streak", async () => {
  const player = new Player(folderWith());
  await player.visit(["daily", "qpuzzler"], "solve");
  const { solved, streak } = await player.stats("qpuzzler");
  assertEquals([solved, streak], [1, 0]);
});
