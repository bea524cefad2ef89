import { assertEquals, assertStringIncludes } from "@std/assert";
import { CORRIDOR, fileWith, ROOM } from "../../support/folder.ts";
import { levelPack, player, zipWith } from "./support.ts";

const LONG = "the-very-long-collection-of-boxes-part-";

Deno.test("level files whose names give one id become two packs, and each upgrades", async () => {
  const pairs = [
    ["Ящики.sok", "推箱子.sok", "my-levels"],
    [`${LONG}1.sok`, `${LONG}2.sok`, "the-very-long-collection-of-boxe"],
    ["Ящики 1.sok", "Коробки 1.sok", "1"],
    ["kör.sok", "kor.sok", "kor"],
  ];
  for (const [first, second, id] of pairs) {
    const { run, installed } = player();
    const add = async (name: string) => (await run(["plugin", "add", fileWith(ROOM, name)])).out;
    assertStringIncludes(await add(first), `Installed ${id}:`);
    assertStringIncludes(await add(second), `Installed ${id}-2:`);
    assertStringIncludes(await add(first.normalize("NFD").toUpperCase()), `Upgraded ${id}:`);
    await run(["plugin", "remove", id]);
    assertStringIncludes(await add(second), `Upgraded ${id}-2:`);
    assertEquals(await installed(), [`${id}-2`]);
  }
});

Deno.test("a pack that the first release installed keeps its id, and upgrades", async () => {
  const { run, home, installed } = player(), folder = `${home}/plugins/my-levels`;
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(`${folder}/Ящики.sok`, ROOM);
  Deno.writeTextFileSync(
    `${folder}/plugin.json`,
    '{"api": 1, "id": "my-levels", "levels": [{"game": "sokoban", "file": "Ящики.sok"}]}',
  );
  await run(["plugin", "add", fileWith(`${CORRIDOR}\n${ROOM}`, "Ящики.sok")]);
  assertEquals(await installed(), ["my-levels"]);
  assertEquals(
    (await run(["verify", "sokoban", "my-levels", "--level", "1", "--moves", "rRR"])).code,
    0,
  );
});

Deno.test("a level file does not take the place of another plugin with its name", async () => {
  const { run, installed } = player();
  await run(["plugin", "add", levelPack(ROOM, { themes: [{ id: "extra" }] })]);
  await run(["plugin", "add", fileWith(CORRIDOR, "extra.sok")]);
  assertEquals(await installed(), ["extra", "extra-2"]);
});

Deno.test("a download whose id Kirakó has is installed under a free one, and upgrades there", async () => {
  const zip = (id: string, pack: object, text: string) =>
    zipWith({
      "plugin.json": JSON.stringify({
        api: 1,
        id,
        levels: [{ game: "sokoban", file: "a.xsb", ...pack }],
      }),
      "a.xsb": text,
    });
  const downloads = [
    [(text: string) => fileWith(text, "school.sok"), "my-school", "my-school"],
    [(text: string) => zip("school", {}, text), "school", "my-school-2"],
    [(text: string) => zip("bobs", { id: "school" }, text), "bobs", "my-school-3"],
    [(text: string) => zip("sokoban", {}, text), "my-sokoban", "my-sokoban"],
  ] as const;
  const { run } = player(), builtIn = await run(["levels", "sokoban", "school"]);
  for (const [wrap, plugin, pack] of downloads) {
    const { out } = await run(["plugin", "add", await wrap(CORRIDOR)]);
    assertEquals(out, `Installed ${plugin}: level pack sokoban/${pack}.\n`);
    const { code, err } = await run(["verify", "sokoban", pack, "--moves", "rRR"]);
    assertEquals([code, err], [0, ""]);
  }
  await run(["plugin", "remove", "my-school"]);
  for (const [wrap, plugin, pack] of downloads.slice(1)) {
    const { out } = await run(["plugin", "add", await wrap(`${CORRIDOR}\n${ROOM}`)]);
    assertEquals(out, `Upgraded ${plugin}: level pack sokoban/${pack}.\n`);
  }
  assertEquals(await run(["levels", "sokoban", "school"]), builtIn);
});

Deno.test("a pack that gives way to a built-in one does not take the id of its neighbour", async () => {
  const levels = ["school", "my-school"].map((id) => ({ game: "sokoban", file: "a.xsb", id }));
  const { run } = player();
  for (const outcome of ["Installed", "Upgraded"]) {
    const { out } = await run(["plugin", "add", levelPack(CORRIDOR, { levels })]);
    assertEquals(out, `${outcome} extra: level packs sokoban/my-school-2, sokoban/my-school.\n`);
  }
});
