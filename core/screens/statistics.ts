import type { Game } from "../game.ts";
import { type Message, message, type Text } from "../messages.ts";
import { type LevelName, levelNames } from "../play/level_names.ts";
import { listText, scoresText } from "../play/moves.ts";
import { statistics } from "../play/statistics.ts";
import { clockText } from "../play/stopwatch.ts";
import type { Row } from "../renderer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { LevelRecord } from "../storage/progress.ts";
import { bestSolutions, isAssisted, type Solution } from "../storage/solutions.ts";
import { gameName } from "./names.ts";

/** The statistics page, for the launcher and for `kirako stats`. */
export async function statisticsRows(runtime: Runtime): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const { game, levels, ms, streak, ...counts } of statistics(runtime)) {
    const names = levels.length > 0
      ? await levelNames(runtime, game)
      : new Map<string, LevelName>();
    const rank = ({ key, solutions }: LevelRecord): number =>
      (solutions.length > 0 ? 0 : 2 * names.size + 1) + (names.get(key)?.rank ?? names.size);
    rows.push([
      { label: gameName(runtime.translator, game), heading: true },
      { label: message("stats.summary", { ...counts, time: clockText(ms) }) },
      ...(streak > 0 ? [{ label: message("daily.streak", { days: streak }) }] : []),
      ...levels.toSorted((a, b) => rank(a) - rank(b)).map(({ title, key, solutions, ms }): Row => ({
        label: nameText(names.get(key)) ?? (title || message("stats.unnamed")),
        badge: solutionBadge(solutions) ?? "started",
        detail: solutions.length
          ? listText([bestText(game, solutions), clockText(ms)])
          : clockText(ms),
      })),
    ]);
  }
  return rows.flat();
}

function nameText(name: LevelName | undefined): Text | undefined {
  if (!name) return undefined;
  const { collection, number, title } = name;
  if (collection === title) return title;
  return listText([collection, title || message("level.untitled", { number })]);
}

export function solutionBadge(solutions: readonly Solution[]): Row["badge"] {
  if (solutions.length === 0) return undefined;
  return solutions.every(isAssisted) ? "assisted" : "solved";
}

/** The scores of each best solution, marked where help was used. */
export function bestText(game: Game, solutions: readonly Solution[]): Message {
  const texts = bestSolutions(solutions).map(({ scores, origin }) => {
    const score = scoresText(game, scores);
    if (origin === "imported") return message("metric.imported", { score });
    return origin === "own" ? score : message("metric.assisted", { score });
  });
  return listText(texts, "score.either");
}
