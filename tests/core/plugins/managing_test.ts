import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { zipEntries } from "../../../core/library/zip.ts";
import { App, jsonLines } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Pty, ptyTest } from "../../support/pty.ts";
import { KEY } from "../../support/screen.ts";
import { inFolder, levelPack, namesIn, player, pluginWith, spawned, zipWith } from "./support.ts";

const GAME =
  `{ id: "tally", read: () => ({ levels: [{ board: ["."], puzzle: 0 }] }), start: (n) => n,
  apply: (n, move) => move === "a" ? { state: n + 1 } : { refusal: { key: "tally.no" } },
  isWon: (n) => n === 2, moves: () => ["a"],
  view: (n) => ({ board: [[{ role: "floor", glyph: String(n) }]], status: [] }) }`;

const PARTS = {
  games: `games: [${GAME}], messages: [{ id: "en", messages: { "tally.no": "Only a." } }]`,
  commands:
    `commands: [{ name: "tally", help: "help.title", run: () => ({ notice: { key: "tally.title" } }) }]`,
  renderers:
    `renderers: [{ id: "tally", input: "lines", open: ({ write }) => ({ draw: () => write("drawn") }) }]`,
};

/** A plugin that provides one thing, and a count of the times that its code has run since last asked. */
function waiting(kind: keyof typeof PARTS, manifest = {}, first = "") {
  const witness = folderWith();
  const folder = pluginWith({
    id: kind,
    module: "mod.js",
    provides: { [kind]: ["tally"] },
    messages: [{ id: "en", file: "en.json" }],
    levels: kind === "games" ? [{ game: "tally", file: "a.txt" }] : [],
    ...manifest,
  }, {
    "mod.js": `Deno.makeTempFileSync({ dir: ${JSON.stringify(witness)} }); ${first}
      export default { id: "extra", api: 1, ${PARTS[kind]} };`,
    "en.json": '{ "tally.title": "The Tally" }',
    "a.txt": ".",
  });
  return { folder, runs: () => namesIn(witness).length };
}

/** Installs a plugin, and then puts something before its code. */
async function spoilt(first: string, manifest = {}) {
  const one = player(), { folder } = waiting("games", manifest);
  await one.run(["plugin", "add", folder, "--trust"]);
  const path = `${one.home}/plugins/games/mod.js`;
  Deno.writeTextFileSync(path, first + Deno.readTextFileSync(path));
  return one;
}

Deno.test("code runs only when one of the things that it provides is needed", async () => {
  const cases = [
    ["games", ["tally"], "b\n", "Only a."],
    ["games", [], "tally\n1\nb\n", "Only a."],
    ["games", ["solve", "tally"], "", "2 moves"],
    ["commands", ["sokoban"], "tally\n", "The Tally"],
    ["commands", [], "sokoban\n1\ntally\n", "The Tally"],
    ["renderers", ["sokoban", "--renderer", "tally"], "", "drawn"],
  ] as const;
  for (const [kind, args, typed, seen] of cases) {
    const { home, run } = player(), { folder, runs } = waiting(kind);
    await run(["plugin", "add", folder, "--trust"]);
    // A module runs once in a process, so the installed copy has to differ from the one just tried.
    Deno.writeTextFileSync(`${home}/plugins/${kind}/mod.js`, "// Installed.", { append: true });
    const runsToInstall = runs();
    const idle = [["--help"], ["plugin", "list"], ["completions", "bash"], [
      "verify",
      "sokoban",
      fileWith(CORRIDOR),
      "--moves",
      "rRR",
    ]];
    for (const other of idle) assertEquals((await run(other)).code, 0);
    assertEquals((await run([])).out.includes("The Tally"), kind === "games");
    if (kind !== "commands") await run(["sokoban"]);
    assertEquals(runs(), runsToInstall);
    if (kind !== "commands") assertStringIncludes((await run(["--help"])).out, "tally");
    const { out, err } = await run([...args], typed);
    assertStringIncludes(out, seen, out + err);
    assert(runs() > runsToInstall);
  }
});

Deno.test("what a manifest provides is taken, must be true, and must leave nothing hidden from the menus", async () => {
  const { run } = player(),
    add = (manifest: object) =>
      run(["plugin", "add", waiting("games", manifest).folder, "--trust"]);
  assertMatch(
    (await add({ provides: { games: ["other"] } })).err,
    /plugin\.json: "provides.games" says \["other"\], but the code has \["tally"\]/,
  );
  await add({});
  assertMatch((await add({ id: "rival" })).err, /game name "tally", which the plugin games has/);
  const { out } = await run(["plugin", "check", waiting("games", { messages: [] }).folder]);
  assertMatch(out, /fault: .*"tally.title" is in the code.*\nMove it/);
});

