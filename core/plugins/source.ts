// Every start runs this file, so it does without `node:path`, which would cost 10 ms.
import { InputError, LIMITS, message } from "../api/mod.ts";
import { accessError, statOf, tooBig } from "../storage/files.ts";

export const MANIFEST = "plugin.json";

export interface PluginFolder {
  readonly folder: string;
  /** This goes before a file's name in messages, since the folder may be a temporary one. */
  readonly prefix: string;
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** It holds a folder for each installed plugin, named by its id. */
export function pluginsFolder(home: string): string {
  return `${home}/plugins`;
}

export function installedIds(home: string): string[] {
  return installedPlugins(home).map(({ id }) => id);
}

/** An empty file of this name beside a plugin's folder switches it off. */
export function offMark(id: string): string {
  return `.${id}.off`;
}

export function installedPlugins(home: string): { id: string; isOn: boolean }[] {
  try {
    const entries = Array.from(Deno.readDirSync(pluginsFolder(home)));
    const names = new Set(entries.map(({ name }) => name));
    return entries.filter(({ name, isFile }) => !isFile && !name.startsWith("."))
      .map(({ name }) => name).sort().map((id) => ({ id, isOn: !names.has(offMark(id)) }));
  } catch {
    // Most players have no such folder.
    return [];
  }
}

export function installedFolder(home: string, id: string): PluginFolder {
  const folder = `${pluginsFolder(home)}/${id}`;
  return { folder, prefix: `${folder}/` };
}

/** Gives the path of one of a plugin's files, which no link may lead out of the folder. */
export function pathInside({ folder, prefix }: PluginFolder, name: string): string {
  const place = { file: prefix + name };
  let path = spelling(folder, name), root = folder, info: Deno.FileInfo;
  try {
    info = Deno.lstatSync(path);
    // Every start reads every manifest, so links are resolved only where there can be one.
    if (info.isSymlink || name.includes("/")) {
      root = Deno.realPathSync(folder);
      path = Deno.realPathSync(path);
      info = Deno.statSync(path);
    }
  } catch (error) {
    throw accessError(error, place.file);
  }
  if (!path.startsWith(root) || !/^[\\/]/.test(path.slice(root.length))) {
    throw new InputError(message("error.pluginLink"), place);
  }
  if (!info.isFile) throw new InputError(message("error.pluginNotFile"), place);
  if (info.size > LIMITS.fileBytes) throw tooBig(place.file);
  return path;
}

/** macOS stores an accent apart from its letter, so a file and its manifest can differ in that. */
function spelling(folder: string, name: string): string {
  const forms = new Set([name, name.normalize("NFC"), name.normalize("NFD")]);
  const paths = Array.from(forms, (form) => `${folder}/${form}`);
  return paths.length > 1 && paths.find(statOf) || paths[0];
}

export function readBytes(source: PluginFolder, name: string): Uint8Array {
  const path = pathInside(source, name);
  try {
    return Deno.readFileSync(path);
  } catch (error) {
    throw accessError(error, source.prefix + name);
  }
}

export function readText(source: PluginFolder, name: string): string {
  const bytes = readBytes(source, name);
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new InputError(message("error.notUtf8"), { file: source.prefix + name });
  }
}
