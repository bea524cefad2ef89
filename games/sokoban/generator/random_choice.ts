import type { Random } from "../../../core/api/mod.ts";

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}

/** A whole number from `least` to `most`, both included. */
export function between(least: number, most: number, random: Random): number {
  return least + random(most - least + 1);
}
