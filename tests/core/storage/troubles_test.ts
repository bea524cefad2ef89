import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Match } from "../../../core/play/match.ts";
import { Settings } from "../../../core/settings/settings.ts";
import { homeFolder } from "../../../core/storage/files.ts";
import { levelKey } from "../../../core/storage/level_key.ts";
import { Progress } from "../../../core/storage/progress.ts";
import { Store } from "../../../core/storage/store.ts";
import { levelFile, type Message, sokoban } from "../../../mod.ts";
import { jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, folderWith, ROOM } from "../../support/folder.ts";

const [room, corridor] = (await sokoban.read(levelFile("x", `${ROOM}\n${CORRIDOR}`))).levels;
const WIN = {
  title: "",
  moves: "RurD",
  scores: { moves: 4, pushes: 2 },
  origin: "own" as const,
  ms: 9,
};

/** One running copy of the program. */
function copy(home: string) {
  const warnings: Message[] = [];
  const store = new Store(home, (warning) => warnings.push(warning));
  let time = 0;
  const progress = new Progress(store, () => time += 1000);
  const open = (level = room) =>
    new Match(sokoban, level, () => time += 1000, progress.journal(sokoban, level));
  return { store, progress, open, warnings };
}

function savedMoves(home: string, level = room) {
  return copy(home).open(level).history.moves().join("");
}

function savePath(home: string, level = room) {
  return `${home}/progress/sokoban/saves/${levelKey(level)}.jsonl`;
}

function withFullDisk(work: () => void) {
  const { writeSync } = Deno.FsFile.prototype;
  Deno.FsFile.prototype.writeSync = function (bytes) {
    writeSync.call(this, bytes.subarray(0, 5));
    throw new Error("No space left on device (os error 28)");
  };
  try {
    work();
  } finally {
    Deno.FsFile.prototype.writeSync = writeSync;
  }
}

const IDLING: Record<string, (match: Match) => void> = {
  "did nothing": () => {},
  "only asked for a hint": (match) => match.markHelped(),
  "only walked into a wall": (match) => match.play(["l"]),
};

for (const [name, idle] of Object.entries(IDLING)) {
  Deno.test(`a copy that ${name} leaves the other copy's game alone`, () => {
    const home = folderWith();
    const first = copy(home).open(), second = copy(home).open();
    first.stopwatch.touch();
    second.play([..."urr"]);
    second.close();
    idle(first);
    first.close();
    assertEquals(savedMoves(home), "urr");
  });
}

Deno.test("closing a copy does not undo the later moves of another", () => {
  const home = folderWith();
  const first = copy(home).open();
  first.play(["u"]);
  const second = copy(home).open();
  second.play(["r"]);
  second.close();
  first.close();
  assertEquals(savedMoves(home), "ur");
});

Deno.test("opening a level that was left won, and closing it, writes nothing", () => {
  const home = folderWith();
  const won = copy(home).open();
  won.play([..."rurd"]);
  won.close();
  const before = Deno.readTextFileSync(savePath(home));
  const idle = copy(home).open();
  assert(idle.restart());
  idle.close();
  assertEquals(Deno.readTextFileSync(savePath(home)), before);
});

Deno.test("saving resumes after a full disk, with the moves that were missed", () => {
  const home = folderWith();
  const { open, warnings } = copy(home);
  const match = open();
  match.play(["u"]);
  withFullDisk(() => [..."rr"].forEach((move) => match.play([move])));
  assertEquals(savedMoves(home), "u");
  match.play(["r"]);
  assertEquals(savedMoves(home), "urrr");
  assertEquals(warnings.map(({ params }) => (params!.cause as Message).key), ["store.diskFull"]);
  withFullDisk(() => match.play(["d"]));
  assertEquals(warnings.length, 2);
  match.close();
  assertEquals(savedMoves(home), "urrrd");
});

