import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { fileURLToPath } from "node:url";
import { App, jsonLines, piped } from "../support/app.ts";
import { folderWith } from "../support/folder.ts";

const EXAMPLES = fileURLToPath(new URL("../../plugins/examples/", import.meta.url));
const LIGHTS = ["lights-out", "--plugin", `${EXAMPLES}lights_out`];

// The Nonogram has to be built first, so its own test checks it.
Deno.test("every example passes its check", async () => {
  const names = [...Deno.readDirSync(EXAMPLES)].map(({ name }) => name)
    .filter((name) => name !== "nonogram").sort();
  assertEquals(names, ["lights_out", "pocket_levels", "sepia", "slovak"]);
  for (const name of names) {
    const { code, out } = await piped(["plugin", "check", EXAMPLES + name]);
    assertEquals(code, 0, out);
  }
});

Deno.test("the Slovak example keeps its messages, though English may gain more", async () => {
  const { out } = await piped(["plugin", "check", `${EXAMPLES}slovak`]);
  const [, translated, asInEnglish] = out.match(/sk: (\d+) of .* (\d+) as in English/)!;
  assert(Number(translated) >= 590, out);
  assert(Number(translated) + Number(asInEnglish) >= 600, out);
});

Deno.test("installed examples appear in --help and in the launcher", async () => {
  const home = folderWith();
  for (const { name } of Deno.readDirSync(EXAMPLES)) {
    await piped(["plugin", "add", EXAMPLES + name, "--trust"], "", { home });
  }
  const { out } = await piped(["--help"], "", { home });
  for (const word of ["lights-out", "sk", "sepia", "pocket"]) assertStringIncludes(out, word);
  assertStringIncludes((await piped([], "", { home })).out, "Lights Out");
});

Deno.test("Lights Out, in under 150 lines, gets the line renderers", async () => {
  assert(Deno.readTextFileSync(`${EXAMPLES}lights_out/mod.js`).split("\n").length < 150);
  const frames = jsonLines((await piped([...LIGHTS, "--renderer", "json"], "a1\nundo\n")).out);
  assertEquals(frames.slice(0, 3).map(({ board }) => board[0]), ["..O", "OOO", "..O"]);
  assertStringIncludes((await piped([...LIGHTS, "--renderer", "plain"], "a1\n")).out, "LIGHTS 7");
});

Deno.test("Lights Out gets the mouse, saving, undo, hints, replays and the browser", async () => {
  const home = folderWith();
  {
    await using app = await App.start(LIGHTS, { home });
    await app.send("\x1b[<0;40;11M", "\x1b[<0;40;11m");
    app.screen.find("LIGHTS 5");
  }
  await using app = await App.start(LIGHTS, { home });
  app.screen.find("LIGHTS 5");
  await app.send("v");
  app.screen.find("pause");
  await app.send("q", "u");
  app.screen.find("LIGHTS 4");
  await app.send("i");
  await app.until("Still winnable");
  await app.send("i");
  await app.until("c2");
  await app.send("b");
  app.screen.find("Ballroom");
});
