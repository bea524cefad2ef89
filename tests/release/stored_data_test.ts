import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { levelFile, qpuzzler, sokoban } from "../../mod.ts";
import {
  assertAmong,
  assertHas,
  copyOf,
  emptyFolder,
  fixture,
  jsonLines,
  kirako,
  play,
  playAtTerminal,
  recorded,
  type Row,
  terminalTest,
} from "./kirako.ts";

/** Titles are left out: they may come to be looked up in the player's language. */
async function assertReleasedStatistics(home: string, name = "stats") {
  const { out, err } = await kirako(["stats", "--json"], { home });
  assertEquals(err, "");
  for (const { levels, ...totals } of recorded(name)) {
    const actual = jsonLines(out).find(({ game }) => game === totals.game);
    assertHas(actual, totals);
    for (const { title: _, ...level } of levels) assertAmong(actual.levels, level);
  }
}

async function statisticsOf(home: string, game: string) {
  const { out } = await kirako(["stats", "--json"], { home });
  return jsonLines(out).find((row) => row.game === game);
}

Deno.test("released wins, helped wins, times and the streak are all there, also the second time", async () => {
  const home = copyOf("home");
  await assertReleasedStatistics(home);
  await assertReleasedStatistics(home);
});

Deno.test("released progress is found by board, in packs and in files", async () => {
  const home = copyOf("home");
  const solved = async (...args: string[]) =>
    jsonLines((await kirako(["levels", ...args, "--json"], { home })).out)
      .filter((row) => row.solved).map(({ pack, index }) => index > 2 ? pack : index);
  assertEquals(await solved("sokoban"), [1, 2, "hall"]);
  assertEquals(await solved("sokoban", "rooms.sok"), [1]);
  assertEquals(await solved("qpuzzler"), [1]);
  assertEquals(await solved("tally"), [1]);
});

Deno.test("released settings and installed plugins apply", async () => {
  const home = copyOf("home");
  const { out, err } = await kirako(["sokoban", "attic", "--renderer", "probe"], { home });
  assertEquals(err, "");
  const [frame] = jsonLines(out);
  assertHas(frame, { wall: { fg: "#eeddcc", bg: "#112233", bold: true }, notices: [] });

  const [hungarian] = await play(["tally"], [], { home });
  assertAmong(hungarian.title, { key: "tally.title", text: "Strigula" });
  const [, unwarned] = await play(["sokoban", "--level", "3"], ["L"], { home });
  assertHas(unwarned, { board: ["#####   ", "#   ####", "#$@   .#", "########"], marks: [] });

  const plugins = jsonLines((await kirako(["plugin", "list", "--json"], { home })).out);
  assertAmong(
    plugins,
    { id: "attic", version: "1.2.3", code: false, languages: ["de"], themes: ["dusk"] },
    { id: "hall", code: false },
    { id: "tally", code: true, games: ["tally"], commands: ["where"] },
  );
});

terminalTest("a released game in progress keeps its undo, its redo and its restart", async () => {
  const home = copyOf("home");
  const rows = async (lines: string[]) =>
    (await playAtTerminal(["sokoban", "--level", "3"], lines, home))
      .slice(0, lines.length + 1).map(({ board }) => board.slice(1, 3).join("|"));
  assertEquals(await rows(["redo", "redo", "undo"]), [
    "#@  ####|# $   .#",
    "#   ####|#@$   .#",
    "#   ####|#  @$ .#",
    "#   ####|#@$   .#",
  ]);
  assertEquals(await rows(["undo", "undo", "undo", "undo", "undo"]), [
    "#   ####|#@$   .#",
    "#@  ####|# $   .#",
    "#  @####|# $   .#",
    "#   ####|# $@  .#",
    "#   ####|#$@   .#",
    "#   ####|# $@  .#",
  ]);
});

terminalTest("a released game keeps its helped mark and its clock", async () => {
  const home = copyOf("home");
  const corridor = async () =>
    (await statisticsOf(home, "sokoban")).levels.find((level: Row) =>
      level.key === "ca6b406f6786d811"
    );
  const before = await corridor();
  await playAtTerminal(["sokoban", "rooms.sok", "--level", "2"], ["R"], home);
  const after = await corridor();
  assertHas(after, { solved: true, best: { moves: { moves: "rRR", assisted: true } } });
  assert(before.ms > 1000 && after.ms >= before.ms, `${before.ms} ms became ${after.ms}`);
});

terminalTest("released games of Q-Puzzler and of a plugin go on", async () => {
  const home = copyOf("home");
  const frames = await playAtTerminal(["qpuzzler", "two.txt"], ["redo"], home);
  assertEquals(frames.slice(0, 2).map(({ board }) => board[0]), ["EEGGGJJJJII", "EEGGGJJJJ.."]);
  const [tally] = await playAtTerminal(["tally", "--level", "2"], [], home);
  assertEquals(tally.board, ["x----"]);
});

