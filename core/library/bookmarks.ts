import * as v from "valibot";
import { COUNT, type Store } from "../storage/store.ts";
import { TITLES } from "./library.ts";

export const BOOKMARKS_FILE = "recent.json";
export const BOOKMARKS_VERSION = 2;

const KEPT = 200;

const SOURCE = v.variant("kind", [
  v.object({ kind: v.literal("bundled") }),
  v.object({ kind: v.literal("path"), path: v.string() }),
  v.object({
    kind: v.picklist(["endless", "daily"]),
    seed: v.string(),
    difficulty: v.pipe(COUNT, v.minValue(1), v.maxValue(5)),
  }),
]);

export const BOOKMARK = v.object({
  game: v.string(),
  source: SOURCE,
  /** `number` counts within this pack or file, or without one in the whole collection. */
  section: v.optional(v.string()),
  /** The key finds the level even if the collection has changed; the number tells twins apart. */
  key: v.string(),
  number: COUNT,
  /** These are the titles of the collection and of the level. */
  titles: v.tuple([TITLES, TITLES]),
  /** The level was left won, so play goes on with another. */
  won: v.boolean(),
  /** What follows a won level, unless it is the next: another pack, a skipped level, or nothing. */
  sequel: v.optional(v.picklist(["pack", "skipped", "none"])),
});

/** A bookmark that makes no sense is dropped, and the others are kept. */
const SCHEMA = v.object({ bookmarks: v.array(v.unknown()) });

/** A `trial` is the editor trying out a level, and is never stored. */
export type CourseSource = v.InferOutput<typeof SOURCE> | { kind: "trial" };

/** A bookmark marks the level that was last played from one source. */
export type Bookmark = Omit<v.InferOutput<typeof BOOKMARK>, "source"> & { source: CourseSource };

export class Bookmarks {
  readonly #store: Store;
  #unsaved: ((all: Bookmark[]) => Bookmark[])[] = [];

  constructor(store: Store) {
    this.#store = store;
  }

  /** The latest comes first. */
  all(): Bookmark[] {
    const stored = this.#store.read(
      BOOKMARKS_FILE,
      (record) => v.parse(SCHEMA, record),
      BOOKMARKS_VERSION,
    );
    return (stored?.bookmarks ?? []).filter((bookmark) => v.is(BOOKMARK, bookmark));
  }

  find(game: string, source: CourseSource): Bookmark | undefined {
    return this.all().find((bookmark) => isFor(bookmark, game, source));
  }

  remove(game: string, source: CourseSource): void {
    this.#change((all) => all.filter((other) => !isFor(other, game, source)));
  }

  put(bookmark: Bookmark): void {
    const isOther = (other: Bookmark): boolean => !isFor(other, bookmark.game, bookmark.source);
    this.#change((all) => [bookmark, ...all.filter(isOther)].slice(0, KEPT));
  }

  #change(edit: (all: Bookmark[]) => Bookmark[]): void {
    this.#unsaved.push(edit);
    this.#store.update(BOOKMARKS_FILE, {
      record: () => ({
        version: BOOKMARKS_VERSION,
        bookmarks: this.#unsaved.reduce((all, edit) => edit(all), this.all()),
      }),
      written: () => this.#unsaved = [],
    });
  }
}

function isFor(bookmark: Bookmark, game: string, source: CourseSource): boolean {
  const place = (of: CourseSource): string => of.kind === "path" ? `path ${of.path}` : of.kind;
  return bookmark.game === game && place(bookmark.source) === place(source);
}
