import {
  type Catalog,
  InputError,
  type LevelFile,
  type LevelPack,
  type Message,
  message,
  type MessagePack,
  type Plugin,
} from "../api/mod.ts";
import { failureText } from "../language/phrases.ts";
import { catalogOf } from "../language/translator.ts";
import type { WorkerPool } from "../search/worker_pool.ts";
import { parseJson, requireKnownApi, validate, withLine } from "./shapes.ts";
import * as shapes from "./shapes.ts";
import { MANIFEST, pathInside, type PluginFolder, readText } from "./source.ts";

/** The plugin is ready for the registry, but its level and message files are not read yet. */
export interface OpenedPlugin {
  readonly source: PluginFolder;
  readonly manifest: shapes.Manifest;
  readonly plugin: Plugin;
  /** Its module exports `code`, and a worker can load that from `module`. */
  readonly code?: Plugin;
  readonly module?: string;
}

/** The PNG decoder is loaded only for a plugin that has a skin. */
let skins: typeof import("./skin.ts") | undefined;

export async function readManifest(source: PluginFolder): Promise<shapes.Manifest> {
  const file = source.prefix + MANIFEST;
  try {
    const json = readText(source, MANIFEST);
    const manifest = parseJson(json, file);
    requireKnownApi(manifest, file);
    validate(shapes.manifest, manifest, file, json);
    return manifest;
  } catch (error) {
    throw await withLine(error);
  }
}

/** Leaves the plugin's code alone. A catalog that fails later adds to the `warnings`. */
export async function openData(
  source: PluginFolder,
  manifest: shapes.Manifest,
  warnings: Message[],
): Promise<OpenedPlugin> {
  if (manifest.themes?.some(({ skin }) => skin)) skins ??= await import("./skin.ts");
  return { source, manifest, plugin: pluginOf(source, manifest, warnings) };
}

/** Runs the plugin's code too, if it has any. Given `workers`, one of them tries it first. */
export async function openPlugin(
  source: PluginFolder,
  manifest: shapes.Manifest,
  warnings: Message[],
  workers?: WorkerPool,
): Promise<OpenedPlugin> {
  const data = await openData(source, manifest, warnings);
  if (!manifest.module) return data;
  const { importModule, requireProvided } = await import("./code_module.ts");
  const { code, module } = await importModule(source, manifest.module, warnings, {
    plugin: manifest.id,
    workers,
  });
  if (manifest.provides) requireProvided(manifest.provides, code, source.prefix + MANIFEST);
  return { source, manifest, plugin: pluginOf(source, manifest, warnings, code), code, module };
}

/** Joins what a manifest lists with what its module exported. */
export function pluginOf(
  source: PluginFolder,
  { id, api, levels = [], messages = [], themes = [] }: shapes.Manifest,
  warnings: Message[],
  code?: Plugin,
): Plugin {
  const packs: MessagePack[] = [
    ...code?.messages ?? [],
    ...messages.map(({ file, ...pack }) => ({
      ...pack,
      messages: () => readCatalog(source, file),
    })),
  ];
  return {
    ...code,
    id,
    api,
    themes: [
      ...code?.themes ?? [],
      ...themes.map(({ skin, ...theme }) =>
        skin ? { ...theme, skin: skins!.lazySkin(source, skin, id, warnings) } : theme
      ),
    ],
    messages: packs.map((pack) => warningOnFailure(pack, id, warnings)),
    levels: [
      ...code?.levels ?? [],
      ...levels.map(({ file, ...pack }): LevelPack => ({
        id,
        ...pack,
        load: () => openLevels(source, file),
      })),
    ],
  };
}

export function readCatalog(source: PluginFolder, name: string): Catalog {
  const file = source.prefix + name;
  const json = readText(source, name);
  const catalog = parseJson(json, file);
  validate(shapes.catalog, Array.isArray(catalog) ? null : catalog, file, json);
  // An empty text is one that is not translated yet, and must not hide another pack's.
  return Object.fromEntries(
    Object.entries(catalog as Catalog).filter(([key, text]) => key !== "$schema" && text.length),
  );
}

/** A catalog is first read in the middle of a translation, where nothing may throw. */
function warningOnFailure(pack: MessagePack, plugin: string, warnings: Message[]): MessagePack {
  const messages = (): Catalog => {
    try {
      return catalogOf(pack);
    } catch (error) {
      warnings.push(message("error.catalogSkipped", { plugin, cause: failureText(error) }));
      return {};
    }
  };
  return { ...pack, messages };
}

async function openLevels(source: PluginFolder, name: string): Promise<LevelFile> {
  const { findFile, openLevelFile } = await import("../library/level_file.ts");
  const { basename, join, posix } = await import("node:path");
  const path = pathInside(source, name);
  const file = await openLevelFile(path).catch((error: InputError) => {
    throw new InputError(error.problem.cause, { file: source.prefix + name });
  });
  return {
    ...file,
    async sibling(wanted) {
      const inner = posix.dirname(name), found = await findFile(join(source.folder, inner), wanted);
      return found === undefined
        ? undefined
        : openLevels(source, posix.join(inner, basename(found)));
    },
  };
}
