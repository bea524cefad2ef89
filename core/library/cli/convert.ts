import { type Game, InputError, type Level, type LevelFile, message } from "../../api/mod.ts";
import type { Runtime } from "../../app/runtime.ts";
import { gameOperand, type Subcommand } from "../../cli/subcommand.ts";
import { unreadText } from "../../editor/files/losses.ts";
import { problemText } from "../../language/phrases.ts";
import { scoresText } from "../../play/moves.ts";
import { copiesOf, recordingOf } from "../../solutions/recordings.ts";
import { chosenLevels, writerOf } from "./operands.ts";

/** Prints a collection in another format, and on standard error what that could not hold. */
export const run: Subcommand = async (invocation) => {
  const { runtime, switches } = invocation;
  const game = gameOperand(invocation);
  const write = writerOf(game, invocation.values.to);
  // The files are noted as they are read, since standard input cannot be read a second time.
  const files = new Map<string, LevelFile>();
  const read: Game["read"] = async (file) => {
    const collection = await game.read(file);
    if ("decoding" in file && collection.levels.length > 0) files.set(file.name, file);
    return collection;
  };
  const { collection, first, last } = await chosenLevels(invocation, { ...game, read }, {
    kept: async (picked) => (await write(picked)).text,
  });
  let levels = collection.levels.slice(first - 1, last);

  const problems = levels.flatMap(({ problem }) => problem ?? []);
  if (problems.length === levels.length) throw new InputError(problems[0].cause, problems[0]);
  for (const problem of problems) invocation.warn(problemText(problem));
  if (switches.has("mine")) {
    const own = levels.map((level) => withStoredSolutions(runtime, game, level));
    if (own.every((level, index) => level === levels[index])) {
      invocation.warn(message("convert.nothingSolved"));
    }
    levels = own;
  }
  // A title that is only the file's name is neither written nor reported as a loss.
  const title = collection.title === collection.fileName ? undefined : collection.title;
  const { text, losses } = await write({ ...collection, title, levels });
  invocation.print(text.replace(/\n$/, ""));
  for (const loss of losses) invocation.warn(loss);
  for (const file of files.values()) {
    for (const loss of await unreadText(game, file, text)) invocation.warn(loss);
  }
  return 0;
};

/** Puts the stored solutions first, except those that the file has by the same author. */
function withStoredSolutions(runtime: Runtime, game: Game, level: Level): Level {
  const stored = level.problem ? [] : runtime.progress.solutions(game, level);
  if (stored.length === 0) return level;
  const { solutions: inFile = [] } = level, tests = inFile.map((one) => copiesOf(game, one));
  const recordings = stored.filter((solution) => !tests.some((isCopy) => isCopy(solution)))
    .map((solution) => {
      const recording = recordingOf(solution), scores = scoresText(game, solution.scores);
      if (solution.name || solution.origin === "imported") return recording;
      const key = solution.origin === "own" ? "convert.mine" : "convert.mineAssisted";
      return { ...recording, title: runtime.translator.translate(message(key, { scores })) };
    });
  return { ...level, solutions: [...recordings, ...inFile] };
}
