// Shared seeds depend on every figure of a recipe that is in use.
import type { Order, Random } from "../../../core/api/mod.ts";

export type Band = readonly [least: number, most: number];

export interface Recipe {
  readonly rating: Band;
  /** The fewest pushes should be enough to matter, and too few to be a chore. */
  readonly pushes: Band;
  /** A room with more positions than this is too loose, and is dropped. */
  readonly positions: number;
  /** The work of one attempt is counted in positions. */
  readonly work: number;
}

export type Watcher = Pick<Order, "shouldStop" | "report">;

/** Tells how far a figure lies outside a band. */
export function outside(value: number, [least, most]: Band): number {
  return Math.max(0, least - value, value - most);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}

/** Both ends are included. */
export function between(least: number, most: number, random: Random): number {
  return least + random(most - least + 1);
}
