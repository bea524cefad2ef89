import * as v from "valibot";
import type { Message } from "../api/mod.ts";
import { causeOf, COUNT, DURATION, type Store } from "../storage/store.ts";

const VERSION = 2;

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

/** This is enough of a level to write it out when its file has gone. */
export interface SolvedBoard {
  readonly board: readonly string[];
  readonly variant?: string;
}

interface SolutionFile extends SolvedBoard {
  readonly solutions: readonly Solution[];
}

export function isAssisted({ origin, hadHelp }: Solution): boolean {
  return origin === "imported" ? hadHelp === true : origin !== "own";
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

/**
 * This holds one game's solutions. A level has one file as a rule, so that thousands are quick to
 * read. A sound file is never rewritten: a new one takes in those that this copy of the program has
 * read, and only then are they removed. Copies that run at once thus need no lock, and at worst
 * leave two files.
 */
export class Solutions {
  readonly #store: Store;
  readonly #folder: string;
  /** The files are by level key and then by name. Each is read when it is first asked for. */
  readonly #index = new Map<string, Map<string, SolutionFile | undefined>>();

  constructor(store: Store, folder: string) {
    this.#store = store;
    this.#folder = folder;
    this.#list();
  }

  keys(): string[] {
    return [...this.#index.keys()];
  }

  has(key: string): boolean {
    return Boolean(this.#index.get(key)?.size);
  }

  /** The one with the fewest moves comes first. */
  of(key: string): readonly Solution[] {
    const files = this.#read(key);
    if (files.length === 1) return files[0].solutions;
    return distinct(files.flatMap(({ solutions }) => solutions).sort(byMetric("moves")));
  }

  boardOf(key: string): SolvedBoard {
    const files = this.#read(key);
    return files.find(({ variant }) => variant) ?? files[0];
  }

  /** Stores solutions, and gives those that were not there yet. */
  add(key: string, { board, variant }: SolvedBoard, offered: readonly Solution[]): Solution[] {
    const stored = this.of(key), twins = new Map(offered.map((one) => [identityOf(one), one]));
    const known = stored.map((one) => withMendedTitles(one, twins.get(identityOf(one))));
    const all = distinct([...known, ...offered]);
    const old = new Set(known), added = all.filter((solution) => !old.has(solution));
    if (added.length === 0 && known.every((one, at) => one === stored[at])) return added;
    const file = { board, variant, solutions: all.sort(byMetric("moves")) };
    const name = `${key}.${crypto.randomUUID().slice(0, 8)}.json`, files = this.#filesOf(key);
    if (this.#store.write(`${this.#folder}/${name}`, { version: VERSION, ...file })) {
      for (const takenIn of files.keys()) this.#store.remove(`${this.#folder}/${takenIn}`);
      files.clear();
    }
    files.set(name, file);
    return added;
  }

  /** Gives false while some solution of the level is waiting for room on the disk. */
  isStored(key: string): boolean {
    const names = [...this.#index.get(key)?.keys() ?? []];
    return names.every((name) => this.#store.fingerprint(`${this.#folder}/${name}`));
  }

  #list(): void {
    for (const name of this.#store.list(this.#folder, FILE)) {
      const files = this.#filesOf(name.split(".")[0]);
      if (!files.has(name)) files.set(name, undefined);
    }
  }

  #read(key: string): SolutionFile[] {
    const files = this.#index.get(key) ?? new Map<string, SolutionFile>();
    for (const [name, loaded] of files) {
      if (loaded) continue;
      const path = `${this.#folder}/${name}`, file = this.#readFile(path);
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
    if (!this.#index.has(key)) this.#index.set(key, new Map());
    return this.#index.get(key)!;
  }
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
