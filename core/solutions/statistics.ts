import { type Game, message, type Row } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { clockText, listText } from "../language/phrases.ts";
import { gameName } from "../library/names.ts";
import { showTable } from "../session/dialogs.ts";
import type { Session } from "../session/session.ts";
import type { LevelRecord } from "../storage/progress.ts";
import { distinctNames, placeIn, placesOf } from "./places.ts";
import { bestText, solutionBadge } from "./scores.ts";
import { isAssisted } from "./store.ts";

interface GameStatistics {
  readonly game: Game;
  readonly solved: number;
  /** This many levels were solved, but never without help. */
  readonly assisted: number;
  /** This many levels were begun and not solved. */
  readonly started: number;
  readonly ms: number;
  readonly streak: number;
  /** Solved levels come first, and each group is in the natural order of titles. */
  readonly levels: readonly LevelRecord[];
}

export function statistics({ registry, progress }: Runtime): GameStatistics[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return registry.loadedGames().map((game) => {
    const levels = progress.puzzleRecords(game).sort((a, b) =>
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

export async function statisticsRows(runtime: Runtime): Promise<Row[]> {
  const rows: Row[][] = [];
  await runtime.registry.loadGames();
  for (const { game, levels, ms, streak, ...counts } of statistics(runtime)) {
    const known = levels.length > 0 ? await placesOf(runtime, game) : undefined;
    const placed = levels.map((level) => ({
      level,
      place: placeIn(known!.get(level.key), level.solutions[0]?.collection),
    })).sort((a, b) =>
      Math.sign(b.level.solutions.length) - Math.sign(a.level.solutions.length) ||
      (a.place?.rank ?? Number.MAX_VALUE) - (b.place?.rank ?? Number.MAX_VALUE)
    );
    const names = distinctNames(placed.flatMap(({ place }) => place ?? []));
    rows.push([
      { label: gameName(runtime.translator, game), heading: true },
      { label: message("stats.summary", { ...counts, time: clockText(ms) }) },
      ...(streak > 0 ? [{ label: message("daily.streak", { days: streak }) }] : []),
      ...placed.map(({ level: { title, solutions, ms }, place }): Row => ({
        label: place ? names.get(place)! : title || message("stats.unnamed"),
        badge: solutionBadge(solutions) ?? "started",
        detail: solutions.length
          ? listText([bestText(game, solutions, solutionBadge(solutions)), clockText(ms)])
          : clockText(ms),
      })),
    ]);
  }
  return rows.flat();
}

export async function showStatistics(session: Session): Promise<void> {
  const page = { screen: "statistics", title: [message("launcher.statistics")] };
  showTable(session, page, await statisticsRows(session.runtime));
}
