import type { Game } from "../game.ts";
import type { Collection, LevelFile } from "../level.ts";
import { message } from "../messages.ts";
import { InputError, type Problem } from "../problem.ts";
import { LIMITS } from "./limits.ts";

export const UNDECODED = "error.undecoded";

/** Has the game read a file. There is at least one level, and every problem names its file. */
export async function readLevels(game: Game, file: LevelFile): Promise<Collection> {
  const placed = (problem: Problem): Problem => ({ ...problem, file: problem.file ?? file.name });
  let collection: Collection;
  try {
    collection = await game.read(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problem.cause, placed(error.problem));
  }
  checkCount(collection.levels.length, file.name);
  const warnings = [...undecodedIn(file), ...collection.warnings ?? []];
  return {
    ...collection,
    levels: collection.levels.map((level) =>
      level.problem ? { ...level, problem: placed(level.problem) } : level
    ),
    ...warnings.length > 0 && { warnings: warnings.map(placed) },
  };
}

export function checkCount(count: number, file: string): void {
  if (count === 0) throw new InputError(message("error.noLevels"), { file });
  if (count > LIMITS.levels) {
    throw new InputError(message("error.tooManyLevels", { limit: LIMITS.levels }), { file });
  }
}

function undecodedIn({ text }: LevelFile): Problem[] {
  const at = text.indexOf("\ufffd");
  return at < 0 ? [] : [{ cause: message(UNDECODED), line: text.slice(0, at).split("\n").length }];
}
