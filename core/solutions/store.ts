import * as v from "valibot";
import type { Fit, Game, LevelDrawing, Message } from "../api/mod.ts";
import { levelKey } from "../storage/level_key.ts";
import { causeOf, COUNT, DURATION, type Store } from "../storage/store.ts";
import { carried, familyOf, isExact } from "./twins.ts";
import { isRewordingOf, opposite, reworded, type Wording } from "./wording.ts";

const VERSION = 2;

const KEY_LENGTH = 16;
const FILE = /^[0-9a-f]{16}\..*json$/;

/** Of two solutions with equal scores, the one whose origin is earlier here is the better. */
export const ORIGINS = ["own", "imported", "helped", "solver", "optimiser"] as const;

export type Origin = typeof ORIGINS[number];

const SCORE = v.pipe(
  v.number(),
  v.minValue(Number.MIN_SAFE_INTEGER),
  v.maxValue(Number.MAX_SAFE_INTEGER),
);

const SOLUTION = v.object({
  /** This is the title of the level. */
  title: v.string(),
  /** The moves are in the game's text form. */
  moves: v.string(),
  scores: v.objectWithRest({ moves: COUNT }, SCORE),
  ms: DURATION,
  date: v.string(),
  name: v.optional(v.string()),
  author: v.optional(v.string()),
  notes: v.optional(v.string()),
  formerly: v.optional(v.string()),
  origin: v.picklist(ORIGINS),
  /** It was imported, and its file said that its author had help. */
  hadHelp: v.optional(v.literal(true)),
  collection: v.optional(v.string()),
});

const SCHEMA = v.object({
  board: v.array(v.string()),
  variant: v.optional(v.string()),
  solutions: v.array(SOLUTION),
});

/** Reads what is left of a file that has impossible values. */
const LENIENT_SCHEMA = v.object({
  board: v.fallback(SCHEMA.entries.board, []),
  variant: v.fallback(SCHEMA.entries.variant, undefined),
  solutions: v.array(v.fallback(v.optional(SOLUTION), undefined)),
});

export type Solution = Omit<v.InferOutput<typeof SOLUTION>, "scores"> & {
  scores: Record<string, number>;
};

/** The drawing is enough to write the level out when its file has gone. */
interface SolutionFile extends LevelDrawing {
  readonly solutions: readonly Solution[];
}

export function isAssisted({ origin, hadHelp }: Solution): boolean {
  return origin === "imported" ? hadHelp === true : origin !== "own";
}

/** A win with help is the player's too, but not one that the solver played out. */
export function isPlayers({ origin }: Solution): boolean {
  return origin === "own" || origin === "helped";
}

/** Makes a solution somebody else's, whose time is not the player's. */
export function asImported(solution: Solution): Solution {
  return { ...solution, origin: "imported", hadHelp: isAssisted(solution) || undefined, ms: 0 };
}

/** The same moves are two solutions if they differ in origin or credit, but not only in date. */
export function identityOf(solution: Solution): string {
  const { moves, origin, hadHelp, name, author, notes } = solution;
  return JSON.stringify([origin, hadHelp, name || "", author || "", notes || "", moves]);
}

/** Puts the best by one metric first. Ties go by the other metrics, then origin, then age. */
function byMetric(metric: string): (a: Solution, b: Solution) => number {
  const total = ({ scores }: Solution): number => Object.values(scores).reduce((a, b) => a + b);
  return (a, b) =>
    a.scores[metric] - b.scores[metric] || total(a) - total(b) ||
    Number(isAssisted(a)) - Number(isAssisted(b)) ||
    ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) || a.date.localeCompare(b.date);
}

export function bestBy(metric: string, solutions: readonly Solution[]): Solution | undefined {
  return solutions.filter(({ scores }) => metric in scores).sort(byMetric(metric))[0];
}

/** Gives those that are the best by some metric, the one with the fewest moves first. */
export function bestSolutions(solutions: readonly Solution[]): Solution[] {
  const metrics = new Set(solutions.flatMap(({ scores }) => Object.keys(scores)));
  return [...new Set([...metrics].map((metric) => bestBy(metric, solutions)!))];
}

/** The best solution here is the one with the fewest moves. */
export function bestScores(solutions: readonly Solution[]): Record<string, number> {
  return bestBy("moves", solutions)?.scores ?? {};
}

/** An edit of a level's solutions is undone by calling this, which says whether that was stored. */
export type Undo = () => boolean;

/**
 * This holds one game's solutions. A drawing has one file as a rule, so that thousands are quick to
 * read. A sound file is never rewritten: a new one takes in those that this copy of the program has
 * read, and only then are they removed. Copies that run at once thus need no lock, and at worst
 * leave two files. A file's name has the drawing's family too, so twins are found without reading.
 */
