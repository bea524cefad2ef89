import { WALL } from "./maze.ts";
import type { SearchBudget } from "./budget.ts";

const OBJECT_BYTES = 200;

/** For each cell, a row of bits: the jobs that a box there could do. */
export class JobTable {
  readonly #words: number;
  readonly rows: Int32Array;
  readonly #cells: number;
  readonly #budget: SearchBudget;

  constructor(cells: number, jobs: number, budget: SearchBudget) {
    this.#cells = cells;
    this.#budget = budget;
    this.#words = (jobs + 31) >> 5;
    budget.claim(OBJECT_BYTES);
    this.rows = budget.allocate(Int32Array, cells * this.#words);
  }

  open(job: number, isOpenTo: (cell: number) => boolean): void {
    for (let cell = 1; cell < this.#cells; cell++) {
      if (isOpenTo(cell)) this.rows[cell * this.#words + (job >> 5)] |= 1 << job;
    }
    this.#budget.spend(this.#cells >> 2);
  }
}

/** Gives as many boxes as possible a job of their own, by augmenting paths. */
export class BipartiteMatching {
  /** The boxes that were added and found no job. */
  unmatched = 0;
  #rows: Int32Array = new Int32Array();
  readonly #boxOf: Int32Array;
  readonly #offered: Int32Array;
  readonly #vacant: Int32Array;
  readonly #untried: Int32Array;
  readonly #jobs: number;
  readonly #budget: SearchBudget;

  constructor(jobs: number, budget: SearchBudget) {
    this.#jobs = jobs;
    this.#budget = budget;
    this.#boxOf = new Int32Array(jobs);
    [this.#offered, this.#vacant, this.#untried] = [0, 1, 2].map(() =>
      new Int32Array((jobs + 31) >> 5)
    );
  }

  reset({ rows }: JobTable): void {
    this.#rows = rows;
    this.unmatched = 0;
    for (let i = 0; i < this.#vacant.length; i++) this.#offered[i] = this.#vacant[i] = -1;
    for (let job = 0; job < this.#jobs; job++) this.#boxOf[job] = WALL;
    this.#budget.spend(this.#jobs);
  }

  /** Leaves a job out of the matching. Call it before adding any box. */
  withdraw(job: number): void {
    this.#offered[job >> 5] = this.#vacant[job >> 5] &= ~(1 << job);
  }

  add(box: number): void {
    for (let i = 0; i < this.#untried.length; i++) this.#untried[i] = this.#offered[i];
    if (!this.#augment(box)) this.unmatched++;
  }

  /** From now on, a job also counts as vacant if its box could take another. Add no more boxes. */
  vacateReplaceable(): void {
    const boxOf = this.#boxOf, vacant = this.#vacant;
    for (let changed = true; changed;) {
      changed = false;
      for (let job = this.#jobs - 1; job >= 0; job--) {
        if (boxOf[job] === WALL || !this.hasVacancyFor(boxOf[job])) continue;
        boxOf[job] = WALL;
        vacant[job >> 5] |= 1 << job;
        changed = true;
      }
      this.#budget.spend(this.#jobs >> 1);
    }
  }

  /** After an `add` that found no job: the jobs that it could reach, and the boxes that hold them. */
  contested(): { jobs: number[]; boxes: number[] } {
    const tried = (job: number): number => ~this.#untried[job >> 5] & this.#offered[job >> 5];
    const jobs = [...this.#boxOf.keys()].filter((job) => tried(job) & (1 << job));
    return { jobs, boxes: jobs.map((job) => this.#boxOf[job]) };
  }

  isVacant(job: number): boolean {
    return (this.#vacant[job >> 5] & (1 << job)) !== 0;
  }

  hasVacancyFor(box: number): boolean {
    const rows = this.#rows, vacant = this.#vacant, words = vacant.length;
    for (let i = 0; i < words; i++) if (rows[box * words + i] & vacant[i]) return true;
    return false;
  }

  #augment(box: number): boolean {
    const rows = this.#rows, boxOf = this.#boxOf, vacant = this.#vacant, untried = this.#untried;
    const words = vacant.length;
    for (let i = words - 1; i >= 0; i--) {
      const open = rows[box * words + i] & vacant[i];
      if (open === 0) continue;
      const job = i * 32 + 31 - Math.clz32(open);
      vacant[i] ^= 1 << job;
      boxOf[job] = box;
      return true;
    }
    for (let i = 0; i < words; i++) {
      for (let open; (open = rows[box * words + i] & untried[i]) !== 0;) {
        const job = i * 32 + 31 - Math.clz32(open);
        untried[i] ^= 1 << job;
        this.#budget.spend(1);
        if (!this.#augment(boxOf[job])) continue;
        boxOf[job] = box;
        return true;
      }
    }
    return false;
  }
}
