import * as v from "valibot";
import type { Fit, Game, Level, LevelDrawing } from "../api/mod.ts";
import { Bookmarks } from "../library/bookmarks.ts";
import { Library, type ListedLevel } from "../library/library.ts";
import { Journal } from "../play/journal.ts";
import { type Solution, Solutions, type Undo } from "../solutions/store.ts";
import { familyOf, isExact } from "../solutions/twins.ts";
import type { Wording } from "../solutions/wording.ts";
import { Heard } from "./heard.ts";
import { levelKey } from "./level_key.ts";
import type { Store } from "./store.ts";

// Anything else in these folders was left there by a file manager, an editor or a crash.
const SAVE_FILE = /^[0-9a-f]{16}\.jsonl$/;
const DRAWING_FILE = /^[0-9a-f]{16}\.json$/;
const DAILY_FILE = /^\d{4}-\d\d-\d\d\.json$/;

const DRAWING = v.object({ board: v.array(v.string()), variant: v.optional(v.string()) });

export interface LevelRecord {
  readonly key: string;
  readonly title: string;
  readonly ms: number;
  readonly solutions: readonly Solution[];
}

/** What the player has done is filed by game and by drawing, and shared by the drawings of a puzzle. */
export class Progress {
  readonly bookmarks: Bookmarks;
  readonly library: Library;
  readonly heard: Heard;
  readonly #store: Store;
  readonly #now: () => number;
  readonly #solutions = new Map<string, Solutions>();
  readonly #visited = new Map<string, Set<string>>();

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
    this.heard = new Heard(store, now);
    this.bookmarks = new Bookmarks(store);
    this.library = new Library(store, (...given) => this.#listed(...given));
  }

  isSolved(game: Game, level: Level): boolean {
    return !level.problem && this.#solutionsOf(game).isSolved(level);
  }

  /** Gives all that win the level, also those of its twins. The one with the fewest moves is first. */
  solutions(game: Game, level: Level): readonly Solution[] {
    return level.problem ? [] : this.#solutionsOf(game).of(level);
  }

  /** The count may be too low, unless `canCount`. */
  countSolved(game: Game, levels: readonly ListedLevel[]): number {
    const solutions = this.#solutionsOf(game);
    return levels.filter(({ key, drawing }) =>
      drawing ? solutions.isSolved(drawing) : solutions.has(key)
    ).length;
  }

