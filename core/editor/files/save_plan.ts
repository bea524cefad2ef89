// Works out what a save would write and what it would lose, before anything is written.

import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError, type Level, type Message, message, type Text } from "../../api/mod.ts";
import { listText } from "../../language/phrases.ts";
import type { Undecoded } from "../../library/encoding.ts";
import { asRead, readBack, usualFormat } from "../../library/level_text.ts";
import { fingerprint } from "../../storage/files.ts";
import type { Workbook } from "../document.ts";
import { editable, lookAlike, settled } from "../edited_level.ts";
import { differingFields, haveSameBoard, haveSameSolutions, valueOf } from "./comparing.ts";
import { bytesAt, layoutOf, type Source, targetOf, writeAtomically } from "./parsed_file.ts";
import { patched } from "./patch.ts";
import { type Entry, spliced } from "./reorder.ts";
import {
  areEqual,
  bytesOf,
  EMPTY_FILE,
  inUtf8,
  lackingIn,
  type Line,
  linesOf,
  textOf,
} from "./text_file.ts";

/** A file that is ready to be written. */
export interface Plan {
  readonly bytes: Uint8Array;
  /** The one that suits its format. */
  readonly extension: string;
  /** What it will not have. The player has to agree to these. */
  readonly losses: readonly Message[];
}

interface Content {
  readonly lines: readonly Line[];
  readonly losses: readonly Message[];
}

/** A letter outside ASCII that is no undecoded byte. */
const LETTER = /[^\p{ASCII}\p{Surrogate}]/u;

/**
 * Without a path it is for a plugin: in UTF-8, and in the format that the levels are in. If the
 * encoding of the edited file has to be known first, it gives that file.
 */
export async function planFor(book: Workbook, path?: string): Promise<Plan | Undecoded> {
  const { game, source } = book, isOwn = !!path && await targetOf(path) === book.path;
  const own = source && extensionOf(book.path!), named = path ? extensionOf(path) : own;
  const { entries, losses } = await entriesOf(book), keepsFormat = isOwn || named === own;
  const kept = source && keepsFormat ? await inPlace(book, source, entries) : undefined;
  const content = kept ?? await anew(book, entries, named);
  if (source && isOwn && !kept) {
    losses.push(message("editor.obstacle.foreign", { name: basename(path) }));
  }
  losses.push(...content.losses);

  const form = source && (kept || isOwn) ? source.file : EMPTY_FILE, old = textOf(form.lines);
  let file = { ...form, lines: content.lines }, text = textOf(file.lines);
  if (source?.undecoded && !text.isWellFormed()) {
    // Such bytes may go back among their own lines, as long as no other encoding joins them.
    if (!kept || !path || LETTER.test(text) && !LETTER.test(old)) return source.undecoded;
  } else if (!isOwn && text.isWellFormed() || !kept) file = inUtf8(file);
  if (text.includes("\ufffd") && !old.includes("\ufffd")) {
    losses.push(message("editor.loss.letters"));
    file.lines = file.lines.map((line) => ({ ...line, text: line.text.replaceAll("\ufffd", "?") }));
    text = textOf(file.lines);
  }
  const letters = lackingIn(file.encoding, text).join(" ");
  if (letters) losses.push(message("editor.loss.encoding", { encoding: file.encoding, letters }));
  const bytes = bytesOf(letters ? inUtf8(file) : file)!;
  const extension = kept && own || usualFormat(game).name;
  if (!(isOwn && source ? form.isGzip : /\.gz$/i.test(path ?? ""))) {
    return { bytes, extension, losses };
  }
  const isAsItWas = isOwn && source && areEqual(bytesOf(form), bytes);
  return { bytes: isAsItWas ? source.bytes : gzipSync(bytes), extension, losses };
}

/** Why a file is not written without asking. */
export async function obstacleAt(
  { path: own, source }: Workbook,
  path: string,
): Promise<"changed" | "exists" | undefined> {
  if (await targetOf(path) !== own) return fingerprint(path) ? "exists" : undefined;
  return areEqual(await bytesAt(path), source?.bytes ?? new Uint8Array()) ? undefined : "changed";
}

export async function save(book: Workbook, path: string, { bytes }: Plan): Promise<void> {
  const isThere = areEqual(await bytesAt(path).catch(() => undefined), bytes);
  if (!isThere) await writeAtomically(path, bytes);
  await book.savedTo(await targetOf(path), bytes);
}

