import type { LevelFile } from "../../core/api/mod.ts";

/** The puzzle that is played when it lies in the current folder. */
export const PUZZLE_FILE = "feladvany.txt";

/** A test checks every board in these, so that no start of the game has to. */
export const bundledFiles = new WeakSet<LevelFile>();
