import {
  type Collection,
  type Credits,
  type Game,
  InputError,
  type Level,
  type LevelFile,
  LIMITS,
  message,
  type Problem,
  type Recording,
} from "../api/mod.ts";
import type { Undecoded } from "./encoding.ts";
import type { DecodedFile } from "./level_file.ts";

export interface Section extends Credits {
  readonly id: string;
  /** This is the index of its first level. */
  readonly first: number;
  readonly length: number;
}

export interface MergedCollection extends Collection {
  readonly sections?: readonly Section[];
  /** The name of the file or the folder is the title too, if there is no other. */
  readonly fileName?: string;
  /** This is set if some bytes could not be decoded. Only then can a text here have U+FFFD. */
  readonly undecoded?: Undecoded;
}

/** Escape codes for colours, links and the like come along with text copied from a terminal. */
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
    ...reworded({ ...collection, levels }, (text) => cleaned(text, undecoded !== undefined)),
    ...warnings.length > 0 && { warnings: warnings.map(placed) },
    ...undecoded && { undecoded },
  };
}

export function sectionAt({ sections }: MergedCollection, index: number): Section | undefined {
  return sections?.findLast(({ first }) => first <= index);
}

export function checkCount(count: number, file: string): void {
  if (count === 0) throw new InputError(message("error.noLevels"), { file });
  if (count > LIMITS.levels) {
    throw new InputError(message("error.tooManyLevels", { limit: LIMITS.levels }), { file });
  }
}

export function undecodedIn(file: LevelFile & Partial<DecodedFile>): Undecoded | undefined {
  const { name, text, decoding } = file;
  if (!decoding?.isLossy) return undefined;
  return { file: name, line: text.slice(0, text.indexOf("\ufffd")).split("\n").length, decoding };
}

/** Takes out escape codes. In a file that decoded cleanly, U+FFFD is a lost letter. */
function cleaned(text: string, isUndecoded: boolean): string {
  const bare = text.replace(ESCAPE_CODE, ""), trimmed = bare === text ? text : bare.trim();
  return isUndecoded ? trimmed : trimmed.replaceAll("\ufffd", "?");
}

type Reword = (text: string, field: string) => string | undefined;

const FIELDS = ["title", "description", "author", "notes", "password"] as const;

/** Changes each text besides the boards and moves. The parts that stay the same are not copied. */
function reworded(collection: MergedCollection, change: Reword): MergedCollection {
  const { levels, sections } = collection;
  return {
    ...rewordedCredits(collection, change),
    levels: levels.map((level) => rewordedLevel(level, change)),
    ...sections && { sections: sections.map((section) => rewordedCredits(section, change)) },
  };
}

/** Leaves out the texts that could not be decoded. A password stays, since it locks its level. */
export function decodedOnly(collection: MergedCollection): MergedCollection {
  if (!collection.undecoded) return collection;
  const decoded = reworded(
    collection,
    (text, field) => field !== "password" && hasUndecoded(text) ? undefined : text,
  );
  return { ...decoded, title: decoded.title ?? collection.fileName };
}

/**
 * Picks the text that is worth asking for an encoding: titles, descriptions and passwords, but no
 * authors or notes. The board of an invalid level counts too, since the encoding may be the cause.
 */
export function essentialText({ title, sections, levels }: MergedCollection): unknown {
  return [
    title,
    sections?.map(({ title }) => title),
    levels.map(({ title, description, password, translations, board, problem }) => [
      [title, description, password, translations],
      problem && [board, problem.cause],
    ]),
  ];
}

function rewordedLevel(level: Level, change: Reword): Level {
  const solutions = level.solutions?.map((recording): Recording => {
    const changed = rewordedCredits(recording, change);
    return changed.title === undefined ? { ...changed, title: "" } : changed;
  });
  const isSame = !solutions?.some((recording, index) => recording !== level.solutions![index]);
  return rewordedCredits(isSame ? level : { ...level, solutions }, change);
}

function rewordedCredits<T extends Credits & { password?: string }>(owner: T, change: Reword): T {
  let result = owner;
  for (const field of FIELDS) {
    const text = owner[field], changed = typeof text === "string" ? change(text, field) : text;
    if (changed !== text) result = { ...result, [field]: changed };
  }
  if (!owner.translations) return result;
  const translations = Object.entries(owner.translations)
    .map(([language, wording]) => [language, rewordedCredits(wording, change)]);
  return { ...result, translations: Object.fromEntries(translations) };
}

/** Tells whether a text, or any text in plain data, has a letter that could not be decoded. */
export function hasUndecoded(value: unknown): boolean {
  if (typeof value === "string") return value.includes("\ufffd");
  return typeof value === "object" && value !== null && Object.values(value).some(hasUndecoded);
}