terminalTest("released bookmarks lead back to the level, and to the daily puzzle", async () => {
  const home = copyOf("home");
  const [, daily] = await playAtTerminal([], ["continue"], home);
  assertAmong(daily.status, { key: "sokoban.status.steps", params: { steps: 5 } });
  const walls = (board: string[]) => board.map((row) => row.replace(/[^#]/g, " ").trimEnd());
  const { board } = recorded("seeds").find((row: Row) => row.seed === "2026-12-26");
  assertEquals(walls(daily.board), walls(board));

  const [bundled] = await playAtTerminal(["sokoban"], [], home);
  assertStringIncludes(JSON.stringify(bundled.title), "1/25 Jobbra tarts!");
});

Deno.test("the classic series makes the levels that stored bare seeds stand for", async () => {
  for (const { game: id, seed: code, difficulty, board } of recorded("seeds")) {
    const game = id === "sokoban" ? sokoban : qpuzzler, seed = `classic_${code}`;
    const text = await game.generate!({ seed, difficulty, shouldStop: () => false, report() {} });
    assertEquals((await game.read(levelFile("made", text))).levels[0].board, board);
  }
});

async function solutionsIn(home: string, game: string) {
  const { out, err } = await kirako(["solutions", game, "--json"], { home });
  assertEquals(err, "");
  return jsonLines(out).map(({ index: _, ...row }) => row)
    .sort((a, b) => `${a.key} ${a.moves}`.localeCompare(`${b.key} ${b.moves}`));
}

Deno.test("every solution of either release is listed, and survives a move to another folder", async () => {
  for (const name of ["home", "home-8b25cdf"]) {
    const home = copyOf(name), there = emptyFolder();
    for (const game of ["sokoban", "qpuzzler"]) {
      const folder = `${home}/progress/${game}/solutions`, listed = await solutionsIn(home, game);
      const files = [...Deno.readDirSync(folder)]
        .map(({ name }) => JSON.parse(Deno.readTextFileSync(`${folder}/${name}`)));
      assertEquals(listed.length, files.length);
      for (const { moves, scores, assisted, ms, date, imported } of files) {
        const origin = imported ? "imported" : assisted ? "helped" : "own";
        assertAmong(listed, { moves, scores, origin, ms, date, ...imported });
      }
      const { out: input } = await kirako(["export", game], { home });
      await kirako(["import", game, "-", "--mine"], { home: there, input });
      const untitled = (rows: Row[]) => rows.map(({ title: _, ...row }) => row);
      assertEquals(untitled(await solutionsIn(there, game)), untitled(listed));
    }
  }
});

Deno.test("8b25cdf: the statistics are the same, and a new win joins the old solutions", async () => {
  const home = copyOf("home-8b25cdf");
  await assertReleasedStatistics(home, "stats-8b25cdf");
  await play(["sokoban", "shed.sok", "--level", "1"], ["duRurD"], { home });
  assertEquals(
    (await solutionsIn(home, "sokoban")).map(({ moves, author }) => [moves, author]),
    [["duRurD", undefined], ["RRurrdLulD", undefined], ["RurD", "Zsófi"], ["udRurD", undefined]],
  );
});

Deno.test("8b25cdf: settings, keys and the plugin apply", async () => {
  const home = copyOf("home-8b25cdf");
  const rows = async (...args: string[]) =>
    jsonLines((await kirako([...args, "--json"], { home })).out);
  assertAmong(await rows("keys"), { action: "undo", keys: ["f"] });
  assertAmong(await rows("plugin", "list"), { id: "attic", version: "1.2.3", themes: ["dusk"] });
  const [, lost] = await play(["sokoban", "shed.sok", "--level", "2"], ["urrD"], { home });
  assertHas(lost, { marks: [], notices: [] });
  assertStringIncludes(JSON.stringify(lost.status), "LÉPÉS");
});

terminalTest("8b25cdf: a saved game keeps its place, its branches and its marks", async () => {
  const lines = ["redo", "goto pushed", "goto above", "branches"];
  const args = ["sokoban", "shed.sok", "--level", "2"];
  const frames = await playAtTerminal(args, [...lines, "menu"], copyOf("home-8b25cdf"));
  assertEquals(frames.slice(0, 4).map(({ board }) => board.slice(1, 3).join("|")), [
    "# @    #|#  $ . #",
    "#  @   #|#  $ . #",
    "#      #|#  @$. #",
    "# @    #|#  $ . #",
  ]);
  assertEquals(frames[4].list.length, 4);
});

terminalTest("8b25cdf: games from a bare seed and the daily puzzle go on", async () => {
  const home = copyOf("home-8b25cdf"), seed = ["--seed", "classic_k7mq2x", "--difficulty", "2"];
  const opening = async (...args: string[]) => (await playAtTerminal(args, [], home))[0].board;
  assertEquals(await opening("sokoban", ...seed), [
    " ########",
    "##  ##  #",
    "#  @$   #",
    "##.* $  #",
    " #. ##  #",
    " ########",
  ]);
  assertEquals(await opening("qpuzzler", ...seed), [
    "KKAALGGG..J",
    "KKALLL.G..J",
    "IIACL..G..J",
    "IEECCCC...J",
    "IIEEE......",
  ]);
  assertEquals((await opening("daily", "sokoban"))[2], "#$#$@..  #");
});

terminalTest("8b25cdf: the bookmarks, the library and the draft are there", async () => {
  const home = copyOf("home-8b25cdf");
  // The release was given the file in another folder.
  for (const name of ["recent.json", "library/sokoban/06106822b2fd11db.json"]) {
    const text = Deno.readTextFileSync(`${home}/${name}`), path = fixture("files/shed.sok");
    const moved = text.replace('"/tmp/levels/shed.sok"', () => JSON.stringify(path));
    Deno.writeTextFileSync(`${home}/${name}`, moved);
  }
  const [, menu] = await playAtTerminal([], ["sokoban"], home);
  assertAmong(menu.list, { label: { text: "Shed" }, detail: { text: "1/2" } });
  const [, continued] = await playAtTerminal([], ["continue"], home);
  assertEquals(continued.board.slice(1, 3), ["# @    #", "#  $ . #"]);
  const [draft] = await playAtTerminal(["edit", "sokoban"], [], home);
  assertEquals(draft.board, ["#######", "#@ $ .#", "#######"]);
});
