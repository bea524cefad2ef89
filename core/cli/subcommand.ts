import type { Game } from "../game.ts";
import { type Message, message, type Text } from "../messages.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** The command line makes no sense. It is reported, and the exit code is 2. */
export class UsageError extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
  }
}

/** One run of a subcommand. */
export interface Invocation {
  readonly runtime: Runtime;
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

/** The game that the first operand names. */
export function gameOperand({ runtime, operands: [id] }: Invocation): Game {
  const game = runtime.registry.game(id?.toLowerCase());
  if (game) return game;
  const choices = runtime.registry.games.map((known) => known.id).join(", ");
  throw new UsageError(
    id === undefined
      ? message("error.gameMissing", { choices })
      : message("error.unknownGame", { name: id, choices }),
  );
}

/** A flag's value as a whole number within bounds, if the flag was given. */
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

/** The level numbers that `--level N` or `--level A-B` picks out of `count`; by default all. */
export function levelRange({ values }: Invocation, count: number): [first: number, last: number] {
  if (values.level === undefined) return [1, count];
  const [, first, last = first] =
    values.level.match(/^(\d+)(?:-(\d+))?$/)?.map((part) =>
      part === undefined ? part : Number(part)
    ) ?? [];
  if (first >= 1 && first <= last && last <= count) return [first, last];
  throw new UsageError(message("error.unknownLevel", { level: values.level, count }));
}
