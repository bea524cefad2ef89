import { basename } from "node:path";
import { API_VERSION, type Game, type Message, type Problem } from "../../api/mod.ts";
import type { Runtime } from "../../app/runtime.ts";
import { problemText } from "../../language/phrases.ts";
import { zipOf } from "../../library/zip.ts";
import { unpack } from "../../plugins/archive.ts";
import type { Solver } from "../../plugins/check/levels.ts";
import { checkPlugin } from "../../plugins/check/mod.ts";
import { packId } from "../../plugins/pack_id.ts";
import { openPlugin, readManifest } from "../../plugins/read_plugin.ts";
import { MANIFEST } from "../../plugins/source.ts";
import type { SavePlan } from "./save_plan.ts";

/** A manifest with a longer one would be refused. */
const LONGEST_AUTHOR = 500;

/** Zips the collection as a plugin, and gives the faults that `plugin check` finds in it. */
export async function pluginZip(
  runtime: Runtime,
  game: Game,
  { bytes, extension, author }: SavePlan,
  path: string,
  solve: Solver,
): Promise<{ zip: Uint8Array; faults: Message[] }> {
  const stem = basename(path).replace(/\.zip$/i, "").replace(/^\.|[\\:\p{Cc}]/gu, "_");
  const name = `${stem}.${extension}`, id = await packId(runtime, game.id, name);
  const manifest = {
    api: API_VERSION,
    id,
    version: "1.0.0",
    author: author?.slice(0, LONGEST_AUTHOR),
    levels: [{ game: game.id, file: name }],
  };
  const zip = await zipOf({
    [MANIFEST]: `${JSON.stringify(manifest, null, 2)}\n`,
    [name]: bytes,
  });
  const folder = await Deno.makeTempDir({ prefix: "kirako-" }), faults: Message[] = [];
  try {
    const source = { ...await unpack(zip, `${id}.zip`, folder), prefix: "" };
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
