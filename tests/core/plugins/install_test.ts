import { assertEquals, assertStringIncludes } from "@std/assert";
import { jsonLines } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM, SAMPLE } from "../../support/folder.ts";
import { inFolder, levelPack, namesIn, player, pluginWith, zipWith } from "./support.ts";

const MANIFEST = '{"api":1,"id":"extra","levels":[{"game":"sokoban","file":"a.xsb"}]}';

Deno.test("a folder, a zip and a bare level file each install and play", async () => {
  const paths = [
    levelPack(CORRIDOR),
    await zipWith({ "extra-1.0/plugin.json": MANIFEST, "extra-1.0/a.xsb": CORRIDOR }),
    fileWith(CORRIDOR, "Extra.xsb"),
  ];
  for (const path of paths) {
    const { run } = player();
    assertStringIncludes((await run(["plugin", "add", path])).out, "level pack sokoban/extra");
    assertEquals((await run(["verify", "sokoban", "extra", "--moves", "rRR"])).code, 0);
  }
});

Deno.test("a bare level file goes to the game that can read it", async () => {
  const { out } = await player().run(["plugin", "add", `${folderWith(SAMPLE)}/feladvany.txt`]);
  assertStringIncludes(out, "qpuzzler/feladvany");
});

Deno.test("adding again upgrades, and a bad upgrade changes nothing", async () => {
  const { run, home } = player();
  const count = async () => jsonLines((await run(["levels", "sokoban", "extra", "--json"])).out);
  await run(["plugin", "add", levelPack(CORRIDOR)]);
  const upgrade = await run(["plugin", "add", levelPack(`${CORRIDOR}\n${ROOM}`)]);
  assertStringIncludes(upgrade.out, "Upgraded extra");
  assertEquals((await count()).length, 2);
  assertEquals((await run(["plugin", "add", levelPack("no levels here")])).code === 0, false);
  assertEquals((await count()).length, 2);
  assertEquals([...Deno.readDirSync(`${home}/plugins`)].map(({ name }) => name), ["extra"]);
});

Deno.test("removing keeps the progress", async () => {
  const { run, installed } = player(), pack = levelPack(CORRIDOR);
  await run(["plugin", "add", pack]);
  await run(["sokoban", "extra"], "rRR\n");
  await run(["plugin", "remove", "extra"]);
  assertEquals(await installed(), []);
  await run(["plugin", "add", pack]);
  const [level] = jsonLines((await run(["levels", "sokoban", "extra", "--json"])).out);
  assertEquals(level.solved, true);
});

Deno.test("code neither runs nor installs without consent, nor for lying about", async () => {
  const { run, installed } = player(), witness = globalThis as { pluginRan?: boolean };
  const code = 'globalThis.pluginRan = true; export default { id: "extra", api: 1 };';
  const folder = pluginWith({ module: "mod.js" }, { "mod.js": code });
  for (const path of [folder, `${folder}/mod.js`]) {
    assertStringIncludes((await run(["plugin", "add", path])).err, "without your consent");
  }
  await inFolder(folder, async () => void await run([]));
  assertEquals([witness.pluginRan, await installed()], [undefined, []]);
  await run(["plugin", "add", folder, "--trust"]);
  assertEquals([witness.pluginRan, await installed()], [true, ["extra"]]);
});

Deno.test("no name, path or link leaves the plugin's folder, and sizes are limited", async () => {
  const linked = pluginWith({ levels: [{ game: "sokoban", file: "a.xsb" }] });
  Deno.symlinkSync(fileWith(CORRIDOR), `${linked}/a.xsb`);
  const cases = [
    [levelPack(CORRIDOR, { id: "../extra" }), '"id" should be'],
    [pluginWith({ levels: [{ game: "sokoban", file: "../a.xsb" }] }), "inside the plugin's folder"],
    [linked, "leads out of the plugin's folder"],
    [await zipWith({ "plugin.json": MANIFEST, "../a.xsb": CORRIDOR }), "leads out of the archive"],
    [await zipWith({ "plugin.json": MANIFEST, "a.xsb": new Uint8Array(17 * 2 ** 20) }), "16 MB"],
    [fileWith("PK, but no more", "extra.zip"), "damaged"],
  ];
  for (const [path, cause] of cases) {
    const { run, installed } = player();
    assertStringIncludes((await run(["plugin", "add", path])).err, cause);
    assertEquals(await installed(), []);
  }
});

Deno.test("a plugin's text never becomes an escape code", async () => {
  const { run } = player();
  const folder = pluginWith({
    description: "\x1b[2Jloud",
    messages: [{ id: "de", name: "\x1b[31mDeutsch", file: "de.json" }],
  }, { "de.json": JSON.stringify({ "sokoban.title": "\x1b]0;Kisten\x07" }) });
  await run(["plugin", "add", folder]);
  const said = (await run(["plugin", "list"])).out + (await run(["--lang", "de"])).out;
  for (const word of ["loud", "Kisten"]) assertStringIncludes(said, word);
  assertEquals([said.includes("\x1b"), said.includes("\x07")], [false, false]);
});

Deno.test("what an interrupted install or removal left is cleared by the next install", async () => {
  const { run, home } = player();
  for (const name of [".attic.4242.new", ".cellar.4243.old"]) {
    Deno.mkdirSync(`${home}/plugins/${name}/levels`, { recursive: true });
  }
  await run(["plugin", "add", levelPack(CORRIDOR)]);
  assertEquals(namesIn(`${home}/plugins`), ["extra"]);
});

Deno.test("an upgrade that was interrupted between its two renames loses nothing", async () => {
  const { run, home } = player();
  await run(["plugin", "add", levelPack(CORRIDOR)]);
  Deno.renameSync(`${home}/plugins/extra`, `${home}/plugins/.extra.4242.old`);
  Deno.mkdirSync(`${home}/plugins/.extra.4242.new`);
  await run(["plugin", "add", levelPack(ROOM, { id: "other" })]);
  assertEquals(namesIn(`${home}/plugins`), ["extra", "other"]);
  assertEquals((await run(["verify", "sokoban", "extra", "--moves", "rRR"])).code, 0);
});

Deno.test("installs at the same time do not clear each other's work", async () => {
  const { run, home } = player(), ids = ["one", "three", "two"];
  await Promise.all(ids.map((id) => run(["plugin", "add", levelPack(CORRIDOR, { id })])));
  assertEquals(namesIn(`${home}/plugins`), ids);
});
