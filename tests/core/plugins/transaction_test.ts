import { assertEquals } from "@std/assert";
import { CORRIDOR, ROOM } from "../../support/folder.ts";
import { levelPack, namesIn, player } from "./support.ts";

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
