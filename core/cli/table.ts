import type { Game } from "../game.ts";
import type { Registry } from "../runtime/registry.ts";
import type { Subcommand } from "./subcommand.ts";

/** Every flag, with what its value is called, or nothing for a switch. `flag.NAME` explains it. */
export const FLAGS = {
  level: "N",
  password: "WORD",
  seed: "S",
  difficulty: "1-5",
  "time-limit": "SECONDS",
  threads: "N",
  memory: "MB",
  optimal: undefined,
  count: undefined,
  moves: "TEXT",
  to: "FORMAT",
  mine: undefined,
  trust: undefined,
  json: undefined,
  renderer: "NAME",
  lang: "CODE",
  theme: "NAME",
  plugin: "PATH",
  help: undefined,
  version: undefined,
} as const;

export type Flag = keyof typeof FLAGS;

/** Accepted by every subcommand. */
export const GLOBAL_FLAGS: readonly Flag[] = [
  "renderer",
  "lang",
  "theme",
  "plugin",
  "help",
  "version",
];

/** A subcommand as data. Parsing, `--help` and shell completions are all made from it. */
export interface Entry {
  /** Also gives the message `cli.NAME`, which says what it does. */
  readonly name: string;
  /** One word for each operand that it can take. */
  readonly operands: readonly string[];
  /** What its first operand can be, each with the operands after it. `cli.NAME.ACTION` explains. */
  readonly actions?: Readonly<Record<string, readonly string[]>>;
  readonly flags: readonly Flag[];
  /** Flags whose value is not as in `FLAGS` here. */
  readonly values?: Readonly<Partial<Record<Flag, string>>>;
  /** The game that it plays. */
  readonly game?: Game;
  load(): Promise<{ run: Subcommand }>;
}

/** What a bare `kirako` does. */
export const LAUNCHER: Entry = {
  name: "launcher",
  operands: [],
  flags: [],
  load: async () => ({ run: (await import("./subcommands/play.ts")).launch }),
};

export const PLUGIN_ACTIONS = {
  list: [],
  add: ["PATH"],
  remove: ["NAME"],
  new: ["KIND", "NAME"],
  check: ["PATH"],
} as const;

export const SUBCOMMANDS: readonly Entry[] = [{
  name: "daily",
  operands: ["GAME"],
  flags: [],
  load: async () => ({ run: (await import("./subcommands/play.ts")).daily }),
}, {
  name: "levels",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "json"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/levels.ts"),
}, {
  name: "solve",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "time-limit", "threads", "memory", "optimal", "count", "json"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/solve.ts"),
}, {
  name: "verify",
  operands: ["GAME", "[PATH]"],
  flags: ["level", "moves", "json"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/verify.ts"),
}, {
  name: "convert",
  operands: ["GAME", "[PATH]"],
  flags: ["to", "level", "mine"],
  values: { level: "N|A-B" },
  load: () => import("./subcommands/convert.ts"),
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
  name: "plugin",
  operands: ["ACTION", "[PATH]", "[NAME]"],
  actions: PLUGIN_ACTIONS,
  flags: ["trust", "time-limit", "json"],
  load: () => import("./subcommands/plugin.ts"),
}, {
  name: "completions",
  operands: ["SHELL"],
  flags: [],
  load: () => import("./subcommands/completions.ts"),
}];

/** Words that mean something on the command line or in the launcher, so no game can have them. */
export const RESERVED_WORDS: readonly string[] = [
  ...[LAUNCHER, ...SUBCOMMANDS].map(({ name }) => name),
  ...["help", "continue", "settings", "quit"],
];

/** Each game's id is a subcommand that plays it. */
export function gameEntries(registry: Registry): Entry[] {
  return registry.games.map((game) => ({
    name: game.id,
    operands: ["[PATH]"],
    flags: game.generate ? ["level", "password", "seed", "difficulty"] : ["level", "password"],
    game,
    load: async () => ({ run: (await import("./subcommands/play.ts")).player(game) }),
  }));
}

/** What a flag's value is called in one subcommand, or nothing if it is a switch there. */
export function valueName(entry: Entry | undefined, flag: Flag): string | undefined {
  return entry?.values?.[flag] ?? FLAGS[flag];
}
