import type { Game } from "../game.ts";
import { type Message, message } from "../messages.ts";
import { localDate } from "../storage/calendar.ts";
import { bestBy, type Solution } from "../storage/solutions.ts";
import { type Scores, scoresText } from "./moves.ts";

/** Whether the scores beat every earlier solution in some metric. */
export function isRecord(scores: Scores, earlier: readonly Solution[]): boolean {
  return Object.entries(scores).some(([metric, score]) =>
    score < (bestBy(metric, earlier)?.scores[metric] ?? -Infinity)
  );
}

/** Where a solution came from, with its name and its author. */
export function solutionName({ origin, name, author }: Solution): Message {
  const source = message(`origin.${origin}`);
  const named = name ? message("solutions.named", { source, name }) : source;
  return author ? message("solutions.by", { solution: named, author }) : named;
}

/** The day of a solution, in the player's time zone. */
export function dayOf({ date }: Solution): string {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : localDate(time);
}

/** Says whether the scores make par and, if only some do, which. */
export function parText(game: Game, scores: Scores, par: Scores): Message {
  const metrics = Object.keys(par);
  const met = metrics.filter((metric) => scores[metric] <= par[metric]);
  const params = { scores: scoresText(game, par) };
  if (met.length === 0) return message("score.par", params);
  if (met.length === metrics.length) return message("won.par", params);
  const made = Object.fromEntries(met.map((metric) => [metric, scores[metric]]));
  return message("won.parInPart", { ...params, made: scoresText(game, made) });
}