Deno.test("waiting code that throws spoils its own game alone, and adding it again mends it", async () => {
  const { run } = await spoilt('throw new Error("out of cheese");');
  const [other, own, stats] = [await run(["sokoban"]), await run(["tally"]), await run(["stats"])];
  assertEquals([other.code, other.err, own.code, stats.code], [0, "", 1, 0]);
  for (const { err } of [own, stats]) {
    assertMatch(err, /games was left out.*out of cheese[^]*disable games or/);
  }
  assertMatch((await run([], "tally\nsokoban\n")).out, /out of cheese[^]*Daily/);
  assertEquals((await run(["plugin", "add", waiting("games").folder, "--trust"])).err, "");
  assertEquals((await run(["tally"])).code, 0);
});

Deno.test("a plugin in an endless loop is named by the list, and can be left out, switched off and removed", async () => {
  const { home } = await spoilt("for (;;);", { provides: undefined });
  const run = (...args: string[]) => spawned(args, { home });
  assertMatch((await run("plugin", "list")).out, /games \(not loaded\).*still loading/);
  for (
    const args of [
      "stats --no-plugins",
      "--version",
      "plugin disable games",
      "stats",
      "plugin enable games",
      "plugin remove games",
    ]
  ) {
    const { code, err } = await run(...args.split(" "));
    assertEquals([code, err], [0, ""], args);
  }
});

Deno.test("an endless loop is reported by check and add, and a mended version replaces it", async () => {
  const { home } = await spoilt("for (;;);", { provides: undefined });
  const { folder } = waiting("games", {}, "for (;;);"), lone = fileWith("for (;;);", "loop.js");
  const [mended, ...stuck] = await Promise.all([
    spawned(["plugin", "add", waiting("games").folder, "--trust"], { home }),
    spawned(["plugin", "check", folder]),
    spawned(["plugin", "add", folder, "--trust"]),
    spawned(["plugin", "check", lone]),
  ]);
  assertEquals([mended.code, mended.err], [0, ""]);
  for (const { err } of stuck) assertMatch(err, /still loading after 5 seconds/);
});

Deno.test("a game whose plugin is off is said to be so, whatever names it", async () => {
  const { run } = player(), add = ["plugin", "add", waiting("games").folder, "--trust"];
  await run(add);
  await run(["plugin", "disable", "games"]);
  for (const args of [["tally"], ["solve", "Tally"], ["help", "tally"]]) {
    assertMatch((await run(args)).err, /The plugin games is switched off/);
  }
  assertMatch((await run(["solve", "other"])).err, /no game "other"/);
  assertMatch((await run(add)).out, /games is switched on/);
});

Deno.test("a game that takes any text for a faulty level does not claim a web page", async () => {
  const { run } = player();
  await inFolder(folderWith(), async () => {
    await run(["plugin", "new", "game", "mop"]);
    await run(["plugin", "add", "mop", "--trust"]);
    assertMatch((await run(["plugin", "add", "mop", "--trust"])).out, /^Upgraded mop:/);
  });
  const { err } = await run(["plugin", "add", fileWith("<html>Not found</html>")]);
  assertMatch(err, /This is not a plugin/);
  assertMatch((await run(["plugin", "add", fileWith("@..", "hall.txt")])).out, /mop\/hall/);
});

Deno.test("a zip is not written under the name of another kind of file", async () => {
  const folder = folderWith();
  const args = ["plugin", "pack", levelPack(CORRIDOR), "--output", `${folder}/a.tgz`];
  assertEquals([(await player().run(args)).code, namesIn(folder)], [2, []]);
});

Deno.test("a zip for a missing folder is refused for that reason", async () => {
  const args = ["plugin", "pack", levelPack(CORRIDOR), "--output", `${folderWith()}/no/a.zip`];
  assertMatch((await player().run(args)).err, /no\/a\.zip: The folder for it does not exist/);
});

ptyTest("waiting code in an endless loop leaves the launcher alive", async () => {
  const { home } = await spoilt("for (;;);");
  await using pty = new Pty([], { home });
  await pty.see("The Tally");
  pty.type("3");
  await pty.see("left out");
  pty.type("q");
  await pty.see("exit 0, restored");
});

Deno.test("a plugin that is off is listed and not loaded, until it is enabled or added again", async () => {
  const { run, home } = player(), pack = levelPack(CORRIDOR);
  const isThere = async (...flags: string[]) =>
    (await run(["levels", "sokoban", "extra", ...flags])).code === 0;
  await run(["plugin", "add", pack]);
  assertEquals([
    await isThere("--no-plugins"),
    await isThere("--no-plugins", "--plugin", pack),
    await isThere(),
  ], [false, true, true]);
  for (const again of [["enable", "EXTRA"], ["add", pack]]) {
    await run(["plugin", "disable", "extra"]);
    assertEquals(jsonLines((await run(["plugin", "list", "--json"])).out)[0].enabled, false);
    assertMatch((await run(["plugin", "list"])).out, /^extra \(switched off\)/);
    assertEquals(await isThere(), false);
    assertMatch((await run(["extra"])).err, /switched off.*\n.*plugin enable extra/);
    await run(["plugin", ...again]);
    assertEquals(await isThere(), true);
  }
  await run(["plugin", "disable", "extra"]);
  await run(["plugin", "remove", "extra"]);
  assertEquals(namesIn(`${home}/plugins`), []);
  assertMatch((await run(["plugin", "disable", "extra"])).err, /No plugin "extra"/);
});

