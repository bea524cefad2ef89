import {
  type Collection,
  type Game,
  InputError,
  type LevelPack,
  message,
  type Problem,
} from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { failureText } from "../language/phrases.ts";
import { nameAmong, statOf } from "../storage/files.ts";
import {
  decodedOnly,
  essentialText,
  hasUndecoded,
  type MergedCollection,
  readLevels,
  type Section,
} from "./collection.ts";

const UNDECODED_PACK = "error.undecodedPack";

/**
 * Loads the levels at a path, or the pack with that id, or without a path all the game's packs. An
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
  const pack = packNamed(runtime, game, path);
  if (pack) return readPack(game, pack);
  return (await import("./read_path.ts")).openRemembering(runtime, game, path, encoding, bytes);
}

/** A file of the same name wins over a pack. */
export function packNamed({ registry }: Runtime, game: Game, name: string): LevelPack | undefined {
  const pack = registry.packsOf(game).find(({ id }) => id === name);
  return pack && !statOf(name) ? pack : undefined;
}

/** Finds the game's default file in the current folder, in any letter case. */
export function defaultFileOf(
  { defaultFile }: Pick<Game, "defaultFile">,
): { name: string; path: string } | undefined {
  if (!defaultFile) return undefined;
  try {
    const names = [...Deno.readDirSync(".")].flatMap(({ name, isDirectory }) =>
      isDirectory ? [] : name
    );
    const name = nameAmong(names, defaultFile);
    return name === undefined
      ? undefined
      : { name, path: statOf(name) ? Deno.realPathSync(name) : name };
  } catch {
    // The current folder may be gone or forbidden, and the packs are there all the same.
    return undefined;
  }
}

/** Reads a pack as a collection of one section. Its warnings wait until all the packs are read. */
export async function packAlone(game: Game, pack: LevelPack): Promise<MergedCollection> {
  const read = await readPack(game, pack);
  return { levels: read.levels, sections: [sectionOf(pack, read, 0)] };
}

function sectionOf(
  { id }: LevelPack,
  { levels, title, description, translations }: Collection,
  first: number,
): Section {
  return { id, title: title || id, description, translations, first, length: levels.length };
}

/** A pack has no path to remember an encoding by, so text that could not be decoded is left out. */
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
      sections.push(sectionOf(pack, read.value, levels.length));
      levels = levels.concat(read.value.levels);
      warnings.push(
        ...read.value.warnings?.filter(({ cause }) => cause.key === UNDECODED_PACK) ?? [],
      );
    } else {
      const cause = failureText(read.reason);
      runtime.warnings.push(message("error.packSkipped", { pack: pack.id, cause }));
    }
  }
  if (levels.length === 0) throw new InputError(message("error.noPacks", { game: game.id }));
  return { levels, sections, warnings };
}
