import { parseArgs } from "@std/cli/parse-args";
import { type Game, type Message, message, type Text } from "../api/mod.ts";
import type { Provides } from "../app/registry.ts";
import type { Runtime } from "../app/runtime.ts";

/** The command line makes no sense. It is reported, and the exit code is 2. */
export class UsageError extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
  }
}

/** `--help` lists the subcommands in these groups, each under the message `cli.group.NAME`. */
export const GROUPS = ["play", "levels", "solving", "solutions", "setup"] as const;

/** Parsing, `--help` and the shell completions are all made from this. */
export interface SubcommandInfo {
  /** The message `cli.NAME` says what it does. */
  readonly name: string;
  readonly group: typeof GROUPS[number];
  readonly operands: readonly string[];
  /**
   * The first operand is one of these, and has operands of its own. `cli.NAME.ACTION` explains it.
   */
  readonly actions?: Readonly<Record<string, readonly string[]>>;
  readonly flags: readonly Flag[];
  /** These flags take another value here than in `FLAGS`. */
  readonly values?: Readonly<Partial<Record<Flag, string>>>;
  readonly game?: Pick<Game, "id">;
  /** It needs these of every plugin, and not just the game that it names. */
  readonly needs?: readonly (keyof Provides)[];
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
const FLAGS = {
  level: "N",
  password: "WORD",
  seed: "S",
  difficulty: "1-5",
  board: "NAME",
  pieces: "NAME",
  "time-limit": "SECONDS",
  threads: "N",
  memory: "MB",
  optimal: undefined,
  by: "SCORE",
  stretch: "A-B",
  best: "SCORE",
  count: undefined,
  moves: "TEXT",
  to: "FORMAT",
  output: "FILE",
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
  graphics: "KIND",
  plugin: "PATH",
  "no-plugins": undefined,
  help: undefined,
  version: undefined,
} as const;

export type Flag = keyof typeof FLAGS;

/** Every subcommand accepts these. */
export const GLOBAL_FLAGS: readonly Flag[] = [
  "renderer",
  "lang",
  "theme",
  "graphics",
  "plugin",
  "no-plugins",
  "trust",
  "help",
  "version",
];

// Several subcommands share these operands and flag values.
export function gameOperand({ runtime, operands: [id] }: Invocation): Game {
  const game = runtime.registry.loadedGame(id?.toLowerCase());
  if (game) return game;
  const choices = runtime.registry.gameIndex.map((known) => known.id).join(", ");
  throw new UsageError(
    id === undefined
      ? message("error.gameMissing", { choices })
      : message("error.unknownGame", { name: id, choices }),
  );
}

export function wholeNumber(
  { values }: Invocation,
  flag: string,
  min: number,
  max: number,
): number | undefined {
  const value = values[flag];
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new UsageError(message("error.notWholeNumber", { flag, value, min, max }));
}

/** `--level` takes `N` or `A-B`. Without it, all the levels are meant. */
export function levelRange({ values }: Invocation, count: number): [first: number, last: number] {
  if (values.level === undefined) return [1, count];
  const [, first, last = first] =
    values.level.match(/^(\d+)(?:-(\d+))?$/)?.map((part) =>
      part === undefined ? part : Number(part)
    ) ?? [];
  if (first >= 1 && first <= last && last <= count) return [first, last];
  throw new UsageError(message("error.unknownLevel", { level: values.level, count }));
}

/**
 * Hands over to the action that the first operand names, by default the first of the entry's, with
 * the operands after it. Each is required, unless it is in brackets or the action is in `asking`.
 */
export function runAction(
  invocation: Invocation,
  handlers: Readonly<Record<string, Subcommand>>,
  asking: readonly string[] = [],
): Promise<number> {
  const { actions = {} } = invocation.entry;
  const names = Object.keys(actions);
  const [word = names[0], ...operands] = invocation.operands;
  const name = word.toLowerCase();
  if (!names.includes(name)) {
    const params = { command: invocation.entry.name, name: word, choices: names.join(", ") };
    throw new UsageError(message("error.unknownActionOf", params));
  }
  const wanted = actions[name];
  if (operands.length > wanted.length) {
    throw new UsageError(message("error.extraOperand", { operand: operands[wanted.length] }));
  }
  const isMissing = wanted.some((operand, i) => !operand.startsWith("[") && !operands[i]);
  if (isMissing && !asking.includes(name)) {
    const usage = [invocation.entry.name, name, ...wanted].join(" ");
    throw new UsageError(message("error.operandMissing", { usage }));
  }
  return handlers[name]({ ...invocation, operands });
}

/** The flag is in seconds, and the result in milliseconds. */
export function timeLimit({ values }: Invocation, defaultSeconds: number): number {
  const { "time-limit": value = String(defaultSeconds) } = values;
  const seconds = Number(value.replace(",", "."));
  if (!(seconds > 0)) throw new UsageError(message("error.badTimeLimit", { value }));
  return seconds * 1000;
}

/** Gives a way to ask on standard error, since results may go to a file, if anybody can answer. */
export function asker(
  { system: { terminal }, translator }: Runtime,
): ((question: Message) => Promise<string>) | undefined {
  if (!terminal.isTerminal.input || !terminal.isTerminal.error) return undefined;
  return async (question) => {
    terminal.writeError(`${translator.translate(question)} `);
    return (await terminal.read())?.trim() ?? "";
  };
}

export interface Arguments {
  /** The first word is the subcommand's name, and the rest are its operands. */
  readonly words: readonly string[];
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly switches: ReadonlySet<string>;
  /** `--plugin` is the one flag that may be repeated. */
  readonly plugins: readonly string[];
  readonly unknownFlags: readonly string[];
}

const ALIASES = { h: "help", V: "version" };

/** This never fails, so that the language and the plugins are known before anything is refused. */
export function readArguments(args: readonly string[], entry?: SubcommandInfo): Arguments {
  const flags = Object.keys(FLAGS) as Flag[];
  const valued = flags.filter((flag) => valueName(entry, flag));
  const switches = flags.filter((flag) => !valueName(entry, flag));
  const known = [...flags.map((flag) => `--${flag}`), ...Object.keys(ALIASES).map((k) => `-${k}`)];
  const flagCount = args.includes("--") ? args.indexOf("--") : args.length;
  const isUnknown = (arg: string, index: number): boolean =>
    index < flagCount && /^-./.test(arg) && !known.includes(arg.split("=")[0]);

  const parsed: Record<string, unknown> = parseArgs(args.filter((a, i) => !isUnknown(a, i)), {
    boolean: switches,
    string: ["_", ...valued],
    alias: ALIASES,
    collect: ["plugin"],
  });
  const single = valued.filter((flag) => flag !== "plugin" && parsed[flag] !== undefined);
  return {
    words: parsed._ as string[],
    values: Object.fromEntries(single.map((flag) => [flag, String(parsed[flag])])),
    switches: new Set(switches.filter((flag) => parsed[flag])),
    plugins: parsed.plugin as string[],
    unknownFlags: args.filter(isUnknown),
  };
}

/** Throws a `UsageError` for whatever the subcommand does not take. */
export function checkArguments(given: Arguments, entry: SubcommandInfo): void {
  const { words, values, switches, plugins, unknownFlags } = given;
  const allowed: readonly string[] = [...entry.flags, ...GLOBAL_FLAGS];
  const misplaced = [...Object.keys(values), ...switches].filter((flag) => !allowed.includes(flag));
  const blank = Object.keys(values).find((flag) => values[flag] === "") ??
    (plugins.includes("") ? "plugin" : undefined);
  if (blank && allowed.includes(blank)) {
    const value = valueName(entry, blank as Flag)!;
    throw new UsageError(message("error.valueMissing", { flag: blank, value }));
  }
  const flag = unknownFlags[0]?.split("=")[0] ?? (misplaced[0] && `--${misplaced[0]}`);
  if (flag) {
    const choices = allowed.map((name) => `--${name}`).join(", ");
    throw new UsageError(message("error.unknownFlag", { flag, choices }));
  }
  const extra = words[entry.operands.length + 1];
  if (extra !== undefined) throw new UsageError(message("error.extraOperand", { operand: extra }));
}
