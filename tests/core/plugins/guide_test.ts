import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { packTar } from "modern-tar";
import { gzipSync } from "node:zlib";
import * as v from "valibot";
import { Registry } from "../../../core/app/registry.ts";
import { RESERVED_KEYS } from "../../../core/keys/actions.ts";
import { scene } from "../../../core/plugins/code_shapes.ts";
import { manifest, ROLES } from "../../../core/plugins/shapes.ts";
import { manifestSchema, messagesSchema } from "../../../core/plugins/templates/mod.ts";
import { builtIns } from "../../../plugins/built_ins.ts";
import nonogram from "../../../plugins/examples/nonogram/mod.ts";
import { jsonLines } from "../../support/app.ts";
import { CORRIDOR, fileWith, folderWith, ROOM } from "../../support/folder.ts";
import { deno, inFolder, namesIn, player, spawned } from "./support.ts";

const DOCS = new URL("../../../docs/", import.meta.url);
const page = (name: string) => Deno.readTextFileSync(new URL(name, DOCS));

/** A block holds commands, or the file that the sentence before it names. */
const BLOCK = /(?:`([\w/]+\.\w+)`:\n\n)?```(\w+).*\n([^]+?)```/g;

/**
 * Follows a page word for word in the current folder, and gives what each command printed. The lines
 * after a command in a `console` block have to be in its output. `typed` is the player's part.
 */
async function follow(
  name: string,
  user: ReturnType<typeof player>,
  typed: Record<string, string> = {},
) {
  const said: Record<string, string> = {};
  for (const [, file, language, text] of page(name).matchAll(BLOCK)) {
    if (language !== "sh" && language !== "console") {
      assert(file, `No file is named for ${text}`);
      Deno.writeTextFileSync(file, text);
      continue;
    }
    for (const step of text.trim().split(language === "sh" ? "\n" : /^\$ /m).filter(Boolean)) {
      const [command, ...shown] = step.trimEnd().split("\n");
      let rest = said[command] = await perform(command, user, typed[command]);
      for (const line of shown) {
        assertStringIncludes(rest, line, `${command} does not print "${line}": ${rest}`);
        rest = rest.slice(rest.indexOf(line));
      }
    }
  }
  return said;
}

/** No test uses the network, so `curl` and `npm` deliver the plugin that the page has just made. */
async function perform(command: string, user: ReturnType<typeof player>, typed = "") {
  const [[program, ...args], piped] = command.split(" | ").map((part) => part.split(" "));
  if (program === "deno") return await deno(args);
  if (program === "cd") return Deno.chdir(args[0]) ?? "";
  if (program === "npm") return await npmPack(args[1]);
  assert(["kirako", "echo", "curl"].includes(program), command);
  const { code, out, err } = program === "curl"
    ? await spawned(piped.slice(1), {
      home: user.home,
      input: Deno.readFileSync(args[1].split("/").pop()!),
    })
    : await (piped ? user.run(piped.slice(1), `${args.join(" ")}\n`) : user.run(args, typed));
  assertEquals([code, err], [0, ""], `${command}: ${out}${err}`);
  return out;
}

async function npmPack(folder: string) {
  const entries = namesIn(folder).filter((name) => !name.startsWith(".")).map((name) => {
    const body = Deno.readFileSync(`${folder}/${name}`);
    return { header: { name: `package/${name}`, size: body.length }, body };
  });
  const { version } = JSON.parse(Deno.readTextFileSync(`${folder}/plugin.json`));
  Deno.writeFileSync(`${folder}-${version}.tgz`, gzipSync(await packTar(entries)));
  return "";
}

Deno.test("the plugin guide, followed word for word, does what it shows", async () => {
  const user = player();
  await inFolder(folderWith(), async () => {
    const said = await follow("plugins.md", user);
    assertStringIncludes(said["kirako sokoban attic"], "The Long Way Home");
    assertStringIncludes(said["kirako --lang de"], "Kistenschieber");
    assertStringIncludes(said["kirako plugin check de --missing"], "missing: app.name");
    assertEquals(await user.installed(), ["de", "dusk", "extras"]);
  });
});

Deno.test("what the plugin guide says in passing is so", async () => {
  const { run } = player(),
    add = async (text: string, name: string) =>
      (await run(["plugin", "add", fileWith(text, name)])).out;
  await inFolder(folderWith(), async () => {
    for (
      const [name, language] of [["hu", "hu"], ["hu-x-betyar", "hu-x-betyar"], [
        "klingon",
        "en-x-klingon",
      ], ["pt-br", "pt-BR"]]
    ) {
      await run(["plugin", "new", "messages", name]);
      const [pack] = JSON.parse(Deno.readTextFileSync(`${name}/plugin.json`)).messages;
      assertEquals([pack.id, pack.extends], [language, name === "hu-x-betyar" ? "hu" : undefined]);
    }
  });
  assertMatch(await add(CORRIDOR, "倉庫.sok"), /sokoban\/my-levels\b/);
  assertMatch(await add(ROOM, "箱.sok"), /sokoban\/my-levels-2/);
  assertMatch(await add(ROOM, "school.sok"), /sokoban\/my-school/);
  assertEquals(RESERVED_KEYS, ["ctrl+c", "ctrl+l", "escape", ":"]);
  for (const field of Object.keys(manifest.entries).slice(1)) {
    assertStringIncludes(page("plugins.md").split("## The manifest")[1], `\`${field}\``);
  }
});

