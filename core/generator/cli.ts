import { type Game, LIMITS, message, type Random, splitSeed } from "../api/mod.ts";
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
} from "./generated.ts";

/** Prints new levels as one collection. After the first, the seeds are `S.2`, `S.3` and so on. */
export const run: Subcommand = async (invocation) => {
  const game = gameOperand(invocation);
  const { seed, difficulty } = generatorOrder(invocation, game);
  const count = wholeNumber(invocation, "count", 1, LIMITS.levels) ?? 1;
  for (let number = 1; number <= count; number++) {
    const order = { seed: number === 1 ? seed : `${seed}.${number}`, difficulty };
    const text = await generateLevel(invocation.runtime, game, order);
    invocation.print((number > 1 ? "\n" : "") + text.replace(/\n+$/, ""));
  }
  return 0;
};

export function dailyCourse(invocation: Invocation, game: Game): Promise<Course> {
  requireGenerator(game);
  return generatedCourse(invocation.runtime, game, dailySource(invocation.runtime.system, game));
}

/** Gives the level that `--seed` and `--difficulty` ask for, as the first of an endless row. */
export function orderedCourse(invocation: Invocation, game: Game): Promise<Course> {
  return generatedCourse(invocation.runtime, game, {
    kind: "endless",
    ...generatorOrder(invocation, game),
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

function generatorOrder(
  invocation: Invocation,
  game: Game,
): { seed: string; difficulty: number } {
  requireGenerator(game);
  const seed = seedFor(game, invocation.values.seed, invocation.runtime.system.random);
  const difficulty = wholeNumber(invocation, "difficulty", 1, DIFFICULTIES.length);
  return { seed, difficulty: difficulty ?? DEFAULT_DIFFICULTY };
}

/**
 * A seed that names no series gets the game's first. No seed, or a series alone as in `pyramid_`,
 * leaves the code to chance.
 */
function seedFor({ series: known = [] }: Game, seed: string | undefined, random: Random): string {
  if (seed === undefined) return randomSeed(random, known[0]);
  const { series, code } = splitSeed(seed);
  if (series !== undefined && !known.includes(series)) {
    const choices = known.map((name) => `${name}_`).join(", ");
    throw new UsageError(message(choices ? "error.badSeries" : "error.badSeed", { seed, choices }));
  }
  if (series !== undefined && code === "") return randomSeed(random, series);
  if (!CODE.test(code)) throw new UsageError(message("error.badSeed", { seed }));
  return seedOf(series ?? known[0], code);
}
