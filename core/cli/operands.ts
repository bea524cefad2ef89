// Reading the operands and flag values that several subcommands share.
import type { Writer } from "../editing/level_text.ts";
import type { Game } from "../game.ts";
import type { Level } from "../level.ts";
import type { MergedCollection } from "../levels/sections.ts";
import { chosenPath } from "../levels/open.ts";
import { decodedOnly, essentialText } from "../levels/wording.ts";
import { type Message, message } from "../messages.ts";
import { scoresOf } from "../play/moves.ts";
import { problemText } from "../text/problem_text.ts";
import { openLevels, type TextUse } from "./encoding.ts";
import { type Invocation, type Subcommand, UsageError, wordOf } from "./subcommand.ts";

export { chosenEncoding } from "./encoding.ts";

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
    const params = { command: wordOf(invocation.entry), name: word, choices: names.join(", ") };
    // Message plugins have translated the older key, which names `plugin` in its text.
    const key = params.command === "plugin" ? "error.unknownAction" : "error.unknownActionOf";
    throw new UsageError(message(key, params));
  }
  const wanted = actions[name];
  if (operands.length > wanted.length) {
    throw new UsageError(message("error.extraOperand", { operand: operands[wanted.length] }));
  }
  const isMissing = wanted.some((operand, i) => !operand.startsWith("[") && !operands[i]);
  if (isMissing && !asking.includes(name)) {
    const usage = [wordOf(invocation.entry), name, ...wanted].join(" ");
    throw new UsageError(message("error.operandMissing", { usage }));
  }
  return handlers[name]({ ...invocation, operands });
}

/** `--time-limit` in milliseconds. */
export function timeLimit({ values }: Invocation, defaultSeconds: number): number {
  const { "time-limit": value = String(defaultSeconds) } = values;
  const seconds = Number(value.replace(",", "."));
  if (!(seconds > 0)) throw new UsageError(message("error.badTimeLimit", { value }));
  return seconds * 1000;
}

/**
 * The levels that the operands and `--level` pick, each with its number. Prints any warnings. Text
 * that could not be decoded is left out, unless the command says what it shows or keeps of it.
 */
export async function chosenLevels(
  invocation: Invocation,
  game: Game,
  uses?: { kept?: TextUse; shown?: TextUse },
): Promise<{ collection: MergedCollection; path?: string; first: number; last: number }> {
  const path = await chosenPath(game, invocation.operands[1]);
  const picked = (use: TextUse): TextUse => (whole) => {
    const [first, last] = levelRange(invocation, whole.levels.length);
    return use({ ...whole, levels: whole.levels.slice(first - 1, last) });
  };
  const read = await openLevels(invocation, game, path, {
    kept: uses?.kept && picked(uses.kept),
    shown: picked(uses?.shown ?? (({ levels }) => essentialText({ levels }))),
  });
  const collection = uses ? read : decodedOnly(read);
  const [first, last] = levelRange(invocation, collection.levels.length);
  for (const warning of collection.warnings ?? []) invocation.warn(problemText(warning));
  return { collection, path, first, last };
}

/** How a line of results names a level. */
export function levelText(index: number, title: string): Message {
  return title && title !== String(index)
    ? message("verify.titledLevel", { index, title })
    : message("verify.level", { index });
}

/** How a line of results names a solution. */
export function solutionText(index: number, title: string, solution: string): Message {
  const level = levelText(index, title);
  return solution ? message("verify.solution", { level, solution }) : level;
}

/** The writer that `--to` names. */
export function writerOf(
  game: Game,
  name: string | undefined,
): Writer {
  const writers = new Map(Object.entries(game.writers ?? {}));
  if (writers.size === 0) throw new UsageError(message("error.noFormats", { game: game.id }));
  const choices = [...writers.keys()].join(", ");
  if (!name) throw new UsageError(message("error.formatMissing", { choices }));
  const write = writers.get(name) ?? writers.get(name.toLowerCase().replace(/^\./, ""));
  if (write) return write;
  throw new UsageError(message("error.unknownFormat", { name, choices }));
}

/** `--by`, which has to name one of the scores that the game keeps on these levels. */
export function chosenScore(
  { values }: Invocation,
  game: Game,
  levels: readonly Level[],
): string | undefined {
  const by = values.by?.toLowerCase(), level = levels.find(({ problem }) => !problem);
  const names = level && Object.keys(scoresOf(game, game.start(level.puzzle), 0));
  if (by === undefined || !names || names.includes(by)) return by;
  throw new UsageError(message("error.unknownScore", { name: by, choices: names.join(", ") }));
}
