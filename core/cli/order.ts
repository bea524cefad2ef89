import type { Game } from "../game.ts";
import { message } from "../messages.ts";
import { DEFAULT_DIFFICULTY, DIFFICULTIES, randomSeed } from "../play/generated.ts";
import { wholeNumber } from "./operands.ts";
import { type Invocation, UsageError } from "./subcommand.ts";

const SEED = /^[A-Za-z0-9.-]{1,64}$/;

/** The level that `--seed` and `--difficulty` ask a generator for. */
export function generatorOrder(
  invocation: Invocation,
  game: Game,
): { seed: string; difficulty: number } {
  if (!game.generate) throw new UsageError(message("error.cannotGenerate", { game: game.id }));
  const { seed = randomSeed(invocation.runtime.system.random) } = invocation.values;
  if (!SEED.test(seed)) throw new UsageError(message("error.badSeed", { seed }));
  const difficulty = wholeNumber(invocation, "difficulty", 1, DIFFICULTIES.length);
  return { seed, difficulty: difficulty ?? DEFAULT_DIFFICULTY };
}
