import { InputError, message } from "../../api/mod.ts";
import { gameOperand, type Subcommand } from "../../cli/subcommand.ts";
import { writerOf } from "../../library/cli/operands.ts";
import { solvedLevels, writeSolved } from "../exporting.ts";

/** Prints every solved level with all its solutions. */
export const run: Subcommand = async (invocation) => {
  const { runtime, values: { to } } = invocation, game = gameOperand(invocation);
  const write = to === undefined ? undefined : writerOf(game, to);
  const solved = await solvedLevels(runtime, game);
  if (solved.length === 0) throw new InputError(message("error.nothingToExport"));
  const { text, losses } = await writeSolved(game, solved, write);
  runtime.system.terminal.write(text.endsWith("\n") ? text : `${text}\n`);
  for (const loss of losses) invocation.warn(loss);
  return 0;
};
