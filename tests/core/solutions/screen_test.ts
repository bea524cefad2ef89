import { assert, assertEquals, assertMatch } from "@std/assert";
import { App, jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { KEY } from "../../support/screen.ts";

const DELETE = "\x1b[3~", CLEAR_LINE = "\x15", HOME = "\x1b[H", END = "\x1b[F";
/** It wastes two moves before each of the two pushes. */
const WASTEFUL = "udRudurD";
const run = (home: string, ...args: string[]) => piped(args, "", { home });

async function stored(home: string, ...args: string[]) {
  const { out } = await run(home, "solutions", "sokoban", ...args, "--json");
  return out ? jsonLines(out) : [];
}

const movesIn = async (home: string) => (await stored(home)).map(({ moves }) => moves);

async function withBobs(moves = WASTEFUL) {
  const home = folderWith(), path = fileWith(ROOM);
  const his = `${ROOM}\nSolution "Scenic"\n${moves}\nAuthor: Bob\nFirst line\nSecond line\n`;
  await run(home, "import", "sokoban", fileWith(his));
  return { home, path, args: ["sokoban", path] };
}

Deno.test("a solution is imported, improved, named, annotated and exported into an empty folder", async () => {
  const { home, args } = await withBobs();
  {
    await using app = await App.start(args, { home });
    await app.send("V");
    assertMatch(app.screen.text(), /Imported: Scenic, by Bob +8\/2 +2030-01-15/);
    await app.send("o", KEY.enter);
    await app.until("Stored beside the original: 4 moves, 2 pushes, down from 8 moves");
    await app.send("n", "Rövid út", KEY.enter, "a", CLEAR_LINE, "On a bus¶In the rain", KEY.enter);
    assertMatch(app.screen.text(), /optimiser's: Rövid út +4\/2/);
    await app.send("c");
    assertEquals(Deno.readTextFileSync(`${home}/copied.txt`), "RurD\n");
  }
  const facts = async (home: string) =>
    (await stored(home)).map(({ origin, name, notes, moves }) => [origin, name, notes, moves]);
  assertEquals(await facts(home), [
    ["optimiser", "Rövid út", "On a bus\nIn the rain", "RurD"],
    ["imported", "Scenic", "First line\nSecond line", WASTEFUL],
  ]);
  const empty = folderWith(), { out } = await run(home, "export", "sokoban");
  await run(empty, "import", "sokoban", fileWith(out), "--mine");
  assertEquals(await facts(empty), await facts(home));
});

Deno.test("only a marked stretch is optimised", async () => {
  const { home, args } = await withBobs();
  await using app = await App.start(args, { home });
  await app.send("v", HOME, KEY.right, KEY.right, KEY.right, "m", END);
  app.screen.find("Moves 4 to 8 are marked");
  await app.send("o", KEY.enter);
  await app.until("Stored beside the original");
  assertMatch(app.screen.lines()[0], /Solutions/);
  assertEquals(await movesIn(home), ["udRurD", WASTEFUL]);
});

Deno.test("a search until stopped ends with a proof where it can", async () => {
  const { home, args } = await withBobs();
  await using app = await App.start(args, { home });
  await app.send("V", "o", "3");
  await app.until("proved");
  assertEquals(await movesIn(home), ["RurD", WASTEFUL]);
});

for (const [way, key] of [["stopped", KEY.enter], ["left with Ctrl+C", KEY.ctrlC]]) {
  Deno.test(`a long search shows its progress, and keeps one gain when it is ${way}`, async () => {
    const home = folderWith();
    const rows = ["#".repeat(24), "#@".padEnd(23) + "#", "#".padEnd(23) + "#"];
    const hall = [
      ...rows,
      `#${" $".repeat(11)}#`,
      rows[2],
      rows[2],
      `#${" .".repeat(11)}#`,
      rows[0],
    ];
    const moves = "durd" + Array(11).fill("DDDuuurr").join("").slice(0, -5);
    const args = ["sokoban", fileWith(`${hall.join("\n")}\n\nSolution\n${moves}\n`)];
    assertEquals((await run(home, "import", ...args)).code, 0);
    let time = 0;
    {
      await using app = await App.start(args, { home, now: () => time += 4000 });
      await app.send("V", "o", "3");
      await app.until("found at");
      assertMatch(app.screen.text(), /Began with +\d+ moves[^]*Positions +\d/);
      await app.send(key);
    }
    assertEquals((await stored(home)).map(({ origin }) => origin), ["optimiser", "imported"]);
  });
}

Deno.test("a deletion is undone, also after the list was left, and stays done otherwise", async () => {
  const { home, args } = await withBobs();
  const before = await stored(home);
  await using app = await App.start(args, { home });
  await app.send("V", DELETE);
  app.screen.find("The level is now unsolved");
  assertEquals(await stored(home), []);
  await app.send("\x7f", "V", "u");
  assertEquals(await stored(home), before);
  await app.send("n", CLEAR_LINE, "Other", KEY.enter, "u");
  assertEquals(await stored(home), before);
});

Deno.test("a twin's solution is changed where it is stored, and a stale copy does not bring it back", async () => {
  const { home, args } = await withBobs();
  await using stale = await App.start(args, { home });
  const twin = fileWith(ROOM.trimEnd().split("\n").reverse().join("\n"));
  await piped(["sokoban", twin], "solutions\nname 1 Upside down\n", { home });
  assertEquals((await stored(home)).map(({ name, moves }) => [name, moves]), [[
    "Upside down",
    WASTEFUL,
  ]]);
  await stale.send(":", "RurD", KEY.enter);
  assertEquals((await stored(home)).map(({ name }) => name), [undefined, "Upside down"]);
});

Deno.test("nothing is changed, and nothing seems to be, if the disk refuses", async () => {
  const { home, args } = await withBobs();
  await using app = await App.start(args, { home });
  await app.send("V");
  const folder = `${home}/progress/sokoban/solutions`;
  Deno.renameSync(folder, `${folder}.away`);
  Deno.writeTextFileSync(folder, "");
  await app.send("n", "!", KEY.enter);
  app.screen.find("nothing was changed");
  assert(!/Scenic!/.test(app.screen.text()), app.screen.text());
  Deno.removeSync(folder);
  Deno.renameSync(`${folder}.away`, folder);
  await app.send("a", "!", KEY.enter);
  assertEquals((await stored(home)).map(({ name }) => name), ["Scenic"]);
});

Deno.test("typed lines do all that the keys do, and say what is wrong with a line", async () => {
  const { home, args } = await withBobs();
  const lines = [
    "solutions",
    "optimize 1 pushes 1-3",
    "note 1 Half done",
    "optimize 1 style",
    "delete 9",
  ];
  const { out } = await piped(args, [...lines, "from 2 7", "D", ""].join("\n"), { home });
  assertMatch(out, /may come a score \(moves, pushes\)[^]*Type a number from 1 to 2/);
  assertEquals((await stored(home)).map(({ origin, moves, notes }) => [origin, moves, notes]), [
    ["optimiser", "RudurD", "Half done"],
    ["imported", WASTEFUL, "First line\nSecond line"],
    ["helped", WASTEFUL, undefined],
  ]);
});

Deno.test("a file's moves that do not win are marked, and optimising never solves a level", async () => {
  const home = folderWith();
  await using app = await App.start([
    "sokoban",
    fileWith(`${ROOM}\nSolution A\n${WASTEFUL}\n\nSolution B\nRR\n`),
  ], { home });
  await app.send("v", "o");
  app.screen.find("Win the level first");
  await app.send(KEY.down, DELETE);
  assertMatch(app.screen.text(), /unfinished[^]*not a stored solution/);
  assertEquals(await stored(home), []);
});

Deno.test("the command line optimises a stretch, and refuses one that the solution lacks", async () => {
  const { home, args } = await withBobs();
  const optimize = (...flags: string[]) => run(home, "optimize", ...args, ...flags);
  assertMatch((await optimize("--stretch", "1-3")).out, /^RudurD$/m);
  assertEquals((await optimize("--stretch", "3-99")).code, 2);
  assertMatch((await optimize("--time-limit", "none")).out, /^RurD$/m);
});

Deno.test("a newcomer who looks at a first win, or browses, is offered nothing new", async () => {
  await using app = await App.start(["sokoban"]);
  await app.send("b");
  assert(!/sort/.test(app.screen.lines()[23]), app.screen.text());
  await app.send(KEY.enter, KEY.right, "v");
  assert(!/optimise|name|delete|copy/.test(app.screen.text()), app.screen.text());
});

Deno.test("the browser shows own best against best known, and sorts by the gap", async () => {
  const home = folderWith(), unsolved = "#####\n#@$.#\n#####\n", open = "######\n#@$ .#\n######\n";
  const levels = [`Open\n\n${open}`, `Theirs\n\n${unsolved}\nSolution\nR\n`, `Even\n\n${CORRIDOR}`];
  const path = fileWith([...levels, `Behind\n\n${ROOM}\nSolution\nRurD\n`].join("\n"));
  await piped(["sokoban", path, "--level", "3"], `rRR\n${WASTEFUL}\n`, { home });
  await using app = await App.start(["sokoban", path, "--level", "1"], { home });
  await app.send("b", KEY.f2);
  assertMatch(
    app.screen.text(),
    /Behind +\+4 +8 : +4.*\n.*Even +3 : +3.*\n.*Theirs +- : +1.*\n.*Open/,
  );
  app.screen.find("Your best: 8 moves, 2 pushes. Best known: 4 moves, 2 pushes.");
  await app.send(KEY.f2);
  assertMatch(app.screen.lines()[0], /pushes/);
  await app.send(KEY.f2, KEY.enter, "I", "b");
  assertMatch(
    app.screen.text(),
    /Open.*\n.*Theirs +1\/1.*\n.*Even +3\/2.*\n.*Behind +8\/2 \(4\/2\)/,
  );
  const { out } = await piped(["sokoban", path], "levels moves\n", { home });
  assert(out.indexOf("Behind") < out.indexOf("Theirs"), out);
});