Deno.test("the guide to games, followed word for word, gives two games that play", async () => {
  await inFolder(folderWith(), async () => {
    const said = await follow("games.md", player(), {
      "kirako mop": "rrdll\n",
      "kirako frogs --plugin frogs.js": "5\n2\n1\nhint\n",
    });
    assertStringIncludes(said["kirako mop"], "0 dry tiles");
    assertMatch(said["kirako frogs --plugin frogs.js"], /Frogs and Toads[^]*[Ll]ost/);
    for (
      const [, file] of page("games.md").split("Types and helpers")[0].matchAll(/`(\w+\.\w+)`/g)
    ) {
      Deno.statSync(file);
    }
    const built = Deno.readTextFileSync("mod.js");
    assert(built.includes("// rules.ts") && built.length < 6000);
  });
});

Deno.test("the examples of the page on scenes are drawn as it says", async () => {
  await inFolder(folderWith(), async () => {
    const user = player();
    await follow("scenes.md", user);
    const { view } = await import(`file://${Deno.realPathSync("view.ts")}`);
    const rows = (first: string) => [first.padEnd(9, "."), ...Array(8).fill(".".repeat(9))];
    const clues = { rows: [[{ text: "3", state: "met" }], [{ text: "4", state: "broken" }]] };
    const sudoku = { ...view(rows("57"), rows("5")), clues };
    v.parse(scene, sudoku);
    const game = fileWith(
      `export default { id: "sudoku", api: 1, games: [{ id: "sudoku", start: () => 0, apply() {}, isWon: () => false,
        read: () => ({ levels: [{ board: ["."], puzzle: 0 }] }), view: () => (${
        JSON.stringify(sudoku)
      }) }] };`,
      "sudoku.js",
    );
    const drawn = async (renderer: string) =>
      (await user.run(["sudoku", "view.ts", "--plugin", game, "--renderer", renderer])).out;
    assertMatch(await drawn("plain"), /5 +7 +\. +\|.*\*3\n.*!4\n/);
    const [{ board, cells, dividers }] = jsonLines(await drawn("json"));
    assertEquals([board, dividers], [rows("57"), sudoku.dividers]);
    assertEquals(cells, [{ x: 0, y: 0, text: "5" }, {
      x: 1,
      y: 0,
      text: "7",
      look: "sudoku.written",
    }]);

    const [puzzler] = nonogram.games!;
    const state = puzzler.start({ rows: [[1]], columns: [[1]] });
    assertEquals(
      JSON.parse(Deno.readTextFileSync("looks.json")),
      puzzler.view(state, { line: "" }).looks,
    );
  });
  const { looks = {} } = new Registry(builtIns).theme(undefined);
  for (const name of [...ROLES, "dotted", "dead"]) {
    assert(page("scenes.md").includes(`\`${name}\``) && name in looks, name);
  }
});

Deno.test("the helpers that the guide to games names are there to import", async () => {
  const lists = [
    [/kit`, such as ([^.]+)\./, await import("../../../core/api/mod.ts")],
    [/for more: ([^.]+)\./, await import("../../../testing.ts")],
  ] as const;
  for (const [sentence, module] of lists) {
    const names = page("games.md").match(sentence)![1].match(/(?<=`)\w+(?=`)/g)!;
    assertEquals(names.filter((name) => !(name in module)), []);
  }
});

Deno.test("every link of the three pages leads to a file and a heading", () => {
  for (const name of ["plugins.md", "games.md", "scenes.md"]) {
    for (
      const [, path, anchor] of page(name).replace(BLOCK, "").matchAll(
        /\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g,
      )
    ) {
      Deno.statSync(new URL(path || name, DOCS));
      if (!anchor) continue;
      const headings = page(path || name).match(/^#+ .*/gm)!
        .map((line) => line.toLowerCase().replace(/^#+ |[^\w -]/g, "").replaceAll(" ", "-"));
      assert(headings.includes(anchor), `${name}: ${anchor}`);
    }
  }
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
    const section = sections.find((text) =>
      text.split("\n")[0].replaceAll(" ", "").toLowerCase() === part.toLowerCase()
    )!;
    for (const [, member] of body.matchAll(/^ {2}(?:readonly )?(\w+)/gm)) {
      assertStringIncludes(section, `\`${member}`);
    }
  }
});
