import * as v from "valibot";
import { COUNT, DURATION } from "./json_records.ts";
import type { Store } from "./store.ts";

const FILE = /^[0-9a-f]{16}\..*json$/;

const SCORE = v.pipe(
  v.number(),
  v.minValue(Number.MIN_SAFE_INTEGER),
  v.maxValue(Number.MAX_SAFE_INTEGER),
);

const SCHEMA = v.object({
  title: v.string(),
  board: v.array(v.string()),
  variant: v.optional(v.string()),
  /** In the game's text form. */
  moves: v.string(),
  scores: v.objectWithRest({ moves: COUNT }, SCORE),
  assisted: v.boolean(),
  ms: DURATION,
  date: v.string(),
  /** It came from a file, and is not the player's own. */
  imported: v.optional(
    v.object({ name: v.string(), author: v.optional(v.string()), notes: v.optional(v.string()) }),
  ),
});

export type Solution = Omit<v.InferOutput<typeof SCHEMA>, "scores"> & {
  scores: Record<string, number>;
};

/** The best by one metric. Ties go to the other metrics, then to the player's own, the unassisted and the older. */
export function bestBy(metric: string, solutions: readonly Solution[]): Solution | undefined {
  const total = ({ scores }: Solution): number => Object.values(scores).reduce((a, b) => a + b);
  return solutions.filter(({ scores }) => metric in scores).sort((a, b) =>
    a.scores[metric] - b.scores[metric] || total(a) - total(b) ||
    Number(!!a.imported) - Number(!!b.imported) || Number(a.assisted) - Number(b.assisted) ||
    a.date.localeCompare(b.date)
  )[0];
}

/** The solutions that are the best by some metric, the one with the fewest moves first. */
export function bestSolutions(solutions: readonly Solution[]): Solution[] {
  const metrics = new Set(solutions.flatMap(({ scores }) => Object.keys(scores)));
  return [...new Set([...metrics].map((metric) => bestBy(metric, solutions)!))];
}

/** The scores of the solution with the fewest moves; empty if there is none. */
export function bestScores(solutions: readonly Solution[]): Record<string, number> {
  return bestBy("moves", solutions)?.scores ?? {};
}

/**
 * One game's best solutions. Each has a file of its own that is never rewritten, so copies of the
 * program that run at once need no lock, and damage to one file costs one solution.
 */
export class Solutions {
  readonly #store: Store;
  readonly #folder: string;
  /** By level key, then by file name. A file is read when it is first asked for. */
  readonly #index = new Map<string, Map<string, Solution | undefined>>();

  constructor(store: Store, folder: string) {
    this.#store = store;
    this.#folder = folder;
    for (const name of store.list(folder, FILE)) {
      this.#filesOf(name.split(".")[0]).set(name, undefined);
    }
  }

  keys(): string[] {
    return [...this.#index.keys()];
  }

  has(key: string): boolean {
    return Boolean(this.#index.get(key)?.size);
  }

  of(key: string): Solution[] {
    const files = this.#index.get(key) ?? new Map<string, Solution>();
    for (const [name, loaded] of files) {
      const solution = loaded ??
        this.#store.read(`${this.#folder}/${name}`, (record) => v.parse(SCHEMA, record));
      if (solution) files.set(name, solution);
      else files.delete(name);
    }
    return [...files.values()] as Solution[];
  }

  /**
   * Keeps the best in each metric, the player's own best, and their best without help, so that
   * neither help nor an import erases a record. Gives those of the new ones that it kept.
   */
  add(key: string, ...solutions: Solution[]): Solution[] {
    const all = [...this.of(key), ...solutions], own = all.filter(({ imported }) => !imported);
    const kept = new Set<Solution | undefined>(
      [all, own, own.filter(({ assisted }) => !assisted)].flatMap(bestSolutions),
    );
    const added = solutions.filter((solution) => kept.has(solution)), files = this.#filesOf(key);
    const written = added.map((solution) => {
      const name = `${key}.${crypto.randomUUID().slice(0, 8)}.json`;
      files.set(name, solution);
      return this.#store.write(`${this.#folder}/${name}`, solution);
    });
    // The beaten ones stay until the new ones are safe on the disk.
    if (written.length === 0 || written.includes(false)) return added;
    for (const [beaten, old] of files) {
      if (kept.has(old)) continue;
      this.#store.remove(`${this.#folder}/${beaten}`);
      files.delete(beaten);
    }
    return added;
  }

  #filesOf(key: string): Map<string, Solution | undefined> {
    if (!this.#index.has(key)) this.#index.set(key, new Map());
    return this.#index.get(key)!;
  }
}
