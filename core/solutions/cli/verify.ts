import { InputError, message, type Recording } from "../../api/mod.ts";
import { gameOperand, type Subcommand, UsageError } from "../../cli/subcommand.ts";
import { chosenLevels, solutionText } from "../../library/cli/operands.ts";
import { shownPath } from "../../library/level_file.ts";
import { scoresText } from "../../play/moves.ts";
import { checkMoves, type Finding, findingText } from "../checking.ts";

/** Replays the given moves, or else the file's. It succeeds if all but saved games win. */
export const run: Subcommand = async (invocation) => {
  const { runtime, values, switches } = invocation;
  const game = gameOperand(invocation);
  const { collection: { levels }, path, first, last } = await chosenLevels(invocation, game);
  const given: Recording[] | undefined = values.moves === undefined
    ? undefined
    : [{ title: "", moves: values.moves }];
  if (given && first < last) throw new UsageError(message("error.movesNeedLevel"));

  const tally = { solved: 0, unfinished: 0, illegal: 0, invalid: 0 };
  let count = 0, saved = 0;
  for (let index = first; index <= last; index++) {
    const level = levels[index - 1];
    const isFinished = level.isFinished && !given;
    for (
      const recording of isFinished ? [{ title: "", moves: "" }] : given ?? level.solutions ?? []
    ) {
      const pictured = given && !level.problem
        ? await game.movesTo?.(game.start(level.puzzle), recording.moves)
        : undefined;
      const finding: Finding = isFinished
        ? { status: "solved", scores: { moves: 0 }, moves: [] }
        : checkMoves(game, level, pictured ?? recording.moves);
      const isSavedGame = recording.isSavedGame && finding.status === "unfinished";
      if (isSavedGame) saved++;
      else tally[finding.status]++;
      count++;
      const { title = "" } = runtime.translator.wording(level);
      if (!switches.has("json")) {
        const place = solutionText(index, title, recording.title);
        const result = isFinished
          ? message("verify.finished")
          : isSavedGame
          ? message("verify.saved", { scores: scoresText(game, finding.scores) })
          : findingText(game, finding);
        invocation.print(message("verify.line", { place, result }));
        continue;
      }
      invocation.printJson({
        index,
        title,
        solution: recording.title,
        status: finding.status,
        ...isSavedGame && { savedGame: true },
        ..."scores" in finding && finding.scores,
        ...finding.status === "illegal" && { at: finding.at, move: finding.move },
        ..."cause" in finding && { error: runtime.translator.translate(finding.cause) },
      });
    }
  }
  if (count === 0) {
    const problem = first === last ? levels[first - 1].problem : undefined;
    if (problem) throw new InputError(problem.cause, problem);
    throw new InputError(message("error.nothingToVerify"), { file: path && shownPath(path) });
  }
  if (count - saved > 1 && !switches.has("json")) {
    invocation.print(message("verify.total", { count: count - saved, ...tally }));
  }
  return tally.solved + saved === count ? 0 : 1;
};
