import type { Game } from "../../game.ts";
import { LIMITS } from "../../levels/limits.ts";
import { message } from "../../messages.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import generateJob from "../../solving/jobs/generate.ts";
import { generatorOrder } from "../order.ts";
import { withProgressBar } from "../progress_bar.ts";
import { gameOperand, wholeNumber } from "../operands.ts";
import type { Subcommand } from "../subcommand.ts";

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

/** Makes one level behind a progress bar. */
export async function generateLevel(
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
