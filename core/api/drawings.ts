import type { Level } from "./level.ts";

/** A level as one file draws it. It is one that can be played. */
export type LevelDrawing = Pick<Level, "board" | "variant">;

/** One way to lay a drawing over another. */
export interface Fit {
  /** What each move becomes. One that is not listed stays as it is. */
  readonly moves: Readonly<Record<string, string>>;
  /**
   * Left out where the two play alike from the start, move for move. Otherwise it is given a
   * solution whose moves are already changed, and gives the moves to try in its place, if any.
   */
  adapt?(solution: readonly string[]): readonly string[] | undefined;
}

/**
 * Tells which drawings are one puzzle, so that they share their solutions and their saved game. A
 * solution is replayed before it is shown for another drawing.
 */
export interface Drawings<Puzzle = unknown> {
  /**
   * A text that is equal for drawings that may fit, and seldom for others. It is asked of every
   * level in a collection, so it must be quick. Stored files are named by it, so it must never change.
   */
  family(drawing: LevelDrawing): string;
  /** The ways in which `from` fits on `to`. There are none if they are different puzzles. */
  fits(from: LevelDrawing, to: LevelDrawing): readonly Fit[];
  /** What `Game.start` takes. */
  puzzleOf(drawing: LevelDrawing): Puzzle;
}
