// Several subcommands share these operands and flag values.
import { type Game, message } from "../api/mod.ts";
import { type Invocation, type Subcommand, UsageError } from "./subcommand.ts";

export function gameOperand({ runtime, operands: [id] }: Invocation): Game {
  const game = runtime.registry.loadedGame(id?.toLowerCase());
  if (game) return game;
  const choices = runtime.registry.loadedGames().map((known) => known.id).join(", ");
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
