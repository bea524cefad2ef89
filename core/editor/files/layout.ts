// Which lines of a file are whose.

import type { Collection, Game, Level } from "../../api/mod.ts";
import { readBack, type Writer } from "../../library/level_text.ts";
import { areSame } from "./facts.ts";
import { gist } from "./rewrites.ts";
import { type Line, linesOf, textOf } from "./text_file.ts";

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
