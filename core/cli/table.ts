// A subcommand is a row here and a file in subcommands/, which is loaded only when it runs.
import type { Game } from "../game.ts";
import type { Registry } from "../runtime/registry.ts";
import type { CommandTable, Entry } from "./subcommand.ts";

export const SUBCOMMANDS: readonly Entry[] = [{
  name: "daily",
  operands: ["GAME"],
  flags: [],
  load: async () => ({ run: (await import("./subcommands/play.ts")).daily }),
}, {
  name: "levels",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/levels.ts"),
}, {
  name: "solve",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "time-limit", "threads", "memory", "optimal", "by", "count", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/solve.ts"),
}, {
  name: "optimize",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "moves", "by", "time-limit", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/optimize.ts"),
}, {
  name: "explain",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "time-limit", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/explain.ts"),
}, {
  name: "verify",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "moves", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/verify.ts"),
}, {
  name: "convert",
  operands: ["GAME", "[PATH]"],
  flags: ["to", "level", "mine", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/convert.ts"),
}, {
  name: "edit",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "encoding"],
  load: () => import("./subcommands/edit.ts"),
}, {
  name: "solutions",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/solutions.ts"),
}, {
  name: "import",
  operands: ["GAME", "PATH"],
  flags: ["mine", "encoding", "json"],
  load: () => import("./subcommands/import.ts"),
}, {
  name: "export",
  operands: ["GAME"],
  flags: ["to"],
  load: () => import("./subcommands/export.ts"),
}, {
  name: "generate",
  operands: ["GAME"],
  flags: ["seed", "difficulty", "count"],
  values: { count: "N" },
  load: () => import("./subcommands/generate.ts"),
}, {
  name: "stats",
  operands: [],
  flags: ["json"],
  load: () => import("./subcommands/stats.ts"),
}, {
  name: "keys",
  operands: ["ACTION", "[NAME]", "[KEYS]"],
  actions: { list: [], set: ["NAME", "KEYS"], reset: [], preset: ["LAYOUT"] },
  flags: ["json"],
  load: () => import("./subcommands/keys.ts"),
}, {
  name: "plugin",
  operands: ["ACTION", "[PATH]", "[NAME]"],
  actions: {
    list: [],
    add: ["PATH"],
    remove: ["NAME"],
    new: ["KIND", "NAME"],
    check: ["PATH"],
    merge: ["PATH"],
  },
  flags: ["replace", "js", "missing", "time-limit", "json", "encoding"],
  load: () => import("./subcommands/plugin.ts"),
}, {
  name: "completions",
  operands: ["SHELL"],
  flags: [],
  load: () => import("./subcommands/completions.ts"),
}];

/**
 * The ids that no game can have. The list never grows, since a published game may bear any other
 * word: such a game keeps it, and a subcommand of that name is then typed with a colon in front.
 */
export const RESERVED_WORDS: readonly string[] = [
  ...["launcher", "daily", "levels", "solve", "verify", "convert", "generate", "stats", "plugin"],
  ...["completions", "help", "continue", "settings", "quit"],
];

const LAUNCHER: Entry = {
  name: "launcher",
  operands: [],
  flags: [],
  load: async () => ({ run: (await import("./subcommands/play.ts")).launch }),
};

/** All that can follow `kirako`, given the games there are. */
export function commandTable(registry: Registry): CommandTable {
  return {
    launcher: LAUNCHER,
    games: registry.games.map(gameEntry),
    subcommands: SUBCOMMANDS.map((entry) =>
      registry.game(entry.name) ? { ...entry, word: `:${entry.name}` } : entry
    ),
  };
}

/** Each game's id is a subcommand that plays it. */
function gameEntry(game: Game): Entry {
  return {
    name: game.id,
    operands: ["[PATH]"],
    flags: [
      "level",
      "password",
      ...game.generate ? ["seed", "difficulty"] as const : [],
      "encoding",
    ],
    game,
    load: async () => ({ run: (await import("./subcommands/play.ts")).player(game) }),
  };
}
