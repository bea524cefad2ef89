import * as v from "valibot";
import { COUNT, DURATION, type Store } from "../storage/store.ts";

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

/** The side of a saved game that is in memory. */
export interface GameInMemory {
  /** Takes in what is on the disk, where others have added `ms`. Throws if it is no legal game. */
  merge(changes: readonly Change[], ms: number): void;
  whole(): SavedGame;
}

/** How this version starts a file and a further line. Any other text is left to the full reader. */
const HEAD_START = /^\{"version":[12],"title":"([^"\\]*)","ms":(\d{1,12}),"changes":\[(\]?)/;
const LINE_START = /^\{"ms":(\d{1,12}),/;

/**
 * A saved game on disk: the whole game on the first line, then a line for each change, so a move
 * costs one small write. A copy of the program that finds the file changed by another takes in what
 * it holds, and writes the whole game anew.
 */
export class Journal {
  readonly #store: Store;
  readonly #name: string;
  /** The fingerprint of the file when this copy last knew all that is in it. */
  #known = "";
  /** The time that the file held then. */
  #knownMs = 0;
  /** This copy wrote the file, and nothing has failed since. */
  #isWhole = false;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#name = name;
  }

  /** Reads the game to play it, or else leaves an empty one as the mark of a visit. */
  open<T>(title: string, restore: (saved: SavedGame) => T): T | undefined {
    this.#known = this.#store.fingerprint(this.#name);
    // A game that `restore` throws on counts as damaged.
    const restored = this.#store.readToChange(this.#name, (...file) => {
      const saved = decode(...file), game = restore(saved);
      this.#knownMs = saved.ms;
      return game;
    }, VERSION);
    if (restored !== undefined) return restored;
    this.#store.create(this.#name, { title, ms: 0, changes: [] });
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

  /** Saves one change, if the file is as this copy left it. Says whether it did. */
  append(change: Change, ms: number): boolean {
    const grown = this.#isWhole && this.#store.append(this.#name, this.#known, { ms, change });
    if (grown) [this.#known, this.#knownMs] = [grown, ms];
    return this.#isWhole = Boolean(grown);
  }

  /** Saves the whole game, with all that other copies have saved. What fails is tried again later. */
  rewrite(playing: GameInMemory): boolean {
    let saved: SavedGame;
    this.#isWhole = false;
    return this.#store.update(this.#name, {
      record: () => {
        this.#catchUp(playing);
        return { version: VERSION, ...saved = playing.whole() };
      },
      written: () => {
        this.#known = this.#store.fingerprint(this.#name);
        this.#knownMs = saved.ms;
        this.#isWhole = true;
      },
      isHasty: true,
    });
  }

  close(): void {
    this.#store.flush();
  }

  #catchUp(playing: GameInMemory): void {
    const fingerprint = this.#store.fingerprint(this.#name);
    if (fingerprint === this.#known) return;
    this.#store.read(this.#name, (...file) => {
      const { changes, ms } = decode(...file);
      playing.merge(changes, Math.max(0, ms - this.#knownMs));
      this.#knownMs = ms;
    }, VERSION);
    this.#known = fingerprint;
  }
}

function decode(first: unknown, rest: readonly unknown[]): SavedGame {
  const head = v.parse(HEAD, first);
  const lines = rest.map((line) => v.parse(LINE, line));
  const changes = head.changes.concat(lines.map(({ change }) => change));
  return { title: head.title, ms: lines.at(-1)?.ms ?? head.ms, changes };
}
