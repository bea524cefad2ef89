import { strToU8, zipSync } from "fflate";
import type { Game } from "../game.ts";
import { baseName } from "../levels/level_file.ts";
import type { Message } from "../messages.ts";
import { API_VERSION } from "../plugin.ts";
import { unpack } from "../plugin_loading/archive.ts";
import type { Solver } from "../plugin_loading/check/levels.ts";
import { checkPlugin } from "../plugin_loading/check/mod.ts";
import { openPlugin, readManifest } from "../plugin_loading/open.ts";
import { packId } from "../plugin_loading/pack_id.ts";
import { MANIFEST } from "../plugin_loading/source.ts";
import type { Problem } from "../problem.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { problemText } from "../text/problem_text.ts";
import type { Plan } from "./saving.ts";

/** The collection as a plugin in a zip, and the faults that `plugin check` finds in that. */
export async function pack(
  runtime: Runtime,
  game: Game,
  { bytes, extension }: Plan,
  path: string,
  solve: Solver,
): Promise<{ zip: Uint8Array; faults: Message[] }> {
  const stem = baseName(path).replace(/\.zip$/i, "").replace(/^\.|[\\:\p{Cc}]/gu, "_");
  const name = `${stem}.${extension}`, id = await packId(runtime, game.id, name);
  const manifest = {
    api: API_VERSION,
    id,
    version: "1.0.0",
    levels: [{ game: game.id, file: name }],
  };
  const zip = zipSync({
    [MANIFEST]: strToU8(`${JSON.stringify(manifest, null, 2)}\n`),
    [name]: bytes,
  });
  const folder = await Deno.makeTempDir({ prefix: "kirako-" }), faults: Message[] = [];
  try {
    await Deno.writeFile(`${folder}/${id}.zip`, zip);
    const source = { ...await unpack(`${folder}/${id}.zip`, `${folder}/${id}`), prefix: "" };
    const opened = await openPlugin(source, await readManifest(source), []);
    const others = runtime.registry.copy(id), registry = others.copy();
    registry.register(opened.plugin);
    const report = {
      fault: (problem: Problem) => void faults.push(problemText(problem)),
      note() {},
      say() {},
    };
    await checkPlugin(opened, { others, registry, solve, report });
    return { zip, faults };
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