  /** This is false if the levels have to be read again, to see whether a twin's solution wins one. */
  canCount(game: Game, levels: readonly ListedLevel[]): boolean {
    return !game.drawings ||
      levels.every((level) =>
        level.family !== undefined && (level.drawing || !this.#mayBorrow(game, level))
      );
  }

  /** Stores a line that was found just now, unless it is there already, under whatever name. */
  addSolution(game: Game, level: Level, solution: Omit<Solution, "date">): void {
    const isKnown = this.solutions(game, level).some(({ moves, origin, author }) =>
      moves === solution.moves && origin === solution.origin && author === solution.author
    );
    if (isKnown) return;
    this.addSolutions(game, level, [{ ...solution, date: new Date(this.#now()).toISOString() }]);
  }

  /** Stores solutions, and gives those that were not there yet. */
  addSolutions(game: Game, level: Level, solutions: readonly Solution[]): Solution[] {
    return this.#solutionsOf(game).add(level, solutions);
  }

  /** Rewords a solution or, without a wording, deletes it. Gives nothing if the disk refuses. */
  editSolution(game: Game, level: Level, solution: Solution, wording?: Wording): Undo | undefined {
    return this.#solutionsOf(game).edit(level, solution, wording);
  }

  /** Tells whether one of the level's solutions was made on another drawing. */
  isLent(game: Game, level: Level, solution: Solution): boolean {
    return !this.#solutionsOf(game).madeOn(levelKey(level)).includes(solution);
  }

  isStored(game: Game, level: Level): boolean {
    return this.#solutionsOf(game).isStored(level);
  }

  solvedBoard(game: Game, key: string): LevelDrawing {
    return this.#solutionsOf(game).boardOf(key);
  }

  /** A level that was ever opened stays unlocked. */
  isVisited(game: Game, level: Level): boolean {
    return this.#visitedOf(game).has(levelKey(level));
  }

  /** Opens the level's saved game, which may be a twin's, and notes the visit. */
  journal(game: Game, level: Level): Journal {
    const key = levelKey(level), own = this.#journal(game, key);
    const twin = this.#firstPlayed(game, level);
    this.#visitedOf(game).add(key);
    const fit = twin && levelKey(twin) !== key && game.drawings!.fits(twin, level).find(isExact);
    if (!fit || own.summary()?.isBegun) return own;
    own.markVisit(level.title ?? "");
    return this.#journal(game, levelKey(twin), fit.moves);
  }

  addDailyWin(game: Game, date: string): void {
    this.#store.write(`${folderOf(game, "daily")}/${date}.json`, { date });
  }

  dailyStreak(game: Pick<Game, "id">): number {
    return streakOf(this.#dailyWins(game), localDate(this.#now()));
  }

  hasWonToday(game: Pick<Game, "id">): boolean {
    return this.#dailyWins(game).has(localDate(this.#now()));
  }

  /** Gives every drawing that was solved or begun, with the solutions that were made on it. */
  records(game: Game): LevelRecord[] {
    const keys = new Set([...this.#solutionsOf(game).keys(), ...this.#visitedOf(game)]);
    return [...keys].flatMap((key) => {
      const saved = this.#journal(game, key).summary();
      const solutions = this.#solutionsOf(game).madeOn(key);
      if (!solutions.length && !saved?.isBegun) return [];
      const ms = Math.max(saved?.ms ?? 0, ...solutions.map((solution) => solution.ms));
      return [{ key, title: solutions[0]?.title ?? saved!.title, ms, solutions }];
    });
  }

  /** Gives `records`, with one for all the drawings of a puzzle that is solved. */
  puzzleRecords(game: Game): LevelRecord[] {
    const solutions = this.#solutionsOf(game), doubles = solutions.doubles();
    const all = this.records(game), solvers = this.#solvingTwins(game, all);
    const groups = Map.groupBy(all, ({ key }) => {
      const solved = solvers.get(key) ?? key;
      return doubles.get(solved) ?? solved;
    });
    return [...groups].map(([key, records]) =>
      records.length === 1 ? records[0] : {
        ...records.find((record) => record.key === key)!,
        ms: Math.max(...records.map(({ ms }) => ms)),
        solutions: solutions.of(solutions.boardOf(key)),
      }
    );
  }

  #dailyWins(game: Pick<Game, "id">): Set<string> {
    return new Set(this.#stems(folderOf(game, "daily"), DAILY_FILE));
  }

  #journal(game: Game, key: string, turn?: Fit["moves"]): Journal {
    return new Journal(this.#store, `${folderOf(game, "saves")}/${key}.jsonl`, turn);
  }

  /** Maps the key of a drawing that is only begun to that of a twin whose solution wins it. */
  #solvingTwins(game: Game, records: readonly LevelRecord[]): Map<string, string> {
    const solutions = this.#solutionsOf(game), twins = new Map<string, string>();
    if (records.every((record) => record.solutions.length > 0)) return twins;
    for (const family of this.#stems(folderOf(game, "drawings"), DRAWING_FILE)) {
      const first = solutions.keysIn(family).length > 0 && this.#drawingOf(game, family);
      const twin = first && !solutions.has(levelKey(first)) && solutions.lenderTo(first);
      if (twin) twins.set(levelKey(first), twin);
    }
    return twins;
  }

  #drawingOf(game: Game, family: string): LevelDrawing | undefined {
    return this.#store.read(drawingFile(game, family), (record) => v.parse(DRAWING, record));
  }

  /** Gives the drawing of the level's family that was played first. If none was, the level is it. */
  #firstPlayed(game: Game, level: Level): LevelDrawing | undefined {
    const { board, variant } = level, family = familyOf(game, level);
    if (!family) return undefined;
    const first = this.#drawingOf(game, family);
    if (!first) this.#store.create(drawingFile(game, family), { board, variant });
    return first;
  }

  /** The library keeps a level's drawing only where that is needed to tell whether it is solved. */
  #listed(game: Game, level: Level, family?: string): ListedLevel {
    const { board, variant, problem } = level;
    const listed = { key: levelKey(level), family: problem ? "" : family || familyOf(game, level) };
    return this.#mayBorrow(game, listed) ? { ...listed, drawing: { board, variant } } : listed;
  }

  #mayBorrow(game: Game, { key, family }: ListedLevel): boolean {
    const solutions = this.#solutionsOf(game);
    return Boolean(family) && !solutions.has(key) && solutions.keysIn(family!).length > 0;
  }

  #solutionsOf(game: Game): Solutions {
    const solutions = this.#solutions.get(game.id) ??
      new Solutions(this.#store, folderOf(game, "solutions"), game);
    this.#solutions.set(game.id, solutions);
    return solutions;
  }

  #visitedOf(game: Game): Set<string> {
    const visited = this.#visited.get(game.id) ??
      new Set(this.#stems(folderOf(game, "saves"), SAVE_FILE));
    this.#visited.set(game.id, visited);
    return visited;
  }

  #stems(folder: string, pattern: RegExp): string[] {
    return this.#store.list(folder, pattern).map((name) => name.split(".")[0]);
  }
}

function folderOf(
  game: Pick<Game, "id">,
  part: "saves" | "solutions" | "drawings" | "daily",
): string {
  return `progress/${game.id}/${part}`;
}

function drawingFile(game: Game, family: string): string {
  return `${folderOf(game, "drawings")}/${family}.json`;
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
