import type { Layout } from "./layout.ts";
import type { SearchBudget } from "./budget.ts";

export const ABSENT = -1;

/**
 * Numbers distinct layouts in order of arrival. They are compared in full, never by hash alone,
 * so a search that runs out of positions has a proof.
 */
export class PositionTable {
  count = 0;
  readonly #stride: number;
  #words = new Int32Array();
  /** Open addressing, in pairs: a hash, then its position's number plus one. */
  #slots: Int32Array;
  readonly #budget: SearchBudget;

  /** Holds layouts of the same shape as `sample`. */
  constructor(sample: Layout, budget: SearchBudget) {
    this.#budget = budget;
    this.#slots = budget.allocate(Int32Array, 128);
    this.#stride = sample.bits.length + 1;
  }

  find(layout: Layout): number {
    return this.#slots[this.#slotOf(layout, hashOf(layout)) + 1] - 1;
  }

  /** The layout must be absent. */
  add(layout: Layout): number {
    if (this.count * 4 > this.#slots.length) this.#rehash();
    const { bits } = layout, offset = this.count * this.#stride;
    const hash = hashOf(layout), slot = this.#slotOf(layout, hash);
    const words = this.#words = this.#budget.grow(this.#words, offset + this.#stride);
    for (let i = 0; i < bits.length; i++) words[offset + i] = bits[i];
    words[offset + bits.length] = layout.player;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = this.count + 1;
    return this.count++;
  }

  clear(): void {
    if (this.#slots.length > 4096) {
      this.#budget.free(this.#slots);
      this.#slots = this.#budget.allocate(Int32Array, 1024);
    }
    this.#slots.fill(0);
    this.count = 0;
  }

  load(position: number, into: Layout): void {
    into.load(this.#words, position * this.#stride);
    this.#budget.spend(into.count + this.#stride);
  }

  #slotOf({ bits, player }: Layout, hash: number): number {
    const slots = this.#slots, words = this.#words, stride = this.#stride, mask = slots.length - 2;
    for (let slot = hash & mask;; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === 0) return slot;
      if (slots[slot] !== hash) continue;
      const offset = (slots[slot + 1] - 1) * stride;
      let same = 0;
      while (same < bits.length && words[offset + same] === bits[same]) same++;
      if (same === bits.length && words[offset + same] === player) return slot;
    }
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = this.#budget.allocate(Int32Array, old.length * 2), mask = slots.length - 2;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = old[at] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
      this.#budget.spend(1);
    }
    this.#slots = slots;
    this.#budget.free(old);
  }
}

function hashOf({ bits, player }: Layout): number {
  let hash = Math.imul(player, 0x27d4eb2f);
  for (let i = 0; i < bits.length; i++) {
    hash = Math.imul(hash ^ bits[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
