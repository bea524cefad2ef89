import type { Game } from "../game.ts";
import type { Collection, LevelPack } from "../level.ts";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import { absolutePath } from "./level_file.ts";
import type { MergedCollection, Section } from "./sections.ts";
import { crashText, problemText } from "../text/problem_text.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { openCollection } from "./open.ts";
import { readLevels } from "./read.ts";

/** The levels at a path or in the pack with that id; without a path, all the game's packs. */
export async function loadCollection(
  runtime: Runtime,
  game: Game,
  path: string | undefined,
  encoding?: string,
): Promise<MergedCollection> {
  if (path === undefined) return joinPacks(runtime, game);
  const pack = await packNamed(runtime, game, path);
  if (pack) return readLevels(game, await pack.load());
  encoding ??= runtime.progress.library.find(game, await absolutePath(path))?.encoding;
  return openCollection(game, path, encoding);
}

/** A file of the same name comes first, and a plugin's pack before a bundled one. */
export async function packNamed(
  runtime: Runtime,
  game: Game,
  name: string,
): Promise<LevelPack | undefined> {
  const pack = runtime.registry.packsOf(game).findLast(({ id }) => id === name);
  return pack && !await Deno.stat(name).catch(() => undefined) ? pack : undefined;
}

async function joinPacks(runtime: Runtime, game: Game): Promise<MergedCollection> {
  const sections: Section[] = [];
  let levels: Collection["levels"] = [];
  const packs = runtime.registry.packsOf(game);
  const reads = await Promise.allSettled(
    packs.map(async (pack) => readLevels(game, await pack.load())),
  );
  for (const [index, pack] of packs.entries()) {
    const read = reads[index];
    if (read.status === "fulfilled") {
      const { levels: own, title, description, translations } = read.value;
      const credits = { title: title || pack.id, description, translations };
      const { id, difficulty } = pack;
      sections.push({ ...credits, id, difficulty, first: levels.length, length: own.length });
      levels = levels.concat(own);
    } else {
      const error: unknown = read.reason;
      const cause = error instanceof InputError ? problemText(error.problem) : crashText(error);
      runtime.warnings.push(message("error.packSkipped", { pack: pack.id, cause }));
    }
  }
  if (levels.length === 0) throw new InputError(message("error.noPacks", { game: game.id }));
  return { levels, sections };
}