Deno.test("all that a full disk refused is written once anything can be", () => {
  const home = folderWith();
  const { open, progress, store } = copy(home);
  withFullDisk(() => {
    const match = open();
    match.play(["u"]);
    match.close();
    progress.addSolution(sokoban, room, WIN);
    progress.addDailyWin(sokoban, "1970-01-01");
    new Settings(store).change({ theme: "light" });
    assertEquals(open().history.moves(), ["u"]);
  });
  assert(!copy(home).progress.isSolved(sokoban, room));
  const other = open(corridor);
  other.play(["r"]);
  other.close();
  const later = copy(home);
  assertEquals(later.progress.solutions(sokoban, room).map(({ moves }) => moves), ["RurD"]);
  assertEquals(Deno.statSync(`${home}/progress/sokoban/daily/1970-01-01.json`).isFile, true);
  assertEquals([new Settings(later.store).current.theme, savedMoves(home)], ["light", "u"]);
});

Deno.test("settings are read as an editor saves them, and a bad value costs only itself", () => {
  const indented = JSON.stringify({ version: 1, theme: "light" }, null, 2);
  for (
    const text of [
      indented,
      `\uFEFF${indented.replaceAll("\n", "\r\n")}\r\n`,
      '\n{"theme":"light"}',
      '{"version":1,"theme":"light","colorDepth":1e99,"warnings":"yes"}',
    ]
  ) {
    const { store, warnings } = copy(folderWith({ "settings.json": text }));
    const { theme, colorDepth, warnings: isOn } = new Settings(store).current;
    assertEquals([theme, colorDepth, isOn, warnings], ["light", undefined, true, []]);
  }
});

Deno.test("a saved game with a byte-order mark, CRLF or no last line end opens whole", () => {
  const home = folderWith();
  const match = copy(home).open();
  for (const move of "urr") match.play([move]);
  const text = Deno.readTextFileSync(savePath(home));
  match.close();
  for (const variant of [`\uFEFF${text}`, text.replaceAll("\n", "\r\n\r\n"), text.trimEnd()]) {
    Deno.writeTextFileSync(savePath(home), variant);
    assertEquals(savedMoves(home), "urr");
    assertEquals(copy(home).progress.records(sokoban).length, 1);
  }
});

async function statsAfter(change: (folder: string, solution: string) => void) {
  const home = folderWith();
  copy(home).progress.addSolution(sokoban, room, WIN);
  const folder = `${home}/progress/sokoban/solutions`;
  change(folder, `${folder}/${[...Deno.readDirSync(folder)][0].name}`);
  const { err } = await piped(["stats"], "", { home });
  const { out } = await piped(["stats", "--json"], "", { home });
  const { solved, ms } = jsonLines(out).find(({ game }) => game === "sokoban");
  return { solved, ms, err };
}

function replacing(from: string, to: string) {
  return (_: string, path: string) =>
    Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace(from, to));
}

Deno.test("what a file manager leaves among the solutions is ignored", async () => {
  const stats = await statsAfter((folder, solution) => {
    for (const name of [".DS_Store", "Thumbs.db", `._${solution.split("/").at(-1)}`]) {
      Deno.writeTextFileSync(`${folder}/${name}`, "\0\0\0\x01Bud1");
    }
    Deno.mkdirSync(`${folder}/@eaDir`);
  });
  assertEquals(stats, { solved: 1, ms: 9, err: "" });
});

Deno.test("an absurd time is dropped, and an absurd score is set aside with its name", async () => {
  assertEquals(await statsAfter(replacing('"ms":9', '"ms":1e999')), { solved: 1, ms: 0, err: "" });
  const { solved, err } = await statsAfter(replacing('"moves":4', '"moves":-1e308'));
  assertEquals(solved, 0);
  assertMatch(err, /set aside[^]*"solutions\.0\.scores\.moves"/);
});

/** A folder with three solutions of one level, and its one file changed. */
function homeWithDamage(from: string, to: string) {
  const home = folderWith(), folder = `${home}/progress/sokoban/solutions`;
  for (const moves of ["RurD", "udRurD", "ududRurD"]) {
    copy(home).progress.addSolution(sokoban, room, {
      ...WIN,
      moves,
      scores: { moves: moves.length },
    });
  }
  const paths = () => [...Deno.readDirSync(folder)].map(({ name }) => `${folder}/${name}`);
  const [path] = paths();
  replacing(from, to)(folder, path);
  const copies = () => paths().filter((path) => Deno.readTextFileSync(path) === text);
  const text = Deno.readTextFileSync(path);
  return { home, path, copies };
}

const movesIn = (progress: Progress) => progress.solutions(sokoban, room).map(({ moves }) => moves);

