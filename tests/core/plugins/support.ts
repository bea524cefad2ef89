import { assert } from "@std/assert";
import { zipOf } from "../../../core/library/zip.ts";
import { jsonLines, piped } from "../../support/app.ts";
import { fileWith, folderWith } from "../../support/folder.ts";

export function pluginWith(manifest: object, files: Record<string, string> = {}) {
  const json = JSON.stringify({ api: 1, id: "extra", ...manifest }, null, 2);
  return folderWith({ "plugin.json": json, ...files });
}

export function levelPack(text: string, manifest = {}) {
  return pluginWith({ levels: [{ game: "sokoban", file: "a.xsb" }], ...manifest }, {
    "a.xsb": text,
  });
}

export async function zipWith(files: Record<string, string | Uint8Array>) {
  return fileWith(await zipOf(files), "extra.zip");
}

/** The program, with a data folder of its own. */
export function player() {
  const home = folderWith();
  const run = (args: string[], input = "") => piped(args, input, { home });
  const installed = async () => {
    const { out } = await run(["plugin", "list", "--json"]);
    return out ? jsonLines(out).map(({ id }) => id) : [];
  };
  return { home, run, installed };
}

export async function inFolder(folder: string, work: () => Promise<void>) {
  const before = Deno.cwd();
  Deno.chdir(folder);
  await work().finally(() => Deno.chdir(before));
}

export function namesIn(folder: string) {
  return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
}

/** Runs Deno itself, which has to succeed, and gives what it printed. */
export async function deno(args: string[], cwd?: string) {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd })
    .output();
  assert(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}
