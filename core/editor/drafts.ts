import * as v from "valibot";
import type { Game, Level } from "../api/mod.ts";
import { removeFile } from "../storage/files.ts";
import { levelKey } from "../storage/level_key.ts";
import type { Store } from "../storage/store.ts";

const SCHEMA = v.pipe(
  v.object({
    fingerprint: v.string(),
    levels: v.array(v.union([v.number(), v.looseObject({ board: v.array(v.string()) })])),
    deleted: v.optional(v.array(v.string())),
    index: v.number(),
  }),
  v.check(({ levels, index }) => index in levels),
);

export interface StoredDraft {
  /** Of the file that the numbers among `levels` refer to. */
  readonly fingerprint: string;
  /** Each a level, or the place of an unchanged one in the file. */
  readonly levels: readonly (Level | number)[];
  /** Digests of the levels that were deleted. Without it, `fingerprint` is of the file's time. */
  readonly deleted?: readonly string[];
  readonly index: number;
}

/**
 * Where one editor keeps what it has not saved. It holds a lock beside its draft, so that another
 * editor can tell a draft that is in use from one that was left behind.
 */
export class DraftSlot {
  readonly #store: Store;
  readonly #home: string;
  readonly #folder: string;
  readonly #key: string;
  #name?: string;
  #lock?: Deno.FsFile;

  constructor(store: Store, home: string, game: Game, path = "") {
    this.#store = store;
    this.#home = home;
    this.#folder = `drafts/${game.id}`;
    this.#key = levelKey({ board: [path] });
  }

  /** Takes over a draft of this file that was left behind, and counts the others that were. */
  recover(): { draft: StoredDraft; others: number } | undefined {
    const left = this.#names().filter((name) => this.#take(name) && (this.release(), true));
    for (const [at, name] of left.entries()) {
      const draft = this.#take(name) && this.#store.read(name, (record) => v.parse(SCHEMA, record));
      if (draft) return { draft, others: left.length - at - 1 };
      this.release();
    }
  }

  write(draft: StoredDraft): boolean {
    for (let number = 1; !this.#name; number++) {
      const name = `${this.#folder}/${this.#key}${number > 1 ? `.${number}` : ""}.json`;
      if (this.#take(name) && this.#names().includes(name)) this.release();
    }
    return this.#store.write(this.#name, draft);
  }

  remove(): void {
    if (this.#name) this.#store.remove(this.#name);
    this.release();
  }

  release(): void {
    if (this.#lock) removeFile(`${this.#home}/${this.#name}.lock`);
    this.#lock?.close();
    this.#lock = this.#name = undefined;
  }

  #names(): string[] {
    return this.#store.list(this.#folder, new RegExp(`^${this.#key}(\\.\\d+)?\\.json$`)).sort()
      .map((name) => `${this.#folder}/${name}`);
  }

  #take(name: string): boolean {
    try {
      Deno.mkdirSync(`${this.#home}/${this.#folder}`, { recursive: true });
      const lock = Deno.openSync(`${this.#home}/${name}.lock`, { create: true, write: true });
      if (!lock.tryLockSync(true)) return lock.close(), false;
      this.#lock = lock;
    } catch {
      // A disk that takes no lock still gives its drafts, and the store says if it takes no more.
    }
    this.#name = name;
    return true;
  }
}
