import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { artFaults } from "../../../core/plugins/check/looks.ts";
import themes from "../../../plugins/themes/mod.ts";
import { App, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith } from "../../support/folder.ts";
import { KEY } from "../../support/screen.ts";
import { inFolder, pluginWith } from "./support.ts";

const check = async (path: string) => (await piped(["plugin", "check", path])).out;

/** A walk along a row of six cells, from the second to the fourth. A step off its left end is for good. */
function walk(fields = "") {
  const texts = { "walk.title": "Walk", "walk.no": "No.", "walk.said": "Heard." };
  return pluginWith({ module: "mod.js", levels: [{ game: "walk", file: "a.txt" }] }, {
    "a.txt": ".",
    "mod.js": `const help = "walk.title", said = { notice: { key: "walk.said" } };
      const board = (at, length = 6) => [Array.from({ length }, (_, x) => ({ role: "floor", glyph: x === at ? "@" : "." }))];
      export default { id: "extra", api: 1, messages: [{ id: "en", messages: ${
      JSON.stringify(texts)
    } }], games: [{
        id: "walk", read: () => ({ levels: [{ board: ["."], puzzle: 1 }] }), start: (at) => at,
        apply: (at, move) => at >= 0 && /^[ab]$/.test(move) ? { state: at + (move === "b" ? 1 : -1) } : { refusal: { key: "walk.no" } },
        isWon: (at) => at === 3, view: (at) => ({ board: board(at), status: [] }),
        moves: () => ["a", "b"], ${fields} }] };`,
  });
}

Deno.test("a game with only rules and moves gets a par, hints, the losing move and a shorter win", async () => {
  const folder = walk();
  assertMatch(await check(folder), /1 of 1 level solved[^]*no faults/);
  assertMatch(
    (await piped(["optimize", "walk", "--plugin", folder, "--moves", "a\nb\nb\nb"])).out,
    /2 moves, down from 4/,
  );
  await using app = await App.start(["walk", "--plugin", folder]);
  await app.until("PAR 2");
  await app.send("a\r", "a\r", "\x1bOQ");
  await app.until("the move a");
  await app.send("undo\r", "b\r", "b\r", "b\r");
  app.screen.find("Par: 2 moves");
  await app.until("done in 2 moves");
});

Deno.test("the level browser shows a par that a search has proved", async () => {
  const folder = walk(
    "read: () => ({ levels: [0, 1].map((at) => ({ board: [`${at}`], puzzle: at })) })",
  );
  await using app = await App.start(["walk", "--plugin", folder]);
  await app.until("PAR 3");
  await app.send("\x1bOS");
  app.screen.find("Search");
  app.screen.find("Par: 3 moves.");
});

Deno.test("the check holds moves, key and estimate to their promises", async () => {
  const cases = [
    ['moves: () => ["a"]', /no solution\. If you know one, "moves" lacks/],
    ['moves: () => ["a", "b", 1]', /"moves\[2\]" should be text/],
    ["moves: () => [1, 2]", /"moves\[0\]" should be text[^]*has 1 fault/],
    ["isWon: () => false", /note: .*no solution in time.*\nAn "estimate"[^]*no faults/],
    ["isWon: () => true", /note: .*won before the first move/],
    ["key: (at) => ({ at })", /"key" should be text or a number/],
    ["estimate: () => 5", /estimate gives 5 where a win is 2 moves away.*\nNever/],
    ["estimate: (at) => 3 - at", /no faults/],
  ] as const;
  for (const [fields, said] of cases) assertMatch(await check(walk(fields)), said);
});

Deno.test("a key that can never reach its command is a fault, and one that Kirakó uses too is a note", async () => {
  const bound = (key: string, more = "") =>
    walk(`controls: { ${more} commands: [{ id: "go", help, keys: ["${key}"], run: () => said }] }`);
  const cases = [
    [bound("escape"), /fault: .*mod\.js: command go: the key "escape" never.*\nChoose another/],
    [bound("ctrl+m"), /fault: .*terminals send that as "enter"/],
    [bound("shift+space"), /fault: .*terminals send that as "space"/],
    [bound("space", "point() {},"), /fault: .*"space" never.*cursor takes it first.*\nChoose/],
    [bound("left", "point() {},"), /fault: .*"left" never.*cursor takes it first/],
    [
      walk(
        'controls: { commands: [{ help, keys: ["x"], bindings: [{ keys: ["k"], argument: "" }] }] }',
      ),
      /fault: .*"keys" never reach it/,
    ],
    [bound("up", "point() {},"), /^(?!.*note)[^]*no faults/],
    [bound("4", "point() {},"), /no faults/],
    [bound("u"), /note: .*takes the key "u" from undo[^]*no faults/],
  ] as const;
  for (const [folder, said] of cases) assertMatch(await check(folder), said);
});

