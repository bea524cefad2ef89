import {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import * as v from "valibot";
import * as api from "../../../core/api/mod.ts";
import type { Members } from "../../../core/plugins/code_shapes.ts";
import * as library from "../../../mod.ts";
import { InputError, message, qpuzzler, sokoban } from "../../../mod.ts";
import nonogram from "../../../plugins/examples/nonogram/mod.ts";
import {
  bundledLevels,
  conform,
  count,
  generate,
  openLevels,
  translator,
} from "../../../testing.ts";
import { App, jsonLines, piped } from "../../support/app.ts";
import { fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { dragging, KEY } from "../../support/screen.ts";
import { deno, inFolder, levelPack, namesIn, player, pluginWith } from "./support.ts";

const ROOT = new URL("../../../", import.meta.url).pathname;
const LIGHTS = Deno.readTextFileSync(`${ROOT}plugins/examples/lights_out/mod.js`);
const check = async (path: string, ...flags: string[]) =>
  (await piped(["plugin", "check", path, ...flags])).out;
const moduleOf = (fields: string) =>
  fileWith(`export default { id: "extra", api: 1,\n${fields} };`, "extra.js");
const language = (id: string, texts: object, manifest = {}) =>
  pluginWith({ id, messages: [{ id, name: id, file: "m.json" }], ...manifest }, {
    "m.json": JSON.stringify(texts, null, 4),
  });

/** Lights Out, with one more field in its game. */
function lightsWith(field: string) {
  const file = (name: string) =>
    Deno.readTextFileSync(`${ROOT}plugins/examples/lights_out/${name}`);
  const files = Object.fromEntries(
    ["plugin.json", "en.json", "hu.json", "levels.txt"].map((name) => [name, file(name)]),
  );
  return folderWith({
    ...files,
    "mod.js": LIGHTS.replace("  editor,\n", `  editor,\n${field},\n`),
  });
}

Deno.test("a command and a renderer start as projects that pass their tests, build and check", async () => {
  await inFolder(folderWith(), async () => {
    for (const kind of ["command", "renderer"]) {
      await piped(["plugin", "new", kind, `a-${kind}`]);
      assertMatch(await check(`a-${kind}`), /no faults/);
      for (const task of ["test", "build"]) await deno(["task", task], `a-${kind}`);
      assertMatch(await check(`a-${kind}`), /no faults/);
    }
    await piped(["plugin", "new", "game", "plain-one", "--js"]);
    assertEquals(namesIn("plain-one"), [
      ".schemas",
      "en.json",
      "levels.txt",
      "mod.js",
      "plugin.json",
    ]);
  });
});

Deno.test("a project's kit has every file and value of the API, and a build measures text as the program does", async () => {
  const samples = ["árvíztűrő", "e\u0301", "推箱子", "そうこ", "창고", "📦", "￥", "a\u00adb"];
  await inFolder(folderWith(), async () => {
    await piped(["plugin", "new", "command", "ruler"]);
    Deno.chdir("ruler");
    assertEquals(namesIn(".kirako"), [...namesIn(`${ROOT}core/api`), "unicode_width.ts"].sort());
    Deno.writeTextFileSync(
      "names.ts",
      'import * as kit from "@kirako/kirako/kit";\nconsole.log(Object.keys(kit).join());',
    );
    const names = (await deno(["run", "names.ts"])).trim().split(",");
    const { qpuzzler: _q, sokoban: _s, solve: _solve, ...ofLibrary } = library;
    assertEquals([names, ofLibrary], [Object.keys(api), { ...api }]);

    Deno.writeTextFileSync(
      "mod.ts",
      `import { textWidth } from "@kirako/kirako/kit";
      const key = ${JSON.stringify(samples)}.map(textWidth).join("-");
      export default { id: "ruler", api: 1, commands: [{ name: "ruler", help: "help.title", run: () => ({ notice: { key } }) }] };`,
    );
    await deno(["task", "build"]);
    assert(Deno.statSync("mod.js").size < 10_000);
    const { out } = await piped(["sokoban", "--plugin", "."], "ruler\n");
    assertStringIncludes(out, samples.map(api.textWidth).join("-"));
    assertEquals(samples.map(api.textWidth), [9, 1, 6, 6, 4, 2, 2, 3]);
  });
});

Deno.test("the errors of a plugin's copy of the kit count as the program's", () => {
  const copy = Object.assign(new Error(), { name: "InputError", problem: { cause: message("a") } });
  assertEquals([copy instanceof InputError, new Error() instanceof InputError], [true, false]);
});

Deno.test("the library has what a plugin's tests need", async () => {
  const [puzzle] = await bundledLevels(qpuzzler, "pantry");
  assertEquals(await count(qpuzzler, qpuzzler.start(puzzle.puzzle)), 1);
  assertEquals(
    (await generate(sokoban, { seed: "a" })).board,
    (await generate(sokoban, { seed: "a" })).board,
  );
  assertEquals(translator("hu")(message("gameMenu.daily")), "Napi feladvány");
  const english = JSON.parse(Deno.readTextFileSync(`${ROOT}plugins/examples/nonogram/en.json`)),
    [game] = nonogram.games!;
  const { levels } = await openLevels(game, `${ROOT}plugins/examples/nonogram/levels.txt`);
  await conform({ ...nonogram, messages: [{ id: "en", messages: english }] }, levels);
  await assertRejects(() => conform(nonogram, levels), Error, "nonogram.title");
});

Deno.test("the Nonogram bundles small, is painted by dragging, and does not count its crosses", async () => {
  const source = `${ROOT}plugins/examples/nonogram`,
    names = ["plugin.json", "en.json", "hu.json", "levels.txt"];
  const folder = folderWith(
    Object.fromEntries(names.map((name) => [name, Deno.readFileSync(`${source}/${name}`)])),
  );
  await deno(["bundle", "--output", `${folder}/mod.js`, "mod.ts"], source);
  assert(Deno.statSync(`${folder}/mod.js`).size < 10_000);
  assertMatch(await check(folder), /no faults/);
  await using app = await App.start(["nonogram", "--plugin", folder]);
  await app.send("x");
  const { x, y } = app.screen.find("×");
  await app.send(...dragging({ x, y: y + 3 }, { x: x + 25, y: y + 3 }));
  app.screen.find("TO FILL 11");
  await app.send(":b1 d1 a3 b3 c3 d3 e3 b4 c4 d4 c5\r");
  app.screen.find("16 moves");
});

Deno.test("the check names each fault of a command, and goes on to the next", async () => {
  const out = await check(moduleOf(`commands: [
    { name: "one", keys: ["Ctrl-X", "u"], help: "no.help", run: () => ({ notice: { key: "no.notice" } }) },
    { name: "later", help: "help.title", run: async () => ({}) },
    { name: "text", help: "help.title", run: () => ({ notice: "words" }) },
    { name: "boom", help: "help.title", run: (turn) => turn.level.nope.x }]`));
  assertMatch(
    out,
    /write "ctrl\+x"[^]*"u" from undo[^]*no\.help[^]*no\.notice[^]*later is async[^]*"words"[^]*line 6: boom threw/,
  );
});

Deno.test("the check runs a game's optional methods, and sees what is too wide or invisible", async () => {
  const cases = [
    ["editor: () => ({ ...editor(), tools: 5 })", /editor gave the wrong thing\. "tools"/],
    ["reverse: () => ({})", /reverse gave the wrong thing/],
    ['count() { throw new Error("no") }', /count threw/],
    ['writers: { txt() { throw new Error("no") } }', /writers\.txt threw/],
    ['hint: (s, b, move) => ({ moves: [move], message: { key: "no.hint" } })', /no\.hint/],
    ['view: () => ({ board: [[{ role: "on", glyph: "💡" }]], status: [] })', /too wide/],
    ['view: () => ({ ...view(["O"]), labels: { columns: ["abc"], rows: [] } })', /too wide/],
  ] as const;
  for (const [field, fault] of cases) assertMatch(await check(lightsWith(field)), fault);
  assertMatch(
    await check(pluginWith({ themes: [{ id: "dim", styles: { muted: { fg: "#181818" } } }] })),
    /"muted" text/,
  );
});

Deno.test("a member of the wrong shape is refused by its name", async () => {
  const cases = [
    [lightsWith("shelves: 5"), '"games[0].shelves" should be a list'],
    [lightsWith("shelves: [{ title: 'A' }]"), '"games[0].shelves[0].path" is missing'],
    [lightsWith("keepsScore: 'no'"), '"games[0].keepsScore" should be true or false'],
    [lightsWith("isDeadCell: true"), '"games[0].isDeadCell" should be a function'],
    [lightsWith("controls: { type: 'a' }"), '"games[0].controls.type" should be a function'],
    [
      moduleOf('commands: [{ help: "a", bindings: [{ keys: "x" }] }]'),
      '"commands[0].bindings[0].keys"',
    ],
    [
      moduleOf('renderers: [{ id: "a", input: "lines", isBrief: 1, open() {} }]'),
      '"renderers[0].isBrief"',
    ],
    [moduleOf('themes: [{ id: "a", sample: { board: 1 } }]'), '"themes[0].sample.board"'],
  ];
  for (const [path, cause] of cases) {
    const { code, err } = await piped(["plugin", "check", path]);
    assertEquals(code, 1);
    assertStringIncludes(err, cause);
  }
});

Deno.test("a table of shapes compiles only with every member, each optional where the type says so", () => {
  type Table = Members<{ id: string; title?: string }>;
  const id = v.string(), title = v.optional(id);
  const tables: Table[] = [
    { id, title },
    // @ts-expect-error: A member has no shape.
    { id },
    // @ts-expect-error: An optional member is demanded.
    { id, title: id },
    // @ts-expect-error: A required member may be left out.
    { id: title, title },
  ];
  assert(v.is(v.object(tables[0]), { id: "a" }));
});

Deno.test("a command that reads what a turn does not have is told the remedy, and spoils no game", async () => {
  const folder = lightsWith(
    'controls: { commands: [{ keys: ["left"], help: "help.title", run: ({ key }) => ({ moves: [{ left: "a1" }[key]] }) }] }',
  );
  assertMatch(await check(folder), /reads "key" of its turn.*\n.*"bindings".*"argument"/);
  await using app = await App.start(["lights-out", "--plugin", folder]);
  await app.send(KEY.left);
  app.screen.find("The plugin lights-out failed: its command gave something that is not a move");
  await app.send(":a1\r");
  app.screen.find("LIGHTS 7");
});

Deno.test("an outside plugin's lazy game and messages are checked, played, and solved in a worker", async () => {
  const lazy = (load: string) => {
    const folder = lightsWith("keepsScore: true");
    Deno.writeTextFileSync(
      `${folder}/mod.js`,
      LIGHTS.replace(
        "games: [game]",
        `lazyGames: [{ id: "lights-out", load: async () => ${load} }],
      messages: [{ id: "en", load: async () => ({ "lights-out.won": "Good night." }) }]`,
      ),
    );
    Deno.writeTextFileSync(
      `${folder}/en.json`,
      JSON.stringify({
        ...JSON.parse(Deno.readTextFileSync(`${folder}/en.json`)),
        "lights-out.won": undefined,
      }),
    );
    return folder;
  };
  const { run } = player();
  assertMatch(await check(lazy("game")), /conforms[^]*no faults/);
  assertMatch((await run(["plugin", "add", lazy("game"), "--trust"])).out, /game lights-out/);
  assertMatch((await run(["lights-out"], "hint move\n".repeat(12))).out, /Good night\./);
  const faults = [
    ["({ ...game, shelves: 5 })", /shelves/],
    ['({ ...game, id: "other" })', /"lights-out" of lazyGames/],
    ["game.nope.x", /mod\.js, line \d+: The module failed to load/],
  ] as const;
  for (const [load, fault] of faults) {
    assertMatch((await run(["plugin", "check", lazy(load)])).err, fault);
  }
});

Deno.test("an error in play names the plugin, its file and its line, from a worker too", async () => {
  const { out } = await piped([
    "sokoban",
    "--plugin",
    moduleOf('commands: [{ name: "boom", help: "help.title", run: (t) => t.nope.x }]'),
  ], "boom\n");
  assertMatch(out, /The plugin extra failed in extra\.js, line 2/);
  const solved = await piped([
    "lights-out",
    "--plugin",
    lightsWith('solve() { throw new Error("no") }'),
  ], "hint move\n");
  assertMatch(solved.out, /The plugin lights-out failed in mod\.js, line \d+: no/);
});

Deno.test("a translation lists and merges what it lacks, and may speak of a game that is absent", async () => {
  const folder = language("de", {
    "sokoban.title": "Kisten",
    "chess.title": "Schach",
    "chess.mate": "Matt",
  });
  const before = Deno.readTextFileSync(`${folder}/m.json`);
  assertMatch(
    await check(folder, "--missing"),
    /note: .*chess is not installed[^]*missing: app\.name[^]*no faults/,
  );
  await piped(["plugin", "merge", folder]);
  assert(Deno.readTextFileSync(`${folder}/m.json`).startsWith(before.slice(0, -2)));
  assertMatch(await check(folder), / 0 missing/);
  assertMatch((await piped(["plugin", "merge", folder])).out, /nothing was missing/);
  await inFolder(folderWith(), async () => {
    await piped(["plugin", "new", "messages", "hu"]);
    assertEquals(
      JSON.parse(Deno.readTextFileSync("hu/messages.json"))["gameMenu.daily"],
      "Napi feladvány",
    );
    assertMatch((await piped(["plugin", "add", "hu"])).out, /Installed hu-extra/);
  });
});

Deno.test("an upgrade shows both versions, and anything else that would destroy a plugin needs --replace", async () => {
  const { run, installed } = player(),
    add = (path: string, ...flags: string[]) => run(["plugin", "add", path, ...flags]);
  await add(levelPack(ROOM, { author: "A", version: "1.9" }));
  assertMatch(
    (await add(levelPack(ROOM, { author: "A", version: "1.10" }))).out,
    /Upgraded extra 1\.9 → 1\.10/,
  );
  const strangers = [
    [levelPack(ROOM, { author: "B", version: "2" }), /is by B/],
    [levelPack(ROOM, { author: "A", version: "1.2" }), /older/],
    [
      pluginWith({ author: "A", version: "2", themes: [{ id: "dim" }] }),
      /lose its .*sokoban\/extra/,
    ],
  ] as const;
  for (const [path, reason] of strangers) assertMatch((await add(path)).err, reason);
  assertMatch((await add(strangers[0][0], "--replace")).out, /Replaced extra/);
  await add(language("de", { "sokoban.title": "Kisten" }, { author: "A" }));
  await add(language("de", { "qpuzzler.title": "Kugeln" }, { author: "B" }));
  assertEquals(await installed(), ["de", "de-2", "extra"]);
  assertMatch((await run(["--lang", "de"])).out, /Kugeln[^]*Kisten/);
});

Deno.test("an upgrade that renames a file says nothing false, in the language that it upgrades", async () => {
  const { run } = player();
  await run(["plugin", "add", language("de", { "sokoban.title": "Kisten" })]);
  const renamed = pluginWith({ id: "de", messages: [{ id: "de", name: "de", file: "n.json" }] }, {
    "n.json": '{ "sokoban.title": "Kisten" }',
  });
  const { code, err } = await run(["plugin", "add", renamed, "--lang", "de"]);
  assertEquals([code, err], [0, ""]);
});

Deno.test("an add-on comes after its game's own levels, needs the game, and is named when that goes", async () => {
  const { run } = player();
  const addOn = pluginWith({
    id: "a-pack",
    requires: ["lights-out"],
    levels: [{ game: "lights-out", file: "a.txt" }],
  }, { "a.txt": "OO\nO." });
  assertMatch((await run(["plugin", "add", addOn])).err, /needs lights-out/);
  await run(["plugin", "add", `${ROOT}plugins/examples/lights_out`, "--trust"]);
  await run(["plugin", "add", addOn]);
  assertEquals(
    jsonLines((await run(["levels", "lights-out", "--json"])).out).at(-1).pack,
    "a-pack",
  );
  assertMatch((await run(["plugin", "remove", "lights-out"])).out, /needs it.*a-pack/);
});

Deno.test("a plugin's folder opens as its levels for that game", async () => {
  const { out, err } = await piped([
    "levels",
    "sokoban",
    `${ROOT}plugins/examples/pocket_levels`,
    "--json",
  ]);
  assertEquals([jsonLines(out).length, err], [3, ""]);
});
