import type { Game, Level } from "../api/mod.ts";
import { Bookmarks } from "../library/bookmarks.ts";
import { Library } from "../library/library.ts";
import { Journal } from "../play/journal.ts";
import { type Solution, Solutions, type SolvedBoard } from "../solutions/store.ts";
import { levelKey } from "./level_key.ts";
import type { Store } from "./store.ts";

// Anything else in these folders was left there by a file manager, an editor or a crash.
const SAVE_FILE = /^[0-9a-f]{16}\.jsonl$/;
const DAILY_FILE = /^\d{4}-\d\d-\d\d\.json$/;

export interface LevelRecord {
  readonly key: string;
  readonly title: string;
  readonly ms: number;
  readonly solutions: readonly Solution[];
}

/** What the player has done is filed by game and by board. */
export class Progress {
  readonly bookmarks: Bookmarks;
  readonly library: Library;
  readonly #store: Store;
  readonly #now: () => number;
  readonly #solutions = new Map<Game, Solutions>();
  readonly #visited = new Map<Game, Set<string>>();

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
    this.bookmarks = new Bookmarks(store);
    this.library = new Library(store);
  }

  isSolved(game: Game, level: Level): boolean {
    return this.#solutionsOf(game).has(levelKey(level));
  }

  /** The one with the fewest moves comes first. */
  solutions(game: Game, level: Level): readonly Solution[] {
    return this.#solutionsOf(game).of(levelKey(level));
  }

  countSolved(game: Game, keys: readonly string[]): number {
    return keys.filter((key) => this.#solutionsOf(game).has(key)).length;
  }

  /** Stores a line that was found just now, unless it is there already. */
  addSolution(game: Game, level: Level, solution: Omit<Solution, "date">): void {
    this.addSolutions(game, level, [{ ...solution, date: new Date(this.#now()).toISOString() }]);
  }

  /** Stores solutions, and gives those that were not there yet. */
  addSolutions(game: Game, level: Level, solutions: readonly Solution[]): Solution[] {
    return this.#solutionsOf(game).add(levelKey(level), level, solutions);
  }

  isStored(game: Game, level: Level): boolean {
    return this.#solutionsOf(game).isStored(levelKey(level));
  }

  solvedBoard(game: Game, key: string): SolvedBoard {
    return this.#solutionsOf(game).boardOf(key);
  }

  /** A level that was ever opened stays unlocked. */
  isVisited(game: Game, level: Level): boolean {
    return this.#visitedOf(game).has(levelKey(level));
  }

  /** Opens the level's saved game, and notes the visit. */
  journal(game: Game, level: Level): Journal {
    this.#visitedOf(game).add(levelKey(level));
    return this.#journal(game, levelKey(level));
  }

  addDailyWin(game: Game, date: string): void {
    this.#store.write(`${folderOf(game, "daily")}/${date}.json`, { date });
  }

  dailyStreak(game: Game): number {
    const dates = new Set(this.#stems(folderOf(game, "daily"), DAILY_FILE));
    return streakOf(dates, localDate(this.#now()));
  }

  /** Gives every level that was solved or begun. */
  records(game: Game): LevelRecord[] {
    const keys = new Set([...this.#solutionsOf(game).keys(), ...this.#visitedOf(game)]);
    return [...keys].flatMap((key) => {
      const saved = this.#journal(game, key).summary();
      const solutions = this.#solutionsOf(game).of(key);
      if (!solutions.length && !saved?.isBegun) return [];
      const ms = Math.max(saved?.ms ?? 0, ...solutions.map((solution) => solution.ms));
      return [{ key, title: solutions[0]?.title ?? saved!.title, ms, solutions }];
    });
  }

  #journal(game: Game, key: string): Journal {
    return new Journal(this.#store, `${folderOf(game, "saves")}/${key}.jsonl`);
  }

  #solutionsOf(game: Game): Solutions {
    const solutions = this.#solutions.get(game) ??
      new Solutions(this.#store, folderOf(game, "solutions"));
    this.#solutions.set(game, solutions);
    return solutions;
  }

  #visitedOf(game: Game): Set<string> {
    const visited = this.#visited.get(game) ??
      new Set(this.#stems(folderOf(game, "saves"), SAVE_FILE));
    this.#visited.set(game, visited);
    return visited;
  }

  #stems(folder: string, pattern: RegExp): string[] {
    return this.#store.list(folder, pattern).map((name) => name.split(".")[0]);
  }
}

function folderOf(game: Game, part: "saves" | "solutions" | "daily"): string {
  return `progress/${game.id}/${part}`;
}

const DAY_MS = 86_400_000;

/** Gives the local date, as YYYY-MM-DD. */
export function localDate(now: number): string {
  return isoDate(now - new Date(now).getTimezoneOffset() * 60_000);
}

/** Counts the dates that run without a gap up to today, or up to yesterday while today is open. */
export function streakOf(dates: ReadonlySet<string>, today: string): number {
  const last = Date.parse(today) - (dates.has(today) ? 0 : DAY_MS);
  let streak = 0;
  while (dates.has(isoDate(last - streak * DAY_MS))) streak++;
  return streak;
}

function isoDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
