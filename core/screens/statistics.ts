import type { Game } from "../game.ts";
import { type Message, message } from "../messages.ts";
import { listText, metricText } from "../play/moves.ts";
import { statistics } from "../play/statistics.ts";
import { clockText } from "../play/stopwatch.ts";
import type { Row } from "../renderer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { bestBy, bestScores, type Solution } from "../storage/solutions.ts";
import { gameName } from "./names.ts";

/** The statistics page, for the launcher and for `kirako stats`. */
export function statisticsRows(runtime: Runtime): Row[] {
  return statistics(runtime).flatMap(({ game, levels, ms, streak, ...counts }): Row[] => [
    { label: gameName(runtime.translator, game), heading: true },
    { label: message("stats.summary", { ...counts, time: clockText(ms) }) },
    ...(streak > 0 ? [{ label: message("daily.streak", { days: streak }) }] : []),
    ...levels.map(({ title, key, solutions, ms }): Row => ({
      label: title || key,
      badge: solutionBadge(solutions) ?? "started",
      detail: solutions.length
        ? listText([bestText(game, solutions), clockText(ms)])
        : clockText(ms),
    })),
  ]);
}

export function solutionBadge(solutions: readonly Solution[]): Row["badge"] {
  if (solutions.length === 0) return undefined;
  return solutions.every(({ assisted }) => assisted) ? "assisted" : "solved";
}

/** The best score in each metric, marked where help was used. */
export function bestText(game: Game, solutions: readonly Solution[]): Message {
  const parts = Object.entries(bestScores(solutions));
  const helped = parts.map(([metric]) => bestBy(metric, solutions)!.assisted);
  const scores = parts.map(([metric, count]) => metricText(game, metric, count));
  const withHelp = (score: Message): Message => message("metric.assisted", { score });
  return helped.every(Boolean)
    ? withHelp(listText(scores))
    : listText(scores.map((score, index) => helped[index] ? withHelp(score) : score));
}
