import type { Game } from "../game.ts";
import type { Collection, Level, LevelFile } from "../level.ts";
import { LIMITS } from "./limits.ts";
import { message } from "../messages.ts";
import { InputError, type Problem } from "../problem.ts";
import {
  baseName,
  fileNames,
  findFile,
  openLevelFile,
  pathIn,
  STANDARD_INPUT,
  tooBig,
} from "./level_file.ts";

export { findFile, openLevelFile } from "./level_file.ts";

/** The path that was given, or else the game's default file if it lies in the current folder. */
export async function chosenPath(game: Game, given?: string): Promise<string | undefined> {
  return given ?? (game.defaultFile && await findFile(".", game.defaultFile));
}

/** The levels of a file, of a folder of files or, for `-`, of standard input. */
export async function openCollection(game: Game, path: string): Promise<Collection> {
  const info = path === STANDARD_INPUT ? undefined : await Deno.stat(path).catch(() => undefined);
  const collection = info?.isDirectory
    ? await readFolder(game, path)
    : await readLevels(game, await openLevelFile(path));
  if (collection.title || path === STANDARD_INPUT) return collection;
  return { ...collection, title: baseName(info?.isDirectory ? await Deno.realPath(path) : path) };
}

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
  return {
    ...collection,
    levels: collection.levels.map((level) =>
      level.problem ? { ...level, problem: placed(level.problem) } : level
    ),
    ...collection.warnings && { warnings: collection.warnings.map(placed) },
  };
}

function checkCount(count: number, file: string): void {
  if (count === 0) throw new InputError(message("error.noLevels"), { file });
  if (count > LIMITS.levels) {
    throw new InputError(message("error.tooManyLevels", { limit: LIMITS.levels }), { file });
  }
}

/** Causes that mark a file as no level file at all, rather than as a damaged one. */
const UNRELATED = ["error.noLevels", "error.binaryFile", "error.emptyFile"];

async function readFolder(game: Game, folder: string): Promise<Collection> {
  const parts = new Map<string, Collection>();
  const warnings: Problem[] = [];
  // What the game asks for beside a file, such as its solution, is no level of its own.
  const companions = new Set<string>();
  let count = 0, cells = 0;
  const names = await readingOrder(game, folder);
  for (const name of names) {
    if (companions.has(name.toLowerCase())) continue;
    try {
      const file = await openLevelFile(pathIn(folder, name));
      const sibling = (wanted: string): Promise<LevelFile | undefined> => {
        companions.add(wanted.toLowerCase());
        return file.sibling(wanted);
      };
      const part = await readLevels(game, { ...file, sibling });
      // A faulty default file may not get as far as asking for its companion.
      const besideDefault = name !== names[0] && isDefaultFile(game, names[0]);
      if (besideDefault && part.levels.every(({ problem }) => problem)) continue;
      parts.set(name, part);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isUnrelated = UNRELATED.includes(error.problem.cause.key) && !isDefaultFile(game, name);
      if (!isUnrelated) warnings.push(error.problem);
      continue;
    }
    const { levels } = parts.get(name)!;
    checkCount(count += levels.length, folder);
    for (const { board } of levels) cells += board.reduce((sum, row) => sum + row.length, 0);
    if (cells > LIMITS.fileBytes) throw tooBig(folder);
  }
  if (count === 0 && warnings.length > 0) throw new InputError(warnings[0].cause, warnings[0]);
  checkCount(count, folder);

  const ordered = [...parts].sort(([a], [b]) => naturalOrder(a, b));
  warnings.push(...ordered.flatMap(([, part]) => part.warnings ?? []));
  if (ordered.length === 1) return { ...ordered[0][1], warnings };
  return { levels: ordered.flatMap(([name, part]) => creditedLevels(name, part)), warnings };
}

/** The game's default file comes first, so that its companions are known before they are met. */
async function readingOrder(game: Game, folder: string): Promise<string[]> {
  const rank = (name: string): number => isDefaultFile(game, name) ? 0 : 1;
  return (await fileNames(folder))
    .filter((name) => !name.startsWith("."))
    .sort((a, b) => rank(a) - rank(b) || naturalOrder(a, b));
}

function isDefaultFile(game: Game, name: string): boolean {
  return name.toLowerCase() === game.defaultFile?.toLowerCase();
}

let collator: Intl.Collator | undefined;

function naturalOrder(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b) || (a < b ? -1 : 1);
}

/** A file's own title and author would be lost among the others, so its levels take them over. */
function creditedLevels(name: string, { levels, title, author }: Collection): Level[] {
  return levels.map((level, index) => ({
    ...author && { author },
    ...level,
    title: level.title || (title || name) + (levels.length > 1 ? ` ${index + 1}` : ""),
  }));
}
