import { type Message, message, type Text } from "../api/mod.ts";
import type { WinReview } from "../coach/review.ts";
import { dateOf } from "../generator/generated.ts";
import { type Action, bind, WON } from "../keys/actions.ts";
import { clockText } from "../language/phrases.ts";
import { playableNeighbour } from "../library/course.ts";
import { gameName } from "../library/names.ts";
import type { Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { bestText, isRecord, parText } from "../solutions/scores.ts";
import type { Solution } from "../solutions/store.ts";
import { goToNeighbour, step } from "./actions.ts";
import type { MoveAnimation } from "./board_view.ts";
import type { LevelPlay } from "./level_play.ts";
import type { Match } from "./match.ts";
import { formatMoves, scoresText } from "./moves.ts";
import { achievements, endsPack, showEnding } from "./pack_ending.ts";

/** The win screen takes these over from the screen beneath it. */
export interface WonPage {
  view(): View;
  readonly actions: readonly Action[];
  leave(): void;
  /** The dialog waits for the last moves to be shown. */
  readonly animation: MoveAnimation;
}

/** These actions are on the key bar, in this order. */
const ON_THE_BAR: Readonly<Record<string, string>> = {
  replay: "key.replay",
  undo: "key.undo",
  restart: "key.restart",
  levels: "key.levels",
  quit: "key.quit",
};

/** These need a position that is still open, or the command line. */
const OUT_OF_PLACE = ["hint", "password", "level", "goto", "mark", "reverse"];

/** The packs below this difficulty are lessons, in which no win is found fault with. */
const LESSONS_BELOW = 1;

/** The status line shows the par in short, and this explains it until the first win that has one. */
const ABOUT_PAR = "play.aboutPar";

/** Starting a worker holds up the screen, so the win is drawn first, and a quick player moves on. */
const REVIEW_PAUSE_MS = 300;

/** Stores a win, shows it and leads on: to the next level, to the menu or out of the program. */
export function showWin(session: Session, play: LevelPlay, page: WonPage): Screen | undefined {
  const { course, node, match } = play, earlier = recordWin(session, play);
  const dialog = winDialog(session, play, earlier), share = shareLine(session, play);
  const card = (): View => ({ ...page.view(), dialog });
  const hasNext = Boolean(playableNeighbour(node, "next")) || course.source.kind === "endless";
  const end = (view = card()): void => session.quit(view, null);
  if (course.collection.exitOnWin) return void end();

  const hasEnding = endsPack(play, earlier.length === 0);
  const goOn = (): void => hasNext ? goToNeighbour(session, play, "next") : page.leave();
  const onward = (): void | Promise<void> =>
    !hasEnding ? goOn() : showEnding(session, play, {
      praise: () => praise(session, "ending.praise"),
      actions: actions.filter(({ id }) => id === "levels" || id === "quit"),
      leave: page.leave,
    });
  const label = hasEnding ? "key.onward" : hasNext ? "key.next" : play.purpose.exitLabel;
  const rank = ({ id }: Action): number => Object.keys(ON_THE_BAR).indexOf(id);
  const actions: Action[] = [
    bind(WON.continue, onward, { label }),
    ...play.purpose.winActions?.(page.leave) ?? [],
    ...share ? [bind(WON.share, () => copyLine(session, share), { label: "key.share" })] : [],
    ...page.actions.filter(({ id }) => !OUT_OF_PLACE.includes(id))
      .sort((a, b) => rank(a) - rank(b))
      .map((action) => ({ ...action, besideTyping: false, label: ON_THE_BAR[action.id] })),
  ];
  let review: WinReview | undefined, stopReviewing: (() => void) | undefined;
  const screen: Screen = {
    view() {
      if (page.animation.nextTick) return page.view();
      return review?.drawOn(card()) ?? card();
    },
    nextTick: () => page.animation.nextTick,
    tick: () => page.animation.tick(),
    interrupt: () => page.animation.end(),
    actions: () => [...actions, ...review?.actions() ?? []],
    close: () => stopReviewing?.(),
    handle(input) {
      if (input.type === "mouse" && input.action === "click") return onward();
      if (input.type === "mouse" && input.action === "wheelUp") step(play, -1);
    },
    print() {
      const lines = [...dialog.lines, ...hasEnding ? ["", ...achievements(session, play)] : []];
      const view = { ...card(), dialog: { ...dialog, lines } };
      if (!hasNext && play.purpose.endsRun) return end(view);
      session.interject(view);
      play.keepWin();
      goOn();
    },
  };
  session.push(screen);
  if (session.top !== screen) return undefined;
  const isLesson = (course.packOf(node)?.difficulty ?? Infinity) < LESSONS_BELOW;
  const wasShown = match.history.here.attempt.help === "shown";
  if (course.game.optimize && session.saving.hasClock && !isLesson && !wasShown) {
    stopReviewing = session.startInBackground(async (task) => {
      review = await (await import("../coach/review.ts")).reviewWin(session, play, task);
    }, REVIEW_PAUSE_MS);
  }
  return screen;
}

async function copyLine(session: Session, line: Message): Promise<void> {
  const { copyText } = await import("./clipboard.ts");
  copyText(session, session.runtime.translator.translate(line), message("daily.copied"));
}

type Win = Pick<LevelPlay, "course" | "node" | "match">;

/** Stores the win, before anything shows it. Gives the solutions from before it. */
function recordWin(session: Session, play: LevelPlay): readonly Solution[] {
  const { progress } = session.runtime, { course, match } = play;
  const { game, level, history, stopwatch, scores } = match;
  const earlier = progress.solutions(game, level);
  stopwatch.pause();

  const { help } = history.here.attempt;
  play.keepSolution({
    moves: formatMoves(game, history.moves()),
    scores,
    origin: help === "shown" ? "solver" : help ? "helped" : "own",
    ms: match.attemptMs,
  });
  if (course.source.kind === "daily" && help !== "shown") {
    progress.addDailyWin(game, dateOf(course.source));
  }
  play.bookmark(true);
  if (aboutPar(session, match)) session.saving.heard?.add(ABOUT_PAR);
  return earlier;
}

/** This gives nothing for a player who has won a level with a par before. */
export function aboutPar(
  { saving }: Session,
  { game, par }: Match,
): Message | undefined {
  if (!par || game.keepsScore === false || !saving.heard || saving.heard.has(ABOUT_PAR)) {
    return undefined;
  }
  return message(ABOUT_PAR, { short: Object.values(par).join("/"), scores: scoresText(game, par) });
}

function winDialog(
  session: Session,
  win: Win,
  earlier: readonly Solution[],
): NonNullable<View["dialog"]> {
  const { translator } = session.runtime, own = `${win.course.game.id}.won`;
  return {
    title: message("won.title"),
    lines: [
      praise(session, translator.has(own) ? own : "won.praise", "won.onARoll"),
      "",
      ...report(session, win, earlier).map((line) => translator.vary(line)),
    ],
  };
}

/**
 * The variants take turns, also from one run to the next. If they have all been heard within the
 * hour, `exhausted` counts the hearings instead. A message without variants is meant to be repeated.
 */
function praise(
  { runtime: { translator }, saving }: Session,
  key: string,
  exhausted?: string,
): Text {
  const variants = translator.countVariants(key);
  if (!saving.heard || variants === 1) return translator.vary(message(key));
  const { count, recent } = saving.heard.add(key);
  return exhausted && recent > variants
    ? translator.vary(message(exhausted, { count: recent }))
    : translator.variant(key, count - 1);
}

/** Only a daily puzzle has such a line, and it gives no move away. */
function shareLine(
  { runtime, saving }: Session,
  { course, match }: Win,
): Message | undefined {
  const { source, game } = course;
  if (source.kind !== "daily" || match.history.here.attempt.help === "shown") return undefined;
  return message("daily.share", {
    game: gameName(runtime.translator, game),
    date: dateOf(source),
    difficulty: source.difficulty,
    time: saving.hasClock ? ` ${clockText(match.attemptMs)},` : "",
    help: match.history.helped ? "some" : "none",
  });
}

function report(
  session: Session,
  { course, node, match }: Win,
  earlier: readonly Solution[],
): Text[] {
  const { game, par, scores, history, attemptMs } = match;
  const result = { scores: scoresText(game, scores), time: clockText(attemptMs) };
  const lines: Text[] = [session.saving.hasClock ? message("won.score", result) : result.scores];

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
  return lines;
}
