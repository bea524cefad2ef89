import type { Game } from "../game.ts";
import type { Collection, LevelFile } from "../level.ts";
import { message } from "../messages.ts";
import { InputError, type Problem } from "../problem.ts";
import type { Undecoded } from "./encoding.ts";
import type { DecodedFile } from "./level_file.ts";
import { LIMITS } from "./limits.ts";
import type { MergedCollection } from "./sections.ts";
import { reworded } from "./wording.ts";

export const UNDECODED = "error.undecoded";

/** A terminal's colours, links and the like, which come along with text that is copied from one. */
const ESCAPE_CODE =
  // deno-lint-ignore no-control-regex
  /(?:\x1b\[|\x9b)[0-?]{0,64}[@-~]|\x1b\][^\x07\x1b\n]{0,256}(?:\x07|\x1b\\)|\x1b\([A-Z0]/g;

/** Has the game read a file. There is at least one level, and every problem names its file. */
export async function readLevels(game: Game, file: LevelFile): Promise<MergedCollection> {
  const placed = (problem: Problem): Problem => ({ ...problem, file: problem.file ?? file.name });
  let undecoded = undecodedIn(file);
  const sibling = async (name: string): Promise<LevelFile | undefined> => {
    const found = await file.sibling(name);
    undecoded ??= found && undecodedIn(found);
    return found;
  };
  let collection: Collection;
  try {
    // A game may know its own bundled files by their identity.
    collection = await game.read("decoding" in file ? { ...file, sibling } : file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problem.cause, placed(error.problem));
  }
  checkCount(collection.levels.length, file.name);
  const { warnings = [] } = collection;
  const levels = collection.levels.map((level) =>
    level.problem ? { ...level, problem: placed(level.problem) } : level
  );
  return {
    ...reworded({ ...collection, levels }, (text) => plain(text, undecoded !== undefined)),
    ...warnings.length > 0 && { warnings: warnings.map(placed) },
    ...undecoded && { undecoded },
  };
}

export function checkCount(count: number, file: string): void {
  if (count === 0) throw new InputError(message("error.noLevels"), { file });
  if (count > LIMITS.levels) {
    throw new InputError(message("error.tooManyLevels", { limit: LIMITS.levels }), { file });
  }
}

/** Where a file has bytes that could not be decoded, if it has any. */
export function undecodedIn(file: LevelFile & Partial<DecodedFile>): Undecoded | undefined {
  const { name, text, decoding } = file;
  if (!decoding?.isLossy) return undefined;
  return { file: name, line: text.slice(0, text.indexOf("\ufffd")).split("\n").length, decoding };
}

/** A U+FFFD that was decoded rightly is a letter that another program lost, for good. */
function plain(text: string, isUndecoded: boolean): string {
  const bare = text.replace(ESCAPE_CODE, ""), trimmed = bare === text ? text : bare.trim();
  return isUndecoded ? trimmed : trimmed.replaceAll("\ufffd", "?");
}
