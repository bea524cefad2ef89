import { assertEquals, assertStringIncludes } from "@std/assert";
import { builtIns } from "../../../built_ins.ts";
import { levelFile } from "../../../core/level.ts";
import { packNamed } from "../../../core/levels/bundled.ts";
import { Registry } from "../../../core/runtime/registry.ts";
import type { Runtime } from "../../../core/runtime/runtime.ts";
import { App, piped } from "../../support/app.ts";
import { ROOM } from "../../support/folder.ts";
import { KEY } from "../../support/screen.ts";

const shown = (app: App, ...texts: string[]) => texts.map((text) => app.screen.find(text).y);

Deno.test("the path lists the packs by difficulty, and a script finds them under their old numbers", async () => {
  await using app = await App.start([]);
  await app.send(`${KEY.down}\r2`);
  const rows = shown(app, "School", "Easy", "Next Door", "Medium", "After Dark", "Expert");
  assertEquals(rows, rows.toSorted((a, b) => a - b));
  assertStringIncludes((await piped([], "sokoban\n3\n")).out, "Two Lanes");
});

Deno.test("after the tutorial a player goes on to the school, and a script to the next number", async () => {
  await using app = await App.start(["sokoban", "--level", "8"]);
  await app.send("n");
  app.screen.find("Own Goal 1");
  assertStringIncludes((await piped(["sokoban", "--level", "8"], "next\n")).out, "Level Zero");
});

Deno.test("next unsolved passes over what is solved", async () => {
  await using app = await App.start([]);
  await app.send("\r\rK O a4\r");
  await app.send(KEY.escape);
  await app.send("1");
  app.screen.find("One good turn");
});

Deno.test("a plugin keeps its pack when Kirakó has one of that name too", async () => {
  const registry = new Registry(builtIns);
  const pack = {
    id: "school",
    game: "sokoban",
    load: () => Promise.resolve(levelFile("a.xsb", ROOM)),
  };
  registry.register({ id: "mine", api: 1, levels: [pack] });
  assertEquals(await packNamed({ registry } as Runtime, registry.game("sokoban")!, "school"), pack);
});

Deno.test("a daily puzzle that is won gives a line to share, without a move in it", async () => {
  const { out } = await piped(["daily", "qpuzzler"], "hint\n".repeat(20));
  assertEquals(out.match(/Kirakó Q-Puzzler \d{4}-\d\d-\d\d \(\d\/5\): with hints/g)?.length, 1);
});
