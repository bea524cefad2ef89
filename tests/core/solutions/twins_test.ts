import { assert, assertEquals, assertMatch } from "@std/assert";
import { cpSync } from "node:fs";
import { levelFile, sokoban } from "../../../mod.ts";
import { jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Player } from "../../support/player.ts";

const CASES = new URL("../../levels/cases/", import.meta.url).pathname;
const run = (home: string, ...args: string[]) => piped(args, "", { home });
const file = (rows: string[], moves = "") =>
  fileWith(`${rows.join("\n")}\n${moves && `\nSolution\n${moves}\n`}`);
const rowsOf = (text: string) => text.trimEnd().split("\n");

const mirrored = (rows: readonly string[]) =>
  filled(rows).map((row) => [...row].reverse().join(""));
const transposed = (rows: readonly string[]) =>
  [...filled(rows)[0]].map((_, x) => filled(rows).map((row) => row[x]).join(""));
const filled = (rows: readonly string[]) =>
  rows.map((row) => row.padEnd(Math.max(...rows.map(({ length }) => length))));

async function movesFor(home: string, path: string) {
  const { out } = await run(home, "solutions", "sokoban", path, "--json");
  const moves = out ? jsonLines(out).map(({ moves }) => moves) : [];
  const [{ solved }] = jsonLines((await run(home, "levels", "sokoban", path, "--json")).out);
  assertEquals(solved, moves.length > 0);
  return moves;
}

async function homeWith(rows: string[], moves: string) {
  const home = folderWith();
  assertEquals((await run(home, "import", "sokoban", file(rows, moves))).code, 0);
  return home;
}

Deno.test("a solution counts whatever the decoration", async () => {
  const home = folderWith();
  await run(home, "import", "sokoban", `${CASES}bare-corner.sok`);
  for (
    const path of [
      `${CASES}filled-corner.sok`,
      file(["##########", "##    ## #", "# @$ .##*#", "##########"]),
      file(["#######", "#*    #", "# @$ .#", "#######"]),
    ]
  ) assertEquals(await movesFor(home, path), ["RR"]);
});

Deno.test("moves are turned to fit every bundled level, however it is turned and mirrored", async () => {
  const text = Deno.readTextFileSync(
    new URL("../../../levels/sokoban/medium.sok", import.meta.url),
  );
  const home = folderWith(), { levels } = await sokoban.read(levelFile("medium.sok", text));
  await run(home, "import", "sokoban", fileWith(text));
  const turns = [mirrored, transposed, mirrored, transposed, mirrored, transposed, mirrored];
  const boards = levels.map(({ board }, at) =>
    turns.slice(0, at % turns.length + 1).reduce((rows, turn) => turn(rows), [...board]).join("\n")
  );
  const path = fileWith(boards.join("\n\n"));
  const rows = jsonLines((await run(home, "solutions", "sokoban", path, "--json")).out);
  assertEquals(rows.map(({ index }) => index), levels.map((_, at) => at + 1));
  for (const { index, moves } of rows) {
    assertEquals(moves.length, levels[index - 1].solutions![0].moves.length);
    const verified = await run(
      home,
      "verify",
      "sokoban",
      path,
      "--level",
      `${index}`,
      "--moves",
      moves,
    );
    assertEquals(verified.code, 0);
  }
});

Deno.test("another start is joined by a walk, and counts only if there is one", async () => {
  const home = await homeWith(rowsOf(ROOM), "RurD");
  const elsewhere = file(["######", "#   @#", "# $  #", "#  . #", "######"]);
  const [moves] = await movesFor(home, elsewhere);
  assertMatch(moves, /^llldRurD$/);
  const [{ scores }] = jsonLines(
    (await run(home, "solutions", "sokoban", elsewhere, "--json")).out,
  );
  assertEquals(scores, { moves: 8, pushes: 2 });

  const corridor = await homeWith(rowsOf(CORRIDOR), "rRR");
  assertEquals(await movesFor(corridor, file(["#######", "#  $@.#", "#######"])), []);
});

Deno.test("a small level with other floor, or a box that can move, is another level", async () => {
  const home = await homeWith(rowsOf(CORRIDOR), "rRR");
  assertEquals(await movesFor(home, file(["#######", "#@ $ .#", "# #####", "###"])), []);
  const withBox = await homeWith(["#######", "#@ $ .#", "#     #", "#     #", "#######"], "rRR");
  const other = file(["#######", "#@ $ .#", "#  *  #", "#     #", "#######"]);
  assertEquals(await movesFor(withBox, other), []);
});

Deno.test("a large level with a wall more takes the solutions that still win it", async () => {
  const hall = (
    top: string,
  ) => ["###########", top, "#@        #", "#$$$$$$$$ #", "#........ #", "###########"];
  const home = await homeWith(hall("#         #"), "Dur".repeat(7) + "D");
  const detour = "Duudr" + "Dur".repeat(6) + "D";
  await run(home, "import", "sokoban", file(hall("#         #"), detour));
  assertEquals((await movesFor(home, file(hall("#       # #")))).length, 2);
  assertEquals(await movesFor(home, file(hall("##      # #"))), ["Dur".repeat(7) + "D"]);
  assertEquals(await movesFor(home, file(hall("###########"))), []);
});

