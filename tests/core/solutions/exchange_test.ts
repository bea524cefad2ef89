import { assert, assertEquals, assertMatch } from "@std/assert";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM, SAMPLE } from "../../support/folder.ts";
import { fc } from "../../support/libraries.ts";
import { KEY, mouse } from "../../support/screen.ts";

const CASES = new URL("../../levels/cases/", import.meta.url).pathname;
const LIGHTS = new URL("../../../plugins/examples/lights_out", import.meta.url).pathname;
const run = (home: string, args: string[], input = "") => piped(args, input, { home });

/** Each level's best solutions, without the times and dates, which an export leaves behind. */
async function bests(home: string) {
  const games = jsonLines((await run(home, ["stats", "--json"])).out);
  return JSON.stringify(
    games.flatMap(({ levels }) => levels).sort((a, b) => a.key.localeCompare(b.key)),
    (key, value) => ["date", "ms", "title"].includes(key) ? undefined : value,
  );
}

Deno.test("import keeps every win, names what failed, and changes nothing the second time", async () => {
  const home = folderWith();
  const path = fileWith(
    `${CORRIDOR}\nSolution A\nrlrRR\n\nSolution B\nrRR\nAuthor: Zed\nFound on a bus\n\nSolution C\nl\n\nSaveGame\nr\n`,
  );
  const first = jsonLines((await run(home, ["import", "sokoban", path, "--json"])).out)[0];
  assertEquals({ ...first, failed: first.failed.length }, {
    winning: 2,
    kept: 2,
    known: 0,
    unstored: 0,
    skipped: [{ index: 1, solution: "SaveGame", reason: "savedGame" }],
    newlySolved: 1,
    savedGames: 1,
    failed: 1,
  });
  const stored = await bests(home);
  assertMatch(stored, /"imported":\{"name":"Solution B","author":"Zed","notes":"Found on a bus"\}/);
  assertMatch(
    (await run(home, ["import", "sokoban", path])).out,
    /Solution C: move 1 .*\n.*0 kept/s,
  );
  assertEquals(await bests(home), stored);
  assertMatch((await run(home, ["stats"])).out, /3 moves, 2 pushes \(imported\)/);
});

Deno.test("an import never erases the player's own solution", async () => {
  const home = folderWith(), path = fileWith(`${CORRIDOR}\nSolution\nrRR\n`);
  await run(home, ["sokoban", path], "rlrRR\n");
  await run(home, ["import", "sokoban", path]);
  assertMatch(
    (await run(home, ["export", "sokoban"])).out,
    /\nrRR\nStamp: .*\n\nSolution 5\/2\nrlrRR\nMarks: own\n/,
  );
});

Deno.test("what is exported comes in elsewhere with the same scores and marks", async () => {
  const words = fc.stringMatching(/^[A-Z][a-záő:#;$]{1,8}( [a-z@]{1,5})?$/);
  const solution = fc.record({
    detours: fc.nat(3),
    marks: fc.subarray(["own", "helped"]),
    author: fc.option(words),
    note: fc.option(words),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(solution, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 }),
      fc.constantFrom("en", "hu"),
      async (levels, lang) => {
        const text = levels.map((solutions, length) =>
          `#@ $${" ".repeat(length)}.#\n\n` +
          solutions.map(({ detours, marks, author, note }) =>
            `Solution\n${"rl".repeat(detours)}rR${"R".repeat(length)}\nMarks: ${marks}\nAuthor: ${
              author ?? ""
            }\nComment:\n${note ?? "-"}\nComment-End:\n`
          ).join("\n")
        ).join("\n");
        const [here, there] = [folderWith(), folderWith()], path = fileWith(text);
        assertEquals((await run(here, ["import", "sokoban", path])).code, 0);
        Deno.removeSync(path);
        const { out } = await run(here, ["export", "sokoban", "--lang", lang]);
        await run(there, ["import", "sokoban", fileWith(out)]);
        assertEquals(await bests(there), await bests(here));
        assertEquals((await run(there, ["export", "sokoban"])).out, out);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

Deno.test("Q-Puzzler, and a game without a format, make the round trip too", async () => {
  for (const [game, ...rest] of [["qpuzzler"], ["qpuzzler", "pentominoes"], ["lights-out"]]) {
    const [here, there] = [folderWith(), folderWith()], plugin = ["--plugin", LIGHTS];
    await run(here, [game, ...rest, ...plugin], "solve\n");
    const { out } = await run(here, ["export", game, ...plugin]);
    assertMatch(
      (await run(there, ["import", game, fileWith(out), "--mine", ...plugin])).out,
      /1 level newly solved/,
    );
    assertEquals((await run(there, ["export", game, ...plugin])).out, out);
    assertMatch(out, /own.{1,3}helped/);
  }
});

Deno.test("every bundled Q-Puzzler puzzle is converted without a change", async () => {
  const boards = async (...path: string[]) =>
    jsonLines((await piped(["levels", "qpuzzler", ...path, "--json"])).out).map((
      { board, title, pieces },
    ) => [board, title, pieces]);
  assertEquals(
    await boards(fileWith((await piped(["convert", "qpuzzler", "--to", "txt"])).out)),
    await boards(),
  );
});

Deno.test("verify checks megoldas.txt, a full board, and one that is given as moves", async () => {
  const folder = folderWith(SAMPLE), full = SAMPLE["megoldas.txt"];
  const code = async (name: string, ...flags: string[]) =>
    (await piped(["verify", "qpuzzler", `${folder}/${name}`, ...flags])).code;
  assertEquals([
    await code("feladvany.txt"),
    await code("megoldas.txt"),
    await code("feladvany.txt", "--moves", full),
  ], [0, 0, 0]);
  assertEquals(await code("feladvany.txt", "--moves", full.replace("K", "I")), 1);
});

Deno.test("saved games are no solutions, and notes and names stay with their solution", async () => {
  for (const name of ["snapshot.sok", "saved.sok"]) {
    assertEquals((await piped(["verify", "sokoban", CASES + name])).code, 0);
  }
  const convert = async (name: string) =>
    (await piped(["convert", "sokoban", CASES + name, "--to", "sok", "--lang", "hu"])).out;
  assertMatch(
    await convert("solnotes.sok"),
    /Title: A\n\nSolution 2\/1 \(YASS\)\nrR\nAuthor: Zed\n/,
  );
  assertMatch(await convert("named-solution.sok"), /^Solution "Best by Ann"\nrR$/m);
  assertMatch(await convert("saved.sok"), /^SaveGame /m);
});

Deno.test("an opened file offers its solutions, joins the library, and can be taken off it", async () => {
  const home = folderWith(),
    path = fileWith(
      `Collection: Shed\nCollection-hu: Fészer\n\n${CORRIDOR}\nSolution\nrRR\n\n${ROOM}`,
    );
  {
    await using app = await App.start(["sokoban", path], { home });
    app.screen.find("solutions for 1 level that");
    await app.send("I");
    app.screen.find("1 level newly solved");
    await app.send(KEY.right);
  }
  {
    await using app = await App.start(["--lang", "hu"], { home });
    app.screen.find("Sokoban, Fészer, ");
    await app.send("\r");
    app.screen.find("Ott folytatod");
  }
  Deno.removeSync(path);
  await using app = await App.start([], { home });
  await app.send("3");
  assertEquals(app.screen.find("Shed").y, app.screen.find("moved").y);
  await app.send(mouse("move", app.screen.find("Shed")));
  await app.send("\x1b[3~");
  assert(!app.screen.text().includes("Shed"));
  assertMatch((await run(home, ["stats"])).out, /A level without a name: solved/);
});
