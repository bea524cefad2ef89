import type { Game } from "../game.ts";
import { message } from "../messages.ts";
import { DEFAULT_DIFFICULTY, DIFFICULTIES, randomSeed } from "../play/generated.ts";
import type { Random } from "../runtime/random.ts";
import { splitSeed } from "../seed.ts";
import { wholeNumber } from "./operands.ts";
import { type Invocation, UsageError } from "./subcommand.ts";

const CODE = /^[A-Za-z0-9.-]{1,64}$/;

/** The level that `--seed` and `--difficulty` ask a generator for. */
export function generatorOrder(
  invocation: Invocation,
  game: Game,
): { seed: string; difficulty: number } {
  if (!game.generate) throw new UsageError(message("error.cannotGenerate", { game: game.id }));
  const seed = seedFor(game, invocation.values.seed, invocation.runtime.system.random);
  const difficulty = wholeNumber(invocation, "difficulty", 1, DIFFICULTIES.length);
  return { seed, difficulty: difficulty ?? DEFAULT_DIFFICULTY };
}

/** No seed, or a series alone as in `pyramid_`, leaves the code to chance. */
function seedFor({ series: known = [] }: Game, seed: string | undefined, random: Random): string {
  if (seed === undefined) return randomSeed(random, known[0]);
  const { series, code } = splitSeed(seed);
  if (series !== undefined && !known.includes(series)) {
    const choices = known.map((name) => `${name}_`).join(", ");
    throw new UsageError(message(choices ? "error.badSeries" : "error.badSeed", { seed, choices }));
  }
  if (series !== undefined && code === "") return randomSeed(random, series);
  if (!CODE.test(code)) throw new UsageError(message("error.badSeed", { seed }));
  return seed;
}
