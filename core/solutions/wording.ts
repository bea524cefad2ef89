// A solution remembers the names and notes that it has had. It is thus still recognised by the file
// that it came from, by an older export, and by another copy of the program that has it on screen.
import { levelKey } from "../storage/level_key.ts";

/** The player can change this much of a solution. */
export interface Wording {
  readonly name?: string;
  readonly notes?: string;
}

interface Worded extends Wording {
  readonly moves: string;
  readonly author?: string;
  /** This has a hash of each earlier wording, the oldest first. */
  readonly formerly?: string;
}

/** Changes the fields that the wording has, also those that it has as `undefined`. */
export function reworded<T extends Worded>(solution: T, wording: Wording): T {
  return { ...solution, ...wording, formerly: historyOf(solution) };
}

/** Gives the wording that takes back a change which was made to the solution. */
export function opposite(change: Wording, solution: Worded): Wording {
  return Object.fromEntries(
    Object.keys(change).map((field) => [field, solution[field as keyof Wording]]),
  );
}

/** Tells whether `later` was made from `earlier` by rewording it, once or more. */
export function isRewordingOf(earlier: Worded, later: Worded): boolean {
  return later.formerly !== undefined && later.moves === earlier.moves &&
    later.author === earlier.author && later.formerly.startsWith(historyOf(earlier));
}

function historyOf({ name = "", notes = "", formerly = "" }: Worded): string {
  return formerly + levelKey({ board: [name, notes] }).slice(0, 8);
}
