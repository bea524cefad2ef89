import type { WinnablePositions } from "../winnable_positions.ts";

const WON = -1;

/**
 * For each winnable position, how many others every solution from it has to pass, the win apart.
 * That is its depth in the dominator tree of the backward search, so one pass serves all starts.
 * `links` comes from `WinnablePositions.build`.
 */
export function countBottlenecks(
  { size, pushes }: WinnablePositions,
  links: readonly number[],
): Uint16Array {
  // The nearest position that cannot be avoided. It was found earlier, so its number is lower.
  const gate = new Int32Array(size).fill(size);
  for (let changed = true; changed;) {
    changed = false;
    for (let i = 0; i < links.length; i += 2) {
      const before = links[i];
      if (pushes[before] === 0) continue;
      let one = pushes[links[i + 1]] === 0 ? WON : links[i + 1];
      for (let other = gate[before]; other !== size && one !== other;) {
        if (one > other) one = gate[one];
        else other = gate[other];
      }
      if (one !== gate[before]) changed = true;
      gate[before] = one;
    }
  }
  const counts = new Uint16Array(size);
  for (let position = 0; position < size; position++) {
    if (pushes[position] > 0 && gate[position] !== WON) {
      counts[position] = counts[gate[position]] + 1;
    }
  }
  return counts;
}
