// What the two generators share. Shared seeds depend on every figure of a recipe that is in use.
import type { Order, Random } from "../../../core/api/mod.ts";

/** A range with both of its ends. */
export type Band = readonly [least: number, most: number];

/** What a level should be like, and how hard to try for it. */
export interface Recipe {
  readonly rating: Band;
  /** Where the fewest pushes should fall: enough to matter, too few to be a chore. */
  readonly pushes: Band;
  /** A room with more positions than this is too loose, and is dropped. */
  readonly positions: number;
  /** The work of one attempt, counted in positions. */
  readonly work: number;
}

/** Hears of a generator's progress, and may cancel it. */
export type Watcher = Pick<Order, "shouldStop" | "report">;

/** How far a figure lies outside a band. */
export function outside(value: number, [least, most]: Band): number {
  return Math.max(0, least - value, value - most);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}

/** A whole number from `least` to `most`, both included. */
export function between(least: number, most: number, random: Random): number {
  return least + random(most - least + 1);
}
