import type { Game } from "../game.ts";
import { loadCollection } from "../levels/bundled.ts";
import type { MergedCollection } from "../levels/sections.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { levelKey } from "../storage/level_key.ts";
import { type Titles, titlesOf } from "../storage/titles.ts";

/** Where a level is known from, in the current language. */
export interface LevelName {
  readonly collection: string;
  /** Within that collection, from 1. */
  readonly number: number;
  readonly title?: string;
  /** Its place among all that are known. */
  readonly rank: number;
}

/** The names of the levels in the game's packs and in the library, by key. */
export async function levelNames(runtime: Runtime, game: Game): Promise<Map<string, LevelName>> {
  const { translator, progress } = runtime, names = new Map<string, LevelName>();
  const add = (owner: Titles, levels: readonly (Titles & { key: string })[]): void => {
    const collection = translator.wording(owner).title ?? "";
    levels.forEach((level, index) => {
      if (names.has(level.key)) return;
      names.set(level.key, {
        collection,
        number: index + 1,
        title: translator.wording(level).title,
        rank: names.size,
      });
    });
  };
  const { levels = [], sections = [] } = await loadCollection(runtime, game, undefined).catch(() =>
    ({}) as Partial<MergedCollection>
  );
  for (const section of sections) {
    add(
      section,
      levels.slice(section.first, section.first + section.length).map((level) => ({
        ...titlesOf(level),
        key: levelKey(level),
      })),
    );
  }
  for (const entry of progress.library.all(game)) add(entry, entry.levels);
  return names;
}
