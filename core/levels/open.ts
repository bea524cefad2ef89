import type { Game } from "../game.ts";
import type { LevelFile } from "../level.ts";
import { MANIFEST } from "../plugin_loading/source.ts";
import type { Folder } from "./folder.ts";
import { LIMITS } from "./limits.ts";
import {
  baseName,
  fileNames,
  findFile,
  levelFileOf,
  openLevelFile,
  pathIn,
  readBytes,
  shownPath,
  STANDARD_INPUT,
  tooBig,
} from "./level_file.ts";
import { readLevels } from "./read.ts";
import type { MergedCollection } from "./sections.ts";

export { findFile, openLevelFile } from "./level_file.ts";

/** The path that was given, or else the game's default file if it lies in the current folder. */
export async function chosenPath(game: Game, given?: string): Promise<string | undefined> {
  return given ?? (game.defaultFile && await findFile(".", game.defaultFile));
}

/** The levels of a file, of a folder or a zip of files or, for `-`, of standard input. `read` is its content, if that is at hand. */
export async function openCollection(
  game: Game,
  path: string,
  encoding?: string,
  read?: Uint8Array,
): Promise<MergedCollection> {
  const info = path === STANDARD_INPUT ? undefined : await Deno.stat(path).catch(() => undefined);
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
  if (collection.title || path === STANDARD_INPUT) return collection;
  return { ...collection, title: baseName(info?.isDirectory ? await Deno.realPath(path) : path) };
}

/** Of a plugin's folder, only the files that it lists for the game. */
async function diskFolder(game: Game, path: string, encoding?: string): Promise<Folder> {
  const all = await fileNames(path);
  const manifest = all.includes(MANIFEST) &&
    await (await import("../plugin_loading/open.ts")).readManifest({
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

/** Its subfolders count too, since a zip so often holds one folder and nothing else. */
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
