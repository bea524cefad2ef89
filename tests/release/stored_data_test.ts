import { assert, assertEquals } from "@std/assert";
import {
  assertAmong,
  assertHas,
  copyOf,
  jsonLines,
  kirako,
  play,
  playAtTerminal,
  recorded,
  type Row,
  terminalTest,
} from "./kirako.ts";

/** Titles are left out: they may come to be looked up in the player's language. */
async function assertReleasedStatistics(home: string) {
  const { out, err } = await kirako(["stats", "--json"], { home });
  assertEquals(err, "");
  for (const { levels, ...totals } of recorded("stats")) {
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
      .filter((row) => row.solved).map(({ pack, index }) => index > 110 ? pack : index);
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
  assertEquals(bundled.board.map((row: string) => row.trimEnd()), recorded("sokoban")[10].board);
});