export class Solutions {
  readonly #store: Store;
  readonly #folder: string;
  readonly #game: Game;
  /** The files are by level key and then by name. Each is read when it is first asked for. */
  readonly #index = new Map<string, Map<string, SolutionFile | undefined>>();
  /** This has the keys of each family. */
  readonly #families = new Map<string, string[]>();
  /** The files of these keys have no family in their names yet. */
  readonly #unsorted = new Set<string>();
  /** What twins lend is remembered by family and then by key, until the family changes. */
  readonly #borrowed = new Map<string, Map<string, Borrowed>>();

  constructor(store: Store, folder: string, game: Game) {
    this.#store = store;
    this.#folder = folder;
    this.#game = game;
    this.#list();
  }

  keys(): string[] {
    return [...this.#index.keys()];
  }

  /** Tells whether any solution was made on this very drawing. */
  has(key: string): boolean {
    return Boolean(this.#index.get(key)?.size);
  }

  /** Gives those that were made on this very drawing, the one with the fewest moves first. */
  madeOn(key: string): readonly Solution[] {
    const files = this.#read(key);
    if (files.length === 1) return files[0].solutions;
    return distinct(files.flatMap(({ solutions }) => solutions).sort(byMetric("moves")));
  }

  boardOf(key: string): LevelDrawing {
    const files = this.#read(key);
    return files.find(({ variant }) => variant) ?? files[0];
  }

  isSolved(level: LevelDrawing): boolean {
    if (this.has(levelKey(level))) return true;
    const borrowed = this.#borrowedBy(level);
    return borrowed !== undefined &&
      (borrowed.twins.some(({ fits }) => fits.some(isExact)) || this.of(level).length > 0);
  }

  /** Gives all that win the level, whichever drawing they were made on, the shortest first. */
  of(level: LevelDrawing): readonly Solution[] {
    const own = this.madeOn(levelKey(level)), borrowed = this.#borrowedBy(level);
    if (!borrowed) return own;
    return borrowed.all ??= distinct(
      [...own, ...this.#loans(level).map(({ here }) => here)].sort(byMetric("moves")),
    );
  }

  /** Gives the key of a twin with a solution that wins the level. */
  lenderTo(level: LevelDrawing): string | undefined {
    return this.#loans(level).at(0)?.key;
  }

  /** Gives the keys of the family that have solutions. */
  keysIn(family: string): string[] {
    this.#sort();
    return this.#families.get(family)?.filter((key) => this.has(key)) ?? [];
  }

  /** Maps each key whose solutions all win an earlier twin as well to the key of that twin. */
  doubles(): Map<string, string> {
    this.#sort();
    const doubles = new Map<string, string>();
    for (const keys of this.#families.values()) {
      if (keys.length < 2) continue;
      for (const key of keys.toSorted()) {
        if (doubles.has(key) || this.madeOn(key).length === 0) continue;
        for (const [twin, { length }] of Map.groupBy(this.#loans(this.boardOf(key)), keyOfLoan)) {
          const isLater = twin > key && !doubles.has(twin);
          if (isLater && length === this.madeOn(twin).length) doubles.set(twin, key);
        }
      }
    }
    return doubles;
  }

  /** Stores solutions, and gives those that were not there yet. */
  add(level: LevelDrawing, offered: readonly Solution[]): Solution[] {
    const key = levelKey(level);
    this.#catchUp(key);
    const stored = this.madeOn(key), again = new Map(offered.map((one) => [identityOf(one), one]));
    const known = stored.map((one) => withMendedTitles(one, again.get(identityOf(one))));
    const lent = this.#loans(level).map(({ here }) => here), old = new Set([...known, ...lent]);
    const added = distinct([...old, ...offered]).filter((solution) => !old.has(solution));
    if (added.length > 0 || known.some((one, at) => one !== stored[at])) {
      this.#save(key, level, distinct([...known, ...added]));
    }
    return added;
  }

  /**
   * Changes the wording of one of `of(level)` or, without one, deletes it, in every drawing that has
   * it. Gives nothing, and changes nothing, if the disk will not take that.
   */
  edit(level: LevelDrawing, solution: Solution, wording?: Wording): Undo | undefined {
    const key = levelKey(level),
      identity = identityOf(latest(solution, this.of(level)) ?? solution);
    const own = this.madeOn(key).map((there): Loan => ({ key, there, here: there }));
    const undos: Undo[] = [];
    const undo: Undo = () => undos.map((one) => one()).every(Boolean);
    for (const { key, there, here } of [...own, ...this.#loans(level)]) {
      if (identityOf(here) !== identity) continue;
      const done = this.#replace(key, there, wording);
      if (!done) return void undo();
      undos.push(done);
    }
    return undo;
  }

  /** Gives false while some solution of the level is waiting for room on the disk. */
  isStored(level: LevelDrawing): boolean {
    const keys = [levelKey(level), ...this.#borrowedBy(level)?.twins.map(({ key }) => key) ?? []];
    return keys.flatMap((key) => [...this.#index.get(key)?.keys() ?? []])
      .every((name) => this.#store.fingerprint(this.#pathOf(name)));
  }

  /** Another copy may have changed the solution since it was `seen`, and may do so before the undo. */
  #replace(key: string, seen: Solution, wording?: Wording): Undo | undefined {
    const drawing = this.boardOf(key);
    const swap = (out?: Solution, into?: Solution): boolean => {
      const rest = this.madeOn(key).filter((one) => one !== out);
      return this.#save(key, drawing, distinct(into ? [...rest, into] : rest), { mayWait: false });
    };
    this.#catchUp(key);
    const old = latest(seen, this.madeOn(key)) ?? seen, edited = wording && reworded(old, wording);
    if (!swap(old, edited)) return undefined;
    // A solution that is renamed to be like another merges with it, and is then as good as deleted.
    const isThere = edited && this.madeOn(key).includes(edited);
    return () => {
      this.#catchUp(key);
      const now = isThere ? latest(edited, this.madeOn(key)) : undefined;
      return swap(now, now ? reworded(now, opposite(wording!, old)) : old);
    };
  }

  /** Puts one file in the place of the key's. What `mayWait` is kept until the disk takes it. */
  #save(
    key: string,
    { board, variant }: LevelDrawing,
    solutions: Solution[],
    { mayWait = true } = {},
  ): boolean {
    const file = { board, variant, solutions: solutions.sort(byMetric("moves")) };
    const family = familyOf(this.#game, file), files = this.#filesOf(key);
    const name = fileName(key, family, `${crypto.randomUUID().slice(0, 8)}.json`);
    const isSaved = solutions.length === 0 ||
      this.#store.write(this.#pathOf(name), { version: VERSION, ...file });
    if (!isSaved && !mayWait) {
      this.#store.remove(this.#pathOf(name));
      return false;
    }
    for (const old of isSaved ? [...files.keys()] : []) {
      if (this.#store.remove(this.#pathOf(old)) || solutions.length > 0) files.delete(old);
    }
    if (solutions.length > 0) this.#enter(name, file);
    if (family) this.#borrowed.delete(family);
    return solutions.length > 0 ? isSaved : files.size === 0;
  }

  /** Drops the files that another copy has replaced, which may hold what that has deleted. */
  #catchUp(key: string): void {
    const files = this.#index.get(key), known = [...files?.keys() ?? []];
    const gone = known.filter((name) => this.#store.text(this.#pathOf(name)) === undefined);
    if (gone.length === 0) return;
    this.#list();
    if (files!.size > known.length) gone.forEach((name) => files!.delete(name));
  }

  #borrowedBy(level: LevelDrawing): Borrowed | undefined {
    const family = this.#index.size > 0 ? familyOf(this.#game, level) : undefined;
    const own = levelKey(level), keys = family ? this.keysIn(family) : [];
    if (!family || keys.every((key) => key === own)) return undefined;
    if (!this.#borrowed.get(family)?.has(own)) {
      const twins = keys.filter((key) => key !== own && this.#isDrawn(key))
        .map((key) => ({ key, fits: this.#game.drawings!.fits(this.boardOf(key), level) }))
        .filter(({ fits }) => fits.length > 0);
      this.#borrowed.set(family, (this.#borrowed.get(family) ?? new Map()).set(own, { twins }));
    }
    return this.#borrowed.get(family)!.get(own);
  }

  #loans(level: LevelDrawing): readonly Loan[] {
    const borrowed = this.#borrowedBy(level);
    if (!borrowed) return [];
    return borrowed.loans ??= borrowed.twins.flatMap(({ key, fits }) =>
      this.madeOn(key).flatMap((there) => {
        const here = carried(this.#game, there.moves, fits, level);
        return here ? [{ key, there, here: { ...there, ...here } }] : [];
      })
    );
  }

  /** A board that was damaged no longer gives the key that it is filed under. */
  #isDrawn(key: string): boolean {
    const drawing: LevelDrawing | undefined = this.boardOf(key);
    return drawing !== undefined && levelKey(drawing) === key;
  }

  /** Puts the family into the names that lack it. A name that cannot be changed does no harm. */
  #sort(): void {
    for (const key of this.#unsorted) {
      const family = this.#isDrawn(key) && familyOf(this.#game, this.boardOf(key));
      this.#unsorted.delete(key);
      if (!family) continue;
      this.#join(family, key);
      const files = this.#filesOf(key);
      for (const [name, file] of [...files].filter(([name]) => !familyIn(name))) {
        const sorted = fileName(key, family, name.slice(key.length + 1));
        if (!this.#store.rename(this.#pathOf(name), this.#pathOf(sorted))) continue;
        files.delete(name);
        files.set(sorted, file);
      }
    }
  }

  #list(): void {
    for (const name of this.#store.list(this.#folder, FILE)) this.#enter(name);
  }

  #enter(name: string, file?: SolutionFile): void {
    const key = name.slice(0, KEY_LENGTH), family = familyIn(name);
    const files = this.#filesOf(key);
    if (files.has(name)) return;
    files.set(name, file);
    if (family) this.#join(family, key);
    else if (this.#game.drawings) this.#unsorted.add(key);
  }

  #join(family: string, key: string): void {
    const keys = this.#families.get(family);
    if (!keys) this.#families.set(family, [key]);
    else if (!keys.includes(key)) keys.push(key);
    this.#borrowed.delete(family);
  }

  #read(key: string): SolutionFile[] {
    const files = this.#index.get(key) ?? new Map<string, SolutionFile>();
    for (const [name, loaded] of files) {
      if (loaded) continue;
      const path = this.#pathOf(name), file = this.#readFile(path);
      if (file) files.set(name, file);
      else files.delete(name);
      // Another copy has taken the file into a newer one, which this loop then goes on to.
      if (!file && !this.#store.fingerprint(path)) this.#list();
    }
    return [...files.values()] as SolutionFile[];
  }

  #readFile(path: string): SolutionFile | undefined {
    const { file, damage } = this.#store.read(path, decode, VERSION) ?? {};
    if (damage) this.#store.salvage(path, { version: VERSION, ...file }, damage);
    return file;
  }

  #filesOf(key: string): Map<string, SolutionFile | undefined> {
    let files = this.#index.get(key);
    if (!files) this.#index.set(key, files = new Map());
    return files;
  }

  #pathOf(name: string): string {
    return `${this.#folder}/${name}`;
  }
}

/** A solution as the drawing with that key has it, and as it is on the level that borrows it. */
interface Loan {
  readonly key: string;
  readonly there: Solution;
  readonly here: Solution;
}

/** The solutions of a level's twins are replayed when they are first wanted. */
interface Borrowed {
  readonly twins: readonly { readonly key: string; readonly fits: readonly Fit[] }[];
  loans?: readonly Loan[];
  all?: readonly Solution[];
}

function keyOfLoan({ key }: Loan): string {
  return key;
}

function familyIn(name: string): string | undefined {
  const end = 2 * KEY_LENGTH + 1;
  return name.indexOf(".", KEY_LENGTH + 1) === end ? name.slice(KEY_LENGTH + 1, end) : undefined;
}

function fileName(key: string, family: string | undefined, rest: string): string {
  return family ? `${key}.${family}.${rest}` : `${key}.${rest}`;
}

/** A title that was read in a wrong encoding gives way when the same solution is imported again. */
function withMendedTitles(stored: Solution, offered?: Solution): Solution {
  const mends = (old = "", text = ""): boolean =>
    /\P{ASCII}/u.test(text) && text !== old &&
    text.replace(/\P{ASCII}/gu, "?") === old.replace(/\P{ASCII}/gu, "?");
  return (["title", "collection"] as const).reduce(
    (solution, field) =>
      mends(stored[field], offered?.[field]) ? { ...solution, [field]: offered![field] } : solution,
    stored,
  );
}

/** Finds a solution that was seen earlier, and that may have been reworded since. */
function latest(seen: Solution, stored: readonly Solution[]): Solution | undefined {
  const alike = stored.find((one) => identityOf(one) === identityOf(seen));
  return alike ?? stored.find((one) => one.origin === seen.origin && isRewordingOf(seen, one));
}

/** An imported copy of the player's own solution, down to its date, is that solution. */
function distinct(solutions: readonly Solution[]): Solution[] {
  const copyOf = (solution: Solution): string => solution.date + identityOf(asImported(solution));
  const copies = new Set(solutions.filter(({ origin }) => origin !== "imported").map(copyOf));
  const rest = solutions.filter((one) => one.origin !== "imported" || !copies.has(copyOf(one)));
  return [...Map.groupBy(rest, identityOf).values()].map(([first]) => first);
}

/** An impossible value costs only the solution that has it, and `damage` then names the value. */
function decode(record: unknown): { file: SolutionFile; damage?: Message } {
  const whole = v.safeParse(SCHEMA, record);
  if (whole.success) return { file: whole.output };
  const error = new v.ValiError(whole.issues), rest = v.parse(LENIENT_SCHEMA, record);
  const solutions = rest.solutions.flatMap((solution) => solution ?? []);
  if (solutions.length === 0) throw error;
  return { file: { ...rest, solutions }, damage: causeOf(error) };
}
