import { playableNeighbour } from "../../levels/level_list.ts";
import { type Message, message, type Text } from "../../messages.ts";
import { dateOf } from "../../play/generated.ts";
import { formatMoves, scoresText } from "../../play/moves.ts";
import { isRecord, parText } from "../../play/records.ts";
import { clockText } from "../../play/stopwatch.ts";
import type { Solution } from "../../storage/solutions.ts";
import type { Session } from "../../session/session.ts";
import type { Translator } from "../../text/translator.ts";
import { gameName, gameText } from "../names.ts";
import type { View } from "../screen.ts";
import { bestText } from "../statistics.ts";
import type { LevelPlay } from "./level_play.ts";

/** A level that has just been won. */
type Win = Pick<LevelPlay, "course" | "node" | "match">;

/** Stores the win, before anything shows it. Gives the solutions from before it. */
export function recordWin(session: Session, { course, node, match }: Win): readonly Solution[] {
  const { progress, translator } = session.runtime;
  const { game, level, history, stopwatch, scores } = match;
  const earlier = progress.solutions(game, level);
  stopwatch.pause();
  if (course.isDraft) return [];
  const { help } = history.here.attempt;
  progress.addSolution(game, level, {
    ...placeOf(translator, { course, node }),
    moves: formatMoves(game, history.moves()),
    scores,
    origin: help === "shown" ? "solver" : help ? "helped" : "own",
    ms: match.attemptMs,
  });
  if (course.source.kind === "daily" && help !== "shown") {
    progress.addDailyWin(game, dateOf(course.source));
  }
  session.memory.bookmark(course, node, true);
  return earlier;
}

/** The names that a solution is stored with. */
export function placeOf(
  translator: Translator,
  { course, node }: Pick<Win, "course" | "node">,
): Pick<Solution, "title" | "collection"> {
  return {
    title: translator.wording(node.level).title ?? "",
    collection: translator.wording(node.section ?? course.collection).title,
  };
}

/** Praise and scores. */
export function winDialog(
  session: Session,
  win: Win,
  earlier: readonly Solution[],
): View["dialog"] {
  const { translator } = session.runtime;
  const praise = gameText(translator, win.course.game, "won") ?? message("won.praise");
  return {
    title: message("won.title"),
    lines: [praise, "", ...report(session, win, earlier)].map((line) => translator.vary(line)),
  };
}

/** How a daily puzzle went, in words that give nothing away. Other levels have no such line. */
export function shareLine(
  { runtime, memory }: Session,
  { course, match }: Win,
): Message | undefined {
  const { source, game } = course;
  if (source.kind !== "daily" || match.history.here.attempt.help === "shown") return undefined;
  return message("daily.share", {
    game: gameName(runtime.translator, game),
    date: dateOf(source),
    difficulty: source.difficulty,
    time: memory.hasClock ? ` ${clockText(match.attemptMs)},` : "",
    help: match.history.helped ? "some" : "none",
  });
}

function report(
  session: Session,
  { course, node, match }: Win,
  earlier: readonly Solution[],
): Text[] {
  const { game, level: { par }, scores, history, attemptMs } = match;
  const result = { scores: scoresText(game, scores), time: clockText(attemptMs) };
  const lines: Text[] = [session.memory.hasClock ? message("won.score", result) : result.scores];

  if (history.helped) lines.push(message("won.assisted"));
  const keepsScore = game.keepsScore !== false;
  if (earlier.length > 0 && keepsScore) {
    const best = { scores: bestText(game, earlier) };
    const isNew = !history.helped && isRecord(scores, earlier);
    lines.push(message(isNew ? "won.record" : "score.best", best));
  }
  if (par && keepsScore) lines.push(parText(game, history.helped ? {} : scores, par));
  if (course.source.kind === "daily") {
    const days = session.runtime.progress.dailyStreak(game);
    const wasShown = history.here.attempt.help === "shown";
    lines.push(wasShown ? message("won.noStreak") : message("daily.streak", { days }));
  }
  const share = shareLine(session, { course, node, match });
  if (share) lines.push("", share);
  const next = playableNeighbour(node, "next");
  if (next?.level.password) lines.push(message("won.password", { password: next.level.password }));
  if (!next && course.nodes.length > 1) lines.push(message("won.last"));
  return lines;
}
