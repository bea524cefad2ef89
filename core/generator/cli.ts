import { type Game, levelFile, LIMITS, message, splitSeed } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { withProgressBar } from "../cli/progress_bar.ts";
import {
  gameOperand,
  type Invocation,
  type Subcommand,
  UsageError,
  wholeNumber,
} from "../cli/subcommand.ts";
import { Course } from "../library/course.ts";
import {
  dailySource,
  DEFAULT_DIFFICULTY,
  DIFFICULTIES,
  type GeneratedSource,
  generateJob,
  randomSeed,
  seedOf,
  seriesWords,
} from "./generated.ts";

/** After so many repeats in a row, a difficulty is taken to have no new levels left. */
const MOST_REPEATS = 12;

/** Prints new levels as one collection. A range of difficulties is shared out, the easiest first. */
export const run: Subcommand = async (invocation) => {
  const game = gameOperand(invocation);
  const seed = orderedSeed(invocation, game), [easiest, hardest] = difficultyRange(invocation);
  const count = wholeNumber(invocation, "count", 1, LIMITS.levels) ?? hardest - easiest + 1;
  const next = levelMaker(invocation, game, seed);
  for (let number = 1; number <= count; number++) {
    const difficulty = number > 1 && number === count
      ? hardest
      : easiest + Math.floor((number - 1) * (hardest - easiest + 1) / count);
    const text = await next(difficulty);
    invocation.print((number > 1 ? "\n" : "") + text.replace(/\n+$/, ""));
  }
  return 0;
};

/** The seeds are `S`, `S.2`, `S.3` and so on, without those whose level would be a repeat. */
function levelMaker(
  { runtime, warn }: Invocation,
  game: Game,
  first: string,
): (difficulty: number) => Promise<string> {
  const made = new Set<string>(), exhausted = new Set<number>();
  let number = 0;
  return async (difficulty) => {
    for (let repeats = 0;; repeats++) {
      const seed = ++number === 1 ? first : `${first}.${number}`;
      const text = await generateLevel(runtime, game, { seed, difficulty });
      if (!game.likeness || exhausted.has(difficulty)) return text;
      const { levels: [level] } = await game.read(levelFile(seed, text));
      if (made.size < made.add(await game.likeness(level)).size) return text;
      if (repeats < MOST_REPEATS) continue;
      exhausted.add(difficulty);
      warn(message("generate.repeats", { difficulty }));
      return text;
    }
  };
}

export function dailyCourse(invocation: Invocation, game: Game): Promise<Course> {
  requireGenerator(game);
  return generatedCourse(invocation.runtime, game, dailySource(invocation.runtime.system, game));
}

/** Gives the level that the flags ask for, as the first of an endless row. */
export function orderedCourse(invocation: Invocation, game: Game): Promise<Course> {
  return generatedCourse(invocation.runtime, game, {
    kind: "endless",
    seed: orderedSeed(invocation, game),
    difficulty: oneDifficulty(invocation),
  });
}

async function generatedCourse(
  runtime: Runtime,
  game: Game,
  source: GeneratedSource,
): Promise<Course> {
  return Course.ofText(runtime, game, source, await generateLevel(runtime, game, source));
}

function requireGenerator(game: Game): void {
  if (!game.generate) throw new UsageError(message("error.cannotGenerate", { game: game.id }));
}

async function generateLevel(
  runtime: Runtime,
  game: Game,
  { seed, difficulty }: { seed: string; difficulty: number },
): Promise<string> {
  const running = runtime.workers.run(game, generateJob({ seed, difficulty }));
  const { result } = await withProgressBar(runtime, running.done, () => ({
    share: running.progress(),
    label: message("search.generating", { percent: Math.floor(running.progress() * 100) }),
  }));
  return result;
}

const CODE = /^[A-Za-z0-9.-]{1,64}$/;

function oneDifficulty(invocation: Invocation): number {
  return wholeNumber(invocation, "difficulty", 1, DIFFICULTIES.length) ?? DEFAULT_DIFFICULTY;
}

function difficultyRange(invocation: Invocation): [easiest: number, hardest: number] {
  const ends = invocation.values.difficulty?.match(/^(\d)-(\d)$/)?.slice(1).map(Number);
  if (ends?.every((end) => DIFFICULTIES.includes(end))) {
    return [Math.min(...ends), Math.max(...ends)];
  }
  const difficulty = oneDifficulty(invocation);
  return [difficulty, difficulty];
}

/**
 * A seed that names no series gets the first that suits the flags. No seed, or a series alone as in
 * `pyramid_`, leaves the code to chance.
 */
function orderedSeed(invocation: Invocation, game: Game): string {
  requireGenerator(game);
  const { values: { seed }, runtime: { system: { random } } } = invocation;
  const { series: known = [] } = game, suitable = suitableSeries(invocation, game);
  if (seed === undefined) return randomSeed(random, suitable[0]);
  const { series, code } = splitSeed(seed);
  if (series !== undefined && !known.includes(series)) {
    const choices = known.map((name) => `${name}_`).join(", ");
    throw new UsageError(message(choices ? "error.badSeries" : "error.badSeed", { seed, choices }));
  }
  if (series !== undefined && !suitable.includes(series)) {
    throw new UsageError(message("error.seedAndOptions", { seed, prefix: `${series}_` }));
  }
  if (series !== undefined && code === "") return randomSeed(random, series);
  if (!CODE.test(code)) throw new UsageError(message("error.badSeed", { seed }));
  return seedOf(series ?? suitable[0], code);
}

/** Lists the series that `--board` and `--pieces` allow. A name may be typed as on the box, or cut short. */
function suitableSeries({ values }: Invocation, game: Game): readonly string[] {
  const bare = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");
  let { series = [] } = game;
  for (const flag of ["board", "pieces"] as const) {
    const name = values[flag], words = seriesWords([game], flag);
    if (name === undefined) continue;
    if (words.length === 0) {
      throw new UsageError(message("error.noSuchOption", { game: game.id, flag }));
    }
    const begun = words.filter((word) => bare(word).startsWith(bare(name)));
    const meant = begun.length === 1 ? begun[0] : begun.find((word) => bare(word) === bare(name));
    const wordsOf = (one: string): readonly string[] => game.seriesOptions?.[one]?.[flag] ?? [];
    const choices = [...new Set(series.flatMap(wordsOf))].join(", ");
    series = series.filter((one) => meant !== undefined && wordsOf(one).includes(meant));
    if (series.length === 0) {
      throw new UsageError(message("error.unknownOption", { flag, name, choices }));
    }
  }
  return series;
}
