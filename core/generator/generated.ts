import { type Game, message, type Random, splitSeed } from "../api/mod.ts";
import type { CourseSource } from "../library/bookmarks.ts";
import { Course } from "../library/course.ts";
import { defineJob } from "../search/jobs.ts";
import type { Session } from "../session/session.ts";
import { localDate } from "../storage/progress.ts";
import type { System } from "../terminal/system.ts";

export const DIFFICULTIES = [1, 2, 3, 4, 5];

export const DEFAULT_DIFFICULTY = 3;

/** These run from Monday to Sunday. */
const DAILY_DIFFICULTIES = [1, 2, 2, 3, 3, 4, 5];

/** These are not mistaken for each other when a seed is read out, and without vowels none swears. */
const SEED_LETTERS = "bcdfghjkmnpqrstvwxz23456789";
const SEED_LENGTH = 6;

export type GeneratedSource = Extract<CourseSource, { seed: string }>;

export function randomSeed(random: Random, series?: string): string {
  const letters = Array.from(
    { length: SEED_LENGTH },
    () => SEED_LETTERS[random(SEED_LETTERS.length)],
  );
  return seedOf(series, letters.join(""));
}

export function dailySource({ now }: System, game: Game): GeneratedSource {
  const date = localDate(now());
  const difficulty = DAILY_DIFFICULTIES[(new Date(date).getUTCDay() + 6) % 7];
  return { kind: "daily", seed: seedOf(game.series?.[0], date), difficulty };
}

/** The code of a daily puzzle's seed is its day, as YYYY-MM-DD. */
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

/** Orders another level of the same series and difficulty. */
export function followingSource(
  system: System,
  game: Game,
  { seed, difficulty }: GeneratedSource,
): GeneratedSource {
  return endlessSource(system, difficulty, splitSeed(seed).series ?? game.series?.[0]);
}

export function seedOf(series: string | undefined, code: string): string {
  return series === undefined ? code : `${series}_${code}`;
}

/** Lists the values that `--board` or `--pieces` has in some games. */
export function seriesWords(games: readonly Game[], flag: "board" | "pieces"): string[] {
  const options = games.flatMap(({ seriesOptions = {} }) => Object.values(seriesOptions));
  return [...new Set(options.flatMap((words) => words[flag] ?? []))];
}

/** Makes the text of one level. Its progress is the share of the work that is done. */
export const generateJob = defineJob<{ seed: string; difficulty: number }, string>({
  name: "generate",
  perform: (game, { seed, difficulty }, { shouldStop, report }) =>
    game.generate!({ seed, difficulty, shouldStop, report }),
  status: (share) => message("search.generating", { percent: Math.floor(share * 100) }),
});

/** Makes a level while the player waits, and hands it over unless they cancel. */
export function generateCourse(
  session: Session,
  game: Game,
  source: GeneratedSource,
  use: (course: Course) => void,
): void {
  const { seed, difficulty } = source;
  session.start(async (task) => {
    const text = await task.run(game, generateJob({ seed, difficulty }));
    if (text !== undefined) use(await Course.ofText(session.runtime, game, source, text));
  });
}
