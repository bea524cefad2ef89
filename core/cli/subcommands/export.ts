import { solvedLevels, writeWithSolutions } from "../../exchange/exporting.ts";
import { message } from "../../messages.ts";
import { InputError } from "../../problem.ts";
import { gameOperand, writerOf } from "../operands.ts";
import type { Subcommand } from "../subcommand.ts";

/** Prints every solved level with its solutions, by default in the game's first format if that holds them. */
export const run: Subcommand = async (invocation) => {
  const game = gameOperand(invocation), { to } = invocation.values;
  const write = to === undefined ? undefined : writerOf(game, to);
  const levels = await solvedLevels(invocation.runtime, game);
  if (levels.length === 0) throw new InputError(message("error.nothingToExport"));
  const { text, losses } = await (write ? write({ levels }) : writeWithSolutions(game, levels));
  invocation.print(text.replace(/\n$/, ""));
  for (const loss of losses) invocation.warn(loss);
  return 0;
};
