import type { Game } from "../game.ts";
import type { Level } from "../level.ts";
import type { Section } from "../levels/sections.ts";
import type { LevelNode } from "../levels/level_list.ts";
import type { Course } from "../play/course.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isScripted } from "../runtime/system.ts";
import type { Bookmark } from "../storage/bookmarks.ts";
import type { Journal } from "../storage/journal.ts";

/** What a session takes from earlier ones and leaves for later ones. Wins are always kept. */
export interface Memory {
  /** Whether the time spent is shown. */
  readonly hasClock: boolean;
  journal(game: Game, level: Level): Journal | undefined;
  bookmarks(): readonly Bookmark[];
  bookmark(course: Course, node: LevelNode, won: boolean): void;
  /** The level to open when none is asked for. */
  startOf(course: Course, section?: Section): LevelNode;
}

/** A script must give the same result every time, and leave the player's place alone. */
const SCRIPTED: Memory = {
  hasClock: false,
  journal: () => undefined,
  bookmarks: () => [],
  bookmark() {},
  startOf: (course, section) => course.firstPlayable(section),
};

export function memoryOf({ system, progress }: Runtime): Memory {
  if (isScripted(system)) return SCRIPTED;
  return {
    hasClock: true,
    journal: (game, level) => progress.journal(game, level),
    bookmarks: () => progress.bookmarks.all(),
    bookmark: (course, node, won) => course.bookmark(node, won),
    startOf: (course, section) => course.resumePoint(section),
  };
}
