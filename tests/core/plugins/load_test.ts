import { assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { App } from "../../support/app.ts";
import { CORRIDOR, fileWith } from "../../support/folder.ts";
import { levelPack, player, pluginWith } from "./support.ts";

Deno.test("a broken, clashing or newer plugin gives one warning, and the rest runs", async () => {
  const cases = [
    ['{"api": 1, "id": "bad",}', "not valid JSON"],
    ['{"api": 99, "id": "bad", "novelty": true}', "99"],
    ['{"api": 1, "id": "bad", "themes": [{"id": "dark"}]}', "dark"],
    ['{"api": 1, "id": "bad", "module": "mod.js"}', "out of cheese"],
  ];
  for (const [manifest, cause] of cases) {
    const { run, home } = player();
    await run(["plugin", "add", levelPack(CORRIDOR)]);
    Deno.mkdirSync(`${home}/plugins/bad`);
    Deno.writeTextFileSync(`${home}/plugins/bad/plugin.json`, manifest);
    Deno.writeTextFileSync(`${home}/plugins/bad/mod.js`, 'throw new Error("out of cheese");');
    const { code, err } = await run(["verify", "sokoban", "extra", "--moves", "rRR"]);
    assertEquals([code, err.split("The plugin bad was left out").length], [0, 2], err);
    assertStringIncludes(err, cause);
  }
});

Deno.test("a clash says what kind of name it is, who has it and what to do", async () => {
  const { run } = player(), loft = { game: "sokoban", file: "a.xsb", id: "loft" };
  await run(["plugin", "add", levelPack(CORRIDOR, { id: "first", levels: [loft] })]);
  const cases = [
    [
      levelPack(CORRIDOR, { levels: [loft] }),
      /level pack name "loft" in sokoban.* first .*\n.*plugin remove/,
      /„loft” nevű pályacsomag \(sokoban\).*first.*\n.*plugin remove/,
    ],
    [
      pluginWith({ themes: [{ id: "dark" }] }),
      /theme name "dark", which Kirakó itself uses\.\nChange/,
      /„dark” nevű téma.*maga a Kirakó.*\nÍrd át/,
    ],
    [
      pluginWith({ themes: [{ id: "dim" }, { id: "dim" }] }),
      /theme name "dim" twice/,
      /két „dim” nevű téma/,
    ],
  ] as const;
  for (const [path, english, hungarian] of cases) {
    assertMatch((await run(["plugin", "add", path])).err, english);
    assertMatch((await run(["plugin", "add", path, "--lang", "hu"])).err, hungarian);
  }
});

Deno.test("--plugin tries a plugin without installing it", async () => {
  const { run, installed } = player();
  const { code } = await run(["solve", "sokoban", "extra", "--plugin", levelPack(CORRIDOR)]);
  assertEquals([code, await installed()], [0, []]);
});

Deno.test("a partial language falls back to the one it extends", async () => {
  const folder = pluginWith({
    messages: [{ id: "hu-RO", name: "Székely", extends: "hu", file: "m.json" }],
  }, { "m.json": '{"sokoban.title": "Ládataszajtó", "qpuzzler.title": ""}' });
  const { run } = player();
  const [own, parent, english] = await Promise.all(
    ["hu-RO", "hu", "en"].map(async (lang) =>
      (await run(["levels", "--help", "--plugin", folder, "--lang", lang])).out
    ),
  );
  assertEquals(own, parent);
  assertNotEquals(own, english);
  assertStringIncludes((await run(["--plugin", folder, "--lang", "hu-RO"])).out, "Ládataszajtó");
});

Deno.test("a command that throws in play costs no progress", async () => {
  const { home } = player(), level = fileWith(CORRIDOR);
  const plugin = fileWith(
    `export default { id: "extra", api: 1,
      commands: [{ keys: ["f9"], help: "x", run() { throw new Error("out of cheese"); } }] };`,
    "extra.js",
  );
  {
    await using app = await App.start(["sokoban", level, "--plugin", plugin], { home });
    await app.send("d", "\x1b[20~");
    app.screen.find("out of cheese");
    await app.send("d");
  }
  await using app = await App.start(["sokoban", level], { home });
  app.screen.find("STEPS 2");
});
