import { assertEquals, assertMatch } from "@std/assert";
import { levelFile, sokoban } from "../../../mod.ts";
import { jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";

const run = (home: string, ...args: string[]) => piped(args, "", { home });
const corridor = (length: number) =>
  `${"#".repeat(length + 4)}\n#@$${" ".repeat(length - 1)}.#\n${"#".repeat(length + 4)}\n`;
const solved = (title: string, length: number) =>
  `${title}\n\n${corridor(length)}\nSolution\n${"R".repeat(length)}\n`;
const collection = (name: string, ...levels: string[]) =>
  `Collection: ${name}\nAuthor: Ann\n\n${levels.join("\n")}`;

async function exported(home: string, ...args: string[]) {
  const { out, err } = await run(home, "export", "sokoban", ...args);
  assertEquals(err, "");
  return { text: out, ...await sokoban.read(levelFile("export.sok", out)) };
}

async function twoCollections() {
  const folder = folderWith({
    "a.sok": collection("Attic", solved("Zebra", 2), `Open\n\n${ROOM}`, solved("Ant", 3)),
    "b.sok": collection("Barn", solved("Yak", 5), solved("Bee", 4)),
  });
  const home = folderWith();
  for (const name of ["b", "a"]) await run(home, "import", "sokoban", `${folder}/${name}.sok`);
  return { home, folder };
}

Deno.test("an export keeps the collections' names and order, also through an empty folder", async () => {
  const { home, folder } = await twoCollections();
  const first = await exported(home);
  const places = ({ levels }: typeof first) =>
    levels.map(({ title, notes }) => `${title} ${notes}`);
  assertEquals(places(first), [
    "Zebra Collection: Attic",
    "Ant Collection: Attic",
    "Yak Collection: Barn",
    "Bee Collection: Barn",
  ]);
  const empty = folderWith();
  await run(empty, "import", "sokoban", fileWith(first.text), "--mine");
  assertEquals((await exported(empty)).text, first.text);
  Deno.removeSync(folder, { recursive: true });
  assertEquals(places(await exported(home)), places(first));
});

Deno.test("an export is held to one collection or to some of its levels, under its name", async () => {
  const { home, folder } = await twoCollections();
  const { title, author, levels } = await exported(home, `${folder}/a.sok`);
  assertEquals([title, author, levels.map(({ title }) => title)], ["Attic", "Ann", [
    "Zebra",
    "Ant",
  ]]);
  assertEquals((await exported(home, `${folder}/a.sok`, "--level", "3")).levels[0].title, "Ant");
  const none = await run(home, "export", "sokoban", `${folder}/a.sok`, "--level", "2");
  assertEquals(none.code, 1);
  assertMatch(none.err, /None of the stored solutions/);
});

Deno.test("bare moves are picked by owner and by score, and turned to fit the file", async () => {
  const home = folderWith();
  const board = "#######\n#     #\n# $   #\n#@  . #\n#     #\n#######\n";
  const path = fileWith(`${board}\nSolution\nuRRurD\n\nSolution\nuurDldRR\n`);
  assertEquals((await run(home, "import", "sokoban", path)).code, 0);
  await piped(["sokoban", path], "rluRRurD\n", { home });
  const lurd = async (...args: string[]) =>
    (await run(home, "export", "sokoban", ...args, "--to", "lurd")).out;
  assertEquals(await lurd(), "uRRurD\nrluRRurD\nuurDldRR\n");
  assertEquals(await lurd("--mine"), "rluRRurD\n");
  assertEquals(await lurd("--best", "pushes"), "uRRurD\n");
  assertEquals(await lurd("--best", "moves", "--mine"), "rluRRurD\n");
  const upsideDown = fileWith(board.trimEnd().split("\n").reverse().join("\n"));
  assertEquals(await lurd(upsideDown, "--best", "moves"), "dRRdrU\n");
  assertEquals((await run(home, "export", "sokoban", "--best", "style")).code, 2);
});

Deno.test("levels of one title or number are told apart in the statistics and among the solutions", async () => {
  const home = folderWith();
  const folder = folderWith({
    "a.sok": collection("Attic", solved("Same", 2), solved("Same", 3), solved("1", 4)),
    "b.sok": collection("Barn", solved("1", 5), `Open\n\n${corridor(6)}`),
  });
  await run(home, "import", "sokoban", folder);
  for (const moves of ["rRR", "RurD"]) {
    const board = moves === "rRR" ? CORRIDOR : ROOM;
    await run(
      home,
      "import",
      "sokoban",
      fileWith(collection("Shed", `1\n\n${board}\nSolution\n${moves}`)),
    );
  }
  for (const args of [["stats"], ["solutions", "sokoban"]]) {
    const names = (await run(home, ...args)).out.match(/(Attic|Barn|Shed), .*?(?=: )/g)!;
    assertEquals(new Set(names).size, 6, names.join("\n"));
    assertEquals(names.filter((name) => !name.startsWith("Shed")), [
      "Attic, Same (no. 1)",
      "Attic, Same (no. 2)",
      "Attic, 1",
      "Barn, 1",
    ]);
  }
  const frames = jsonLines(
    (await piped(["sokoban", folder, "--renderer", "json"], "levels\n", { home })).out,
  );
  const { list } = frames.find(({ screen }) => screen === "levels");
  assertEquals(list.map(({ label }: { label: { text: string } }) => label.text).slice(2, 4), [
    "3. 1 (Attic)",
    "4. 1 (Barn)",
  ]);
});

Deno.test("another program's file is the player's with --mine, but for what names an author", async () => {
  const home = folderWith();
  const path = fileWith(`${ROOM}\nSolution\nudRurD\n\nSolution\nRurD\nAuthor: Bob\n`);
  let time = 0;
  const origins = async (...flags: string[]) => {
    await piped(["import", "sokoban", path, ...flags], "", { home, now: () => time += 1000 });
    const { out } = await run(home, "solutions", "sokoban", "--json");
    return jsonLines(out).map(({ origin }) => origin);
  };
  assertEquals(await origins(), ["imported", "imported"]);
  assertEquals(await origins("--mine"), ["imported", "own"]);
  assertEquals(await origins(), ["imported", "own"]);
  assertEquals((await run(home, "export", "sokoban", "--mine", "--to", "lurd")).out, "udRurD\n");
});

Deno.test("bare moves name the levels that have no line, and a wrong score names no other flag", async () => {
  const home = folderWith();
  const path = fileWith(collection("Attic", solved("A", 2), `Open\n\n${ROOM}`, solved("C", 3)));
  await run(home, "import", "sokoban", path);
  const { out, err, code } = await run(home, "export", "sokoban", path, "--to", "lurd");
  assertEquals([out, code], ["RR\nRRR\n", 0]);
  assertMatch(err, /^1 level has no such solution.*: 2$/m);
  assertEquals(
    (await run(home, "export", "sokoban", "--best", "time")).err.includes("--by"),
    false,
  );
});
