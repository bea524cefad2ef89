// Which lines of a file are whose.

import { basename, dirname, resolve } from "node:path";
import { type Collection, type Game, InputError, type Level, message } from "../../api/mod.ts";
import { type MergedCollection, readLevels } from "../../library/collection.ts";
import type { Undecoded } from "../../library/encoding.ts";
import { absolutePath, levelFileOf, readBytes } from "../../library/level_file.ts";
import { readBack, type Writer } from "../../library/level_text.ts";
import { fingerprint, removeFile } from "../../storage/files.ts";
import { areSame } from "./comparing.ts";
import { gist } from "./text_edits.ts";
import { type Line, linesOf, type TextFile, textFileOf, textOf } from "./text_file.ts";

/** A file's lines, and what a game makes of them. */
export interface Layout {
  readonly game: Game;
  readonly name: string;
  readonly lines: readonly Line[];
  readonly collection: Collection;
  /** The index of each level's first line, and then of the line after the last level, if known. */
  readonly starts?: readonly number[];
}

const MARKUP = /<\/|\[\/|```/;
const LICENCE = /copyright|©|licen[cs]e/i;
/** A notice at the foot of a file has no more paragraphs than this. */
const LONGEST_NOTICE = 20;

export async function layoutOf(
  { game, name }: Pick<Layout, "game" | "name">,
  lines: readonly Line[],
): Promise<Layout> {
  const text = textOf(lines), collection = await readBack(game, text, name);
  const { levels, lines: numbers } = collection;
  const starts = numbers?.length === levels.length + 1
    ? numbers.map((number) => Math.min(number - 1, lines.length))
    : MARKUP.test(text)
    ? undefined
    : startsByRows(lines, levels);
  return { game, name, lines, collection, starts };
}

/**
 * Takes off the paragraphs at the foot that are only prose. A reader gives them to the last level
 * or its last solution, but they must neither move nor go with those.
 */
export async function withoutNotice(whole: Layout): Promise<{ layout: Layout; notice: Line[] }> {
  const { lines, starts, collection: { levels } } = whole;
  let layout = whole;
  for (let count = 0; starts?.at(-1) === lines.length && count < LONGEST_NOTICE; count++) {
    const { lines: rest } = layout, last = rest.findLastIndex(isFilled);
    const gap = rest.findLastIndex((line, at) => at < last && !isFilled(line));
    const end = rest.findLastIndex((line, at) => at < gap && isFilled(line)) + 1;
    if (levels.length === 0 || end <= starts.at(-2)!) break;
    const shorter = await layoutOf(whole, rest.slice(0, end)), left = shorter.collection.levels;
    const isLicence = LICENCE.test(textOf(rest.slice(end)));
    const isProse = left.length === levels.length &&
      left.every((level, at) => onlyAddsProse(level, layout.collection.levels[at], isLicence));
    if (!isProse) break;
    layout = shorter;
  }
  return { layout, notice: lines.slice(layout.lines.length) };
}

/** Whether a level has only gained notes. A licence may also name an author. */
function onlyAddsProse(level: Level, longer: Level, isLicence: boolean): boolean {
  const cut = <T extends Pick<Level, "notes" | "author">>(long: T, short?: T): T => ({
    ...long,
    ...long.notes?.startsWith(short?.notes ?? "") && { notes: short?.notes },
    ...isLicence && !short?.author && { author: undefined },
  });
  const solutions = longer.solutions?.map((recording, at) => cut(recording, level.solutions?.[at]));
  return areSame(level, { ...cut(longer, level), solutions });
}

/** The lines of each level, as a writer has them. Nothing if a level drops out. */
export async function asWritten(
  file: Pick<Layout, "game" | "name">,
  write: Writer,
  levels: readonly Level[],
): Promise<string[][] | undefined> {
  const { lines, starts, collection } = await layoutOf(
    file,
    linesOf((await write({ levels })).text),
  );
  if (collection.levels.length !== levels.length) return undefined;
  return levels.map((_, at) => {
    const own = lines.slice(starts?.[at], starts?.[at + 1]);
    return own.slice(0, own.findLastIndex(isFilled) + 1).map(({ text }) => text);
  });
}

/** The game's writers, with those first that write most like the file. */
export async function writersFor(layout: Layout): Promise<Writer[]> {
  const { game, name, lines, collection: { levels } } = layout;
  const sample = levels.find(({ problem }) => !problem);
  const known = new Set(lines.map(({ text }) => gist(text)));
  const rated = await Promise.all(
    Object.entries(game.writers!).map(async ([format, write]) => {
      const own = (sample && await asWritten(layout, write, [sample]))?.[0].filter(Boolean) ?? [];
      const share = own.filter((line) => known.has(gist(line))).length / (own.length || 1);
      return { write, likeness: share + Number(name.toLowerCase().includes(`.${format}`)) / 2 };
    }),
  );
  return rated.sort((one, other) => other.likeness - one.likeness).map(({ write }) => write);
}

export function isFilled({ text }: Line): boolean {
  return text.trim() !== "";
}

/** For a game that gives no `lines`: a level begins after the paragraph of the board before it. */
function startsByRows(lines: readonly Line[], levels: readonly Level[]): number[] | undefined {
  const gists = lines.map(({ text }) => gist(text)), starts: number[] = [];
  let end = 0;
  for (const { board } of levels) {
    const rows = board.map(gist);
    let top = end;
    while (top < gists.length && !rows.every((row, y) => gists[top + y] === row)) top++;
    if (top === gists.length) return undefined;
    const gap = starts.length === 0 ? gists.lastIndexOf("", top) : gists.indexOf("", end);
    let start = gap < top ? gap + 1 : end;
    while (start < top && !gists[start]) start++;
    starts.push(start);
    end = top + rows.length;
  }
  const gap = gists.indexOf("", end);
  return [...starts, gap < 0 ? lines.length : gap];
}

// The file that is being edited: reading it so that nothing is lost, and putting another in its place.

/** A file with levels, as it was last seen. */
export interface Source {
  /** As they are on the disk. */
  readonly bytes: Uint8Array;
  readonly file: TextFile;
  /** Of all but the notice. */
  readonly layout: Layout;
  /** Prose at the foot of the file, which stays there. */
  readonly notice: readonly Line[];
  /** As the rest of the program reads it. */
  readonly collection: MergedCollection;
  readonly undecoded?: Undecoded;
}

/** Systems give up on a longer chain of links. */
const MOST_LINKS = 40;

/** Empty for a file that does not exist. */
export async function bytesAt(path: string): Promise<Uint8Array> {
  if (!fingerprint(path)) return new Uint8Array();
  if (!(await Deno.stat(path)).isDirectory) return readBytes(path);
  throw new InputError(message("error.editFolder"), { file: path });
}

export async function sourceOf(
  game: Game,
  path: string,
  bytes: Uint8Array,
  encoding?: string,
): Promise<Source | undefined> {
  if (bytes.length === 0) return undefined;
  const decoded = await levelFileOf(bytes, path, encoding), file = textFileOf(decoded);
  const collection = await readLevels(game, {
    ...decoded,
    sibling: () => Promise.resolve(undefined),
  });
  const parts = await withoutNotice(await layoutOf({ game, name: basename(path) }, file.lines));
  return { bytes, file, ...parts, collection, undecoded: collection.undecoded };
}

/** Where a write to this path belongs: past every link, even one that leads to no file yet. */
export async function targetOf(given: string): Promise<string> {
  let path = given;
  for (let count = 0; count < MOST_LINKS; count++) {
    const folder = absolutePath(dirname(path));
    const link = await Deno.readLink(path).catch(() => undefined);
    if (link === undefined) return resolve(folder, basename(path));
    path = resolve(folder, link);
  }
  throw unwritable(given, "ELOOP");
}

/** The file is replaced whole or not at all. A link stays a link, and the permissions stay. */
export async function writeAtomically(given: string, bytes: Uint8Array): Promise<void> {
  const path = await targetOf(given), temporary = `${path}.${Deno.pid}.tmp`;
  try {
    const mode = (await Deno.stat(path).catch(() => undefined))?.mode ?? undefined;
    await Deno.writeFile(temporary, bytes, { mode });
    using file = await Deno.open(temporary, { write: true });
    await file.sync();
    await Deno.rename(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw unwritable(given, (error as Error).message.split(":")[0]);
  }
}

function unwritable(file: string, reason: string): InputError {
  return new InputError(message("error.editUnwritable", { reason }), { file });
}
