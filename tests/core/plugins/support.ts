import { assert } from "@std/assert";
import { zipOf } from "../../../core/library/zip.ts";
import { jsonLines, piped } from "../../support/app.ts";
import { commandFor } from "../../support/bench.ts";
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

/** Runs the program in a process of its own, for what needs real standard input or may never end. */
export async function spawned(
  args: string[],
  { home = folderWith(), input = "" }: { home?: string; input?: string | Uint8Array } = {},
) {
  const [program, ...first] = commandFor();
  const child = new Deno.Command(program, {
    args: [...first, ...args],
    env: { KIRAKO_HOME: home, LC_ALL: "C" },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
    signal: AbortSignal.timeout(60_000),
  }).spawn();
  // The program may have refused its input before reading all of it.
  await new Blob([input as BlobPart]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output(), decoder = new TextDecoder();
  return { code, out: decoder.decode(stdout), err: decoder.decode(stderr) };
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
