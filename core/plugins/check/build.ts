import { posix } from "node:path";
import { message, type Problem } from "../../api/mod.ts";
import { statOf } from "../../storage/files.ts";
import type { GivenFolder } from "../as_folder.ts";
import type { Manifest } from "../shapes.ts";
import { type PluginFolder, readText } from "../source.ts";

/** Copying or checking out a folder writes its files in any order, within about this time. */
const SAME_TIME_MS = 1000;

const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'](\.\.?\/[^"']+)["']/g;

/** An archive or a lone file was unpacked or copied just now, so only a folder's times mean anything. */
export function staleModule(source: GivenFolder, { module }: Manifest): Problem | undefined {
  const newer = source.kind === "folder" && module && newerSource(source, module);
  if (newer) {
    return { cause: message("check.stale", { source: newer }), file: source.prefix + module };
  }
}

/**
 * Names a source that was changed after the module was built. The sources are the TypeScript file
 * with the module's name, and whatever that imports from the folder.
 */
function newerSource(source: PluginFolder, module: string): string | undefined {
  const changed = (name: string): number | undefined =>
    statOf(`${source.folder}/${name}`)?.mtime?.getTime();
  const built = changed(module) ?? Infinity;
  const names = new Set([posix.normalize(module.replace(/\.m?js$/i, ".ts"))]);
  for (const name of names) {
    const time = changed(name);
    if (time === undefined || name.startsWith(".")) continue;
    if (time > built + SAME_TIME_MS) return name;
    if (!/\.[mc]?[jt]s$/.test(name)) continue;
    for (const [, path] of textOf(source, name).matchAll(RELATIVE_IMPORT)) {
      names.add(posix.join(posix.dirname(name), path));
    }
  }
}

/** A source is not needed to run the plugin, so one that cannot be read must not stop that. */
function textOf(source: PluginFolder, name: string): string {
  try {
    return readText(source, name);
  } catch {
    return "";
  }
}
