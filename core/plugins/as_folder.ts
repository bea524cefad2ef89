// This makes a plugin's folder of a folder, a zip, a lone module or a level file.
import { basename, dirname } from "node:path";
import { API_VERSION, type Game, InputError, type LevelFile, message } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import {
  essentialText,
  hasUndecoded,
  type MergedCollection,
  readLevels,
} from "../library/collection.ts";
import { decode, type Undecoded } from "../library/encoding.ts";
import { absolutePath, type DecodedFile, openLevelFile } from "../library/level_file.ts";
import { accessError } from "../storage/files.ts";
import { writeInto } from "./copying.ts";
import { packId, plainId } from "./pack_id.ts";
import type { Manifest } from "./shapes.ts";
import { MANIFEST, type PluginFolder, readBytes, readText } from "./source.ts";

/** Only a PNG can be a skin, but whoever brings another picture should be told that. */
const PICTURE = /\.(png|bmp|gif|jpe?g|webp)$/i;

/** Resolves if a plugin's code may run, and throws if not. */
export type Consent = () => Promise<void>;

interface GivenFolder extends PluginFolder {
  readonly kind: "folder" | "zip" | "module" | "skin" | "levels";
}

/** These give the encoding of a file that declares none. */
export interface Encodings {
  readonly encoding?: string;
  /** Gives another encoding to try, or throws. Without it, the file is taken as it is. */
  askEncoding?(undecoded: Undecoded): Promise<string>;
}

interface ReadAttempt {
  readonly game: Game;
  readonly collection: MergedCollection;
  readonly playable: number;
  readonly opened: DecodedFile;
  readonly siblings: readonly DecodedFile[];
}

/**
 * An archive or a lone file gets a temporary folder with a manifest. A lone module has to run
 * before its id is known, so `consent` is asked here.
 */
export async function pluginFolderAt(
  path: string,
  runtime: Runtime,
  choices: Encodings & { consent?: Consent } = {},
): Promise<GivenFolder> {
  const info = await Deno.stat(path).catch((error) => Promise.reject(accessError(error, path)));
  if (info.isDirectory) return { ...await existingFolder(path), kind: "folder" };
  if (!info.isFile) throw new InputError(message("error.notAPlugin"), { file: path });
  const name = basename(path);
  const prefix = path.slice(0, -name.length);
  if (name === MANIFEST) return { folder: dirname(path), prefix, kind: "folder" };
  const folder = temporaryFolder();
  if (/\.zip$/i.test(name)) {
    return { ...await (await import("./archive.ts")).unpack(path, folder), kind: "zip" };
  }

  const source = { folder, prefix };
  const file = name.replace(/^\.|[\\:\p{Cc}]/gu, "_");
  const kind = /\.m?[jt]s$/i.test(name) ? "module" : PICTURE.test(name) ? "skin" : "levels";
  const manifest = kind === "module"
    ? await wrapModule(path, source, file, choices.consent)
    : kind === "skin"
    ? await wrapSkin(path, source, file, runtime)
    : await wrapLevels(path, folder, file, runtime, choices);
  writeInto(folder, MANIFEST, JSON.stringify(manifest, null, 2));
  return { ...source, kind };
}

async function existingFolder(folder: string): Promise<PluginFolder> {
  const prefix = /[\\/]$/.test(folder) ? folder : `${folder}/`;
  if (await Deno.lstat(prefix + MANIFEST).catch(() => undefined)) return { folder, prefix };
  throw new InputError(message("error.noManifest"), { file: folder });
}

function temporaryFolder(): string {
  const folder = Deno.makeTempDirSync({ prefix: "kirako-" });
  addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));
  return folder;
}

async function wrapModule(
  path: string,
  source: PluginFolder,
  file: string,
  consent?: Consent,
): Promise<Manifest> {
  const real = await Deno.realPath(path);
  const text = readText({ folder: dirname(real), prefix: source.prefix }, basename(real));
  writeInto(source.folder, file, text);
  await consent?.();
  const { code } = await (await import("./code_module.ts")).importModule(source, file, []);
  return { api: code.api, id: code.id, module: file };
}

/** A skin becomes a theme of its file's name, which is otherwise like the player's own. */
async function wrapSkin(
  path: string,
  source: PluginFolder,
  file: string,
  { registry, settings }: Runtime,
): Promise<Manifest> {
  const real = await Deno.realPath(path);
  writeInto(source.folder, file, readBytes({ ...source, folder: dirname(real) }, basename(real)));
  await (await import("./skin.ts")).requireSkin(source, file);
  const id = plainId(registry, "theme:", file, "skin"),
    own = registry.theme(settings.current.theme);
  const base = own.skin ? own.extends : own.ascii ? undefined : own.id;
  return { api: API_VERSION, id, themes: [{ id, extends: base, skin: file }] };
}

/** Copies the file into a folder under a name, with what its game reads beside it. */
async function wrapLevels(
  path: string,
  folder: string,
  file: string,
  runtime: Runtime,
  { encoding, askEncoding }: Encodings,
): Promise<Manifest> {
  const games = await runtime.registry.loadGames();
  const read = () => bestReading(games, path, encoding);
  let best = await read();
  if (best.collection.undecoded && !encoding) {
    encoding = runtime.progress.library.find(best.game, absolutePath(path))?.encoding;
    if (encoding) best = await read();
  }
  while (askEncoding && best.collection.undecoded && (encoding || needsEncoding(best.collection))) {
    encoding = await askEncoding(best.collection.undecoded);
    best = await read();
  }
  for (const sibling of best.siblings) writeInto(folder, sibling.name, contentOf(sibling));
  writeInto(folder, file, contentOf(best.opened));

  const game = best.game.id;
  return { api: API_VERSION, id: await packId(runtime, game, file), levels: [{ game, file }] };
}

/** An installed pack cannot be given an encoding later, so only the remarks above its levels may be lost. */
export function needsEncoding(collection: MergedCollection): boolean {
  return hasUndecoded([essentialText(collection), collection.author, collection.levels]);
}

/** Gives the file's own bytes, unless only the player knew how to read them. */
function contentOf(
  { text, decoding: { bytes, encoding, isLossy } }: DecodedFile,
): Uint8Array | string {
  // The byte-order mark overrules what an XML declaration in the text still says.
  return isLossy || decode(bytes).decoding.encoding === encoding ? bytes : `\ufeff${text}`;
}

/** The file goes to the game that can play most of it. */
async function bestReading(
  games: readonly Game[],
  path: string,
  encoding?: string,
): Promise<ReadAttempt> {
  const opened = await openLevelFile(path, encoding);
  const readings = await Promise.all(games.map((game) => tryReading(game, opened)));
  const [best] = readings.filter((reading) => reading !== undefined).sort((a, b) =>
    b.playable - a.playable || b.collection.levels.length - a.collection.levels.length
  );
  if (!best) throw new InputError(message("error.notAPlugin"), { file: path });
  return best;
}

async function tryReading(game: Game, opened: DecodedFile): Promise<ReadAttempt | undefined> {
  const siblings: DecodedFile[] = [];
  const sibling = async (name: string): Promise<LevelFile | undefined> => {
    const found = await opened.sibling(name);
    if (found) siblings.push(found as DecodedFile);
    return found;
  };
  try {
    const collection = await readLevels(game, { ...opened, sibling });
    const playable = collection.levels.filter(({ problem }) => !problem).length;
    return { game, collection, playable, opened, siblings };
  } catch {
    // The file may be for another game.
    return undefined;
  }
}
