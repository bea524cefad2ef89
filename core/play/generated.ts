import type { Game } from "../game.ts";
import type { Random } from "../runtime/random.ts";
import { splitSeed } from "../seed.ts";
import type { Source } from "../storage/bookmarks.ts";
import { localDate } from "../storage/calendar.ts";
import type { System } from "../runtime/system.ts";

export const DIFFICULTIES = [1, 2, 3, 4, 5];

export const DEFAULT_DIFFICULTY = 3;

/** Of the daily puzzle, from Monday to Sunday. */
const WEEK = [1, 2, 2, 3, 3, 4, 5];

/** No letters that are mistaken for each other when a seed is read out, and too few vowels to swear. */
const SEED_LETTERS = "bcdfghjkmnpqrstvwxz23456789";
const SEED_LENGTH = 6;

/** Where a generated level comes from. */
export type GeneratedSource = Extract<Source, { seed: string }>;

export function randomSeed(random: Random, series?: string): string {
  const letters = Array.from(
    { length: SEED_LENGTH },
    () => SEED_LETTERS[random(SEED_LETTERS.length)],
  );
  return seedOf(series, letters.join(""));
}

export function dailySource({ now }: System, game: Game): GeneratedSource {
  const date = localDate(now());
  const difficulty = WEEK[(new Date(date).getUTCDay() + 6) % 7];
  return { kind: "daily", seed: seedOf(game.series?.[0], date), difficulty };
}

/** The day of a daily puzzle, as YYYY-MM-DD. */
export function dateOf({ seed }: GeneratedSource): string {
  return splitSeed(seed).code;
}

export function endlessSource(
  { random }: System,
  difficulty: number,
  series: string | undefined,
): GeneratedSource {
  return { kind: "endless", seed: randomSeed(random, series), difficulty };
}

/** Another level of the same kind. After a seed of no series comes the game's default one. */
export function followingSource(
  system: System,
  game: Game,
  { seed, difficulty }: GeneratedSource,
): GeneratedSource {
  return endlessSource(system, difficulty, splitSeed(seed).series ?? game.series?.[0]);
}

function seedOf(series: string | undefined, code: string): string {
  return series === undefined ? code : `${series}_${code}`;
}