Deno.test("twins are one level in the statistics, and an import for the twin adds nothing twice", async () => {
  const player = new Player(await homeWith(rowsOf(ROOM), "RurD"));
  const twin = file(mirrored(rowsOf(ROOM)), "LulD");
  assertMatch((await player.script(["import", "sokoban", twin])).out, /0 kept/);
  await player.script(["sokoban", twin], "udLulD\n");
  assertEquals((await player.stats()).solved, 1);
  assertEquals(await movesFor(player.home, file(rowsOf(ROOM))), ["RurD", "udRurD"]);

  const exported = fileWith((await player.script(["export", "sokoban"])).out), empty = folderWith();
  await run(empty, "import", "sokoban", exported, "--mine");
  assertEquals(await movesFor(empty, twin), ["LulD", "udLulD"]);
});

Deno.test("a game in progress goes on in a turned twin, and comes back", async () => {
  const player = new Player(folderWith());
  const room = file(rowsOf(ROOM)), twin = file(transposed(rowsOf(ROOM)));
  const there = await player.visit(["sokoban", room], "R");
  assertEquals((await player.visit(["sokoban", twin])).board, transposed(there.board));
  const further = await player.visit(["sokoban", twin], "l", "d");
  assertEquals((await player.visit(["sokoban", room])).board, transposed(further.board));
  assertEquals((await player.visit(["sokoban", room], "undo", "undo", "undo")).board, rowsOf(ROOM));
});

Deno.test("a game that is begun in one twin and won in another is one solved level", async () => {
  const player = new Player(folderWith());
  await player.visit(["sokoban", file(rowsOf(ROOM))], "R", 20);
  await player.visit(["sokoban", file(mirrored(rowsOf(ROOM)))], "u", 10, "lD");
  const { solved, started, ms } = await player.stats();
  assertEquals([solved, started, ms], [1, 0, 30_000]);
});

Deno.test("twins that each have a saved game from an earlier release keep both", async () => {
  const player = new Player(folderWith());
  const room = file(rowsOf(ROOM)), twin = file(mirrored(rowsOf(ROOM))), boards = [];
  for (const [path, move] of [[room, "R"], [twin, "u"]]) {
    boards.push((await player.visit(["sokoban", path], move)).board);
    Deno.removeSync(`${player.home}/progress/sokoban/drawings`, { recursive: true });
  }
  assertEquals((await player.visit(["sokoban", room])).board, boards[0]);
  assertEquals((await player.visit(["sokoban", twin])).board, boards[1]);
});

for (const name of ["home", "home-8b25cdf"]) {
  Deno.test(`the solutions in the released ${name} count for twins, and their files keep their bytes`, async () => {
    const home = folderWith(), folder = `${home}/progress/sokoban/solutions`;
    cpSync(
      new URL(`../../release/fixtures/${name}/progress`, import.meta.url),
      `${home}/progress`,
      {
        recursive: true,
      },
    );
    const texts = () =>
      [...Deno.readDirSync(folder)].map(({ name }) => Deno.readTextFileSync(`${folder}/${name}`))
        .sort();
    const before = texts();
    for (const { board } of before.map((text) => JSON.parse(text))) {
      const here = await movesFor(home, file(board));
      const there = await movesFor(home, file(mirrored(board)));
      assert(here.length > 0);
      assertEquals(there.length, here.length);
    }
    assertEquals(texts(), before);
    assert([...Deno.readDirSync(folder)].every(({ name }) => name.split(".").length === 4));
  });
}

Deno.test("the menu counts what a later import solves in a collection, and nothing else", async () => {
  const home = folderWith();
  const levels = [mirrored(rowsOf(ROOM)).join("\n"), "#######\n#  $@.#\n#######"];
  await new Player(home).visit(["sokoban", fileWith(levels.join("\n\n"), "attic.xsb")]);
  await run(
    home,
    "import",
    "sokoban",
    fileWith(`${ROOM}\nSolution\nRurD\n\n${CORRIDOR}\nSolution\nrRR\n`),
  );
  const menu = await new Player(home).visit([], "sokoban");
  assertMatch(JSON.stringify(menu), /attic.xsb"},"detail":{"text":"1\/2"/);
});

Deno.test("no two bundled levels are one puzzle", async () => {
  const { out } = await run(folderWith(), "levels", "sokoban", "--json");
  const families = Map.groupBy(jsonLines(out), (level) => sokoban.drawings!.family(level));
  for (const [first, ...rest] of families.values()) {
    for (const other of rest) assertEquals(sokoban.drawings!.fits(first, other), [], other.title);
  }
});
