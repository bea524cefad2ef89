// This adds, copies, moves and deletes whole levels in a file. An old level keeps its own lines.

import type { Level } from "../../api/mod.ts";
import type { Writer } from "../../library/level_text.ts";
import type { EditedLevel } from "../edited_level.ts";
import { areSame, areSameButForVariant, haveSameHeader } from "./comparing.ts";
import {
  boardOnly,
  parse,
  type ParsedFile,
  writersFor,
  written,
  writtenAfter,
} from "./parsed_file.ts";
import { type FileLine, isFilled } from "./text_file.ts";

/** These are the ways in which text files usually begin a comment. */
const COMMENT = /^\s*(?:;|\/\/|::|<!--|# \p{L})/u;

interface LevelLines {
  /** The game reads these as no level's. They speak of what follows them. */
  readonly comments: readonly FileLine[];
  readonly own: readonly FileLine[];
  /** These are the blank lines below the level. */
  readonly gap: readonly FileLine[];
}

/** Puts the file's levels in this order, unchanged. Gives nothing if they would be misread. */
export async function reordered(
  file: ParsedFile,
  wanted: readonly EditedLevel[],
): Promise<ParsedFile | undefined> {
  const { lines, starts, collection } = file, count = collection.levels.length;
  const origins = wanted.map(({ origin }) => origin), staying = new Set(origins);
  if (origins.length === count && origins.every((origin, at) => origin === at)) return file;
  if (!starts) return undefined;
  const parts = await splitByLevel(file, origins), { end } = lines[0], blank = [{ text: "", end }];
  const joined = (added: string[][], gap: readonly FileLine[], keepsOrphans: boolean) => {
    const placed = new Set<number>();
    const commentsOf = (origin: number): readonly FileLine[] => {
      if (placed.has(origin)) return [];
      placed.add(origin);
      const adopts = keepsOrphans && origin > 0 && !staying.has(origin - 1);
      return [...adopts ? commentsOf(origin - 1) : [], ...parts[origin].comments];
    };
    const levels = origins.flatMap((origin, at) => {
      const fresh = added[at].map((text) => ({ text, end }));
      const lastGap = at === origins.length - 1 ? parts[count - 1].gap : undefined;
      if (origin === undefined) return fresh.concat(lastGap ?? gap);
      const gapBelow = lastGap ?? (origins[at + 1] === origin + 1 ? parts[origin].gap : gap);
      return [...commentsOf(origin), ...fresh, ...parts[origin].own, ...gapBelow];
    });
    return lines.slice(0, starts[0]).concat(levels, commentsOf(count), lines.slice(starts[count]));
  };
  const isRight = ({ collection: read }: ParsedFile): boolean =>
    read.levels.length === wanted.length && haveSameHeader(read, collection) &&
    wanted.every(({ board, origin }, at) =>
      origin === undefined
        ? String(read.levels[at].board) === String(board)
        : areSameButForVariant(read.levels[at], collection.levels[origin])
    );
  for (const write of await writersFor(file)) {
    const added = await addedLines(file, write, wanted);
    if (!added) continue;
    const { text } = await write({ levels: [wanted[0], wanted[0]] });
    const usual = count > 1 ? parts[0].gap : text.includes("\n\n") ? blank : [];
    for (const gap of [usual, blank]) {
      for (const keepsOrphans of [false, true]) {
        const result = await parse(file, joined(added, gap, keepsOrphans));
        if (isRight(result)) return result;
      }
    }
  }
}

/** A new level gets all of its lines, and an old one those that it needs after another neighbour. */
async function addedLines(
  file: ParsedFile,
  write: Writer,
  wanted: readonly EditedLevel[],
): Promise<string[][] | undefined> {
  const old = file.collection.levels, firstNew = wanted.find(({ origin }) => origin === undefined);
  // New levels are written among stand-ins for the old ones, since a format may number them.
  const standIn = (level: EditedLevel): Level =>
    level.origin === undefined ? level : boardOnly(old[level.origin].problem ? firstNew! : level);
  const lines = firstNew ? await written(file, write, wanted.map(standIn)) : [];
  if (!lines) return undefined;
  for (const [at, { origin }] of wanted.entries()) {
    if (origin === undefined) continue;
    const before = old[wanted[at - 1]?.origin ?? -1] ?? wanted[at - 1];
    const level = { ...boardOnly(old[origin]), title: "-" };
    lines[at] = [];
    if (before === old[origin - 1]) continue;
    const had = await writtenAfter(file, write, level, old[origin - 1]) ?? [];
    const needed = await writtenAfter(file, write, level, before) ?? [];
    lines[at] = needed.filter((line) => !had.includes(line));
  }
  return lines;
}

/** Gives one part for each level, and one more for the comments after the last. */
async function splitByLevel(
  file: ParsedFile,
  origins: readonly (number | undefined)[],
): Promise<LevelLines[]> {
  // The comments below a level need not be told from it while the same level follows it.
  const undisturbed = new Set(
    origins.filter((origin, at) => origins[at + 1] === origin! + 1 && origins[at - 1] !== origin),
  );
  const parts: LevelLines[] = [];
  let comments: FileLine[] = [];
  for (const at of file.collection.levels.keys()) {
    const lines = file.lines.slice(file.starts![at], file.starts![at + 1]);
    const filled = lines.slice(0, lines.findLastIndex(isFilled) + 1);
    const own = undisturbed.has(at) ? filled : await withoutTrailingComments(file, filled);
    const next = lines.findIndex((line, index) => index >= own.length && isFilled(line));
    const gapEnd = next < 0 ? lines.length : next;
    parts.push({ comments, own, gap: lines.slice(own.length, gapEnd) });
    comments = lines.slice(gapEnd);
  }
  return [...parts, { comments, own: [], gap: [] }];
}

/** A line goes if the level is the same without it, and it is a comment or a part of the header. */
async function withoutTrailingComments(file: ParsedFile, own: FileLine[]): Promise<FileLine[]> {
  const head = file.lines.slice(0, file.starts![0]), foot = file.lines.slice(file.starts!.at(-1));
  const alone = async (lines: FileLine[]) =>
    (await parse(file, head.concat(lines, foot))).collection;
  for (let whole = await alone(own); own.length > 0 && whole.levels.length === 1;) {
    const opening = own.at(-1)!.text.trimEnd().endsWith("-->")
      ? own.findLastIndex(({ text }) => text.includes("<!--"))
      : own.length - 1;
    const shorter = own.slice(
      0,
      own.findLastIndex((line, at) => at < opening && isFilled(line)) + 1,
    );
    const rest = await alone(shorter), [level] = rest.levels;
    if (!level || !areSame(level, whole.levels[0])) break;
    if (!COMMENT.test(own[opening].text) && haveSameHeader(rest, whole)) break;
    [own, whole] = [shorter, rest];
  }
  return own;
}
