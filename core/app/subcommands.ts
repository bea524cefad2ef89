// A subcommand is a row here and a file in its feature's folder, which is loaded only when it runs.
import type { Game } from "../api/mod.ts";
import type { CommandTable, SubcommandInfo } from "../cli/subcommand.ts";
import type { Registry } from "./registry.ts";

export const SUBCOMMANDS: readonly SubcommandInfo[] = [{
  name: "daily",
  needs: ["commands"],
  group: "play",
  operands: ["GAME"],
  flags: [],
  load: async () => ({ run: (await import("../play/cli.ts")).daily }),
}, {
  name: "levels",
  group: "levels",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../library/cli/levels.ts"),
}, {
  name: "solve",
  group: "solving",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "time-limit", "threads", "memory", "optimal", "by", "count", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../search/cli.ts"),
}, {
  name: "optimize",
  group: "solving",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "moves", "by", "stretch", "time-limit", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../solutions/cli/optimize.ts"),
}, {
  name: "explain",
  group: "solving",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "time-limit", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../coach/cli.ts"),
}, {
  name: "verify",
  group: "solving",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "moves", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../solutions/cli/verify.ts"),
}, {
  name: "convert",
  group: "levels",
  operands: ["GAME", "[PATH]"],
  flags: ["to", "level", "mine", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../library/cli/convert.ts"),
}, {
  name: "edit",
  needs: ["commands"],
  group: "levels",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "encoding"],
  load: () => import("../editor/cli.ts"),
}, {
  name: "solutions",
  group: "solutions",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "json", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../solutions/cli/solutions.ts"),
}, {
  name: "import",
  group: "solutions",
  operands: ["GAME", "PATH"],
  flags: ["mine", "encoding", "json"],
  load: () => import("../solutions/cli/import.ts"),
}, {
  name: "export",
  group: "solutions",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "mine", "best", "to", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../solutions/cli/export.ts"),
}, {
  name: "generate",
  group: "levels",
  operands: ["GAME"],
  flags: ["board", "pieces", "difficulty", "count", "seed"],
  values: { count: "N", difficulty: "N|A-B" },
  load: () => import("../generator/cli.ts"),
}, {
  name: "print",
  group: "levels",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "time-limit", "encoding"],
  values: { level: "N|A-B" },
  load: () => import("../print/cli.ts"),
}, {
  name: "picture",
  group: "levels",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "moves", "output", "time-limit", "encoding"],
  load: () => import("../picture/cli.ts"),
}, {
  name: "stats",
  needs: ["games"],
  group: "play",
  operands: [],
  flags: ["json"],
  load: () => import("../solutions/cli/stats.ts"),
}, {
  name: "keys",
  needs: ["games", "commands"],
  group: "setup",
  operands: ["ACTION", "[NAME]", "[KEYS]"],
  actions: { list: [], set: ["NAME", "KEYS"], reset: [], preset: ["LAYOUT"] },
  flags: ["json"],
  load: () => import("../keys/cli.ts"),
}, {
  name: "plugin",
  group: "setup",
  operands: ["ACTION", "[PATH]", "[NAME]"],
  actions: {
    list: [],
    info: ["PATH"],
    add: ["PATH"],
    remove: ["NAME"],
    disable: ["NAME"],
    enable: ["NAME"],
    new: ["KIND", "NAME"],
    check: ["PATH"],
    pack: ["PATH"],
    merge: ["PATH"],
  },
  flags: ["replace", "js", "missing", "output", "time-limit", "json", "encoding"],
  load: () => import("../plugins/cli/mod.ts"),
}, {
  name: "completions",
  group: "setup",
  operands: ["SHELL"],
  flags: [],
  load: () => import("../cli/completions.ts"),
}];

/** A game's id is typed on the command line and in the launcher, where these words mean something else. */
export const TAKEN_WORDS: readonly string[] = [
  ...SUBCOMMANDS.map(({ name }) => name),
  ...["launcher", "help", "continue", "settings", "quit"],
];

const LAUNCHER: SubcommandInfo = {
  name: "launcher",
  group: "play",
  operands: [],
  flags: [],
  load: async () => ({ run: (await import("./routes.ts")).launch }),
};

export function commandTable(registry: Registry): CommandTable {
  return {
    launcher: LAUNCHER,
    games: registry.gameIndex.map(({ id }) => gameEntry(id, registry.loadedGame(id))),
    subcommands: SUBCOMMANDS,
  };
}

/** Each game's id is a subcommand that plays it. The game is loaded if the command line names it. */
function gameEntry(id: string, game?: Game): SubcommandInfo {
  return {
    name: id,
    group: "play",
    operands: ["[PATH]"],
    flags: [
      "level",
      "password",
      ...game?.generate ? ["seed", "difficulty"] as const : [],
      ...game?.seriesOptions ? ["board", "pieces"] as const : [],
      "encoding",
    ],
    game: { id },
    load: async () => ({ run: (await import("../play/cli.ts")).player(game!) }),
  };
}
