// This JSON can hold the solutions of any game, of any length.
import * as v from "valibot";
import {
  type Collection,
  type Game,
  type Level,
  levelFile,
  message,
  printableJson,
  type Written,
} from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { decodedOnly, readLevels } from "../library/collection.ts";
import { loadCollection } from "../library/packs.ts";
import { levelKey } from "../storage/level_key.ts";

/** An export may be larger than a level file, since it has to hold whatever is stored. */
export const JSON_EXPORT_BYTES = 500 * 2 ** 20;

const SCHEMA = v.object({
  kirako: v.literal(1),
  levels: v.array(v.object({
    title: v.optional(v.string()),
    board: v.array(v.string()),
    variant: v.optional(v.string()),
    solutions: v.array(v.object({
      title: v.string(),
      moves: v.string(),
      author: v.optional(v.string()),
      notes: v.optional(v.string()),
      marks: v.optional(v.array(v.picklist(["own", "helped"]))),
      stamp: v.optional(v.string()),
    })),
  })),
});

export function writeJsonExport({ levels }: Collection): Written {
  return { text: printableJson(v.parse(SCHEMA, { kirako: 1, levels })), losses: [] };
}

export function startsAsJsonExport(bytes: Uint8Array): boolean {
  return /^\s*\{\s*"kirako"/.test(new TextDecoder().decode(bytes.subarray(0, 64)));
}

/** The levels come without their puzzles. */
export function readJsonExport(text: string): Level[] | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), SCHEMA), text);
  return parsed.success ? parsed.output.levels : undefined;
}

/** Gives each level its puzzle: from a pack or the library, or else as the game reads the board. */
export async function withPuzzles(
  runtime: Runtime,
  game: Game,
  levels: readonly Level[],
): Promise<Level[]> {
  const known = await knownLevels(runtime, game);
  return Promise.all(levels.map(async (level) => {
    const found = known.get(levelKey(level)) ?? await readAlone(game, level).catch(() => undefined);
    const problem = { cause: message("import.unknownLevel") };
    return found ? { ...level, puzzle: found.puzzle } : { ...level, problem };
  }));
}

async function readAlone(game: Game, { board, variant }: Level): Promise<Level | undefined> {
  const [write] = Object.values(game.writers ?? {}), key = levelKey({ board, variant });
  const text = write ? (await write({ levels: [{ board, variant }] })).text : board.join("\n");
  const { levels } = await readLevels(game, levelFile("import", text));
  return levels.find((level) => !level.problem && levelKey(level) === key);
}

/** Gives the levels of the packs and of the library, by key. A file that has gone gives none. */
export async function knownLevels(runtime: Runtime, game: Game): Promise<Map<string, Level>> {
  const known = new Map<string, Level>();
  for (const path of [undefined, ...runtime.progress.library.all(game).map(({ path }) => path)]) {
    const collection = await loadCollection(runtime, game, path).then(decodedOnly, () => undefined);
    for (const level of collection?.levels ?? []) {
      if (!level.problem && !known.has(levelKey(level))) known.set(levelKey(level), level);
    }
  }
  return known;
}
