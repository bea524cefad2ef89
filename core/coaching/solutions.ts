import type { Game } from "../game.ts";
import type { Level } from "../level.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** The solutions that spare a search: those in the level's file, and the player's own. */
export function solutionsFor({ progress }: Runtime, game: Game, level: Level): string[] {
  return [...level.solutions ?? [], ...progress.solutions(game, level)].map(({ moves }) => moves);
}
