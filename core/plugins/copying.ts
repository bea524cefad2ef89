// No first frame waits for this file, so it may use `node:path`.
import { dirname, join } from "node:path";
import { InputError, LIMITS, message } from "../api/mod.ts";
import { isAbsence, isDiskFull, statOf, tooBig } from "../storage/files.ts";
import { pathInside, type PluginFolder } from "./source.ts";

/** All the files of one plugin may add up to this. Each is also bound by `LIMITS.fileBytes`. */
export const PLUGIN_LIMITS = { files: 1000, bytes: 64 * 2 ** 20 } as const;

/** Counts a plugin's files as they are met, and throws at the first that passes a limit. */
export function sizeGuard(prefix: string): (name: string, size: number) => void {
  let files = 0, bytes = 0;
  return (name, size) => {
    const file = prefix + name;
    if (size > LIMITS.fileBytes) throw tooBig(file);
    if (++files <= PLUGIN_LIMITS.files && (bytes += size) <= PLUGIN_LIMITS.bytes) return;
    const limits = { files: PLUGIN_LIMITS.files, megabytes: PLUGIN_LIMITS.bytes / 2 ** 20 };
    throw new InputError(message("error.pluginTooBig", limits), { file: prefix });
  };
}

/** Writes a file and the folders above it. */
export function writeInto(folder: string, name: string, content: Uint8Array | string): void {
  const path = join(folder, name);
  Deno.mkdirSync(dirname(path), { recursive: true });
  if (typeof content === "string") Deno.writeTextFileSync(path, content);
  else Deno.writeFileSync(path, content);
}

/** Turns a failure to change a folder into an error that names it. */
export function writing<T>(folder: string, change: () => T): T {
  try {
    return change();
  } catch (error) {
    if (isAbsence(error) && !statOf(folder.replace(/[^\\/]*$/, "."))) {
      throw new InputError(message("error.noFolder"), { file: folder });
    }
    const reason = isDiskFull(error) ? message("store.diskFull") : (error as Error).message;
    throw new InputError(message("error.cannotWrite", { reason }), { file: folder });
  }
}

/** Gives the path of each file, by name. Hidden files are no part of a plugin. */
export function filesOf(source: PluginFolder): Map<string, string> {
  const files = new Map<string, string>();
  const admit = sizeGuard(source.prefix);
  const folders = [""];
  for (const folder of folders) {
    for (const entry of Deno.readDirSync(join(source.folder, folder))) {
      const name = folder + entry.name;
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory) {
        admit(name, 0);
        folders.push(`${name}/`);
      } else {
        files.set(name, pathInside(source, name));
        admit(name, Deno.statSync(files.get(name)!).size);
      }
    }
  }
  return files;
}
