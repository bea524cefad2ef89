// This makes a plugin's folder of a folder, an archive, a lone module, a skin or a level file.
import { basename, dirname, join } from "node:path";
import { API_VERSION, type Game, InputError, type LevelFile, message } from "../api/mod.ts";
import type { Registry } from "../app/registry.ts";
import type { Runtime } from "../app/runtime.ts";
import {
  essentialText,
  hasUndecoded,
  type MergedCollection,
  readLevels,
} from "../library/collection.ts";
import { decode, type Undecoded } from "../library/encoding.ts";
import {
  absolutePath,
  type DecodedFile,
  openLevelFile,
  readBytes as readInput,
  shownPath,
  STANDARD_INPUT,
} from "../library/level_file.ts";
import type { WorkerPool } from "../search/worker_pool.ts";
import { accessError } from "../storage/files.ts";
import { writeInto } from "./copying.ts";
import { packId, plainId } from "./pack_id.ts";
import type { OpenedPlugin } from "./read_plugin.ts";
import type { Manifest } from "./shapes.ts";
import { MANIFEST, type PluginFolder, readBytes, readText } from "./source.ts";

/** Only a PNG can be a skin, but whoever brings another picture should be told that. */
const PICTURE = /\.(png|bmp|gif|jpe?g|webp)$/i;

const ARCHIVE = /\.(zip|tgz|tar|tar\.gz)$/i;
const MODULE = /\.m?[jt]s$/i;

/** Resolves if a plugin's code may run, and throws if not. A lone module has no `data` to show. */
export type Consent = (data?: OpenedPlugin) => Promise<void>;

export interface GivenFolder extends PluginFolder {
  readonly kind: "folder" | "archive" | "module" | "skin" | "levels";
}

/** These give the encoding of a file that declares none. */
export interface Encodings {
  readonly encoding?: string;
  /** Gives another encoding to try, or throws. Without it, the file is taken as it is. */
  askEncoding?(undecoded: Undecoded): Promise<string>;
}

interface Choices extends Encodings {
  readonly consent?: Consent;
  /** With these, a worker tries a lone module first. */
  readonly workers?: WorkerPool;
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
  choices: Choices = {},
): Promise<GivenFolder> {
  if (path === STANDARD_INPUT) return await pipedFolder(runtime, choices);
  const info = await Deno.stat(path).catch((error) => Promise.reject(accessError(error, path)));
  if (info.isDirectory) return { ...await existingFolder(path), kind: "folder" };
  if (!info.isFile) throw new InputError(message("error.notAPlugin"), { file: path });
  const name = basename(path);
  const prefix = path.slice(0, -name.length);
  if (name === MANIFEST) return { folder: dirname(path), prefix, kind: "folder" };
  if (ARCHIVE.test(name)) return await unpacked(await readInput(path), path);

  const folder = temporaryFolder(), source = { folder, prefix };
  const file = name.replace(/^\.|[\\:\p{Cc}]/gu, "_");
  const kind = MODULE.test(name) ? "module" : PICTURE.test(name) ? "skin" : "levels";
  const manifest = kind === "module"
    ? await wrapModule(path, source, file, choices)
    : kind === "skin"
    ? await wrapSkin(path, source, file, runtime)
    : await wrapLevels(path, folder, file, runtime, choices);
  writeInto(folder, MANIFEST, JSON.stringify(manifest, null, 2));
  return { ...source, kind };
}

async function unpacked(bytes: Uint8Array, path: string): Promise<GivenFolder> {
  const { unpack } = await import("./archive.ts");
  return { ...await unpack(bytes, path, temporaryFolder()), kind: "archive" };
}

/** What comes through a pipe has no name, so its content says what it is. */
async function pipedFolder(
  runtime: Runtime,
  choices: Choices,
): Promise<GivenFolder> {
  const file = shownPath(STANDARD_INPUT), isTyped = runtime.system.terminal.isTerminal.input;
  const bytes = isTyped ? new Uint8Array() : await readInput(STANDARD_INPUT);
  if (bytes.length === 0) throw new InputError(message("error.nothingPiped"));
  if (await (await import("./archive.ts")).isArchive(bytes, file)) return unpacked(bytes, file);

  const text = new TextDecoder().decode(bytes), folder = temporaryFolder();
  const name = text.startsWith("PNG\r\n", 1)
    ? "my-skin.png"
    : /\bexport\s*(default\b|\{)/.test(text)
    ? "mod.js"
    : "my-levels.txt";
  writeInto(folder, name, bytes);
  try {
    return { ...await pluginFolderAt(join(folder, name), runtime, choices), prefix: `${file}/` };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problem.cause, { ...error.problem, file });
  }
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
  { consent, workers }: Choices,
): Promise<Manifest> {
  const real = await Deno.realPath(path);
  const text = readText({ folder: dirname(real), prefix: source.prefix }, basename(real));
  writeInto(source.folder, file, text);
  await consent?.();
  const { importModule } = await import("./code_module.ts");
  const { code } = await importModule(source, file, [], { workers });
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
  const read = () => bestReading(runtime.registry, path, encoding);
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

/**
 * The file goes to the game that can play most of it. A plugin's game may take any text for faulty
 * levels, even a web page, so it has to find one that can be played.
 */
async function bestReading(
  registry: Registry,
  path: string,
  encoding?: string,
): Promise<ReadAttempt> {
  const games = await registry.loadGames(), opened = await openLevelFile(path, encoding);
  const readings = await Promise.all(games.map((game) => tryReading(game, opened)));
  const [best] = readings.filter((reading) => reading !== undefined)
    .filter(({ game, playable }) => playable > 0 || registry.isBuiltIn(`game:${game.id}`))
    .sort((a, b) =>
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
