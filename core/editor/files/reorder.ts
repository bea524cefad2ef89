// Adds, copies, moves and deletes whole levels in a file. Each that it has keeps its own lines.

import type { Level } from "../../api/mod.ts";
import type { Writer } from "../../library/level_text.ts";
import { areSame, haveSameHeader } from "./comparing.ts";
import { asWritten, isFilled, type Layout, layoutOf, writersFor } from "./parsed_file.ts";
import type { Line } from "./text_file.ts";

/** A level as the file is to have it. */
export interface Entry {
  readonly level: Level;
  /** The place of the level in the file that it was made from. */
  readonly origin?: number;
}

const COMMENT = /^\s*(?:;|\/\/|::|<!--|# \p{L})/u;

/** A level's lines in the file. */
interface Block {
  /** Comments that the game reads as no level's. They speak of what follows them. */
  readonly lead: readonly Line[];
  readonly body: readonly Line[];
  /** The blank lines below it. */
  readonly gap: readonly Line[];
}

/** The file with its levels in this order, not yet changed. Nothing if it would be misread then. */
export async function spliced(
  layout: Layout,
  entries: readonly Entry[],
): Promise<Layout | undefined> {
  const { lines, starts, collection } = layout, count = collection.levels.length;
  if (entries.length === count && entries.every(({ origin }, at) => origin === at)) return layout;
  if (!starts) return undefined;
  const blocks = await blocksOf(layout, entries), { end } = lines[0];
  const joined = (written: string[][], gap: readonly Line[], keepsLeads: boolean): Line[] => {
    const used = new Set(entries.map(({ origin }) => origin)), seen = new Set<number>();
    const leadOf = (origin: number): readonly Line[] => {
      if (seen.has(origin)) return [];
      seen.add(origin);
      const isOrphan = keepsLeads && origin > 0 && !used.has(origin - 1);
      return [...isOrphan ? leadOf(origin - 1) : [], ...blocks[origin].lead];
    };
    const levels = entries.flatMap(({ origin }, at) => {
      const own = origin === undefined ? written[at].map((text) => ({ text, end })) : [
        ...leadOf(origin),
        ...written[at]?.map((text) => ({ text, end })) ?? [],
        ...blocks[origin].body,
      ];
      if (at === entries.length - 1) return own.concat(blocks[count - 1].gap);
      const isInOrder = origin !== undefined && entries[at + 1].origin === origin + 1;
      return own.concat(isInOrder ? blocks[origin].gap : gap);
    });
    return [
      ...lines.slice(0, starts[0]),
      ...levels,
      ...leadOf(count),
      ...lines.slice(starts[count]),
    ];
  };
  for (const write of await writersFor(layout)) {
    const written = await newLines(layout, write, entries), blank = [{ text: "", end }];
    if (!written) continue;
    const { text } = await write({ levels: [entries[0].level, entries[0].level] });
    const usual = count > 1 ? blocks[0].gap : text.includes("\n\n") ? blank : [];
    for (const gap of [usual, blank]) {
      for (const keepsLeads of [false, true]) {
        const result = await layoutOf(layout, joined(written, gap, keepsLeads));
        if (holds(result, layout, entries)) return result;
      }
    }
  }
}

/** A level can take its variant from the one before it. Patching puts that right afterwards. */
function holds({ collection }: Layout, old: Layout, entries: readonly Entry[]): boolean {
  return collection.levels.length === entries.length &&
    haveSameHeader(collection, old.collection) &&
    entries.every(({ level, origin }, at) => {
      const found = collection.levels[at];
      if (origin === undefined) return String(found.board) === String(level.board);
      const own = old.collection.levels[origin], { variant, par } = own;
      return areSame(found.variant === variant ? found : { ...found, variant, par }, own);
    });
}

/**
 * All the lines of a new level. For an old one, those that it needs because it follows another level
 * than it did, since a format may carry lines over from one to the next.
 */
async function newLines(
  layout: Layout,
  write: Writer,
  entries: readonly Entry[],
): Promise<string[][] | undefined> {
  const old = layout.collection.levels,
    bare = ({ board, variant }: Level): Level => ({ board, variant });
  const after = async (before: Level | undefined, level: Level): Promise<string[] | undefined> =>
    (await asWritten(layout, write, before && !before.problem ? [bare(before), level] : [level]))
      ?.at(-1);
  const first = entries.find(({ origin }) => origin === undefined)?.level;
  // New levels are written in their places, since a format may number them.
  const lines = first
    ? await asWritten(
      layout,
      write,
      entries.map(({ level, origin }) =>
        origin === undefined ? level : bare(old[origin].problem ? first : level)
      ),
    )
    : [];
  if (!lines) return undefined;
  const levelBefore = (at: number): Level | undefined =>
    old[entries[at - 1]?.origin ?? -1] ?? entries[at - 1]?.level;
  for (const [at, { origin }] of entries.entries()) {
    if (origin === undefined) continue;
    lines[at] = [];
    if (levelBefore(at) === old[origin - 1]) continue;
    const level = { ...bare(old[origin]), title: "-" };
    const had = await after(old[origin - 1], level) ?? [];
    lines[at] = (await after(levelBefore(at), level))?.filter((line) => !had.includes(line)) ?? [];
  }
  return lines;
}

/** One for each level, and one more for what follows the last. */
async function blocksOf(layout: Layout, entries: readonly Entry[]): Promise<Block[]> {
  const { lines, collection: { levels } } = layout, starts = layout.starts!, blocks: Block[] = [];
  const stays = new Set(
    entries.flatMap(({ origin }, at) =>
      origin !== undefined && entries[at + 1]?.origin === origin + 1 &&
        entries[at - 1]?.origin !== origin
        ? [origin]
        : []
    ),
  );
  let lead: Line[] = [];
  for (let at = 0; at < levels.length; at++) {
    const own = lines.slice(starts[at], starts[at + 1]);
    const end = stays.has(at) ? own.findLastIndex(isFilled) + 1 : await bodyEnd(layout, own);
    const next = own.findIndex((line, index) => index >= end && isFilled(line));
    const gapEnd = next < 0 ? own.length : next;
    blocks.push({ lead, body: own.slice(0, end), gap: own.slice(end, gapEnd) });
    lead = own.slice(gapEnd);
  }
  return [...blocks, { lead, body: [], gap: [] }];
}

/** How many of a level's lines are left without the remarks at the end that make no difference to it. */
async function bodyEnd(layout: Layout, own: readonly Line[]): Promise<number> {
  const { lines, starts } = layout;
  const alone = async (end: number) =>
    (await layoutOf(layout, [
      ...lines.slice(0, starts![0]),
      ...own.slice(0, end),
      ...lines.slice(starts!.at(-1)),
    ])).collection;
  let end = own.findLastIndex(isFilled) + 1, whole = await alone(end);
  while (end > 0) {
    const opening = own[end - 1].text.trimEnd().endsWith("-->")
      ? own.findLastIndex(({ text }, at) => at < end && text.includes("<!--"))
      : end - 1;
    const shorter = own.findLastIndex((line, at) => at < opening && isFilled(line)) + 1;
    const rest = await alone(shorter), [level] = rest.levels;
    const isSame = whole.levels.length === 1 && level && areSame(level, whole.levels[0]);
    if (!isSame || !COMMENT.test(own[opening].text) && haveSameHeader(rest, whole)) break;
    end = shorter;
    whole = rest;
  }
  return end;
}
