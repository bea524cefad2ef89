import { assertEquals, assertStringIncludes } from "@std/assert";
import { CORRIDOR, fileWith, ROOM } from "../../support/folder.ts";
import { levelPack, player } from "./support.ts";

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
