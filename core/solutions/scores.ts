import { type Game, type Message, message, type Row, type Text } from "../api/mod.ts";
import { folded, listText } from "../language/phrases.ts";
import type { Translator } from "../language/translator.ts";
import { type Scores, scoresText } from "../play/moves.ts";
import { localDate } from "../storage/progress.ts";
import { bestBy, bestSolutions, isAssisted, type Solution } from "./store.ts";

/** A record beats every earlier solution in some metric. */
export function isRecord(scores: Scores, earlier: readonly Solution[]): boolean {
  return Object.entries(scores).some(([metric, score]) =>
    score < (bestBy(metric, earlier)?.scores[metric] ?? -Infinity)
  );
}

export function solutionName({ origin, name, author }: Solution): Message {
  const source = message(`origin.${origin}`);
  const named = name ? message("solutions.named", { source, name }) : source;
  return author ? message("solutions.by", { solution: named, author }) : named;
}

/** The result reads like "pushes". */
export function metricName(translator: Translator, game: Game, metric: string): Text {
  const key = `${metric === "moves" ? "" : `${game.id}.`}metric.${metric}.name`;
  return translator.has(key) ? { key } : metric;
}

/** Picks the metric that was typed, by its id or by its name. */
export function typedMetric(
  translator: Translator,
  game: Game,
  metrics: readonly string[],
  typed: string,
): string | undefined {
  const nameOf = (metric: string): string =>
    translator.translate(metricName(translator, game, metric));
  return metrics.find((metric) => [metric, nameOf(metric)].map(folded).includes(folded(typed)));
}

/** The result reads like 97/32. */
export function shortScores(scores: Scores): string {
  return Object.values(scores).join("/");
}

/** The day is that of the player's time zone. */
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

export function solutionBadge(solutions: readonly Solution[]): Row["badge"] {
  if (solutions.length === 0) return undefined;
  return solutions.every(isAssisted) ? "assisted" : "solved";
}

/** Words the scores of each best solution. Help is mentioned once, and not if a badge has told of it. */
export function bestText(game: Game, solutions: readonly Solution[], badge?: Row["badge"]): Text {
  const best = bestSolutions(solutions);
  const isAllHelped = best.every(({ origin }) => origin !== "own" && origin !== "imported");
  const helped = (score: Text, count: number): Text =>
    badge === "assisted" ? score : message("metric.assisted", { score, count });
  const texts = best.map(({ scores, origin }) => {
    const score = scoresText(game, scores);
    if (origin === "imported") return message("metric.imported", { score });
    return origin === "own" || isAllHelped ? score : helped(score, 1);
  });
  const either = listText(texts, "score.either");
  return isAllHelped ? helped(either, best.length) : either;
}
