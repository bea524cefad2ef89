import type { Game, Level } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import type { Bookmark } from "../library/bookmarks.ts";
import type { Section } from "../library/collection.ts";
import type { Course, LevelNode } from "../library/course.ts";
import type { LibraryEntry } from "../library/library.ts";
import type { Journal } from "../play/journal.ts";
import type { Solution } from "../solutions/store.ts";
import type { Heard } from "../storage/heard.ts";
import { isScripted } from "../terminal/system.ts";

/** This decides what play takes from earlier runs and leaves for later ones. */
export interface SavingPolicy {
  /** Without a clock no time is shown, and nothing that takes time to show. */
  readonly hasClock: boolean;
  /** A script leaves no trace of what it was told. */
  readonly heard?: Heard;
  journal(game: Game, level: Level): Journal | undefined;
  bookmarks(): readonly Bookmark[];
  bookmark(course: Course, node: LevelNode, won: boolean): void;
  /** This gives nothing if play goes on at a level that is not among these. */
  placeIn(course: Course, section?: Section): LevelNode | undefined;
  collections(game: Game): readonly LibraryEntry[];
  addCollection(course: Course): void;
  addSolution(game: Game, level: Level, solution: Omit<Solution, "date">): void;
}

export const SAVING_NOTHING: SavingPolicy = {
  hasClock: false,
  journal: () => undefined,
  bookmarks: () => [],
  bookmark() {},
  placeIn: (course, section) => course.nodesOf(section).find(({ level }) => !level.problem),
  collections: () => [],
  addCollection() {},
  addSolution() {},
};

export function savingPolicyFor({ system, progress }: Runtime): SavingPolicy {
  const addSolution: SavingPolicy["addSolution"] = (...given) => progress.addSolution(...given);
  // A script must give the same result every time, and leave the player's place alone.
  if (isScripted(system)) return { ...SAVING_NOTHING, addSolution };
  return {
    hasClock: true,
    heard: progress.heard,
    journal: (game, level) => progress.journal(game, level),
    bookmarks: () => progress.bookmarks.all(),
    bookmark: (course, node, won) => progress.bookmarks.put(course.bookmarkAt(node, won)),
    placeIn: (course, section) => course.placeToGoOn(section),
    collections: (game) => progress.library.all(game),
    addCollection({ game, file, asRead }) {
      if (file) progress.library.put(game, file, asRead);
    },
    addSolution,
  };
}

/** This throws the first level's problem if none can be played. */
export function startOf(saving: SavingPolicy, course: Course, section?: Section): LevelNode {
  return saving.placeIn(course, section) ?? course.nextUnsolved(section) ??
    course.firstPlayable(section);
}