Deno.test("a plugin's command wins a key from the runtime and from a game, but never a reserved one", async () => {
  const plugin = fileWith(
    `export default { id: "extra", api: 1, messages: [{ id: "en", messages: { "extra.said": "Heard." } }],
      commands: [{ name: "hear", keys: KEYS, help: "help.title", run: () => ({ notice: { key: "extra.said" } }) }] };`
      .replace("KEYS", '["f12", "d", ":"]'),
    "extra.js",
  );
  assertMatch(
    await check(plugin),
    /note: .*"f12" from branches.*\nnote: .*"d" from sokoban\.[^]*":" never[^]*has 1 fault/,
  );
  await using app = await App.start(["sokoban", fileWith(CORRIDOR), "--plugin", plugin]);
  for (const key of ["\x1b[24~", "d"]) {
    await app.send(key);
    assertMatch(app.screen.text(), /STEPS 0[^]*Heard\.|Heard\.[^]*STEPS 0/);
  }
  await app.send(KEY.right, ":undo\r");
  assert(!app.screen.text().includes("Heard."));
  app.screen.find("STEPS 0");
});

Deno.test("a cursor that a key can take off the board is a fault, and so is one that view draws there", async () => {
  const stepping = (x: string) =>
    walk(
      `controls: { commands: [{ id: "aim", help, keys: ["k"], run: ({ cursor = { x: 0 } }) => ({ cursor: { x: ${x}, y: 0 } }) }] }`,
    );
  assertMatch(
    await check(stepping("cursor.x + 1")),
    /mod\.js: aim puts the cursor at x 6, y 0, outside the board of 6×1.*\nKeep/,
  );
  assertMatch(await check(stepping("Math.min(5, cursor.x + 1)")), /no faults/);
  const clicked = walk(`view: (at) => ({ board: board(at, 200), status: [] }),
    controls: { point: ({ ui }, { cell }) => ui ? {} : { ui: 1, cursor: { x: cell.x + 1, y: 0 } } }`);
  assertMatch(await check(clicked), /point puts the cursor at x 200, y 0/);
  const drawn = walk(
    'view: (at) => ({ board: board(at), status: [], marks: [{ x: 0, y: 1, kind: "cursor" }] })',
  );
  assertMatch(await check(drawn), /view puts the cursor at x 0, y 1/);
});

Deno.test("the runtime's cursor stays on a board that shrinks", async () => {
  const folder = walk(`view: (at) => ({ board: board(at, at === 1 ? 6 : 2), status: [] }),
    controls: { point: (_, { cell }) => cell.x === 1 ? said : { moves: ["b"] } }`);
  await using app = await App.start(["walk", "--plugin", folder]);
  await app.send(KEY.right.repeat(5), "\r", "\r");
  app.screen.find("Heard.");
});

Deno.test("art that would be cut or askew is a fault with its line, and Kirakó's own is none", async () => {
  const themed = (look: object) =>
    check(pluginWith({ themes: [{ id: "t", looks: { wall: look } }] }));
  const cases = [
    [
      { art: ["###"] },
      /plugin\.json, line 10: theme t: wall\.art\[0\] is 3×1 characters.* 2×1\.\nThe list/,
    ],
    [{ ascii: { ghostArt: ["##", "#\n#\n#"] } }, /wall\.ascii\.ghostArt\[1\] is 1×3 .* 4×2/],
    [{ art: ["##", "####\n##"] }, /art\[1\] has rows of different lengths/],
    [{ art: ["🧱"] }, /not one column wide/],
    [{ art: ["#", "#", "#", "#"] }, /art\[3\] is never drawn/],
    [{ art: ["##", "##"] }, /no faults/],
  ] as const;
  for (const [look, said] of cases) assertMatch(await themed(look), said);
  assertMatch(
    await check(
      walk('view: (at) => ({ board: board(at), status: [], looks: { a: { art: ["abc"] } } })'),
    ),
    /a\.art\[0\] is 3×1/,
  );
  assertEquals(themes.themes!.flatMap(({ looks }) => artFaults(looks)), []);
});

Deno.test("a module that is older than a file that it is built from is a fault, and a warning where it is used", async () => {
  await inFolder(folderWith(), async () => {
    await piped(["plugin", "new", "game", "mop"]);
    const later = new Date(Date.now() + 60_000),
      touch = (name: string) => Deno.utimeSync(`mop/${name}`, later, later);
    ["mod_test.ts", "levels.txt"].forEach(touch);
    assertStringIncludes(await check("mop"), "no faults");
    touch("rules.ts");
    assertMatch(
      await check("mop"),
      /fault: mop\/mod\.js: It is older than rules\.ts.*\n.*deno task build/,
    );
    for (const args of ["plugin add mop --trust", "levels mop --plugin mop"]) {
      const { code, err } = await piped(args.split(" "));
      assertEquals(code, 0);
      assertMatch(err, /mop\/mod\.js: It is older than rules\.ts/);
    }
    touch("mod.js");
    assertStringIncludes(await check("mop"), "no faults");
  });
});
