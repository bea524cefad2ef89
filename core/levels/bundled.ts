import type { Game } from "../game.ts";
import type { Collection, LevelPack } from "../level.ts";
import { message } from "../messages.ts";
import { InputError, type Problem } from "../problem.ts";
import { hasUndecoded } from "./encoding.ts";
import { absolutePath, STANDARD_INPUT } from "./level_file.ts";
import type { MergedCollection, Section } from "./sections.ts";
import { crashText, problemText } from "../text/problem_text.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { openCollection } from "./open.ts";
import { readLevels } from "./read.ts";
import { decodedOnly, essentialText } from "./wording.ts";

const UNDECODED_PACK = "error.undecodedPack";

/**
 * The levels at a path or in the pack with that id; without a path, all the game's packs. An
 * encoding that is given for a path is remembered.
 */
export async function loadCollection(
  runtime: Runtime,
  game: Game,
  path: string | undefined,
  encoding?: string,
  bytes?: Uint8Array,
): Promise<MergedCollection> {
  if (path === undefined) return joinPacks(runtime, game);
  const pack = await packNamed(runtime, game, path);
  if (pack) return readPack(game, pack);
  if (path === STANDARD_INPUT) return openCollection(game, path, encoding, bytes);
  const { library } = runtime.progress, absolute = await absolutePath(path);
  const known = encoding ?? library.find(game, absolute)?.encoding;
  const collection = await openCollection(game, path, known, bytes);
  // The name of a pipe will stand for something else the next time.
  const info = encoding ? await Deno.stat(absolute).catch(() => undefined) : undefined;
  if (info?.isFile || info?.isDirectory) library.put(game, absolute, collection, encoding);
  return collection;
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

/** An earlier release installed packs in any encoding, and a pack has no path to remember one by. */
async function readPack(game: Game, pack: LevelPack): Promise<MergedCollection> {
  const read = await readLevels(game, await pack.load());
  const { undecoded, ...collection } = decodedOnly(read);
  if (!undecoded || !hasUndecoded(essentialText(read))) return collection;
  const warning = { cause: message(UNDECODED_PACK, { pack: pack.id }) };
  return { ...collection, warnings: [warning, ...collection.warnings ?? []] };
}

async function joinPacks(runtime: Runtime, game: Game): Promise<MergedCollection> {
  const sections: Section[] = [];
  const warnings: Problem[] = [];
  let levels: Collection["levels"] = [];
  const packs = runtime.registry.packsOf(game);
  const reads = await Promise.allSettled(
    packs.map((pack) => readPack(game, pack)),
  );
  for (const [index, pack] of packs.entries()) {
    const read = reads[index];
    if (read.status === "fulfilled") {
      const { levels: own, title, description, translations } = read.value;
      const credits = { title: title || pack.id, description, translations };
      const { id, difficulty } = pack;
      sections.push({ ...credits, id, difficulty, first: levels.length, length: own.length });
      levels = levels.concat(own);
      warnings.push(
        ...read.value.warnings?.filter(({ cause }) => cause.key === UNDECODED_PACK) ?? [],
      );
    } else {
      const error: unknown = read.reason;
      const cause = error instanceof InputError ? problemText(error.problem) : crashText(error);
      runtime.warnings.push(message("error.packSkipped", { pack: pack.id, cause }));
    }
  }
  if (levels.length === 0) throw new InputError(message("error.noPacks", { game: game.id }));
  return { levels, sections, warnings };
}
