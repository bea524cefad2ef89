import * as v from "valibot";
import type { Game } from "../game.ts";
import type { Level } from "../level.ts";
import { levelKey } from "./level_key.ts";
import type { Store } from "./store.ts";

const SCHEMA = v.pipe(
  v.object({
    /** Of the file that the numbers among `levels` refer to. */
    fingerprint: v.string(),
    levels: v.array(v.union([v.number(), v.looseObject({ board: v.array(v.string()) })])),
    index: v.number(),
  }),
  v.check(({ levels, index }) => index in levels),
);

export interface StoredDraft {
  readonly fingerprint: string;
  /** Each a level, or the place of an unchanged one in the file. */
  readonly levels: readonly (Level | number)[];
  readonly index: number;
}

/** What the editor holds and has not saved: one draft for each file, and one for none. */
export class Drafts {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  read(game: Game, path?: string): StoredDraft | undefined {
    return this.#store.read(fileOf(game, path), (record) => v.parse(SCHEMA, record));
  }

  write(game: Game, path: string | undefined, draft: StoredDraft): void {
    this.#store.write(fileOf(game, path), draft);
  }

  remove(game: Game, path?: string): void {
    this.#store.remove(fileOf(game, path));
  }
}

function fileOf(game: Game, path = ""): string {
  return `drafts/${game.id}/${levelKey({ board: [path] })}.json`;
}
