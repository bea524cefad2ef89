import {
  type Credits,
  type Game,
  InputError,
  type Message,
  message,
  printable,
} from "../../api/mod.ts";
import { gameOperand, type Invocation, type Subcommand, UsageError } from "../../cli/subcommand.ts";
import { chosenLevels, writerOf } from "../../library/cli/operands.ts";
import { solvedIn, type SolvedLevel, solvedLevels, writeSolved } from "../exporting.ts";
import { bestBy, isPlayers } from "../store.ts";

/** With these, `--to` asks for the moves alone. */
const BARE_FORMATS = ["moves", "lurd"];
const MOST_GAPS_NAMED = 10;

/** Prints the solved levels with their solutions: all, or those that the flags pick. */
export const run: Subcommand = async (invocation) => {
  const { runtime, values: { to } } = invocation, game = gameOperand(invocation);
  const isBare = to !== undefined && BARE_FORMATS.includes(to.toLowerCase()) && !game.writers?.[to];
  const write = to === undefined || isBare ? undefined : writerOf(game, to);
  const { levels, credits, numbers = [] } = await chosenSolved(invocation, game);
  const solved = picked(invocation, levels);
  if (solved.length === 0) {
    const isEmpty = !credits && levels.length === 0;
    throw new InputError(message(isEmpty ? "error.nothingToExport" : "error.nothingPicked"));
  }
  const { text, losses } = isBare
    ? { text: bareMoves(solved), losses: gaps(numbers, solved) }
    : await writeSolved(game, solved, write, credits);
  runtime.system.terminal.write(text.endsWith("\n") ? text : `${text}\n`);
  for (const loss of losses) invocation.warn(loss);
  return 0;
};

/** Only a collection that was named has `credits`, and the `numbers` of the levels asked for. */
async function chosenSolved(
  invocation: Invocation,
  game: Game,
): Promise<{ levels: SolvedLevel[]; credits?: Credits; numbers?: number[] }> {
  const { runtime, operands: [, path], values } = invocation;
  if (path === undefined && values.level === undefined) {
    return { levels: await solvedLevels(runtime, game) };
  }
  const { collection, first, last } = await chosenLevels(invocation, game);
  const { author, description, notes } = collection;
  return {
    levels: solvedIn(runtime, game, collection, first, last),
    credits: { author, description, notes },
    numbers: Array.from({ length: last - first + 1 }, (_, at) => first + at),
  };
}

/** With both flags, the best is picked from the player's own. */
function picked({ switches, values }: Invocation, levels: readonly SolvedLevel[]): SolvedLevel[] {
  const metric = values.best?.toLowerCase();
  const metrics = new Set(levels.flatMap(({ solutions }) => Object.keys(solutions[0].scores)));
  if (metric !== undefined && levels.length > 0 && !metrics.has(metric)) {
    const choices = [...metrics].join(", ");
    throw new UsageError(message("error.unknownScore", { name: metric, choices }));
  }
  return levels.flatMap((level) => {
    const all = switches.has("mine") ? level.solutions.filter(isPlayers) : level.solutions;
    const solutions = metric === undefined ? all : [bestBy(metric, all) ?? []].flat();
    return solutions.length > 0 ? [{ ...level, solutions }] : [];
  });
}

/** Bare moves do not say which level they are for, so the reader is told of those without any. */
function gaps(numbers: readonly number[], solved: readonly SolvedLevel[]): Message[] {
  const printed = new Set(solved.map(({ number }) => number));
  const missing = numbers.filter((number) => !printed.has(number)), count = missing.length;
  const list = missing.slice(0, MOST_GAPS_NAMED).join(", ") + (count > MOST_GAPS_NAMED ? "…" : "");
  return count > 0 ? [message("export.gaps", { count, list })] : [];
}

/** A solution takes one line. Where a game's take several, a blank line parts them. */
function bareMoves(solved: readonly SolvedLevel[]): string {
  const texts = solved.flatMap((
    { solutions },
  ) => [...new Set(solutions.map(({ moves }) => moves))]);
  return printable(texts.join(texts.some((text) => text.includes("\n")) ? "\n\n" : "\n"));
}