Deno.test("an impossible value costs one solution, is told once, and stays in a copy", () => {
  const cases = [
    ['"moves":6', '"moves":-6', "solutions.1.scores.moves", ["RurD", "ududRurD"]],
    ['"own"', '"mine"', "solutions.0.origin", ["udRurD", "ududRurD"]],
    ['"board":[', '"board":[7,', "board.0", ["RurD", "udRurD", "ududRurD"]],
  ] as const;
  for (const [from, to, field, left] of cases) {
    const { home, copies } = homeWithDamage(from, to), first = copy(home), second = copy(home);
    assertEquals(movesIn(first.progress), [...left]);
    assertEquals(first.warnings.map(({ params }) => (params!.cause as Message).params), [{
      field,
    }]);
    assertEquals([movesIn(second.progress), second.warnings], [[...left], []]);
    second.progress.addSolution(sokoban, room, { ...WIN, moves: "duRurD" });
    assertEquals(copies().map((path) => path.endsWith(".damaged")), [true]);
  }
});

Deno.test("a partly damaged file that a full disk cannot copy is read, and outlasts a new win", () => {
  const { home, path, copies } = homeWithDamage('"moves":6', '"moves":-6'),
    { progress } = copy(home);
  withFullDisk(() => assertEquals(movesIn(progress), ["RurD", "ududRurD"]));
  progress.addSolution(sokoban, room, { ...WIN, moves: "duRurD" });
  assertEquals(copies(), [path]);
  assertEquals(movesIn(copy(home).progress).sort(), ["RurD", "duRurD", "ududRurD"]);
});

Deno.test("each save from a newer version says so whenever it is opened", () => {
  const home = folderWith();
  Deno.mkdirSync(`${home}/progress/sokoban/saves`, { recursive: true });
  const levels = [room, corridor, room];
  for (const level of levels) Deno.writeTextFileSync(savePath(home, level), '{"version":99}\n');
  const { open, warnings } = copy(home);
  for (const level of levels) open(level).play(["r"]);
  assertEquals(
    warnings,
    levels.map((level) => ({ key: "error.storeNewer", params: { path: savePath(home, level) } })),
  );
  assertStringIncludes(Deno.readTextFileSync(savePath(home)), "99");
});

Deno.test("a relative XDG_DATA_HOME is ignored", () => {
  const env: Record<string, string> = { HOME: "/u", XDG_DATA_HOME: "data" };
  assertEquals(homeFolder((name) => env[name], "linux"), "/u/.local/share/kirako");
});

Deno.test("settings that waited for room do not undo what another copy has set since", () => {
  const home = folderWith({ "settings.json": '{"keys":{"hint":["h"],"lang":7}}' });
  const { store } = copy(home), settings = new Settings(store);
  withFullDisk(() => {
    settings.change({ theme: "light" });
    settings.changeKeys({ undo: ["f"] });
  });
  const other = new Settings(copy(home).store);
  other.change({ language: "hu" });
  other.changeKeys({ redo: ["g"] });
  assertEquals(store.unstored(), []);
  const { theme, language, keys } = new Settings(copy(home).store).current;
  assertEquals([theme, language, keys], ["light", "hu", { hint: ["h"], redo: ["g"], undo: ["f"] }]);
});

Deno.test("moves that waited for room are merged with another copy's, and timed once", () => {
  const home = folderWith();
  const { open, store } = copy(home), first = open(), second = copy(home).open();
  withFullDisk(() => {
    first.play(["u"]);
    first.close();
  });
  second.play(["d"]);
  second.close();
  const ms = first.stopwatch.ms + copy(home).open().stopwatch.ms;
  assertEquals(store.unstored(), []);
  const { history, stopwatch } = copy(home).open();
  assertEquals(history.tree.nodes.map(({ move }) => move).sort(), ["d", "u", undefined]);
  assertEquals(stopwatch.ms, ms);
});

Deno.test("a letter that could not be decoded is not stored", () => {
  const { store } = copy(folderWith());
  store.write("x.json", { title: "H\uFFFDv", path: "/\uFFFD" });
  assertEquals(JSON.parse(store.text("x.json")!), { version: 1, title: "H?v", path: "/\uFFFD" });
});
