import * as v from "valibot";
import type { Fit } from "../api/mod.ts";
import { turned } from "../solutions/twins.ts";
import { COUNT, DURATION, parseJson, type Store } from "../storage/store.ts";

const VERSION = 2;

const CHANGE = v.union([
  v.object({ play: v.array(v.string()) }),
  v.object({ go: COUNT }),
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
export interface SavedGameSummary {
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

/**
 * A saved game on disk: the whole game on the first line, then a line for each change, so a move
 * costs one small write. A copy of the program that finds the file changed by another takes in what
 * it holds, and writes the whole game anew.
 */
export class Journal {
  readonly #store: Store;
  readonly #name: string;
  readonly #fromFile: (change: Change) => Change;
  readonly #toFile: (change: Change) => Change;
  /** The fingerprint of the file when this copy last knew all that is in it. */
  #known = "";
  /** The time spent, as the file had it at that fingerprint. */
  #knownMs = 0;
  /** This copy wrote the file, and nothing has failed since. */
  #isWhole = false;

  /** The file may be that of a twin of the level, and `turn` then gives each of its moves here. */
  constructor(store: Store, name: string, turn: Fit["moves"] = {}) {
    this.#store = store;
    this.#name = name;
    this.#fromFile = turning(Object.entries(turn));
    this.#toFile = turning(Object.entries(turn).map(([there, here]) => [here, there]));
  }

  /** Reads the game to play it, or else leaves an empty one as the mark of a visit. */
  open<T>(title: string, restore: (saved: SavedGame) => T): T | undefined {
    this.#known = this.#store.fingerprint(this.#name);
    // A game that `restore` throws on counts as damaged.
    const restored = this.#store.readToChange(this.#name, (...file) => {
      const saved = decode(...file),
        game = restore({ ...saved, changes: saved.changes.map(this.#fromFile) });
      this.#knownMs = saved.ms;
      return game;
    }, VERSION);
    if (restored !== undefined) return restored;
    this.markVisit(title);
  }

  markVisit(title: string): void {
    this.#store.create(this.#name, { version: VERSION, title, ms: 0, changes: [] });
  }

  /** Parses only the first line and the last. If either is unusual, the whole file is read. */
  summary(): SavedGameSummary | undefined {
    const text = this.#store.text(this.#name)?.trimEnd() ?? "";
    const lastStart = text.lastIndexOf("\n") + 1;
    const head: Record<string, unknown> = Object(
      parseJson(text.slice(0, lastStart ? text.indexOf("\n") : undefined)),
    );
    const { ms }: typeof head = lastStart ? Object(parseJson(text.slice(lastStart))) : head;
    const { version, title, changes } = head;
    // The schemas would check every change, which is too slow for thousands of games.
    if (
      Number(version) <= VERSION && typeof title === "string" && Array.isArray(changes) &&
      ms !== undefined
    ) {
      return { title, ms: v.parse(DURATION, ms), isBegun: lastStart > 0 || changes.length > 0 };
    }
    const saved = text ? this.#store.read(this.#name, decode, VERSION) : undefined;
    return saved && { title: saved.title, ms: saved.ms, isBegun: saved.changes.length > 0 };
  }

  /** Saves one change, if the file is as this copy left it. Says whether it did. */
  append(change: Change, ms: number): boolean {
    const line = { ms, change: this.#toFile(change) };
    const grown = this.#isWhole && this.#store.append(this.#name, this.#known, line);
    if (grown) [this.#known, this.#knownMs] = [grown, ms];
    return this.#isWhole = Boolean(grown);
  }

  /**
   * Saves the whole game, with all that other copies have saved. What fails is tried again later.
   */
  rewrite(playing: GameInMemory): boolean {
    let saved: SavedGame;
    this.#isWhole = false;
    return this.#store.update(this.#name, {
      record: () => {
        this.#catchUp(playing);
        saved = playing.whole();
        return { version: VERSION, ...saved, changes: saved.changes.map(this.#toFile) };
      },
      written: () => {
        this.#known = this.#store.fingerprint(this.#name);
        this.#knownMs = saved.ms;
        this.#isWhole = true;
      },
      durable: false,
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
      playing.merge(changes.map(this.#fromFile), Math.max(0, ms - this.#knownMs));
      this.#knownMs = ms;
    }, VERSION);
    this.#known = fingerprint;
  }
}

function turning(pairs: readonly (readonly [string, string])[]): (change: Change) => Change {
  const table = Object.fromEntries(pairs);
  return (change) =>
    pairs.length > 0 && "play" in change ? { play: turned(table, change.play) } : change;
}

function decode(first: unknown, rest: readonly unknown[]): SavedGame {
  const head = v.parse(HEAD, first);
  const lines = rest.map((line) => v.parse(LINE, line));
  const changes = head.changes.concat(lines.map(({ change }) => change));
  return { title: head.title, ms: lines.at(-1)?.ms ?? head.ms, changes };
}
