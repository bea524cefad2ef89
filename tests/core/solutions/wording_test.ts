// A solution stays one solution, whatever it is called and whoever has it on screen.
import { assertEquals, assertMatch } from "@std/assert";
import { App, jsonLines, piped } from "../../support/app.ts";
import { fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { KEY } from "../../support/screen.ts";

const DELETE = "\x1b[3~", CLEAR_LINE = "\x15";
const run = (home: string, ...args: string[]) => piped(args, "", { home });
const inList = (home: string, path: string, ...lines: string[]) =>
  piped(["sokoban", path], `solutions\n${lines.join("\n")}\n`, { home });
const exported = async (home: string) => fileWith((await run(home, "export", "sokoban")).out);

async function stored(home: string) {
  const { out } = await run(home, "solutions", "sokoban", "--json");
  return (out ? jsonLines(out) : []).map(({ origin, name, notes }) => [origin, name, notes]);
}

async function imported(solutions = "Solution A\nRurD\n") {
  const home = folderWith(), path = fileWith(`${ROOM}\n${solutions}`);
  await run(home, "import", "sokoban", path);
  return { home, path };
}

Deno.test("a reworded solution is not imported again: from its file, from old exports, or after a move", async () => {
  const { home, path } = await imported(), files = [path, await exported(home)];
  await inList(home, path, "name 1 Short");
  files.push(await exported(home));
  await inList(home, path, "note 1 On a bus");
  const other = folderWith();
  await run(other, "import", "sokoban", await exported(home), "--mine");
  for (const folder of [home, other]) {
    for (const file of files) {
      assertMatch((await run(folder, "import", "sokoban", file)).out, /0 kept, 1 there already/);
    }
    assertEquals(await stored(folder), [["imported", "Short", "On a bus"]]);
  }
  await run(home, "import", "sokoban", path, "--mine");
  await run(home, "import", "sokoban", path);
  assertEquals(await stored(home), [["own", "Short", "On a bus"]]);
});

Deno.test("an own win that was named is known to its old export, and lends no name to a friend's", async () => {
  const [home, friend] = [folderWith(), folderWith()], path = fileWith(ROOM);
  await piped(["sokoban", path], "RurD\n", { home });
  await piped(["sokoban", path], "RurD\n", { home: friend, now: () => 0 });
  const old = await exported(home);
  await inList(home, path, "name 1 Mine");
  for (const flags of [[], ["--mine"]]) await run(home, "import", "sokoban", old, ...flags);
  assertEquals(await stored(home), [["own", "Mine", undefined]]);
  await run(home, "import", "sokoban", await exported(friend));
  assertEquals(await stored(home), [["own", "Mine", undefined], [
    "imported",
    undefined,
    undefined,
  ]]);
});

Deno.test("two copies reword one solution, and each takes back only its own change", async () => {
  const { home, path } = await imported();
  await using one = await App.start(["sokoban", path], { home });
  await using other = await App.start(["sokoban", path], { home });
  await one.send("V");
  await other.send("V", "n", CLEAR_LINE, "Short", KEY.enter);
  await one.send("a", "On a bus", KEY.enter);
  assertEquals(await stored(home), [["imported", "Short", "On a bus"]]);
  await other.send("u");
  assertEquals(await stored(home), [["imported", "Solution A", "On a bus"]]);
  await other.send("n", "!", KEY.enter);
  await one.send(DELETE);
  assertEquals(await stored(home), []);
  await one.send("u");
  assertEquals(await stored(home), [["imported", "Solution A!", "On a bus"]]);
});

Deno.test("beside its own later wording from elsewhere, a solution is changed and restored alone", async () => {
  const { home, path } = await imported(), elsewhere = await imported();
  await inList(elsewhere.home, path, "name 1 Short");
  await run(home, "import", "sokoban", await exported(elsewhere.home));
  const names = async () => (await stored(home)).map(([, name]) => name).sort();
  await inList(home, path, "delete 1", "undo");
  assertEquals(await names(), ["Short", "Solution A"]);
  const first = (await stored(home)).findIndex(([, name]) => name === "Solution A") + 1;
  await inList(home, path, `name ${first} Long`);
  assertEquals(await names(), ["Long", "Short"]);
});

Deno.test("a solution that was renamed to be like another comes back by undo", async () => {
  const { home, path } = await imported("Solution A\nRurD\n\nSolution B\nRurD\n");
  await inList(home, path, "name 2 Solution A", "undo");
  assertEquals((await stored(home)).map(([, name]) => name).sort(), ["Solution A", "Solution B"]);
});

Deno.test("deleting a solution that a twin lends says where it is gone from", async () => {
  const home = folderWith(), twin = fileWith(ROOM.trimEnd().split("\n").reverse().join("\n"));
  const path = fileWith(`Collection: Attic\n\nRafters\n\n${ROOM}\nSolution\nRurD\n`);
  await run(home, "import", "sokoban", path);
  assertMatch((await inList(home, twin, "delete 1", "undo")).out, /twin \(Attic, Rafters\)/);
  assertMatch((await inList(home, path, "delete 1")).out, /Solution\. The level is now unsolved/);
});

Deno.test("long notes can be read whole, Tab starts a line, and undo leaves the key bar its gaps", async () => {
  const notes = ["One", "Two", "Three", "Four", "Five"].join("\n");
  const { home, path } = await imported(`Solution A\nRurD\nComment:\n${notes}\nComment-End:\n`);
  await using app = await App.start(["sokoban", path], { home });
  await app.send("V", "a");
  assertMatch(app.screen.text(), /Three *\n +Four *\n +Five *\n[^]*Enter OK/);
  await app.send("\t", "Six", KEY.enter);
  assertEquals(await stored(home), [["imported", "Solution A", `${notes}\nSix`]]);
  app.screen.find("Enter watch  u undo  o optimise");
});

Deno.test("the statistics tell of help once for a level", async () => {
  const home = folderWith();
  await piped(["sokoban", fileWith(ROOM)], "solve\n", { home });
  const { out } = await run(home, "stats", "--lang", "hu");
  assertMatch(out, /: segítséggel megoldva, \d+ lépés, \d+ tolás, 0:00/);
});

Deno.test("the optimiser's menu says that Enter starts it", async () => {
  const { home, path } = await imported();
  await using app = await App.start(["sokoban", path], { home });
  await app.send("V", "o");
  app.screen.find("Enter start");
});
