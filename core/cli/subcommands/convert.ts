import { recordingOf } from "../../exchange/exporting.ts";
import type { Game } from "../../game.ts";
import type { Level } from "../../level.ts";
import { baseName } from "../../levels/level_file.ts";
import { UNDECODED } from "../../levels/read.ts";
import { message } from "../../messages.ts";
import { scoresText } from "../../play/moves.ts";
import { InputError } from "../../problem.ts";
import { problemText } from "../../text/problem_text.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { chosenLevels, gameOperand, writerOf } from "../operands.ts";
import type { Subcommand } from "../subcommand.ts";

/** Prints a collection in another format, and on standard error what that could not hold. */
export const run: Subcommand = async (invocation) => {
  const { runtime, switches } = invocation;
  const game = gameOperand(invocation);
  const write = writerOf(game, invocation.values.to);
  const { collection, path, first, last } = await chosenLevels(invocation, game);
  let levels = collection.levels.slice(first - 1, last);

  const problems = levels.flatMap(({ problem }) => problem ?? []);
  if (problems.length === levels.length) throw new InputError(problems[0].cause, problems[0]);
  for (const problem of problems) invocation.warn(problemText(problem));
  if (switches.has("mine")) {
    const own = levels.map((level) => withOwnSolutions(runtime, game, level));
    if (own.every((level, index) => level === levels[index])) {
      invocation.warn(message("convert.nothingSolved"));
    }
    levels = own;
  }
  // A title that is only the file's name is neither written nor reported as a loss.
  const title = collection.title === baseName(path ?? "") ? undefined : collection.title;
  const { text, losses } = await write({ ...collection, title, levels });
  invocation.print(text.replace(/\n$/, ""));
  for (const loss of losses) invocation.warn(loss);
  if (collection.warnings?.some(({ cause }) => cause.key === UNDECODED)) {
    invocation.warn(message("convert.undecoded"));
  }
  return 0;
};

/** Puts the player's best solutions first. One that the file already has is not written twice. */
function withOwnSolutions(runtime: Runtime, game: Game, level: Level): Level {
  const own = level.problem ? [] : runtime.progress.solutions(game, level);
  if (own.length === 0) return level;
  const recordings = own.sort((a, b) => a.scores.moves - b.scores.moves).map((solution) => {
    const scores = scoresText(game, solution.scores);
    const title = message(solution.assisted ? "convert.mineAssisted" : "convert.mine", { scores });
    return solution.imported
      ? recordingOf(solution)
      : { title: runtime.translator.translate(title), moves: solution.moves };
  });
  const others = level.solutions?.filter(({ moves }) => !own.some((mine) => mine.moves === moves));
  return { ...level, solutions: [...recordings, ...others ?? []] };
}
