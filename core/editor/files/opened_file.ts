import { basename, dirname, resolve } from "node:path";
import { type Game, InputError, type Message, message } from "../../api/mod.ts";
import { type MergedCollection, readLevels, undecodedIn } from "../../library/collection.ts";
import type { Undecoded } from "../../library/encoding.ts";
import { absolutePath, levelFileOf, readBytes } from "../../library/level_file.ts";
import { isAbsence, isDiskFull, statOf, writeAtomically } from "../../storage/files.ts";
import { editable, type EditedLevel } from "../edited_level.ts";
import { parse, type ParsedFile, withoutNotice } from "./parsed_file.ts";
import { type FileLine, type TextFile, textFileOf } from "./text_file.ts";

/** This is a file as it was last read or written, with nothing lost. */
export interface OpenedFile extends TextFile {
  readonly bytes: Uint8Array;
  readonly isGzip: boolean;
  readonly undecoded?: Undecoded;
  /** The body is everything above the notice. */
  readonly body: ParsedFile;
  /** The notice is prose at the foot of the file, which stays there. */
  readonly notice: readonly FileLine[];
  /** The editor knows an unchanged level by its being one of these very objects. */
  readonly originals: readonly EditedLevel[];
  /** This is what the rest of the program reads, with all that comes from files beside this one. */
  readonly asPlayed: MergedCollection;
}

/** Systems give up on a longer chain of links. */
const MOST_LINKS = 40;

/** Gives nothing for an empty file. */
export async function openFile(
  game: Game,
  path: string,
  bytes: Uint8Array,
  encoding?: string,
): Promise<OpenedFile | undefined> {
  if (bytes.length === 0) return undefined;
  const decoded = await levelFileOf(bytes, path, encoding), file = textFileOf(decoded);
  const asPlayed = await readLevels(game, decoded);
  const body = await withoutNotice(await parse({ game, name: basename(path) }, file.lines));
  const notice = file.lines.slice(body.lines.length), undecoded = undecodedIn(decoded);
  const originals = body.collection.levels.map((level, origin) => ({ ...editable(level), origin }));
  return { ...file, bytes, isGzip: decoded.isGzip, undecoded, body, notice, originals, asPlayed };
}

/** A file that does not exist counts as empty. */
export async function bytesAt(path: string): Promise<Uint8Array> {
  const info = statOf(path);
  if (info?.isDirectory) throw new InputError(message("error.editFolder"), { file: path });
  return info ? await readBytes(path) : new Uint8Array();
}

/** Follows every link, even one that leads to no file yet, since a write belongs at its end. */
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

export async function writeThroughLinks(path: string, bytes: Uint8Array): Promise<void> {
  const target = await targetOf(path);
  try {
    writeAtomically(target, bytes, { durable: true });
  } catch (error) {
    throw unwritable(path, reasonOf(error as Error));
  }
}

function reasonOf(error: Error): Message | string {
  if (isDiskFull(error)) return message("editor.reason.full");
  if (isAbsence(error)) return message("editor.reason.noFolder");
  if (error.name === "PermissionDenied") return message("editor.reason.forbidden");
  return error.message.split(":")[0];
}

function unwritable(file: string, reason: Message | string): InputError {
  return new InputError(message("error.editUnwritable", { reason }), { file });
}
