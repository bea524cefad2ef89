import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { manifestSchema, messagesSchema } from "../../../core/plugins/templates/mod.ts";
import { folderWith } from "../../support/folder.ts";
import { deno, inFolder, player } from "./support.ts";

const GUIDE = Deno.readTextFileSync(new URL("../../../docs/plugins.md", import.meta.url));
/** A block of commands, or one that the sentence before it names as a file. */
const BLOCK = /(?:`([\w/]+\.\w+)`:\n\n)?```(\w+).*\n([^`]+)```/g;

const PLAY: Record<string, [typed: string, seen: string]> = {
  "kirako sokoban attic": ["rRR\n", "The Long Way Home"],
  "kirako --lang de": ["", "Kistenschieber"],
  "kirako sokoban attic --renderer bare": ["cheer\n", "#######\nYou can do it."],
};

Deno.test("the plugin guide, followed word for word, puts each kind of plugin in play", async () => {
  const { run, installed } = player(), played: string[] = [];
  await inFolder(folderWith(), async () => {
    for (const [, file, language, text] of GUIDE.matchAll(BLOCK)) {
      if (language !== "sh") Deno.writeTextFileSync(file, text);
      for (const command of language === "sh" ? text.trim().split("\n") : []) {
        const [typed, seen] = PLAY[command] ?? [];
        const { code, out, err } = await run(command.split(" ").slice(1), typed);
        assertEquals([code, err], [0, ""], `${command}: ${out}${err}`);
        if (!seen) continue;
        assertStringIncludes(out, seen);
        played.push(command);
      }
    }
  });
  assertEquals(played, Object.keys(PLAY));
  assertEquals(await installed(), ["de", "dusk", "extras"]);
});

Deno.test("the guide to games, followed word for word, gives a typed game that passes its test and plays", async () => {
  const guide = Deno.readTextFileSync(new URL("../../../docs/games.md", import.meta.url));
  const { run } = player(), commands = /```sh\n([^`]+)\n```/.exec(guide)![1].split("\n");
  await inFolder(folderWith(), async () => {
    let said = "";
    for (const [program, ...args] of commands.map((command) => command.split(" "))) {
      if (program === "cd") Deno.chdir(args[0]);
      if (program === "deno") await deno(args);
      if (program !== "kirako") continue;
      const { code, out, err } = await run(args, "rrdll\n");
      assertEquals([code, err], [0, ""], said = out);
    }
    assertStringIncludes(said, "0 dry tiles");
    const built = Deno.readTextFileSync("mod.js");
    assert(built.includes("// rules.ts") && built.length < 6000);
  });
});

// Run this file with `-- --update` and then `deno fmt` to write the schemas anew.
Deno.test("the manual's JSON Schemas are those of the program", () => {
  for (const [name, schema] of [["plugin", manifestSchema()], ["messages", messagesSchema()]]) {
    const file = new URL(`../../../docs/schemas/${name}.schema.json`, import.meta.url);
    if (Deno.args.includes("--update")) {
      Deno.writeTextFileSync(file, JSON.stringify(schema, null, 2));
    }
    assertEquals(JSON.parse(Deno.readTextFileSync(file)), JSON.parse(JSON.stringify(schema)));
  }
});

Deno.test("the guide to games names every member of Game, under its own capability", () => {
  const read = (path: string) =>
    Deno.readTextFileSync(new URL(`../../../${path}`, import.meta.url));
  const source = read("core/api/game.ts"), sections = read("docs/games.md").split(/^#+ /m);
  const parts = source.match(/interface Game<.*\s+extends([^{]+)/)![1].replace(/<.*?>/g, "").match(
    /\w+/g,
  )!;
  assert(parts.length > 5);
  for (const part of parts) {
    const [body] = source.match(new RegExp(`interface ${part}\\b[^]*?\\n}`))!;
    const section = sections.find((text) => text.startsWith(`${part}\n`))!;
    for (const [, member] of body.matchAll(/^ {2}(?:readonly )?(\w+)/gm)) {
      assertStringIncludes(section, `\`${member}`);
    }
  }
});
