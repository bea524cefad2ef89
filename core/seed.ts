/**
 * The two parts of a seed. `pyramid_k7mq2x` is of the series `pyramid`. A seed without an
 * underscore is of no series, and stands for the level that release 1.0.0 made of it.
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