/** The levels as they should read back, and what their new boards cost them. */
async function entriesOf(book: Workbook): Promise<{ entries: Entry[]; losses: Message[] }> {
  const { game, editor, source, originals } = book, entries: Entry[] = [], losses: Message[] = [];
  for (const [place, sheet] of book.levels.entries()) {
    const { origin } = sheet, old = source?.layout.collection.levels[origin ?? -1];
    if (old && sheet === originals[origin!]) {
      entries.push({ level: editable(old), origin });
      continue;
    }
    const { level, dropped, losesPar } = await settled(book, sheet), number = place + 1;
    const read = old && lookAlike(editor, old, level) ? old : await asRead(game, level);
    if (!read) throw noBoard(place);
    entries.push({ level: { ...level, board: read.board, variant: read.variant }, origin });
    if (dropped.length > 0) {
      const names = dropped.slice(0, 3).map(({ title, author, moves }) =>
        `${title || moves.slice(0, 12)}${author ? ` (${author})` : ""}`
      ).concat(dropped.length > 3 ? ["…"] : []).join(", ");
      losses.push(message("editor.loss.solutions", { number, count: dropped.length, names }));
    }
    if (losesPar) losses.push(message("editor.loss.par", { number }));
  }
  return { entries, losses };
}

/** The file's own lines, changed as little as can be. Nothing if the boards cannot be put there. */
async function inPlace(
  { editor, originals }: Workbook,
  { layout, notice }: Source,
  wanted: readonly Entry[],
): Promise<Content | undefined> {
  let entries = wanted, ordered = await spliced(layout, entries);
  if (!ordered) {
    // Where no writer's lines fit in, as among titles below boards, a new level starts as a copy.
    entries = wanted.map(({ level, origin }, place) => ({
      level: origin === undefined ? { ...level, title: level.title || `${place + 1}` } : level,
      origin: origin ?? originals.length - 1,
    }));
    ordered = await spliced(layout, entries);
  }
  if (!ordered) return undefined;
  const result = await patched(editor, ordered, entries.map(({ level }) => level));
  const lines = [...result.lines, ...notice], losses: Message[] = [];
  const { levels } = notice.length > 0
    ? (await layoutOf(layout, lines)).collection
    : result.collection;
  const hasBoards = levels.length === entries.length &&
    entries.every(({ level }, place) => haveSameBoard(level, levels[place]));
  if (!hasBoards) return undefined;
  for (const [place, { level, origin }] of entries.entries()) {
    const names = unheld(level, result.collection.levels[place], originals[origin ?? -1]);
    if (names.length === 0) continue;
    losses.push(message("editor.loss.unheld", { number: place + 1, names: listText(names) }));
  }
  return { lines, losses };
}

/** A format may fill in what a level never had, as it does a number for a title. */
function unheld(wanted: Level, found: Level, old?: Level): Text[] {
  const names: string[] = differingFields(wanted, found)
    .filter((field) =>
      valueOf(wanted, field) || old && valueOf(old, field) === valueOf(found, field)
    )
    .filter(({ name }) => name !== "par" || !found.par)
    .map(({ name }) => name);
  if (!haveSameSolutions(wanted, found)) names.push("solutions");
  return [...new Set(names)].map((name) => message(`editor.field.${name}`));
}

/** In the format that the extension names, or else the usual one. No level may drop out. */
async function anew(
  { game, source, originals }: Workbook,
  entries: readonly Entry[],
  extension = "",
): Promise<Content> {
  const write = Object.hasOwn(game.writers!, extension)
    ? game.writers![extension]
    : usualFormat(game).write;
  // The notice is where the game reads it: in the notes of the last level, or of the whole.
  const notice = textOf(source?.notice ?? []).trim(), last = originals.length - 1;
  const noticed = <T extends { notes?: string }>(owner: T): T =>
    notice ? { ...owner, notes: `${owner.notes ?? ""}\n\n${notice}`.trim() } : owner;
  const levels = entries.map(({ level, origin }) => origin === last ? noticed(level) : level);
  const header = source?.layout.collection ?? { levels };
  const hasLast = entries.some(({ origin }) => origin === last);
  const { text, losses } = await write({ ...hasLast ? header : noticed(header), levels });
  if ((await readBack(game, text)).levels.length !== levels.length) {
    const readings = await Promise.all(levels.map((level) => asRead(game, level)));
    throw noBoard(Math.max(0, readings.indexOf(undefined)));
  }
  return { lines: linesOf(text, source?.file.lines[0].end || undefined), losses };
}

function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(basename(path).replace(/\.gz$/i, ""))?.[1].toLowerCase() ?? "";
}

function noBoard(place: number): InputError {
  return new InputError(message("error.editNoBoard", { number: place + 1 }));
}
