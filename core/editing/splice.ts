// Saves into a file that exists, and leaves the bytes of every level that was not changed.

import type { Game } from "../game.ts";
import type { Collection, Level } from "../level.ts";
import { levelFileOf } from "../levels/level_file.ts";
import { readBack, type Writer } from "./level_text.ts";

/** A file as it was read. */
export interface Original {
  readonly bytes: Uint8Array;
  readonly collection: Collection;
  readonly encoding?: string;
}

const LINE_FEED = 10, CARRIAGE_RETURN = 13;

/**
 * The file with these levels in it: each a level to write, or the index of one that it has. Every
 * format is tried until one reads back rightly. Nothing if none does.
 */
export async function spliced(
  game: Game,
  original: Original,
  entries: readonly (Level | number)[],
): Promise<Uint8Array | undefined> {
  const { bytes, collection: { levels, lines }, encoding } = original;
  if (lines?.length !== levels.length + 1) return undefined;
  const starts = lineStarts(bytes), offsets = lines.map((line) => starts[line - 1] ?? bytes.length);
  const lineEnd = bytes.includes(CARRIAGE_RETURN) ? "\r\n" : "\n";
  const encode = (text: string): Uint8Array =>
    new TextEncoder().encode(text.replaceAll("\n", lineEnd));
  for (const write of Object.values(game.writers!)) {
    const parts = [bytes.subarray(0, offsets[0])], wanted: (Level | undefined)[] = [];
    for (const [place, entry] of entries.entries()) {
      const own = typeof entry === "number" ? undefined : await fragmentOf(game, write, entry);
      const part = typeof entry === "number"
        ? bytes.subarray(offsets[entry], offsets[entry + 1])
        : encode(own?.text ?? "");
      const isInOrder = typeof entry === "number" &&
        (entries[place + 1] ?? levels.length) === entry + 1;
      parts.push(part, encode(isInOrder ? "" : partingAfter(part, place === entries.length - 1)));
      wanted.push(typeof entry === "number" ? levels[entry] : own?.level);
    }
    const result = new Uint8Array(
      await new Blob([...parts, bytes.subarray(offsets.at(-1))] as BlobPart[]).arrayBuffer(),
    );
    const file = await levelFileOf(result, "draft", encoding).catch(() => undefined);
    const found = file && await readBack(game, file.text);
    const isRight = found?.levels.length === wanted.length &&
      found.levels.every((level, i) => essence(level) === essence(wanted[i]));
    if (isRight) return result;
  }
}

/** A level's own lines in a format, if that keeps all that the editor has fields for. */
async function fragmentOf(
  game: Game,
  write: Writer,
  level: Level,
): Promise<{ text: string; level: Level } | undefined> {
  const { text } = await write({ levels: [level] }),
    { levels: [back], lines } = await readBack(game, text);
  const isKept = (
    field: "author" | "description" | "password" | "translations" | "solutions",
  ): boolean => !level[field] || !!back[field];
  if (
    !back || !lines ||
    !(["author", "description", "password", "translations", "solutions"] as const).every(isKept)
  ) return undefined;
  return {
    text: `${text.split("\n").slice(lines[0] - 1, lines[1] - 1).join("\n").trimEnd()}\n`,
    level: back,
  };
}

/** What it takes to end the last line and, after several lines, to leave a blank one. */
function partingAfter(part: Uint8Array, isLast: boolean): string {
  const text = new TextDecoder().decode(part).replaceAll("\r", "");
  const wanted = isLast || !text.trim().includes("\n") || text.trimEnd().endsWith(">") ? 1 : 2;
  return "\n".repeat(Math.max(0, wanted - (text.length - text.replace(/\n{1,2}$/, "").length)));
}

function lineStarts(bytes: Uint8Array): number[] {
  const starts = [0];
  for (let end = -1; (end = bytes.indexOf(LINE_FEED, end + 1)) >= 0;) starts.push(end + 1);
  return starts;
}

function essence(level: Level | undefined): string {
  const { board, variant, title, description, author, password, translations, solutions } = level ??
    {};
  return JSON.stringify([
    board,
    variant,
    title,
    description,
    author,
    password,
    translations,
    solutions?.map(({ moves }) => moves),
  ]);
}
