import type { Game } from "../game.ts";
import { type Message, message } from "../messages.ts";
import { listText, scoresText } from "../play/moves.ts";
import { statistics } from "../play/statistics.ts";
import { clockText } from "../play/stopwatch.ts";
import type { Row } from "../renderer.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { bestSolutions, type Solution } from "../storage/solutions.ts";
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

/** The scores of each best solution, marked where help was used. */
export function bestText(game: Game, solutions: readonly Solution[]): Message {
  const texts = bestSolutions(solutions).map(({ scores, assisted }) => {
    const score = scoresText(game, scores);
    return assisted ? message("metric.assisted", { score }) : score;
  });
  return listText(texts, "score.either");
}
