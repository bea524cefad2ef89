import type { SearchBudget } from "../model/budget.ts";

/** Numbers by a hash of two words. Two keys that collide cost a chance, since results are replayed. */
export class HashIndex {
  /** In threes: both words, and the number plus one. */
  #slots: Int32Array;
  #mask = 1023;
  #count = 0;
  readonly #budget: SearchBudget;

  constructor(budget: SearchBudget) {
    this.#budget = budget;
    this.#slots = budget.allocate(Int32Array, 3 * 1024);
  }

  /** -1 for a key that was never set. */
  get(low: number, high: number): number {
    return this.#slots[this.#find(low, high) + 2] - 1;
  }

  set(low: number, high: number, value: number): void {
    if (this.#count * 2 > this.#mask) this.#grow();
    const slots = this.#slots, slot = this.#find(low, high);
    if (slots[slot + 2] === 0) this.#count++;
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = value + 1;
  }

  clear(): void {
    this.#slots.fill(0);
    this.#count = 0;
  }

  #find(low: number, high: number): number {
    const slots = this.#slots, mask = this.#mask;
    for (let at = low & mask;; at = (at + 1) & mask) {
      const slot = at * 3;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = this.#budget.allocate(Int32Array, old.length * 2);
    this.#mask = this.#mask * 2 + 1;
    this.#count = 0;
    for (let slot = 0; slot < old.length; slot += 3) {
      if (old[slot + 2] !== 0) this.set(old[slot], old[slot + 1], old[slot + 2] - 1);
    }
    this.#budget.free(old);
  }
}
