import type { Random } from "../runtime/random.ts";
import type { Source } from "../storage/bookmarks.ts";
import { localDate } from "../storage/calendar.ts";
import type { System } from "../runtime/system.ts";

export const DIFFICULTIES = [1, 2, 3, 4, 5];

/** Also that of the daily puzzle, which must be the same for everyone. */
export const DEFAULT_DIFFICULTY = 3;

/** No letters that are mistaken for each other when a seed is read out, and too few vowels to swear. */
const SEED_LETTERS = "bcdfghjkmnpqrstvwxz23456789";
const SEED_LENGTH = 6;

/** Where a generated level comes from. */
export type GeneratedSource = Extract<Source, { seed: string }>;

export function randomSeed(random: Random): string {
  return Array.from({ length: SEED_LENGTH }, () => SEED_LETTERS[random(SEED_LETTERS.length)]).join(
    "",
  );
}

export function dailySource({ now }: System): GeneratedSource {
  return { kind: "daily", seed: localDate(now()), difficulty: DEFAULT_DIFFICULTY };
}

export function endlessSource({ random }: System, difficulty: number): GeneratedSource {
  return { kind: "endless", seed: randomSeed(random), difficulty };
}
