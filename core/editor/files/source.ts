// The file that is being edited: reading it so that nothing is lost, and putting another in its place.

import { basename, dirname, resolve } from "node:path";
import { type Game, InputError, message } from "../../api/mod.ts";
import { type MergedCollection, readLevels } from "../../library/collection.ts";
import type { Undecoded } from "../../library/encoding.ts";
import { absolutePath, levelFileOf, readBytes } from "../../library/level_file.ts";
import { fingerprint, removeFile } from "../../storage/files.ts";
import { type Layout, layoutOf, withoutNotice } from "./layout.ts";
import { type Line, type TextFile, textFileOf } from "./text_file.ts";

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
