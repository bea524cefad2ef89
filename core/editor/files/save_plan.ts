// This works out what a save would write and what it would lose, before anything is written.

import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError, type Level, type Message, message } from "../../api/mod.ts";
import type { Undecoded } from "../../library/encoding.ts";
import { asRead, readBack, usualFormat } from "../../library/level_text.ts";
import type { EditorDocument } from "../document.ts";
import { editable, type EditedLevel, finalLevel, lookAlike } from "../edited_level.ts";
import { haveSameBoard } from "./comparing.ts";
import { withHeader } from "./header.ts";
import {
  deletedProse,
  droppedSolutions,
  solutionsLeftBeside,
  unheldFields,
  unreadText,
} from "./losses.ts";
import { type OpenedFile, targetOf } from "./opened_file.ts";
import { parse } from "./parsed_file.ts";
import { patched } from "./patch.ts";
import { reordered } from "./reorder.ts";
import {
  areSameBytes,
  bytesOf,
  EMPTY_FILE,
  type FileLine,
  inUtf8,
  lackingIn,
  linesOf,
  textOf,
} from "./text_file.ts";

export interface SavePlan {
  readonly bytes: Uint8Array;
  readonly extension: string;
  /** This is the collection's author, or else the one whom all of its levels name. */
  readonly author?: string;
  /** The player has to agree to these before the file is written. */
  readonly losses: readonly Message[];
}

interface PlannedLines {
  readonly lines: readonly FileLine[];
  readonly losses: readonly Message[];
}

/** This matches a letter outside ASCII that is no undecoded byte. */
const LETTER = /[^\p{ASCII}\p{Surrogate}]/u;

/**
 * A plan without a path is for a plugin: in UTF-8, and in the format that the levels are in. If the
 * encoding of the edited file has to be known first, that file is given instead.
 */
export async function planSave(
  document: EditorDocument,
  path?: string,
): Promise<SavePlan | Undecoded> {
  const { game, file } = document, isOwn = !!path && await targetOf(path) === document.path;
  const ownExtension = file && extensionOf(document.path!);
  const extension = path ? extensionOf(path) : ownExtension;
  const { levels, losses } = await wantedLevels(document);
  const kept = file && (isOwn || extension === ownExtension)
    ? await inOwnLines(document, file, levels)
    : undefined;
  const planned = kept ?? await rewritten(document, levels, extension);
  if (file && isOwn && !kept) losses.push(message("editor.loss.layout", { name: basename(path) }));
  losses.push(...planned.losses);

  const model = file && (kept || isOwn) ? file : EMPTY_FILE, old = textOf(model.lines);
  let output = { ...model, lines: planned.lines };
  const text = textOf(output.lines);
  if (file?.undecoded && !text.isWellFormed()) {
    // Such bytes may go back among their own lines, as long as no other encoding joins them.
    if (!kept || !path || LETTER.test(text) && !LETTER.test(old)) return file.undecoded;
  } else if (!isOwn && text.isWellFormed() || !kept) output = inUtf8(output);
  if (text.includes("\ufffd") && !old.includes("\ufffd")) {
    losses.push(message("editor.loss.letters"));
    output.lines = output.lines.map(({ text, end }) => ({
      text: text.replaceAll("\ufffd", "?"),
      end,
    }));
  }
  const { encoding } = output, letters = lackingIn(encoding, textOf(output.lines)).join(" ");
  if (letters) losses.push(message("editor.loss.encoding", { encoding, letters }));

  let bytes = bytesOf(letters ? inUtf8(output) : output);
  if (file && isOwn && areSameBytes(bytesOf(file), bytes)) bytes = file.bytes;
  else if (file && isOwn ? file.isGzip : /\.gz$/i.test(path ?? "")) bytes = gzipSync(bytes);
  if (file) losses.push(...await solutionsLeftBeside(file, levels, bytes, path));
  const [shared, ...others] = new Set(levels.map(({ author }) => author || undefined));
  const author = document.header.author || (others.length === 0 ? shared : undefined);
  return { bytes, extension: kept && ownExtension || usualFormat(game).name, author, losses };
}

