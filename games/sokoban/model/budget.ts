import type { Search } from "../../../core/mod.ts";

/** Unwinds the whole search from wherever it ran out of time or memory. */
export class BudgetExceeded extends Error {
  constructor(readonly status: "timeout" | "memory") {
    super(status);
  }
}

type Numbers = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** Well under a millisecond of work. */
const WORK_BETWEEN_POLLS = 20_000;
const COPIED_AT_ONCE = 1 << 18;

/**
 * Accounts for time and memory. Strategies take turns by work done, not by the clock, so a level
 * gets the same solution on every machine.
 */
export class SearchBudget {
  /** One unit is roughly one cell visited. */
  work = 0;
  /** Positions tried, for the progress display. */
  positions = 0;
  #bytes = 0;
  #nextPoll = 0;
  readonly #search: Search;

  constructor(search: Search) {
    this.#search = search;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work < this.#nextPoll) return;
    this.#nextPoll = this.work + WORK_BETWEEN_POLLS;
    this.#search.report(this.positions);
    if (this.#search.shouldStop()) throw new BudgetExceeded("timeout");
  }

  /** For after a solution is found, so that it is not lost while it is turned into moves. */
  ignoreDeadline(): void {
    this.#nextPoll = Infinity;
  }

  /** To be called before allocating anything that grows with the search. */
  claim(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > this.#search.memoryLimit) throw new BudgetExceeded("memory");
  }

  release(bytes: number): void {
    this.#bytes -= bytes;
  }

  /** The array itself if it has room for `length` items, or else a longer copy. */
  grow<T extends Numbers>(array: T, length: number): T {
    if (length <= array.length) return array;
    const roomy = Math.max(64, Math.ceil(length * 1.5));
    this.claim(roomy * array.BYTES_PER_ELEMENT);
    const longer = new (array.constructor as new (length: number) => T)(roomy);
    for (let at = 0; at < array.length; at += COPIED_AT_ONCE) {
      longer.set(array.subarray(at, at + COPIED_AT_ONCE), at);
      this.spend(Math.min(array.length, COPIED_AT_ONCE) >> 3);
    }
    this.release(array.byteLength);
    return longer;
  }
}
