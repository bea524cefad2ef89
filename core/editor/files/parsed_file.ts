// This finds which lines of a file belong to which level, and how a writer would put one there.

import type { Collection, Game, Level } from "../../api/mod.ts";
import { readBack, type Writer } from "../../library/level_text.ts";
import { areSame } from "./comparing.ts";
import { signatureOf } from "./text_edits.ts";
import { type FileLine, isFilled, linesOf, textOf } from "./text_file.ts";

export interface ParsedFile {
  readonly game: Game;
  readonly name: string;
  readonly lines: readonly FileLine[];
  readonly collection: Collection;
  /**
   * This has the index of each level's first line, and then of the line after the last level, if
   * known.
   */
  readonly starts?: readonly number[];
}

const MARKUP = /<\/|\[\/|```/;
const LICENCE = /copyright|©|licen[cs]e/i;
const MOST_NOTICE_PARAGRAPHS = 20;

export async function parse(
  { game, name }: Pick<ParsedFile, "game" | "name">,
  lines: readonly FileLine[],
): Promise<ParsedFile> {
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
export async function withoutNotice(whole: ParsedFile): Promise<ParsedFile> {
  const { starts, collection: { levels } } = whole;
  if (starts?.at(-1) !== whole.lines.length || levels.length === 0) return whole;
  let file = whole;
  for (let count = 0; count < MOST_NOTICE_PARAGRAPHS; count++) {
    const { lines, collection } = file, last = lines.findLastIndex(isFilled);
    const gap = lines.findLastIndex((line, at) => at < last && !isFilled(line));
    const end = lines.findLastIndex((line, at) => at < gap && isFilled(line)) + 1;
    if (end <= starts.at(-2)!) break;
    const shorter = await parse(whole, lines.slice(0, end)), left = shorter.collection.levels;
    const isLicence = LICENCE.test(textOf(lines.slice(end)));
    const isProse = left.length === levels.length &&
      left.every((level, at) => onlyAddsProse(level, collection.levels[at], isLicence));
    if (!isProse) break;
    file = shorter;
  }
  return file;
}

/** Gives the game's writers, with those first that write most like the file. */
export async function writersFor(file: ParsedFile): Promise<Writer[]> {
  const sample = file.collection.levels.find(({ problem }) => !problem);
  const known = new Set(file.lines.map(({ text }) => signatureOf(text)));
  const rated = await Promise.all(
    Object.entries(file.game.writers!).map(async ([format, write]) => {
      const own = (sample && await writtenAfter(file, write, sample))?.filter(Boolean) ?? [];
      const share = own.filter((line) => known.has(signatureOf(line))).length / (own.length || 1);
      const isNamed = file.name.toLowerCase().includes(`.${format}`);
      return { write, likeness: share + Number(isNamed) / 2 };
    }),
  );
  return rated.sort((one, other) => other.likeness - one.likeness).map(({ write }) => write);
}

/** Gives the lines that a writer writes for each level, or nothing if a level drops out. */
export async function written(
  file: ParsedFile,
  write: Writer,
  levels: readonly Level[],
): Promise<string[][] | undefined> {
  const { lines, starts, collection } = await parse(file, linesOf((await write({ levels })).text));
  if (collection.levels.length !== levels.length) return undefined;
  return levels.map((_, at) => {
    const own = lines.slice(starts?.[at], starts?.[at + 1]);
    return own.slice(0, own.findLastIndex(isFilled) + 1).map(({ text }) => text);
  });
}

/** A format may carry lines over from one level to the next, so the level before it matters. */
export async function writtenAfter(
  file: ParsedFile,
  write: Writer,
  { problem: _, ...level }: Level,
  before?: Level,
): Promise<string[] | undefined> {
  const levels = before && !before.problem ? [boardOnly(before), level] : [level];
  return (await written(file, write, levels))?.at(-1);
}

export function boardOnly({ board, variant }: Level): Level {
  return { board, variant };
}

/** Tells whether a level has only gained notes. A licence may also name an author. */
function onlyAddsProse(level: Level, longer: Level, isLicence: boolean): boolean {
  const cut = <T extends Pick<Level, "notes" | "author">>(long: T, short?: T): T => ({
    ...long,
    ...long.notes?.startsWith(short?.notes ?? "") && { notes: short?.notes },
    ...isLicence && !short?.author && { author: undefined },
  });
  const solutions = longer.solutions?.map((recording, at) => cut(recording, level.solutions?.[at]));
  return areSame(level, { ...cut(longer, level), solutions });
}

/** Where a game gives no `lines`, a level begins after the paragraph of the board before it. */
function startsByRows(lines: readonly FileLine[], levels: readonly Level[]): number[] | undefined {
  const texts = lines.map(({ text }) => signatureOf(text)), starts: number[] = [];
  let end = 0;
  for (const { board } of levels) {
    const rows = board.map(signatureOf);
    let top = end;
    while (top < texts.length && !rows.every((row, y) => texts[top + y] === row)) top++;
    if (top === texts.length) return undefined;
    const gap = starts.length === 0 ? texts.lastIndexOf("", top) : texts.indexOf("", end);
    let start = gap < top ? gap + 1 : end;
    while (start < top && !texts[start]) start++;
    starts.push(start);
    end = top + rows.length;
  }
  const gap = texts.indexOf("", end);
  return [...starts, gap < 0 ? lines.length : gap];
}
