import type { Game } from "../game.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { LevelRecord } from "../storage/progress.ts";
import { isAssisted } from "../storage/solutions.ts";

/** How the player has done in one game. */
export interface GameStatistics {
  readonly game: Game;
  readonly solved: number;
  /** Solved, but never without help. */
  readonly assisted: number;
  /** Begun and not solved. */
  readonly started: number;
  readonly ms: number;
  readonly streak: number;
  /** Solved levels first, then in natural order of title. */
  readonly levels: readonly LevelRecord[];
}

export function statistics({ registry, progress }: Runtime): GameStatistics[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return registry.games.map((game) => {
    const levels = progress.records(game).sort((a, b) =>
      Math.sign(b.solutions.length) - Math.sign(a.solutions.length) ||
      collator.compare(a.title, b.title)
    );
    const solved = levels.filter(({ solutions }) => solutions.length > 0);
    return {
      game,
      solved: solved.length,
      assisted: solved.filter(({ solutions }) => solutions.every(isAssisted)).length,
      started: levels.length - solved.length,
      ms: levels.reduce((sum, { ms }) => sum + ms, 0),
      streak: progress.dailyStreak(game),
      levels,
    };
  });
}
