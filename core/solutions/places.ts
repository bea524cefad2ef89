// What is stored knows a level only by its key. Its place comes from the packs and the library.
import { type Game, message, type Text } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { listText } from "../language/phrases.ts";
import type { MergedCollection } from "../library/collection.ts";
import { type Titles, titlesOf } from "../library/library.ts";
import { loadCollection } from "../library/packs.ts";
import { levelKey } from "../storage/level_key.ts";

export interface Place {
  readonly collection: string;
  /** It counts from 1 within that collection. */
  readonly number: number;
  readonly title?: string;
  /** A pack has none. */
  readonly path?: string;
  /** This is its place among all the levels that are known. */
  readonly rank: number;
}

/** Gives the places of each key: first in the packs, then in the library, even if a file has gone. */
export async function placesOf(runtime: Runtime, game: Game): Promise<Map<string, Place[]>> {
  const { translator, progress } = runtime, places = new Map<string, Place[]>();
  let rank = 0;
  const add = (
    owner: Titles,
    levels: readonly (Titles & { key: string })[],
    path?: string,
  ): void => {
    const collection = translator.wording(owner).title ?? "";
    levels.forEach((level, index) => {
      const { title } = translator.wording(level), known = places.get(level.key);
      const place = { collection, number: index + 1, title, path, rank: rank++ };
      if (known) known.push(place);
      else places.set(level.key, [place]);
    });
  };
  const packs: Partial<MergedCollection> = await loadCollection(runtime, game, undefined)
    .catch(() => ({}));
  for (const section of packs.sections ?? []) {
    const levels = packs.levels!.slice(section.first, section.first + section.length);
    add(section, levels.map((level) => ({ ...titlesOf(level), key: levelKey(level) })));
  }
  for (const entry of progress.library.all(game).sort((a, b) => a.path < b.path ? -1 : 1)) {
    const { path, levels, sections = [{ ...entry, first: 0 }] } = entry;
    sections.forEach((section, at) =>
      add(section, levels.slice(section.first, sections[at + 1]?.first), path)
    );
  }
  return places;
}

/** Of a level's places, the one in the collection that its solutions name is the truest. */
export function placeIn(places: readonly Place[] = [], collection?: string): Place | undefined {
  return places.find((place) => place.collection === collection) ?? places[0];
}

/** Names levels by collection and title. Namesakes get their numbers too, and then their files. */
export function distinctNames(places: readonly Place[]): Map<Place, Text> {
  const names = new Map<Place, Text>();
  for (
    const group of Map.groupBy(places, (one) => `${one.collection}\n${one.title || one.number}`)
      .values()
  ) {
    const numbers = Map.groupBy(group.length > 1 ? group : [], ({ number }) => number);
    for (const place of group) {
      const { collection, number, title, path } = place,
        untitled = message("level.untitled", { number });
      const own = !title
        ? untitled
        : numbers.size > 1
        ? message("place.numbered", { title, number })
        : title;
      const name = collection === own ? own : listText([collection, own]);
      const needsPath = path && (numbers.get(number)?.length ?? 0) > 1;
      names.set(place, needsPath ? message("place.within", { name, within: path }) : name);
    }
  }
  return names;
}
