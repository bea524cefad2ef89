/**
 * What a plugin's own tests need of the runtime.
 *
 * ```ts
 * import { assert } from "@std/assert";
 * import { sokoban } from "@kirako/kirako";
 * import { bundledLevels, replay } from "@kirako/kirako/testing";
 *
 * const [{ puzzle, solutions }] = await bundledLevels(sokoban, "school");
 * assert(sokoban.isWon(replay(sokoban, sokoban.start(puzzle), solutions![0].moves)));
 * ```
 *
 * @module
 */
import {
  type Collection,
  type Game,
  InputError,
  type Level,
  levelFile,
  type Order,
  type Plugin,
  type Search,
  type Text,
} from "./core/api/mod.ts";
import { Registry } from "./core/app/registry.ts";
import { problemText } from "./core/language/phrases.ts";
import { loadPacks, Translator } from "./core/language/translator.ts";
import { readLevels } from "./core/library/collection.ts";
import { openCollection } from "./core/library/read_path.ts";
import { conform as conformGame } from "./core/plugins/check/conformance.ts";
import { searchWith, solve } from "./core/search/jobs.ts";
import { builtIns } from "./plugins/built_ins.ts";

export { replay } from "./core/api/mod.ts";

const SOLVING_MS = 3000;

await loadPacks(builtIns.flatMap(({ messages = [] }) => messages));

/** Runs the conformance suite on a plugin's first game with these levels, and throws at the first breach. */
export async function conform(plugin: Plugin, levels: readonly Level[]): Promise<void> {
  const registry = new Registry(builtIns), samples = [];
  registry.register(plugin);
  await loadPacks(plugin.messages ?? []);
  const game = (await registry.loadGame((plugin.games?.[0] ?? plugin.lazyGames![0]).id))!;
  for (const level of levels) {
    const verdict = game.solve &&
      await solve(game, game.start(level.puzzle), { timeLimit: SOLVING_MS });
    samples.push({ level, solution: verdict?.status === "solved" ? verdict.moves : undefined });
  }
  await conformGame(game, samples, registry).catch((error) => {
    throw error instanceof InputError
      ? new Error(translator("en", plugin)(problemText(error.problem)))
      : error;
  });
}

/** The levels of a file, a folder or a zip, as the program would open it. */
export function openLevels(game: Game, path: string): Promise<Collection> {
  return openCollection(game, path);
}

/** The levels of one of the packs that Kirakó comes with or, without an id, of them all. */
export async function bundledLevels(game: Game, id?: string): Promise<Level[]> {
  const packs = new Registry(builtIns).packsOf(game).filter((pack) => pack.id === (id ?? pack.id));
  const collections = await Promise.all(
    packs.map(async (pack) => readLevels(game, await pack.load())),
  );
  return collections.flatMap(({ levels }) => levels);
}

/**
 * Puts messages into the words of a language, with the first of any variants. It cannot wait, so
 * a plugin's packs have to give `messages` and not `load`.
 */
export function translator(language = "en", ...plugins: Plugin[]): (text: Text) => string {
  const own = new Translator(
    [...builtIns, ...plugins].flatMap(({ messages = [] }) => messages),
    () => 0,
  );
  own.language = language;
  return (text) => own.translate(text);
}

/** Counts the ways to finish. By default it has no time limit and 1 GB of memory. */
export async function count(
  game: Game,
  state: unknown,
  options: Partial<Search> = {},
): Promise<number | undefined> {
  return await game.count!(state, searchWith(options));
}

/** The level that a game makes of a seed, by default at difficulty 1. */
export async function generate(game: Game, order: Partial<Order> = {}): Promise<Level> {
  const text = await game.generate!({
    seed: "test",
    difficulty: 1,
    shouldStop: () => false,
    report() {},
    ...order,
  });
  return (await readLevels(game, levelFile("generated", text))).levels[0];
}
