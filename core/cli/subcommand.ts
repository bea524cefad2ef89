import type { Game, Message, Text } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";

/** The command line makes no sense. It is reported, and the exit code is 2. */
export class UsageError extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
  }
}

/** Parsing, `--help` and the shell completions are all made from this. */
export interface SubcommandInfo {
  /** The message `cli.NAME` says what it does. */
  readonly name: string;

  readonly operands: readonly string[];
  /**
   * The first operand is one of these, and has operands of its own. `cli.NAME.ACTION` explains it.
   */
  readonly actions?: Readonly<Record<string, readonly string[]>>;
  readonly flags: readonly Flag[];
  /** These flags take another value here than in `FLAGS`. */
  readonly values?: Readonly<Partial<Record<Flag, string>>>;
  readonly game?: Game;
  load(): Promise<{ run: Subcommand }>;
}

export interface CommandTable {
  /** A bare `kirako` runs this. */
  readonly launcher: SubcommandInfo;
  readonly games: readonly SubcommandInfo[];
  readonly subcommands: readonly SubcommandInfo[];
}

export interface Invocation {
  readonly runtime: Runtime;
  readonly table: CommandTable;
  readonly entry: SubcommandInfo;
  /** These follow the subcommand's name, and are no more than its row allows. */
  readonly operands: readonly string[];
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly switches: ReadonlySet<string>;
  /** Prints a line of results on standard output, translated and free of control characters. */
  print(text: Text): void;
  /** Prints one line of JSON on standard output. */
  printJson(value: unknown): void;
  /** Prints a line on standard error, as `print` does. */
  warn(text: Text): void;
}

/** Gives the exit code. Throws a `UsageError` or an `InputError` to fail with a message. */
export type Subcommand = (invocation: Invocation) => Promise<number>;

/** A flag whose value has no name is a switch. */
export function valueName(entry: SubcommandInfo | undefined, flag: Flag): string | undefined {
  return entry?.values?.[flag] ?? FLAGS[flag];
}

/** Each flag has the name of its value, or nothing if it is a switch. `flag.NAME` explains it. */
export const FLAGS = {
  level: "N",
  password: "WORD",
  seed: "S",
  difficulty: "1-5",
  "time-limit": "SECONDS",
  threads: "N",
  memory: "MB",
  optimal: undefined,
  by: "SCORE",
  count: undefined,
  moves: "TEXT",
  to: "FORMAT",
  mine: undefined,
  encoding: "NAME",
  trust: undefined,
  replace: undefined,
  missing: undefined,
  js: undefined,
  json: undefined,
  renderer: "NAME",
  lang: "CODE",
  theme: "NAME",
  plugin: "PATH",
  help: undefined,
  version: undefined,
} as const;

export type Flag = keyof typeof FLAGS;

/** Every subcommand accepts these. */
export const GLOBAL_FLAGS: readonly Flag[] = [
  "renderer",
  "lang",
  "theme",
  "plugin",
  "trust",
  "help",
  "version",
];
