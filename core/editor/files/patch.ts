// A level is changed inside its file, one thing at a time. An edit is taken only if the file then
// reads back with that one change and no other.

import type { Collection, Editor, Level, Recording } from "../../api/mod.ts";
import { readBack } from "../../library/level_text.ts";
import {
  areSame,
  areSameButForVariant,
  differingFields,
  haveSameBoard,
  haveSameHeader,
  pairRecordings,
  valueOf,
  withField,
} from "./comparing.ts";
import { parse, type ParsedFile, writersFor, writtenAfter } from "./parsed_file.ts";
import { imitations, matchLines, removals, replacements, withMoves } from "./text_edits.ts";
import { type FileLine, linesOf, textOf } from "./text_file.ts";

/** A reader looks at a level's neighbours to tell whose a line is. So many on each side will do. */
const NEIGHBOURS = 2;

/** The text that is being edited comes with as much of its file as has to be read with it. */
interface FileExcerpt {
  readonly above: string;
  readonly text: string;
  readonly below: string;
  /** The game reads this in the three parts together, and `place` is the edited level's index. */
  readonly collection: Collection;
  readonly place: number;
}

/** Yields versions of a text that may have one level for another, the gentlest first. */
type Suggest = (
  excerpt: FileExcerpt,
  after: Level,
  likely: Iterable<string>,
) => AsyncIterable<string>;

/** Brings each of the file's levels as near to the wanted one as the format allows. */
export async function patched(
  editor: Editor,
  given: ParsedFile,
  wanted: readonly Level[],
): Promise<ParsedFile> {
  const writers = await writersFor(given);
  const suggest: Suggest = async function* (
    { text, collection: { levels }, place },
    after,
    likely,
  ) {
    yield* editor.rewrite?.(text, levels[place], after) ?? [];
    yield* likely;
    for (const write of writers) {
      const from = await writtenAfter(given, write, levels[place], levels[place - 1]);
      const to = await writtenAfter(given, write, after, levels[place - 1]);
      if (from && to) yield* imitations(text, from, to);
    }
  };
  let file = given;
  for (const [place, level] of wanted.entries()) {
    // A level may share a line with its neighbours, or have one in the file's header.
    for (const reach of file.starts ? [0, 1] : [0]) {
      const { lines, starts, collection } = file;
      if (areSame(collection.levels[place], level)) break;
      const start = starts?.[place - reach] ?? 0, end = starts?.[place + 1 + reach] ?? lines.length;
      const text = await editedText(file, await excerptOf(file, place, start, end), level, suggest);
      const result = await parse(file, withText(lines, start, end, text));
      if (result.collection.levels.length === wanted.length) file = result;
    }
  }
  return file;
}

