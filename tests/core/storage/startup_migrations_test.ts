import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { levelKey } from "../../../core/storage/level_key.ts";
import { jsonLines, piped } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { Player } from "../../support/player.ts";

const keyOf = (text: string) => levelKey({ board: text.trimEnd().split("\n") });

/** How many levels Sokoban's own packs had in 8b25cdf. */
const BUILT_IN = 216;

function recent(...bookmarks: object[]) {
  const usual = { game: "sokoban", source: { kind: "bundled" }, key: keyOf(ROOM), number: 1 };
  const all = bookmarks.map((fields) => ({ ...usual, title: "", won: false, ...fields }));
  return { "recent.json": JSON.stringify({ version: 1, bookmarks: all }) };
}

function pack(id: string, levels: string, fields = {}) {
  const manifest = { api: 1, id, levels: [{ game: "sokoban", file: "a.xsb", ...fields }] };
  return {
    [`plugins/${id}/plugin.json`]: JSON.stringify(manifest),
    [`plugins/${id}/a.xsb`]: levels,
  };
}

/** What the launcher says of Continue, and the last part of the title that it leads to. */
async function continued(home: string) {
  await using sitting = await new Player(home).sit();
  const offer = sitting.frame.list[0].detail.text,
    { title, board } = await sitting.type("continue");
  return {
    offer,
    board,
    place: title.slice(1).map(({ text }: { text: string }) => text).join(" > ").trim(),
  };
}

function filesIn(folder: string): Record<string, string> {
  return Object.fromEntries(
    [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
      isDirectory
        ? Object.entries(filesIn(`${folder}/${name}`))
        : [[`${folder}/${name}`, Deno.readTextFileSync(`${folder}/${name}`)]]
    ),
  );
}

/** Makes the disk refuse the files whose path matches. */
async function refusing<T>(pattern: RegExp, work: () => Promise<T>) {
  const { openSync } = Deno;
  Deno.openSync = (path, options) => {
    if (options?.write && pattern.test(`${path}`)) throw new Deno.errors.PermissionDenied();
    return openSync(path, options);
  };
  return await work().finally(() => Deno.openSync = openSync);
}

Deno.test("an old number through all packs leads to the same one of three equal boards", async () => {
  const packs = { ...pack("a", ROOM), ...pack("b", [ROOM, CORRIDOR, ROOM].join("\n")) };
  for (const [number, id, within] of [[1, "a", 1], [2, "b", 1], [4, "b", 3]] as const) {
    const titles = [{ title: id }, {}];
    const home = folderWith({ ...packs, ...recent({ number: BUILT_IN + number, titles }) });
    const { offer, place } = await continued(home);
    assertEquals(offer, `Sokoban, ${id}, Level ${within}`);
    assertStringIncludes(place, `${id} > ${within}/`);
  }
});

Deno.test("a number from before there were so many packs is mended by board and title", async () => {
  const packs = { ...pack("a", `${ROOM}Title: First\n`), ...pack("b", `${ROOM}Title: Second\n`) };
  const home = folderWith({ ...packs, ...recent({ number: 112, title: "Second" }) });
  assertEquals((await continued(home)).offer, "Sokoban, b, Second");
});

Deno.test("an old number through a folder leads to the same one of two equal boards", async () => {
  const path = folderWith({ "a.xsb": `${ROOM}\n${CORRIDOR}`, "b.xsb": `${ROOM}\n${CORRIDOR}` });
  const home = folderWith(recent({ source: { kind: "path", path }, number: 3 }));
  assertStringIncludes((await continued(home)).place, "b.xsb > 1/2");
});

Deno.test("a file that only a bookmark knows joins the library, and can be forgotten for good", async () => {
  const path = fileWith(ROOM, "old.xsb"), source = { kind: "path", path };
  const home = folderWith(
    recent({ source, title: "Yard" }, { source: { kind: "path", path: "easy" } }),
  );
  const player = new Player(home);
  const rows = async () =>
    (await player.visit([], "sokoban")).list.map((row: Record<string, { text: string }>) =>
      `${row.label.text} ${row.detail?.text}`
    ).filter((row: string) => /^(old|easy)/.test(row));
  assertEquals(await rows(), ["old.xsb file"]);
  assertEquals((await continued(home)).offer, "Sokoban, Yard");
  assertEquals(await rows(), ["old.xsb 0/1"]);
  Deno.removeSync(`${home}/library`, { recursive: true });
  assertEquals(await rows(), []);
});

Deno.test("a bare seed becomes one of the classic series, where its game has that", async () => {
  const seeds = [["sokoban", "a"], ["qpuzzler", "flat_a"], ["absent", "a"]];
  const home = folderWith(recent(
    ...seeds.map(([game, seed]) => ({ game, source: { kind: "endless", seed, difficulty: 1 } })),
  ));
  assertEquals((await continued(home)).board[1], "#@  ##   #");
  const { bookmarks } = JSON.parse(Deno.readTextFileSync(`${home}/recent.json`));
  assertEquals(
    bookmarks.map(({ source }: { source: { seed: string } }) => source.seed),
    ["classic_a", "flat_a", "a"],
  );
});

const shadowing = () => ({
  ...pack("school", `${CORRIDOR}\n${ROOM}`),
  ...pack("my-school", CORRIDOR),
  ...pack("other", CORRIDOR, { id: "halls" }),
  ...recent({ source: { kind: "path", path: "school" }, number: 2 }, {
    source: { kind: "path", path: fileWith(ROOM, "old.xsb") },
  }),
});

async function assertRenamed(home: string) {
  const { code, out, err } = await piped(["levels", "sokoban", "--json"], "", { home });
  const packs = jsonLines(out).slice(-4).map(({ pack }) => pack).sort();
  assertEquals([code, err, packs], [0, "", [
    "my-halls",
    "my-school",
    "my-school-2",
    "my-school-2",
  ]]);
}

Deno.test("an installed pack with a built-in pack's id gets a free one, and its bookmark follows", async () => {
  const home = folderWith(shadowing());
  await assertRenamed(home);
  assertStringIncludes(Deno.readTextFileSync(`${home}/plugins/school/plugin.json`), "my-school-2");
  assertEquals((await continued(home)).place, "my-school-2 > 2/2");
  await new Player(home).visit(["sokoban", "school"]);
  assertStringIncludes((await continued(home)).place, "1/45");
  const files = filesIn(home);
  await assertRenamed(home);
  assertEquals(filesIn(home), files);
  assertEquals((await piped(["plugin", "remove", "school"], "", { home })).code, 0);
});

Deno.test("whichever files the disk refuses, the migration holds now and is finished later", async () => {
  for (const refused of [/./, /library/, /recent/, /plugin\.json/]) {
    const home = folderWith(shadowing()), before = filesIn(home);
    await refusing(refused, async () => {
      await assertRenamed(home);
      if (refused.test("everything")) assertEquals(filesIn(home), before);
      await using sitting = await new Player(home).sit();
      assertStringIncludes(JSON.stringify(await sitting.type("sokoban")), "old.xsb");
    });
    await assertRenamed(home);
    assertEquals((await continued(home)).place, "my-school-2 > 2/2");
    assertStringIncludes(JSON.stringify(await new Player(home).visit([], "sokoban")), "old.xsb");
  }
});

Deno.test("a new bookmark does not replace the old ones while the library cannot take theirs", async () => {
  const home = folderWith(shadowing());
  await refusing(/library/, () => new Player(home).visit(["sokoban"]).catch(() => {}));
  assert(JSON.stringify(await new Player(home).visit([], "sokoban")).includes("old.xsb"));
});
