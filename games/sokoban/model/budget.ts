import type { Search } from "../../../core/api/mod.ts";

type BudgetLimits = Pick<Search, "shouldStop" | "report" | "memoryLimit">;

type Numbers = Uint8Array | Uint16Array | Int32Array | Float64Array;

interface ArrayKind<T> {
  new (length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

const NO_LIMITS: BudgetLimits = { shouldStop: () => false, report() {}, memoryLimit: Infinity };

/** This takes well under a millisecond. */
const WORK_BETWEEN_POLLS = 20_000;
const COPIED_AT_ONCE = 1 << 18;
/** Arrays of fewer bytes are left to the garbage collector. */
const FREED_AT_ONCE = 1 << 16;

/** This unwinds the whole search from wherever it ran out of time or memory. */
export class BudgetExceeded extends Error {
  constructor(readonly status: "timeout" | "memory") {
    super(status);
  }
}

/**
 * A budget accounts for time and memory. Strategies take turns by work done, not by the clock, so a
 * level gets the same solution on every machine.
 */
export class SearchBudget {
  /** One unit is roughly one cell visited. */
  work = 0;
  /** The positions tried are counted for the progress display. */
  positions = 0;
  #bytes = 0;
  #nextPoll = 0;
  #parent?: SearchBudget;
  /** The parent knows of this much work. */
  #settled = 0;
  readonly #limits: BudgetLimits;

  constructor(limits: BudgetLimits = NO_LIMITS) {
    this.#limits = limits;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work < this.#nextPoll) return;
    this.#nextPoll = this.work + WORK_BETWEEN_POLLS;
    this.#settle();
    this.#limits.report(this.positions);
    if (this.#limits.shouldStop()) throw new BudgetExceeded("timeout");
  }

  /** A branch serves a search that may be dropped. What it spends and claims counts here too. */
  branch(): SearchBudget {
    const branch = new SearchBudget();
    branch.#parent = this;
    return branch;
  }

  /** Gives back all the memory of a branch whose search is dropped. */
  close(): void {
    this.#settle();
    this.claim(-this.#bytes);
  }

  #settle(): void {
    if (!this.#parent) return;
    const work = this.work - this.#settled;
    this.#settled = this.work;
    this.#parent.positions += this.positions;
    this.positions = 0;
    this.#parent.spend(work);
  }

  /** Keeps a solution that was found from being lost while it is turned into moves. */
  ignoreDeadline(): void {
    this.#nextPoll = Infinity;
  }

  /** Counts memory that is not a typed array. Call it before allocating. */
  claim(bytes: number): void {
    this.#bytes += bytes;
    this.#parent?.claim(bytes);
    if (this.#bytes > this.#limits.memoryLimit) throw new BudgetExceeded("memory");
  }

  allocate<T extends Numbers>(kind: ArrayKind<T>, length: number): T {
    this.claim(length * kind.BYTES_PER_ELEMENT);
    return new kind(length);
  }

  /** Gives an array's memory back at once, which the garbage collector would do much later. */
  free(array: Numbers): void {
    this.claim(-array.byteLength);
    if (array.byteLength >= FREED_AT_ONCE) (array.buffer as ArrayBuffer).transfer(0);
  }

  /** Gives the array if `length` items fit in it, or else frees it and gives a longer copy. */
  grow<T extends Numbers>(array: T, length: number): T {
    if (length <= array.length) return array;
    const roomy = Math.max(64, Math.ceil(length * 1.5));
    const longer = this.allocate(array.constructor as ArrayKind<T>, roomy);
    for (let at = 0; at < array.length; at += COPIED_AT_ONCE) {
      longer.set(array.subarray(at, at + COPIED_AT_ONCE), at);
      this.spend(Math.min(array.length, COPIED_AT_ONCE) >> 3);
    }
    this.free(array);
    return longer;
  }
}

/** Does work that may run out of its budget, and says whether it got to its end. */
export function withinBudget(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof BudgetExceeded) return false;
    throw error;
  }
}

/** The item with the lowest priority is taken out first. */
export class Heap {
  size = 0;
  #items = new Int32Array();
  #priorities = new Float64Array();
  readonly #budget: SearchBudget;

  constructor(budget: SearchBudget) {
    this.#budget = budget;
  }

  push(item: number, priority: number): void {
    if (this.size === this.#items.length) {
      this.#items = this.#budget.grow(this.#items, this.size + 1);
      this.#priorities = this.#budget.grow(this.#priorities, this.size + 1);
    }
    const items = this.#items, priorities = this.#priorities;
    let at = this.size++;
    for (
      let above = (at - 1) >> 1;
      at > 0 && priorities[above] >= priority;
      above = (at - 1) >> 1
    ) {
      items[at] = items[above];
      priorities[at] = priorities[above];
      at = above;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  pop(): number {
    const items = this.#items, priorities = this.#priorities;
    const top = items[0], size = --this.size, priority = priorities[size];
    let at = 0;
    for (let below = 1; below < size; below = at * 2 + 1) {
      if (below + 1 < size && priorities[below + 1] < priorities[below]) below++;
      if (priorities[below] >= priority) break;
      items[at] = items[below];
      priorities[at] = priorities[below];
      at = below;
    }
    items[at] = items[size];
    priorities[at] = priority;
    return top;
  }
}