/** Drops solutions, changes the board, changes the fields and adds solutions, as far as it can. */
async function editedText(
  { game, name }: ParsedFile,
  excerpt: FileExcerpt,
  wanted: Level,
  suggest: Suggest,
): Promise<string> {
  const level = (): Level => excerpt.collection.levels[excerpt.place];
  const takeFirst = async (
    after: Level,
    texts: AsyncIterable<string> | Iterable<string>,
    finish = (text: string): string => text,
  ): Promise<boolean> => {
    const tried = new Set<string>();
    for await (const suggested of texts) {
      if (tried.has(suggested)) continue;
      tried.add(suggested);
      const text = finish(suggested);
      const collection = await readBack(game, excerpt.above + text + excerpt.below, name);
      if (!isOnlyChange(excerpt, collection, after)) continue;
      excerpt = { ...excerpt, text, collection };
      return true;
    }
    return false;
  };
  const change = (after: Level, likely: Iterable<string> = []): Promise<boolean> =>
    takeFirst(after, suggest(excerpt, after, likely));

  const old = level().solutions ?? [], { kept, added } = pairRecordings(old, wanted.solutions);
  for (let at = old.length - 1; at >= 0; at--) {
    if (kept[at]) continue;
    const after = { ...level(), solutions: level().solutions!.toSpliced(at, 1) };
    const cuts = removals(excerpt.text, old[at].moves);
    if (!await change(after) && !await takeFirst(after, cuts)) return excerpt.text;
  }

  // The moves change along with the board, since a reader may know them by their winning.
  const solutions = kept.filter((recording): recording is Recording => recording !== undefined);
  const moves = solutions.map(({ moves }, at) => [level().solutions![at].moves, moves]);
  const redrawn = { ...level(), board: wanted.board, variant: wanted.variant };
  const isTurned = moves.some(([from, to]) => from !== to);
  if (isTurned || !haveSameBoard(level(), wanted)) {
    const texts = suggest(excerpt, redrawn, [excerpt.text]);
    const turn = (text: string): string => isTurned ? withMoves(text, moves) : text;
    await takeFirst({ ...redrawn, solutions }, texts, turn);
  }
  if (!haveSameBoard(level(), wanted)) return excerpt.text;

  for (const field of differingFields(level(), wanted)) {
    const from = valueOf(level(), field), to = valueOf(wanted, field);
    const after = withField(level(), field, wanted),
      isReplaced = from && to && field.name !== "par";
    if (await change(after, isReplaced ? replacements(excerpt.text, from, to) : []) || to) continue;
    const [narrowest] = removals(excerpt.text, from);
    if (narrowest !== undefined) await takeFirst(after, [narrowest]);
  }
  for (const recording of added) {
    await change({ ...level(), solutions: [...level().solutions ?? [], recording] });
  }
  return excerpt.text;
}

function isOnlyChange({ collection, place }: FileExcerpt, read: Collection, after: Level): boolean {
  const { levels } = collection;
  return read.levels.length === levels.length && haveSameHeader(read, collection) &&
    read.levels.every((found, at) => {
      // The later levels are still to be patched.
      if (at > place) return areSameButForVariant(found, levels[at]);
      if (at < place) return areSame(found, levels[at]);
      // A game may work out the par from the board.
      return areSame(
        haveSameBoard(levels[at], after) ? found : { ...found, par: after.par },
        after,
      );
    });
}

/** Each attempt is read back, so a long file is cut down if that makes no difference. */
async function excerptOf(
  { game, name, lines, starts, collection }: ParsedFile,
  place: number,
  start: number,
  end: number,
): Promise<FileExcerpt> {
  const part = (from: number, to?: number): string => textOf(lines.slice(from, to));
  const text = part(start, end), first = Math.max(0, place - NEIGHBOURS);
  const near = collection.levels.slice(first, place + NEIGHBOURS + 1);
  if (starts && near.length < collection.levels.length) {
    const above = part(0, Math.min(starts[0], start)) + part(starts[first], start);
    const below = part(end, starts[first + near.length]) + part(Math.max(starts.at(-1)!, end));
    const read = await readBack(game, above + text + below, name);
    const isAlike = read.levels.length === near.length &&
      read.levels.every((level, at) => areSame(level, near[at]));
    if (isAlike) return { above, text, below, collection: read, place: place - first };
  }
  return { above: part(0, start), text, below: part(end), collection, place };
}

/** Replaces a run of lines. A line keeps its own line end, and a new one takes its neighbour's. */
export function withText(
  lines: readonly FileLine[],
  start: number,
  end: number,
  text: string,
): FileLine[] {
  const old = lines.slice(start, end), texts = linesOf(text).map(({ text }) => text);
  const places = matchLines(texts, old.map(({ text }) => text));
  let place = -1;
  const own = texts.map((text, at) => {
    place = texts.length === old.length ? at : places[at] ?? place + 1;
    return { text, end: (old[place] ?? old.at(-1) ?? lines[0]).end };
  });
  return [...lines.slice(0, start), ...own, ...lines.slice(end)];
}
