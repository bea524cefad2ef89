import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { jsonLines } from "../../support/app.ts";
import { fileWith, folderWith } from "../../support/folder.ts";
import { Pty, ptyTest } from "../../support/pty.ts";
import { levelPack, player, pluginWith, zipWith } from "./support.ts";

/** A corridor of each length, titled with it. */
const corridors = (...lengths: number[]) =>
  lengths.map((n) =>
    `${"#".repeat(n + 5)}\n#@${" ".repeat(n)}$.#\n${"#".repeat(n + 5)}\nTitle: ${n}\n`
  ).join("\n");

function collector() {
  const { run, ...rest } = player();
  return {
    ...rest,
    run,
    add: (path: string, ...flags: string[]) => run(["plugin", "add", path, ...flags]),
    titles: async (pack: string) =>
      jsonLines((await run(["levels", "sokoban", pack, "--json"])).out).map(({ title }) => title)
        .join(),
  };
}

const manifest = { api: 1, id: "extra", levels: [{ game: "sokoban", file: "a.xsb" }] };

const WRAPPINGS: Record<string, (text: string) => string | Promise<string>> = {
  "level files": (text) => fileWith(text, "extra.sok"),
  folders: (text) => levelPack(text),
  "folders by one author": (text) => levelPack(text, { author: "Bob" }),
  "folders that name their pack": (text) =>
    levelPack(text, { levels: [{ ...manifest.levels[0], id: "extra" }] }),
  zips: (text) => zipWith({ "plugin.json": JSON.stringify(manifest), "a.xsb": text }),
};

for (const [kind, wrap] of Object.entries(WRAPPINGS)) {
  Deno.test(`different ${kind} with one name both stay, and each is upgraded where it lies`, async () => {
    const { add, run, titles, installed } = collector();
    await add(await wrap(corridors(1, 2, 3)));
    assertStringIncludes((await add(await wrap(corridors(3, 4, 5)))).out, "as extra-2, beside");
    assertStringIncludes((await add(await wrap(corridors(6, 5, 4, 3)))).out, "Upgraded extra-2");
    assertStringIncludes((await add(await wrap(corridors(1, 2, 3, 7)))).out, "Upgraded extra:");
    assertEquals([await titles("extra"), await titles("extra-2")], ["1,2,3,7", "6,5,4,3"]);

    const smaller = await wrap(corridors(4, 5, 8)), refused = await add(smaller);
    assertEquals([refused.code, await titles("extra-2")], [1, "6,5,4,3"]);
    assertMatch(refused.err, /extra-2.*lose 2 of its 4 levels[^]*--replace/);
    assertStringIncludes((await add(smaller, "--replace")).out, "Replaced extra-2");
    assertEquals([await titles("extra"), await titles("extra-2")], ["1,2,3,7", "4,5,8"]);

    await run(["plugin", "remove", "extra"]);
    assertStringIncludes((await add(await wrap(corridors(4, 5, 8, 9)))).out, "Upgraded extra-2");
    assertEquals([await installed(), await titles("extra-2")], [["extra-2"], "4,5,8,9"]);
  });
}

Deno.test("two people's zips from the editor are both installed", async () => {
  const { add, titles } = collector();
  for (const length of [1, 2]) {
    const zip = `${folderWith()}/mine.zip`;
    await player().run(["edit", "sokoban", fileWith(corridors(length))], `zip ${zip}\n`);
    assertEquals((await add(zip)).code, 0);
  }
  assertEquals([await titles("mine"), await titles("mine-2")], ["1", "2"]);
});

Deno.test("packs with the longest id, or added at the same time, replace none of the others", async () => {
  const { add, installed } = collector(), id = "x".repeat(40);
  for (const length of [1, 2, 2]) await add(levelPack(corridors(length), { id }));
  assertEquals((await installed()).length, 2);
  await Promise.all([1, 2, 3].map((length) => add(fileWith(corridors(length), "a.sok"))));
  assertEquals((await installed()).slice(0, 3), ["a", "a-2", "a-3"]);
});

Deno.test("an author's next version with none of the old levels is asked about", async () => {
  const { add } = collector();
  await add(levelPack(corridors(1), { author: "Bob", version: "1" }));
  const { err } = await add(levelPack(corridors(2), { author: "Bob", version: "2" }));
  assertStringIncludes(err, "lose its only level");
});

Deno.test("different themes and translations with one id both stay", async () => {
  const { add, run, installed } = collector();
  const theme = (wall: string, box: string) =>
    pluginWith({
      id: "dusk",
      themes: [{ id: "dusk", styles: { wall: { fg: wall }, box: { fg: box } } }],
    });
  const german = (title: string) =>
    pluginWith({ id: "de", messages: [{ id: "de", name: "Deutsch", file: "m.json" }] }, {
      "m.json": JSON.stringify({ "sokoban.title": title }),
    });
  for (
    const path of [
      theme("#111111", "#222222"),
      theme("#333333", "#444444"),
      german("Kisten"),
      german("Lager"),
    ]
  ) await add(path);
  assertMatch((await add(theme("#333333", "#555555"))).out, /Upgraded dusk-2: theme dusk-2/);
  assertEquals(await installed(), ["de", "de-2", "dusk", "dusk-2"]);
  assertEquals((await run(["stats", "--theme", "dusk-2"])).err, "");
});

ptyTest("on a terminal, an upgrade that drops levels waits for a yes", async () => {
  const { add, home, titles } = collector();
  await add(fileWith(corridors(1, 2), "extra.sok"));
  for (const [answer, code, left] of [["\r", 1, "1,2"], ["y", 0, "1"]] as const) {
    await using pty = new Pty(["plugin", "add", fileWith(corridors(1), "extra.sok")], { home });
    await pty.see("Replace it?");
    await pty.see("2 levels");
    pty.confirm(answer);
    await pty.see(`exit ${code}, restored`);
    assertEquals(await titles("extra"), left);
  }
});

Deno.test("a pack with the same boards does not replace another's credit or solutions unasked", async () => {
  const solved = `${corridors(1)}\nSolution\nrR\n`;
  const cases = [
    [
      `Collection: Yard\nAuthor: Ann\n\n${corridors(1)}`,
      `Collection: Yard\nAuthor: Zed\n\n${corridors(1, 2)}`,
      "Ann",
    ],
    [solved, corridors(1), "1 solution"],
  ];
  for (const [first, second, cause] of cases) {
    const { add } = collector();
    await add(fileWith(first, "yard.sok"));
    const { code, err } = await add(fileWith(second, "yard.sok"));
    assertEquals(code, 1);
    assertStringIncludes(err, cause);
    assertStringIncludes(
      (await add(fileWith(`${first}\n${corridors(3)}`, "yard.sok"))).out,
      "Upgraded",
    );
  }
});

ptyTest("a Hungarian question takes i for yes", async () => {
  const { add, home } = collector();
  await add(fileWith(corridors(1, 2, 3), "yard.sok"));
  const smaller = fileWith(corridors(1, 2), "yard.sok");
  await using pty = new Pty(["plugin", "add", smaller, "--lang", "hu"], { home });
  await pty.see("(i/");
  pty.confirm("i");
  await pty.see("exit 0");
});

Deno.test("all that a replacement would lose is told in one clause", async () => {
  const { add } = collector();
  await add(levelPack(`${corridors(1)}Solution\nrR\n\n${corridors(2, 3)}`));
  assertStringIncludes(
    (await add(levelPack(corridors(1, 2)))).err,
    "you would lose 1 of its 3 levels, and 1 solution of its levels",
  );
});
