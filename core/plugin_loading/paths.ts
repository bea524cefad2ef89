import type { Game } from "../game.ts";
import type { LevelFile } from "../level.ts";
import { baseName, openLevelFile } from "../levels/level_file.ts";
import { message } from "../messages.ts";
import { API_VERSION } from "../plugin.ts";
import { InputError } from "../problem.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { packId } from "./pack_id.ts";
import type { Manifest } from "./shapes.ts";
import { MANIFEST, readText, type Source, unreadable, writeInto } from "./source.ts";

/** Resolves if a plugin's code may run, and throws if not. */
export type Consent = () => Promise<void>;

/**
 * Whatever a path holds, as a folder with a manifest. An archive or a lone file gets a temporary
 * one. A lone module has to run before its id is known, so `consent` is asked here.
 */
export async function sourceAt(
  path: string,
  runtime: Runtime,
  consent?: Consent,
): Promise<Source> {
  const info = await Deno.stat(path).catch((error) => Promise.reject(unreadable(error, path)));
  if (info.isDirectory) return folderAt(path);
  if (!info.isFile) throw new InputError(message("error.notAPlugin"), { file: path });
  const name = baseName(path);
  const prefix = path.slice(0, -name.length);
  if (name === MANIFEST) return { folder: prefix || ".", prefix };
  const folder = temporaryFolder();
  if (/\.zip$/i.test(name)) return (await import("./archive.ts")).unpack(path, folder);

  const source = { folder, prefix };
  const file = name.replace(/^\.|[\\:\p{Cc}]/gu, "_");
  const manifest = /\.m?[jt]s$/i.test(name)
    ? await wrapModule(path, source, file, consent)
    : await wrapLevels(path, source, file, runtime);
  writeInto(folder, MANIFEST, JSON.stringify(manifest, null, 2));
  return source;
}

async function folderAt(folder: string): Promise<Source> {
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
  source: Source,
  file: string,
  consent?: Consent,
): Promise<Manifest> {
  const real = await Deno.realPath(path);
  const name = baseName(real);
  const text = readText({ folder: real.slice(0, -name.length), prefix: source.prefix }, name);
  writeInto(source.folder, file, text);
  await consent?.();
  const { code } = await (await import("./module.ts")).importModule(source, file, []);
  return { api: code.api, id: code.id, module: file };
}

/** The file goes to the game that can play most of it, with what that game reads beside it. */
async function wrapLevels(
  path: string,
  { folder }: Source,
  file: string,
  runtime: Runtime,
): Promise<Manifest> {
  const opened = await openLevelFile(path);
  const readings = await Promise.all(
    runtime.registry.games.map((game) => tryReading(game, opened)),
  );
  const [best] = readings.sort((a, b) => b.playable - a.playable || b.found - a.found);
  if (!best?.found) throw new InputError(message("error.notAPlugin"), { file: path });
  for (const { name, text } of best.siblings) writeInto(folder, name, text);
  writeInto(folder, file, opened.text);

  const game = best.game.id;
  const id = await packId(runtime, game, file);
  return { api: API_VERSION, id, levels: [{ game, file }] };
}

interface Reading {
  readonly game: Game;
  readonly found: number;
  readonly playable: number;
  readonly siblings: readonly LevelFile[];
}

async function tryReading(game: Game, file: LevelFile): Promise<Reading> {
  const siblings: LevelFile[] = [];
  const sibling = async (name: string): Promise<LevelFile | undefined> => {
    const found = await file.sibling(name);
    if (found) siblings.push(found);
    return found;
  };
  try {
    const { levels } = await game.read({ ...file, sibling });
    const playable = levels.filter(({ problem }) => !problem).length;
    return { game, found: levels.length, playable, siblings };
  } catch {
    // The file may be for another game.
    return { game, found: 0, playable: 0, siblings };
  }
}
