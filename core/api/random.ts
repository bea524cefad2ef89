/** Gives the next whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/**
 * Numbers that repeat for a seed on every machine.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(seededRandom("paprika")(1000), seededRandom("paprika")(1000));
 * ```
 */
export function seededRandom(seed: string): Random {
  let counter = 0;
  for (let i = 0; i < seed.length; i++) counter = scramble(counter + seed.charCodeAt(i));
  return (below) => {
    counter = (counter + 0x9e3779b9) | 0;
    return Math.floor((scramble(counter) / 2 ** 32) * below);
  };
}

/** A copy of the items in random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const other = random(i + 1);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}

// Shared seeds depend on these constants: they must never change.
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/**
 * The two parts of a seed. `pyramid_k7mq2x` is of the series `pyramid`. A seed without an
 * underscore names no series, and stands for the first of `Game.series`.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(splitSeed("rooms_k7mq2x"), { series: "rooms", code: "k7mq2x" });
 * assertEquals(splitSeed("k7mq2x"), { code: "k7mq2x" });
 * ```
 */
export function splitSeed(seed: string): { series?: string; code: string } {
  const at = seed.indexOf("_");
  return at < 0 ? { code: seed } : { series: seed.slice(0, at), code: seed.slice(at + 1) };
}
