import { portableLevels } from "../../exchange/exporting.ts";
import { importSolutions, importText } from "../../exchange/importing.ts";
import { findingText } from "../../exchange/replay.ts";
import type { Game } from "../../game.ts";
import type { Level } from "../../level.ts";
import { absolutePath, openLevelFile, shownPath, STANDARD_INPUT } from "../../levels/level_file.ts";
import { openCollection } from "../../levels/open.ts";
import { message } from "../../messages.ts";
import { InputError } from "../../problem.ts";
import { problemText } from "../../text/problem_text.ts";
import { chosenEncoding, gameOperand, solutionText } from "../operands.ts";
import { type Invocation, type Subcommand, UsageError } from "../subcommand.ts";

/** Takes over the solutions of a file, a folder or a zip. It succeeds if none of them failed. */
export const run: Subcommand = async (invocation) => {
  const { runtime, operands: [, path], switches } = invocation;
  const game = gameOperand(invocation);
  if (!path) throw new UsageError(message("error.operandMissing", { usage: "import GAME PATH" }));
  const levels = await levelsAt(invocation, game, path);
  if (!levels.some(({ solutions }) => solutions?.length)) {
    throw new InputError(message("error.nothingToImport"), { file: shownPath(path) });
  }
  const result = importSolutions(runtime, game, levels);
  const failed = result.failed.map(({ index, level, recording, finding }) => ({
    index,
    place: solutionText(index, runtime.translator.wording(level).title ?? "", recording.title),
    result: findingText(game, finding),
  }));
  if (switches.has("json")) {
    const errors = failed.map(({ index, result }) => ({
      index,
      error: runtime.translator.translate(result),
    }));
    invocation.printJson({ ...result, failed: errors });
  } else {
    for (const { place, result } of failed) {
      invocation.print(message("verify.line", { place, result }));
    }
    invocation.print(importText(result));
  }
  return failed.length === 0 ? 0 : 1;
};

async function levelsAt(
  invocation: Invocation,
  game: Game,
  path: string,
): Promise<readonly Level[]> {
  const { runtime } = invocation, encoding = chosenEncoding(invocation);
  const isFile = path !== STANDARD_INPUT;
  const file = isFile ? await openLevelFile(path).catch(() => undefined) : undefined;
  const portable = file && await portableLevels(runtime, game, file.text);
  if (portable) return portable;
  const absolute = await absolutePath(path), { library } = runtime.progress;
  const collection = await openCollection(
    game,
    path,
    encoding ?? library.find(game, absolute)?.encoding,
  );
  for (const warning of collection.warnings ?? []) invocation.warn(problemText(warning));
  if (isFile) library.put(game, absolute, collection, encoding);
  return collection.levels;
}