Deno.test("Settings switches a plugin off, and has no such row while there is none", async () => {
  const { run, home } = player();
  assert(!(await run([], "settings\n")).out.includes("Plugins"));
  await run(["plugin", "add", levelPack(CORRIDOR, { version: "1.5" })]);
  await using app = await App.start([], { home });
  await app.send("3", "\x1b[F", "\r", KEY.right);
  assertMatch(app.screen.text(), /extra 1\.5 +off[^]*from the next start/);
  assertMatch((await run(["plugin", "info", "extra"])).out, /switched off/);
});

const ABOUT = { version: "2.1", author: "Ann\nCode: none", license: "MIT" };
const INFO =
  /Version: +2\.1 *\nAuthor: +Ann\?Code: none *\nLicence: +MIT *\nHolds: +game tally *\n +level pack tally\/games *\n +language en *\nCode: +yes, in mod\.js/;

async function zipped(folder: string) {
  const names = namesIn(folder);
  return await zipWith(
    Object.fromEntries(names.map((name) => [name, Deno.readFileSync(`${folder}/${name}`)])),
  );
}

Deno.test("info tells what a folder, a zip and an installed plugin hold, and runs no code", async () => {
  const { run } = player(), { folder, runs } = waiting("games", ABOUT);
  for (const path of [folder, await zipped(folder)]) {
    assertMatch((await run(["plugin", "info", path])).out, INFO);
  }
  assertMatch(
    (await run(["plugin", "info", `${folder}/mod.js`])).out,
    /^Code: +yes.*not known until it runs\n$/,
  );
  assertEquals(runs(), 0);
  assertMatch((await run(["plugin", "info", `${folder}/mod.js`, "--trust"])).out, /game tally/);
  await run(["plugin", "add", folder, "--trust"]);
  const [{ license, games, code, enabled }] = jsonLines(
    (await run(["plugin", "info", "games", "--json"])).out,
  );
  assertEquals([license, games, code, enabled], ["MIT", ["tally"], true, true]);
  assertMatch(
    (await run(["plugin", "info", fileWith(ROOM, "loft.xsb")])).out,
    /Author: +not stated[^]*sokoban\/loft\nCode: +none/,
  );
  assertMatch((await run(["plugin", "info", "nobody"])).err, /No plugin "nobody"/);
});

ptyTest("the question about trust shows what info shows", async () => {
  const { folder, runs } = waiting("games", ABOUT), zip = await zipped(folder);
  for (const action of ["add", "check"]) {
    await using pty = new Pty(["plugin", action, zip]);
    await pty.see("Do you trust its author?");
    assertMatch(pty.screen.text(), INFO);
  }
  assertEquals(runs(), 0);
});

Deno.test("pack zips only a plugin without faults, and overwrites nothing but its own zip", async () => {
  const { run, installed } = player();
  await inFolder(levelPack(CORRIDOR, { version: "1.0/beta" }), async () => {
    Deno.writeTextFileSync(".secret", "");
    for (const _ of [1, 2]) {
      assertMatch(
        (await run(["plugin", "pack", "."])).out,
        /Wrote extra-1.0-beta.zip, with 2 files/,
      );
    }
    const entries = await zipEntries(Deno.readFileSync("extra-1.0-beta.zip"), "");
    assertEquals(entries.map(({ name }) => name), ["a.xsb", "plugin.json"]);
    await run(["plugin", "add", "extra-1.0-beta.zip"]);
    assertEquals(await installed(), ["extra"]);
    Deno.writeTextFileSync("a.zip", CORRIDOR);
    assertMatch((await run(["plugin", "pack", ".", "--output", "a.zip"])).err, /exists already/);
    assertEquals(Deno.readTextFileSync("a.zip"), CORRIDOR);
  });
  await inFolder(folderWith(), async () => {
    const { code, out, err } = await run(["plugin", "pack", levelPack("#####\n#$@.#\n#####\n")]);
    assertMatch(out + err, /no solution[^]*No zip was made/);
    assertEquals([code, namesIn(".")], [1, []]);
  });
});

Deno.test("a pack's difficulty gives it a place among the built-in ones", async () => {
  const packsWith = async (difficulty?: number) => {
    const pack = levelPack(CORRIDOR, { levels: [{ game: "sokoban", file: "a.xsb", difficulty }] });
    const { out, err } = await player().run(["levels", "sokoban", "--json", "--plugin", pack]);
    return { err, packs: [...new Set(jsonLines(out).map(({ pack }) => pack))] };
  };
  assertEquals((await packsWith(0)).packs.slice(0, 2), ["tutorial", "extra"]);
  assertEquals((await packsWith()).packs.at(-1), "extra");
  assertMatch((await packsWith(6)).err, /difficulty" should be a number from 0 to 5/);
});
