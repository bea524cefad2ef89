import { message, type Text } from "../../messages.ts";
import { formatMoves, parseMoves, scoresText } from "../../play/moves.ts";
import type { Session } from "../../session/session.ts";
import type { Solution } from "../../storage/solutions.ts";
import { Menu, type MenuItem } from "../menu.ts";
import { ReplayScreen } from "../replay.ts";
import { solutionBadge } from "../statistics.ts";
import type { LevelPlay } from "./level_play.ts";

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
  const moves = parseMoves(game, text);
  if ("refusal" in moves) return session.say(moves.refusal, "bad");
  const takeOver = (watched: readonly string[]): void => {
    while (session.top?.view().screen === "replays") session.pop();
    play.takeOver(watched, isHelp && watched.length > 0);
  };
  session.push(
    new ReplayScreen(session, { title: [...play.title(), label], game, start, moves, takeOver }),
  );
}

/** Offers this game so far, the player's best solutions, and those that came with the level. */
export function showReplays(session: Session, play: Play): void {
  const { game, level, history } = play.match, title = play.title();
  const item = (
    label: Text,
    moves: string,
    isHelp: boolean,
    more: Partial<MenuItem> = {},
  ): MenuItem => ({
    ...more,
    label,
    choose: () => watch(session, play, label, moves, isHelp),
  });
  const current = formatMoves(game, history.moves());
  const items = [
    ...(current ? [item(message("replay.current"), current, false)] : []),
    ...session.runtime.progress.solutions(game, level).filter(({ moves }) => moves !== current)
      .map((solution) =>
        item(
          solution.imported ? importedName(solution.imported) : message("replay.best"),
          solution.moves,
          solution.assisted || !!solution.imported,
          {
            preview: () => ({ description: solution.imported?.notes }),
            detail: scoresText(game, solution.scores),
            badge: solutionBadge([solution]),
          },
        )
      ),
    ...(level.solutions ?? []).map((recording) =>
      item(recording.title || message("replay.fromFile"), recording.moves, !recording.isSavedGame, {
        detail: message("gameMenu.file"),
      })
    ),
  ];
  if (items.length === 0) return session.say(message("replay.none"));
  if (items.length === 1) return void items[0].choose();
  const page = { screen: "replays", title: [...title, message("replay.title")], items };
  session.push(new Menu(session, () => page));
}

function importedName({ name, author }: NonNullable<Solution["imported"]>): Text {
  return message("replay.imported", { name: author ?? name });
}
