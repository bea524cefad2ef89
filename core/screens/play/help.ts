import type { ActionInfo } from "../../keys/action.ts";
import { HISTORY, LINE, LINE_HISTORY } from "../../keys/defaults/play.ts";
import { isTyped } from "../../keys/game_actions.ts";
import { message, type Text } from "../../messages.ts";
import type { Match } from "../../play/match.ts";
import { listText } from "../../play/moves.ts";
import type { Row } from "../../renderer.ts";
import type { Session } from "../../session/session.ts";
import { gameName, gameText } from "../names.ts";
import { showTable } from "../table.ts";

/** The rules, and a line for each of the game's own actions and of the runtime's. */
export function showHelp(
  session: Session,
  { game, level }: Match,
  own: readonly ActionInfo[],
  shared: readonly ActionInfo[],
): void {
  const { translator } = session.runtime;
  const line = isTyped(game) ? LINE_HISTORY : LINE.open;
  const all = [...own, ...shared, line];
  const rows = (actions: readonly ActionInfo[]): Row[] =>
    actions.flatMap((action) => {
      const ways = session.mode.waysTo(action, all);
      if (ways.length === 0) return [];
      return [{ label: listText(ways, "text.words"), detail: message(action.help) }];
    });
  const paragraph = (text?: Text): Row[] => text ? [{ label: text }] : [];
  const about = [
    ...paragraph(translator.wording(level).description),
    ...paragraph(level.author && message("browser.author", { author: level.author })),
    ...paragraph(level.notes),
  ];

  showTable(
    session,
    { screen: "help", title: [gameName(translator, game), message("help.title")] },
    [
      ...paragraph(gameText(translator, game, "rules")),
      { label: message("help.game"), heading: true },
      ...rows(own),
      { label: message("help.everywhere"), heading: true },
      ...rows([...shared.filter(({ id }) => !(id in HISTORY)), line]),
      { label: message("help.moving"), heading: true },
      ...rows(shared.filter(({ id }) => id in HISTORY)),
      ...(about.length ? [{ label: message("help.level"), heading: true }, ...about] : []),
    ],
  );
}
