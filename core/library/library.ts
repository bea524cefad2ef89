import * as v from "valibot";
import type { Credits, Game, Level, LevelDrawing } from "../api/mod.ts";
import { levelKey } from "../storage/level_key.ts";
import { COUNT, type Store } from "../storage/store.ts";
import { decodedOnly, type MergedCollection } from "./collection.ts";

/** A title is kept in every language of its file, to be shown in whichever is current later. */
export const TITLES = v.object({
  title: v.optional(v.string()),
  translations: v.optional(v.record(v.string(), v.object({ title: v.optional(v.string()) }))),
});

export type Titles = v.InferOutput<typeof TITLES>;

const FILE = /^[0-9a-f]{16}\.json$/;

const LISTED_LEVEL = v.object({
  ...TITLES.entries,
  key: v.string(),
  family: v.optional(v.string()),
  drawing: v.optional(v.object({ board: v.array(v.string()), variant: v.optional(v.string()) })),
});

export type ListedLevel = Omit<v.InferOutput<typeof LISTED_LEVEL>, "drawing"> & {
  drawing?: LevelDrawing;
};

const SCHEMA = v.object({
  ...TITLES.entries,
  path: v.string(),
  encoding: v.optional(v.string()),
  /**
   * This is enough to name each level and tell the progress. It is empty until the file is read.
   */
  levels: v.array(LISTED_LEVEL),
  /** A folder or a zip has these, each with the index of its first level. */
  sections: v.optional(v.array(v.object({ ...TITLES.entries, first: COUNT }))),
});

export type LibraryEntry = Omit<v.InferOutput<typeof SCHEMA>, "levels"> & { levels: ListedLevel[] };

/** Gives what has to be kept of a level to tell the progress. A known family saves it work. */
type Lister = (game: Game, level: Level, family?: string) => ListedLevel;

/** The library has a file for each collection that the player has opened. */
export class Library {
  readonly #store: Store;
  readonly #read = new Map<string, LibraryEntry | undefined>();
  readonly #listed: Lister;

  constructor(store: Store, listed: Lister) {
    this.#store = store;
    this.#listed = listed;
  }

  all(game: Game): LibraryEntry[] {
    const folder = `library/${game.id}`;
    return this.#store.list(folder, FILE).flatMap((name) => this.#entry(`${folder}/${name}`) ?? []);
  }

  find(game: Game, path: string): LibraryEntry | undefined {
    return this.#entry(libraryFile(game.id, path));
  }

  /** An encoding that was given once stays. */
  put(game: Game, path: string, read: MergedCollection, encoding?: string): void {
    const collection = decodedOnly(read);
    const old = this.find(game, path), name = libraryFile(game.id, path);
    const families = new Map(old?.levels.map(({ key, family }) => [key, family]));
    const levels = collection.levels.map((level) => ({
      ...titlesOf(level),
      ...this.#listed(game, level, families.get(levelKey(level))),
    }));
    const sections = collection.sections?.map((one) => ({ ...titlesOf(one), first: one.first }));
    const entry = {
      ...titlesOf(collection),
      path,
      encoding: encoding ?? old?.encoding,
      levels,
      sections,
    };
    if (JSON.stringify(entry) !== JSON.stringify(old)) this.#store.write(name, entry);
    this.#read.set(name, entry);
  }

  remove(game: Game, path: string): void {
    this.#store.remove(libraryFile(game.id, path));
    this.#read.delete(libraryFile(game.id, path));
  }

  #entry(name: string): LibraryEntry | undefined {
    if (!this.#read.has(name)) {
      this.#read.set(
        name,
        this.#store.read(name, (record) => v.parse(SCHEMA, record)),
      );
    }
    return this.#read.get(name);
  }
}

export function libraryFile(game: string, path: string): string {
  return `library/${game}/${levelKey({ board: [path] })}.json`;
}

export function titlesOf({ title, translations }: Credits): Titles {
  const titles = Object.entries(translations ?? {}).map((
    [language, { title }],
  ) => [language, { title }]);
  return { title, ...titles.length > 0 && { translations: Object.fromEntries(titles) } };
}
