import type { Level } from "../api/mod.ts";

const keys = new WeakMap<Level, string>();

/**
 * Gives sixteen hex digits that stand for a board, whatever its title or file. Stored progress is
 * filed under them, so the recipe must never change.
 */
export function levelKey(level: Level): string {
  let key = keys.get(level);
  if (key) return key;
  const text = [level.variant ?? "", ...level.board].join("\n");
  let low = 0x811c9dc5, high = 0x2545f491;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ low, 0x9e3779b1);
    high ^= high >>> 15;
  }
  key = [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  keys.set(level, key);
  return key;
}
