import { basename } from "node:path";
import { InputError, message } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { type Encodings, wrapLevels } from "./lone_levels.ts";
import type { Manifest } from "./shapes.ts";
import { MANIFEST, readText, type Source, unreadable, writeInto } from "./source.ts";

/** Resolves if a plugin's code may run, and throws if not. */
export type Consent = () => Promise<void>;

/** A plugin's files, and what the path that gave them was. */
export interface GivenSource extends Source {
  readonly kind: "folder" | "zip" | "module" | "levels";
}

/**
 * Whatever a path holds, as a folder with a manifest. An archive or a lone file gets a temporary
 * one. A lone module has to run before its id is known, so `consent` is asked here.
 */
export async function sourceAt(
  path: string,
  runtime: Runtime,
  choices: Encodings & { consent?: Consent } = {},
): Promise<GivenSource> {
  const info = await Deno.stat(path).catch((error) => Promise.reject(unreadable(error, path)));
  if (info.isDirectory) return { ...await folderAt(path), kind: "folder" };
  if (!info.isFile) throw new InputError(message("error.notAPlugin"), { file: path });
  const name = basename(path);
  const prefix = path.slice(0, -name.length);
  if (name === MANIFEST) return { folder: prefix || ".", prefix, kind: "folder" };
  const folder = temporaryFolder();
  if (/\.zip$/i.test(name)) {
    return { ...await (await import("./archive.ts")).unpack(path, folder), kind: "zip" };
  }

  const source = { folder, prefix };
  const file = name.replace(/^\.|[\\:\p{Cc}]/gu, "_");
  const kind = /\.m?[jt]s$/i.test(name) ? "module" : "levels";
  const manifest = kind === "module"
    ? await wrapModule(path, source, file, choices.consent)
    : await wrapLevels(path, folder, file, runtime, choices);
  writeInto(folder, MANIFEST, JSON.stringify(manifest, null, 2));
  return { ...source, kind };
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
  const name = basename(real);
  const text = readText({ folder: real.slice(0, -name.length), prefix: source.prefix }, name);
  writeInto(source.folder, file, text);
  await consent?.();
  const { code } = await (await import("./module.ts")).importModule(source, file, []);
  return { api: code.api, id: code.id, module: file };
}
