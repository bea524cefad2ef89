import { basename } from "node:path";
import {
  type Collection,
  type Game,
  InputError,
  type Level,
  type LevelFile,
  LIMITS,
  type Problem,
} from "../api/mod.ts";
import { tooBig } from "../storage/files.ts";
import {
  checkCount,
  essentialText,
  hasUndecoded,
  type MergedCollection,
  readLevels,
  type Section,
} from "./collection.ts";

/** A folder lies on the disk or in a zip. */
export interface Folder {
  readonly path: string;
  readonly names: readonly string[];
  open(name: string): Promise<LevelFile>;
}

/** These causes mark a file as no level file at all, rather than as a damaged one. */
const UNRELATED = ["error.noLevels", "error.foreignJson", "error.binaryFile", "error.emptyFile"];

/** Reads a folder's levels into one list, with a section for each collection among them. */
export async function readFolder(
  game: Game,
  { path: folder, names: all, open }: Folder,
): Promise<MergedCollection> {
  const parts = new Map<string, MergedCollection>();
  const warnings: Problem[] = [];
  // What the game asks for beside a file, such as its solution, is no level of its own.
  const companions = new Set<string>();
  let count = 0, cells = 0;
  const names = readingOrder(game, all);
  const present = new Set(all.map(lowerName));
  for (const name of names) {
    if (companions.has(lowerName(name))) continue;
    try {
      const file = await open(name);
      const asked: string[] = [];
      const sibling = async (wanted: string): Promise<LevelFile | undefined> => {
        asked.push(wanted.toLowerCase());
        // Listing the folder anew for each of its files would take long.
        const found = present.has(wanted.toLowerCase()) ? await file.sibling(wanted) : undefined;
        return found && { ...found, sibling };
      };
      const part = await readLevels(game, { ...file, sibling });
      // A companion that led the game to its level file is read again with that file.
      if (asked.includes(lowerName(name))) continue;
      for (const wanted of asked) companions.add(wanted);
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

  const ordered = [...parts].filter(([name]) => !companions.has(lowerName(name))).sort(
    ([a], [b]) => naturalOrder(a, b),
  );
  warnings.push(...ordered.flatMap(([, part]) => part.warnings ?? []));
  if (ordered.length === 1) return { ...ordered[0][1], warnings };
  const levels = ordered.flatMap(([name, part]) => creditedLevels(basename(name), part));
  const sections = sectionsOf(ordered);
  // Files of one level each, whose names have nothing in common, are one collection.
  const isDivided = sections.length > 1 && sections.some(({ length }) => length > 1);
  const lossy = ordered.map(([, part]) => part).filter(({ undecoded }) => undecoded);
  const { undecoded } = lossy.find((part) => hasUndecoded(essentialText(part))) ?? lossy[0] ?? {};
  return { levels, warnings, ...isDivided && { sections }, ...undecoded && { undecoded } };
}

/** A file of several levels is a collection, and so is a row of single ones with numbered names. */
function sectionsOf(parts: readonly (readonly [string, Collection])[]): Section[] {
  const sections: Section[] = [];
  let first = 0;
  for (const [name, { levels: { length }, title, description, translations }] of parts) {
    const id = length > 1 ? name : name.replace(/[-_ .]?\d+(?:\.\w+)?$/, "") || name;
    const before = sections.at(-1)?.id === id ? sections.pop() : undefined;
    const credits = length > 1
      ? { title: title || basename(name), description, translations }
      : { title: id };
    sections.push(
      before ? { ...before, length: before.length + length } : { ...credits, id, first, length },
    );
    first += length;
  }
  // Collections of one name are told apart by their files.
  const namesakes = Map.groupBy(sections, ({ title }) => title);
  return sections.map((section) =>
    namesakes.get(section.title)!.length > 1
      ? { ...section, title: `${section.title} (${section.id})` }
      : section
  );
}

/** The game's default file comes first, so that its companions are known before they are met. */
function readingOrder(game: Game, names: readonly string[]): string[] {
  const rank = (name: string): number => isDefaultFile(game, name) ? 0 : 1;
  return names
    .filter((name) => !name.startsWith("."))
    .sort((a, b) => rank(a) - rank(b) || naturalOrder(a, b));
}

function isDefaultFile(game: Game, name: string): boolean {
  return lowerName(name) === game.defaultFile?.toLowerCase();
}

/** Files are asked for by name alone, in any letter case. */
function lowerName(path: string): string {
  return basename(path).toLowerCase();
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