/** Gives the levels as they should read back, and what their new boards cost them. */
async function wantedLevels(
  document: EditorDocument,
): Promise<{ levels: EditedLevel[]; losses: Message[] }> {
  const { game, editor, file } = document, levels: EditedLevel[] = [], losses: Message[] = [];
  for (const [place, edited] of document.levels.entries()) {
    const { origin } = edited, old = file?.body.collection.levels[origin ?? -1];
    if (old && edited === file.originals[origin!]) {
      levels.push({ ...editable(old), origin });
      continue;
    }
    const { level, dropped, losesPar } = await finalLevel(document, edited), number = place + 1;
    const read = old && lookAlike(editor, old, level) ? old : await asRead(game, level);
    if (!read) throw noBoard(place);
    levels.push({ ...level, board: read.board, variant: read.variant, origin });
    if (dropped.length > 0) losses.push(droppedSolutions(number, dropped));
    if (losesPar) losses.push(message("editor.loss.par", { number }));
  }
  return { levels, losses };
}

/** Changes the file's own lines as little as it can. Gives nothing if a board or the header does not fit in. */
async function inOwnLines(
  { editor, header }: EditorDocument,
  { body, notice, originals }: OpenedFile,
  wanted: readonly EditedLevel[],
): Promise<PlannedLines | undefined> {
  // Where no writer's lines fit in, as among titles below boards, a new level starts as a copy.
  const asCopies = wanted.map((level, place) =>
    level.origin === undefined
      ? { ...level, title: level.title || `${place + 1}`, origin: originals.length - 1 }
      : level
  );
  for (const levels of [wanted, asCopies]) {
    const ordered = await reordered(body, levels);
    if (!ordered) continue;
    const result = await withHeader(await patched(editor, ordered, levels), header);
    if (!result) return undefined;
    const lines = [...result.lines, ...notice];
    const read = (notice.length > 0 ? await parse(body, lines) : result).collection.levels;
    const hasBoards = read.length === levels.length &&
      levels.every((level, place) => haveSameBoard(level, read[place]));
    if (!hasBoards) return undefined;
    const unheld = unheldFields(levels, result.collection.levels, originals);
    return { lines, losses: [...unheld, ...await deletedProse(body, levels, lines)] };
  }
}

/** Writes the format that the extension names, or else the usual one. No level may drop out. */
async function rewritten(
  { game, file, header: edited }: EditorDocument,
  wanted: readonly EditedLevel[],
  extension = "",
): Promise<PlannedLines> {
  const { writers = {} } = game;
  const write = Object.hasOwn(writers, extension) ? writers[extension] : usualFormat(game).write;
  // The notice goes where the game reads it: into the notes of the last level, or of the whole.
  const notice = textOf(file?.notice ?? []).trim(), last = (file?.originals.length ?? 0) - 1;
  const withNotice = <T extends Pick<Level, "notes">>(owner: T): T =>
    notice ? { ...owner, notes: `${owner.notes ?? ""}\n\n${notice}`.trim() } : owner;
  const levels = wanted.map(({ origin, ...level }) => origin === last ? withNotice(level) : level);
  const header = { ...file?.body.collection, ...edited };
  const hasLast = wanted.some(({ origin }) => origin === last);
  const { text, losses } = await write({ ...hasLast ? header : withNotice(header), levels });
  if ((await readBack(game, text)).levels.length !== levels.length) {
    const readings = await Promise.all(levels.map((level) => asRead(game, level)));
    throw noBoard(Math.max(0, readings.indexOf(undefined)));
  }
  const unread = file
    ? await unreadText(game, { name: file.body.name, text: textOf(file.lines) }, text)
    : [];
  return { lines: linesOf(text, file?.lines[0].end || undefined), losses: [...losses, ...unread] };
}

function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(basename(path).replace(/\.gz$/i, ""))?.[1].toLowerCase() ?? "";
}

function noBoard(place: number): InputError {
  return new InputError(message("error.editNoBoard", { number: place + 1 }));
}
