import { message, type Text } from "../../messages.ts";
import type { Match } from "../../play/match.ts";
import { formatMoves, parseMoves, scoresText } from "../../play/moves.ts";
import type { Session } from "../../session/session.ts";
import { Menu, type MenuItem } from "../menu.ts";
import { ReplayScreen } from "../replay.ts";
import { solutionBadge } from "../statistics.ts";

/** Offers this game so far, the player's best solutions, and those that came with the level. */
export function showReplays(session: Session, match: Match, title: readonly Text[]): void {
  const { game, level, history } = match;
  const watch = (label: Text, text: string): void => {
    const moves = parseMoves(game, text);
    if ("refusal" in moves) return session.say(moves.refusal, "bad");
    const replay = { title: [...title, label], game, start: history.stateAt(0), moves };
    session.push(new ReplayScreen(session, replay));
  };
  const item = (label: Text, moves: string, more: Partial<MenuItem> = {}): MenuItem => ({
    ...more,
    label,
    choose: () => watch(label, moves),
  });

  const current = formatMoves(game, history.moves());
  const items = [
    ...(current ? [item(message("replay.current"), current)] : []),
    ...session.runtime.progress.solutions(game, level).filter(({ moves }) => moves !== current)
      .map((solution) =>
        item(message("replay.best"), solution.moves, {
          detail: scoresText(game, solution.scores),
          badge: solutionBadge([solution]),
        })
      ),
    ...(level.solutions ?? []).map((recording) =>
      item(recording.title || message("replay.fromFile"), recording.moves, {
        detail: message("gameMenu.file"),
      })
    ),
  ];
  if (items.length === 0) return session.say(message("replay.none"));
  if (items.length === 1) return void items[0].choose();
  const page = { screen: "replays", title: [...title, message("replay.title")], items };
  session.push(new Menu(session, () => page));
}
