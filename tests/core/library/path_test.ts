import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { levelFile } from "../../../core/api/mod.ts";
import { Registry } from "../../../core/app/registry.ts";
import { builtIns } from "../../../plugins/built_ins.ts";
import { App, piped } from "../../support/app.ts";
import { folderWith, ROOM } from "../../support/folder.ts";
import { KEY } from "../../support/screen.ts";

const shown = (app: App, ...texts: string[]) => texts.map((text) => app.screen.find(text).y);

Deno.test("the path is a few stages by difficulty, each with its packs and progress", async () => {
  const home = folderWith();
  await piped(["sokoban"], "solve\n", { home });
  await using app = await App.start([], { home });
  await app.send(`${KEY.down}\r2`);
  const stages = shown(app, "First steps", "Apprentice", "Journeyman", "Master");
  assertEquals(stages, stages.toSorted((a, b) => a - b));
  assertEquals(app.screen.find(" 1/").y, stages[0]);
  assert(!app.screen.text().includes("Expert"));
  await app.send("2");
  const packs = shown(app, "Easy", "Next Door", "Mirrors");
  assertEquals(packs, packs.toSorted((a, b) => a - b));
  await app.send("\r");
  app.screen.find("Two Lanes");
});

Deno.test("a typed name of a pack goes past the stages", async () => {
  assertStringIncludes((await piped([], "sokoban\npacks\neasy\n")).out, "Two Lanes");
});

Deno.test("after the tutorial comes the school, for a player, for a script and by number", async () => {
  await using app = await App.start(["sokoban", "--level", "8"]);
  await app.send("n");
  app.screen.find("Own Goal 1");
  assertStringIncludes((await piped(["sokoban", "--level", "8"], "next\n")).out, "Own Goal 1");
  assertStringIncludes((await piped(["sokoban", "--level", "9"])).out, "Own Goal 1");
});

Deno.test("next unsolved passes over what is solved", async () => {
  await using app = await App.start([]);
  await app.send("\r\rK O a4\r");
  await app.send(KEY.escape);
  await app.send("1");
  app.screen.find("One good turn");
});

Deno.test("a name stays with the pack that had it first", () => {
  const registry = new Registry(builtIns);
  const pack = {
    id: "school",
    game: "sokoban",
    load: () => Promise.resolve(levelFile("a.xsb", ROOM)),
  };
  assertThrows(
    () => registry.register({ id: "mine", api: 1, levels: [pack] }),
    Error,
    "error.pluginClash",
  );
});

Deno.test("a daily puzzle that is won gives a line to share, without a move in it", async () => {
  const { out } = await piped(["daily", "qpuzzler"], "hint move\n".repeat(20));
  assertEquals(out.match(/Kirakó Q-Puzzler \d{4}-\d\d-\d\d \(\d\/5\): with hints/g)?.length, 1);
});
