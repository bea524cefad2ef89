import { message, type Text } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";
import type { LevelPlay } from "../play/level_play.ts";
import { formatMoves, scoresText } from "../play/moves.ts";
import { ReplayScreen } from "../play/replay_screen.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import { parseRecorded } from "./checking.ts";
import { copiesOf } from "./recordings.ts";
import { dayOf, solutionBadge, solutionName } from "./scores.ts";
import { bestSolutions, type Solution } from "./store.ts";

/** If a level has more stored solutions than this, only the best are listed at first. */
const SHORT_LIST = 6;

type Play = Pick<LevelPlay, "match" | "title" | "takeOver">;

/** Plays moves back from the level's start. Playing on from somebody else's counts as help. */
export function watch(
  session: Session,
  play: Play,
  label: Text,
  text: string,
  isHelp: boolean,
): void {
  const { game, history: { start } } = play.match;
  const moves = parseRecorded(game, text);
  if ("refusal" in moves) return session.say(moves.refusal, "bad");
  const takeOver = (watched: readonly string[]): void => {
    while (session.top?.view().screen === "replays") session.pop();
    play.takeOver(watched, isHelp && watched.length > 0);
  };
  session.push(
    new ReplayScreen(session, { title: [...play.title(), label], game, start, moves, takeOver }),
  );
}

/** Offers this game so far, the stored solutions, and the other recordings of the level's file. */
export function showReplays(session: Session, play: Play): void {
  const { game, level, history } = play.match, title = [...play.title(), message("replay.title")];
  const item = (label: Text, moves: string, isHelp: boolean): MenuItem => ({
    label,
    choose: () => watch(session, play, label, moves, isHelp),
  });
  const show = (items: MenuItem[]): void =>
    session.push(new Menu(session, () => ({ screen: "replays", title, items })));

  const current = formatMoves(game, history.moves());
  const stored = session.runtime.progress.solutions(game, level);
  const ownBest = bestSolutions(stored.filter(({ origin }) => origin === "own"));
  const storedItem = (solution: Solution): MenuItem => ({
    ...item(
      ownBest.includes(solution) ? message("replay.best") : solutionName(solution),
      solution.moves,
      solution.origin !== "own",
    ),
    preview: () => ({ description: aboutText(solution) }),
    detail: scoresText(game, solution.scores),
    badge: solutionBadge([solution]),
  });
  const others = stored.filter(({ moves, origin }) => moves !== current || origin === "imported");
  const isFolded = others.length > SHORT_LIST, best = [...bestSolutions(stored), ...ownBest];
  const all: MenuItem = {
    label: message("replay.all", { count: stored.length }),
    choose: () => show(stored.map(storedItem)),
  };
  const items = [
    ...current ? [item(message("replay.current"), current, false)] : [],
    ...others.filter((solution) => !isFolded || best.includes(solution)).map(storedItem),
    ...isFolded ? [all] : [],
    ...(level.solutions ?? []).filter((recording) => !stored.some(copiesOf(game, recording)))
      .map(({ title, moves, isSavedGame }) => ({
        ...item(title || message("replay.fromFile"), moves, !isSavedGame),
        detail: message("gameMenu.file"),
      })),
  ];
  if (items.length === 0) session.say(message("replay.none"));
  else if (items.length === 1) items[0].choose();
  else show(items);
}

function aboutText(solution: Solution): Text {
  const { collection, notes } = solution, day = dayOf(solution);
  const about = collection ? listText([day, collection]) : day;
  return notes ? message("replay.about", { about, notes }) : about;
}
