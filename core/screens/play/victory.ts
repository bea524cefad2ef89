import { playableNeighbour } from "../../levels/level_list.ts";
import { message, type Text } from "../../messages.ts";
import { formatMoves, scoresText } from "../../play/moves.ts";
import { isRecord, parText } from "../../play/records.ts";
import { clockText } from "../../play/stopwatch.ts";
import type { Solution } from "../../storage/solutions.ts";
import { gameText } from "../names.ts";
import { keyHint, type Screen, type View, wordOf } from "../screen.ts";
import { bestText } from "../statistics.ts";
import { goToNeighbour } from "./navigation.ts";
import type { PlayScreen } from "./play_screen.ts";

/** Stores the win, before anything shows it. Gives the best solutions from before it. */
export function recordWin({ session, course, node, match }: PlayScreen): Solution[] {
  const { progress, translator } = session.runtime;
  const { game, level, history, stopwatch, scores } = match;
  const earlier = progress.solutions(game, level);
  stopwatch.pause();
  progress.addSolution(game, level, {
    title: translator.wording(level).title ?? "",
    moves: formatMoves(game, history.moves()),
    scores,
    assisted: history.helped,
    ms: stopwatch.ms,
  });
  if (course.source.kind === "daily") progress.addDailyWin(game, course.source.seed);
  if (!session.isScripted) course.bookmark(node, true);
  return earlier;
}

/** Praises the player, and leads on: to the next level, to the menu or out of the program. */
export function celebrate(play: PlayScreen, earlier: readonly Solution[]): void {
  const { session, course, node } = play;
  const { translator } = session.runtime;
  const praise = gameText(translator, course.game, "won") ?? message("won.praise");
  const dialog = {
    title: message("won.title"),
    lines: [praise, "", ...report(play, earlier)].map((line) => translator.vary(line)),
  };
  const view = (): View => ({ ...play.view(), screen: "won", prompt: undefined, dialog });
  const hasNext = Boolean(playableNeighbour(node, "next")) || course.source.kind === "endless";

  if (course.collection.exitOnWin || (session.byLines && !hasNext)) {
    return session.quit(view(), null);
  }
  if (!session.byLines) return play.cover(wonScreen(play, view, hasNext));
  session.interject(view());
  goToNeighbour(play, "next");
}

function report(
  { session, course, node, match }: PlayScreen,
  earlier: readonly Solution[],
): Text[] {
  const { game, level: { par }, scores, history, stopwatch } = match;
  const result = { scores: scoresText(game, scores), time: clockText(stopwatch.ms) };
  const lines: Text[] = [session.isScripted ? result.scores : message("won.score", result)];

  if (history.helped) lines.push(message("won.assisted"));
  if (earlier.length > 0) {
    const best = { scores: bestText(game, earlier) };
    const isNew = !history.helped && isRecord(scores, earlier);
    lines.push(message(isNew ? "won.record" : "score.best", best));
  }
  if (par) lines.push(parText(game, history.helped ? {} : scores, par));
  if (course.source.kind === "daily") {
    lines.push(message("daily.streak", { days: session.runtime.progress.dailyStreak(game) }));
  }
  const next = playableNeighbour(node, "next");
  if (next?.level.password) lines.push(message("won.password", { password: next.level.password }));
  if (!next && course.nodes.length > 1) lines.push(message("won.last"));
  return lines;
}

function wonScreen(play: PlayScreen, view: () => View, hasNext: boolean): Screen {
  const { session, course } = play;
  const canBrowse = course.nodes.length > 1;
  const goOn = (): void => hasNext ? goToNeighbour(play, "next") : session.remove(play);
  return {
    view: () => ({
      ...view(),
      keys: [
        keyHint("enter", hasNext ? "key.next" : "key.menu"),
        keyHint("v", "key.replay"),
        keyHint("u", "key.undo"),
        keyHint("r", "key.restart"),
        ...(canBrowse ? [keyHint("b", "key.levels")] : []),
        keyHint("q", "key.quit"),
      ],
    }),
    handle(input) {
      const word = input.type === "mouse" ? input.action : wordOf(input) ?? "";
      if (["enter", "space", "n", "pagedown", "click"].includes(word)) return goOn();
      const action = play.commands.shared.find(({ keys }) => keys?.includes(word));
      if (action && !action.needsOpenPosition) action.run(play, "");
    },
  };
}
