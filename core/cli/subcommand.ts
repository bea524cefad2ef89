import type { Game, Message, Text } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";

/** The command line makes no sense. It is reported, and the exit code is 2. */
export class UsageError extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
  }
}

/** A subcommand as data. Parsing, `--help` and shell completions are all made from it. */
export interface SubcommandInfo {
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

/** All that can follow `kirako`. */
export interface CommandTable {
  /** What a bare `kirako` does. */
  readonly launcher: SubcommandInfo;
  readonly games: readonly SubcommandInfo[];
  readonly subcommands: readonly SubcommandInfo[];
}

/** One run of a subcommand. */
export interface Invocation {
  readonly runtime: Runtime;
  readonly table: CommandTable;
  /** The row of the table that is being run. */
  readonly entry: SubcommandInfo;
  /** The words after the subcommand's name, no more of them than its table entry allows. */
  readonly operands: readonly string[];
  /** The flags that take a value. */
  readonly values: Readonly<Record<string, string | undefined>>;
  /** The flags that take none. */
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

/** What a flag's value is called in one subcommand, or nothing if it is a switch there. */
export function valueName(entry: SubcommandInfo | undefined, flag: Flag): string | undefined {
  return entry?.values?.[flag] ?? FLAGS[flag];
}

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

/** Accepted by every subcommand. */
export const GLOBAL_FLAGS: readonly Flag[] = [
  "renderer",
  "lang",
  "theme",
  "plugin",
  "trust",
  "help",
  "version",
];
