import config from "../../../deno.json" with { type: "json" };
import commandModule from "./command/mod.ts" with { type: "text" };
import commandTest from "./command/mod_test.ts" with { type: "text" };
import gameTexts from "./game/en.json" with { type: "text" };
import gameLevels from "./game/levels.txt" with { type: "text" };
import gameModule from "./game/mod.ts" with { type: "text" };
import gameTest from "./game/mod_test.ts" with { type: "text" };
import plainGame from "./game/plain.js" with { type: "text" };
import gameRules from "./game/rules.ts" with { type: "text" };
import * as kitFiles from "./kit_files.ts";
import rendererModule from "./renderer/mod.ts" with { type: "text" };
import rendererTest from "./renderer/mod_test.ts" with { type: "text" };

export type CodeKind = "game" | "command" | "renderer";

/** The kit has this folder in a project. The dot keeps it from being installed. */
const KIT = ".kirako";

const PROJECT = {
  tasks: {
    test: "deno test --allow-read",
    build: "deno check mod.ts && deno bundle --output mod.js mod.ts",
  },
  imports: {
    "@kirako/kirako": `./${KIT}/mod.ts`,
    "@kirako/kirako/kit": `./${KIT}/mod.ts`,
    // The kit measures text with the program's own code, and a project needs no registry but npm.
    "@std/cli/unicode-width": `./${KIT}/unicode_width.ts`,
    "get-east-asian-width": config.imports["get-east-asian-width"],
  },
  exclude: [KIT, "mod.js"],
  fmt: config.fmt,
};

/** Each kind has a `mod.js` that works before anything is built. */
const SOURCES: Readonly<Record<CodeKind, Readonly<Record<string, string>>>> = {
  game: {
    "mod.ts": gameModule,
    "rules.ts": gameRules,
    "mod_test.ts": gameTest,
    "levels.txt": gameLevels,
    "en.json": gameTexts,
    "mod.js": plainGame,
  },
  command: {
    "mod.ts": commandModule,
    "mod_test.ts": commandTest,
    "mod.js": withoutTypes(commandModule),
  },
  renderer: {
    "mod.ts": rendererModule,
    "mod_test.ts": rendererTest,
    "mod.js": withoutTypes(rendererModule),
  },
};

export function codeFiles(kind: CodeKind, id: string, isPlain: boolean): Record<string, string> {
  const own = Object.entries(SOURCES[kind]).filter(([name]) => !isPlain || !name.endsWith(".ts"))
    .map(([name, text]) => [name, text.replaceAll(`my-${kind}`, id)]);
  if (isPlain) return Object.fromEntries(own);
  const kit = Object.entries(kitFiles).map(([name, text]) => [`${KIT}/${name}`, text]);
  return {
    ...Object.fromEntries([...own, ...kit]),
    "deno.json": `${JSON.stringify(PROJECT, null, 2)}\n`,
  };
}

/** The module's only type must be that of its plugin. */
function withoutTypes(module: string): string {
  return module.replace(/^import type .*\n\n/m, "").replace("plugin: Plugin", "plugin");
}
