import * as v from "valibot";
import { COUNT, DURATION } from "./json_records.ts";
import type { Store } from "./store.ts";

/** Format 2 holds a tree. Format 1 had only `play`, `seek`, `restart` and `help`, and reads as it is. */
const VERSION = 2;

const CHANGE = v.union([
  v.object({ play: v.array(v.string()) }),
  v.object({ go: COUNT }),
  v.object({ seek: COUNT }),
  v.object({ restart: v.literal(true), ms: v.optional(DURATION) }),
  v.object({ help: v.literal(true), shown: v.optional(v.boolean()) }),
  v.object({ mark: v.string() }),
  v.object({ joined: v.array(v.tuple([COUNT, COUNT])) }),
]);

const HEAD = v.object({ title: v.string(), ms: DURATION, changes: v.array(CHANGE) });
const LINE = v.object({ ms: DURATION, change: CHANGE });

/** One thing that happened to a level's history. Replaying them all rebuilds it. */
export type Change = v.InferOutput<typeof CHANGE>;

/** A level in progress. `ms` is all the time spent on it. */
export type SavedGame = v.InferOutput<typeof HEAD>;

/** What the statistics need of a saved game. */
export interface Summary {
  readonly title: string;
  readonly ms: number;
  readonly isBegun: boolean;
}

/** How this version starts a file and a further line. Any other text is left to the full reader. */
const HEAD_START = /^\{"version":[12],"title":"([^"\\]*)","ms":(\d{1,12}),"changes":\[(\]?)/;
const LINE_START = /^\{"ms":(\d{1,12}),/;

/**
 * A saved game on disk: the whole game on the first line, then a line for each change, so a move
 * costs one small write. The file belongs to the copy of the program that moved last.
 */
export class Journal {
  readonly #store: Store;
  readonly #name: string;
  #file?: Deno.FsFile;
  /** The fingerprint of the file when this copy last knew all that is in it. */
  #known = "";

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#name = name;
  }

  /** Reads the game to play it, or else leaves an empty one as the mark of a visit. */
  open<T>(title: string, restore: (saved: SavedGame) => T): T | undefined {
    this.#known = this.#store.fingerprint(this.#name);
    // A game that `restore` throws on counts as damaged.
    const restored = this.#store.readToChange(
      this.#name,
      (...file) => restore(decode(...file)),
      VERSION,
    );
    if (restored !== undefined) return restored;
    this.#store.create(this.#name, { title, ms: 0, changes: [] });
    this.#known = this.#store.fingerprint(this.#name);
  }

  /** Looks only at the start of the first line and of the last, where it can. */
  summary(): Summary | undefined {
    const text = this.#store.text(this.#name) ?? "";
    const head = HEAD_START.exec(text);
    const lastStart = text.lastIndexOf("\n", text.length - 2) + 1;
    const ms = lastStart ? LINE_START.exec(text.slice(lastStart))?.[1] : head?.[2];
    if (head && ms && text.endsWith("}\n")) {
      return { title: head[1], ms: Number(ms), isBegun: lastStart > 0 || !head[3] };
    }
    const saved = text ? this.#store.read(this.#name, decode, VERSION) : undefined;
    return saved && { title: saved.title, ms: saved.ms, isBegun: saved.changes.length > 0 };
  }

  /** Saves a change. Writes the `whole` game if the file is not this copy's, or a write has failed. */
  append(change: Change, ms: number, whole: () => SavedGame): void {
    if (this.#file && this.#store.append(this.#file, { ms, change })) return;
    this.#release();
    this.#file = this.#store.begin(this.#name, () => ({ version: VERSION, ...whole() }));
  }

  /** Like `append`, for a change that is no move: it never takes the file from another copy. */
  note(change: Change, ms: number, whole: () => SavedGame): void {
    if (this.#isCurrent()) this.append(change, ms, whole);
  }

  close(): void {
    this.#release();
    this.#store.flush();
  }

  #isCurrent(): boolean {
    if (this.#file) return this.#file.statSync().nlink !== 0;
    return this.#store.fingerprint(this.#name) === this.#known;
  }

  #release(): void {
    this.#file?.close();
    this.#file = undefined;
  }
}

function decode(first: unknown, rest: readonly unknown[]): SavedGame {
  const head = v.parse(HEAD, first);
  const lines = rest.map((line) => v.parse(LINE, line));
  const changes = head.changes.concat(lines.map(({ change }) => change));
  return { title: head.title, ms: lines.at(-1)?.ms ?? head.ms, changes };
}
