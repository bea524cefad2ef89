import { type Game, InputError, LIMITS, message } from "../../api/mod.ts";
import {
  asker,
  gameOperand,
  type Invocation,
  type Subcommand,
  UsageError,
} from "../../cli/subcommand.ts";
import { problemText } from "../../language/phrases.ts";
import { chosenEncoding, openLevels, solutionText } from "../../library/cli/operands.ts";
import { type MergedCollection, undecodedIn } from "../../library/collection.ts";
import { undecodedProblem } from "../../library/encoding.ts";
import {
  absolutePath,
  levelFileOf,
  readBytes,
  shownPath,
  STANDARD_INPUT,
} from "../../library/level_file.ts";
import { statOf } from "../../storage/files.ts";
import { findingText } from "../checking.ts";
import {
  countClaims,
  countsOf,
  importedText,
  type ImportResult,
  importSolutions,
  importText,
  isClaim,
  type ReplayedRecording,
  replayRecordings,
} from "../importing.ts";
import {
  JSON_EXPORT_BYTES,
  readJsonExport,
  startsAsJsonExport,
  withPuzzles,
} from "../json_export.ts";

/** Takes over the solutions of a file, folder or zip. It succeeds if none failed or was lost. */
export const run: Subcommand = async (invocation) => {
  const { runtime, operands: [, path], switches } = invocation;
  const game = gameOperand(invocation);
  if (!path) throw new UsageError(message("error.operandMissing", { usage: "import GAME PATH" }));
  const replayed = replayRecordings(runtime, game, await collectionAt(invocation, game, path));
  if (replayed.length === 0) {
    throw new InputError(message("error.nothingToImport"), { file: shownPath(path) });
  }
  const isMine = switches.has("mine") || await askIfMine(invocation, game, replayed);
  const result = importSolutions(runtime, game, replayed, isMine ?? false);
  if (switches.has("json")) printObject(invocation, game, result);
  else printLines(invocation, game, result);
  const count = result.kept.filter(isClaim).length;
  if (isMine === undefined && count > 0) invocation.warn(message("import.notBelieved", { count }));
  return result.failed.length + result.unstored.length === 0 ? 0 : 1;
};

async function collectionAt(
  invocation: Invocation,
  game: Game,
  path: string,
): Promise<MergedCollection> {
  const { runtime } = invocation, isOnDisk = path !== STANDARD_INPUT;
  const isFolder = isOnDisk && statOf(path)?.isDirectory;
  const bytes = isFolder ? undefined : await readBytes(path, JSON_EXPORT_BYTES);
  const file = bytes && (bytes.length <= LIMITS.fileBytes || startsAsJsonExport(bytes))
    ? await levelFileOf(bytes, path, chosenEncoding(invocation)).catch(() => undefined)
    : undefined;
  const exported = file && readJsonExport(file.text);
  if (exported) {
    const undecoded = undecodedIn(file), problem = undecoded && undecodedProblem(undecoded);
    if (problem) throw new InputError(problem.cause, problem);
    return { levels: await withPuzzles(runtime, game, exported) };
  }
  const collection = await openLevels(invocation, game, path, { kept: importedText, bytes });
  for (const warning of collection.warnings ?? []) invocation.warn(problemText(warning));
  if (isOnDisk) runtime.progress.library.put(game, absolutePath(path), collection);
  return collection;
}

/** Gives no answer if the file claims nothing new, or if there is nobody to ask. */
async function askIfMine(
  { runtime }: Invocation,
  game: Game,
  replayed: readonly ReplayedRecording[],
): Promise<boolean | undefined> {
  const ask = asker(runtime), count = ask ? countClaims(runtime, game, replayed) : 0;
  if (!ask || count === 0) return undefined;
  const question = message("import.prompt", { question: message("import.askMine", { count }) });
  const answer = (await ask(question)).toLowerCase();
  const yes = runtime.translator.translate(message("import.yes"));
  return answer !== "" && [yes, "yes"].some((word) => word.startsWith(answer));
}

function printLines(invocation: Invocation, game: Game, result: ImportResult): void {
  for (const { index, level, recording, finding } of result.failed) {
    const { title = "" } = invocation.runtime.translator.wording(level);
    const place = solutionText(index, title, recording.title);
    invocation.print(message("verify.line", { place, result: findingText(game, finding) }));
  }
  invocation.print(importText(result));
}

function printObject(invocation: Invocation, game: Game, result: ImportResult): void {
  const place = ({ index, recording }: ReplayedRecording): object => ({
    index,
    solution: recording.title,
  });
  const reasons = { known: result.known, savedGame: result.savedGames, unstored: result.unstored };
  invocation.printJson({
    ...countsOf(result),
    failed: result.failed.map((replayed) => ({
      ...place(replayed),
      status: replayed.finding.status,
      error: invocation.runtime.translator.translate(findingText(game, replayed.finding)),
    })),
    skipped: Object.entries(reasons).flatMap(([reason, list]) =>
      list.map((replayed) => ({ ...place(replayed), reason }))
    ),
  });
}
