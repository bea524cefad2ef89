import { basename } from "node:path";
import { type Game, type LevelFile, LIMITS } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { MANIFEST } from "../plugins/source.ts";
import { statOf, tooBig } from "../storage/files.ts";
import { type MergedCollection, readLevels } from "./collection.ts";
import type { Folder } from "./folder.ts";
import {
  absolutePath,
  fileNames,
  levelFileOf,
  openLevelFile,
  pathIn,
  readBytes,
  shownPath,
  STANDARD_INPUT,
} from "./level_file.ts";

/** Reads a path in the encoding that is remembered for it, and remembers one that is given. */
export async function openRemembering(
  { progress: { library } }: Runtime,
  game: Game,
  path: string,
  encoding?: string,
  bytes?: Uint8Array,
): Promise<MergedCollection> {
  if (path === STANDARD_INPUT) return openCollection(game, path, encoding, bytes);
  const absolute = absolutePath(path), known = encoding ?? library.find(game, absolute)?.encoding;
  const collection = await openCollection(game, path, known, bytes);
  // The name of a pipe will stand for something else the next time.
  const info = encoding ? statOf(absolute) : undefined;
  if (info?.isFile || info?.isDirectory) library.put(game, absolute, collection, encoding);
  return collection;
}

/**
 * Reads a file, a folder, a zip or, for `-`, standard input. `read` is the file's content, if the
 * caller has that already.
 */
export async function openCollection(
  game: Game,
  path: string,
  encoding?: string,
  read?: Uint8Array,
): Promise<MergedCollection> {
  const info = path === STANDARD_INPUT ? undefined : statOf(path);
  const bytes = info?.isDirectory ? undefined : read ?? await readBytes(path);
  if (bytes && bytes.length > LIMITS.fileBytes) throw tooBig(shownPath(path));
  const collection = bytes && !isZip(bytes)
    ? await readLevels(game, await levelFileOf(bytes, path, encoding))
    : await (await import("./folder.ts")).readFolder(
      game,
      bytes
        ? await zipFolder(bytes, shownPath(path), encoding)
        : await diskFolder(game, path, encoding),
    );
  if (path === STANDARD_INPUT) return collection;
  const fileName = basename(info?.isDirectory ? absolutePath(path) : path);
  return { ...collection, fileName, title: collection.title || fileName };
}

/** In a plugin's folder, only the files that its manifest lists for the game count. */
async function diskFolder(game: Game, path: string, encoding?: string): Promise<Folder> {
  const all = await fileNames(path);
  const manifest = all.includes(MANIFEST) &&
    await (await import("../plugins/read_plugin.ts")).readManifest({
      folder: path,
      prefix: `${path}/`,
    });
  const names = manifest
    ? (manifest.levels ?? []).flatMap((pack) =>
      pack.game === game.id ? [pack.file.replace(/^\.\//, "")] : []
    )
    : all;
  return { path, names, open: (name) => openLevelFile(pathIn(path, name), encoding) };
}

function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9;
}

/** The subfolders of a zip count too, since a zip so often holds one folder and nothing else. */
async function zipFolder(bytes: Uint8Array, path: string, encoding?: string): Promise<Folder> {
  const all = await (await import("./zip.ts")).zipEntries(bytes, path);
  const entries = new Map(
    all.filter(({ name }) => !/(?:^|\/)(?:\.|__MACOSX)/.test(name) && name !== MANIFEST).map((
      entry,
    ) => [entry.name, entry]),
  );
  if ([...entries.values()].reduce((sum, { size }) => sum + size, 0) > LIMITS.fileBytes) {
    throw tooBig(path);
  }
  const open = async (name: string): Promise<LevelFile> => ({
    ...await levelFileOf(await entries.get(name)!.read(), `${path}/${name}`, encoding),
    sibling(wanted) {
      const beside = name.replace(/[^/]*$/, () => wanted).toLowerCase();
      const found = [...entries.keys()].find((other) => other.toLowerCase() === beside);
      return found === undefined ? Promise.resolve(undefined) : open(found);
    },
  });
  return { path, names: [...entries.keys()], open };
}
