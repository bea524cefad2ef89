import { message, type Row, type Text } from "../api/mod.ts";
import { type ActionInfo, HISTORY, isTyped, LINE, LINE_HISTORY } from "../keys/actions.ts";
import { listText } from "../language/phrases.ts";
import { gameName, gameText } from "../library/names.ts";
import { showTable } from "../session/dialogs.ts";
import type { Session } from "../session/session.ts";
import type { Match } from "./match.ts";
import { pileTwins } from "./play_input.ts";

export function showHelp(
  session: Session,
  { game, level, state }: Match,
  own: readonly ActionInfo[],
  shared: readonly ActionInfo[],
  rules = gameText(session.runtime.translator, game, "rules"),
): void {
  const { translator } = session.runtime;
  const pileRules = pileTwins(translator, { game, state })(`${game.id}.rules`);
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
    ...paragraph(session.describe(level, game)),
    ...paragraph(level.author && message("browser.author", { author: level.author })),
    ...paragraph(level.notes),
  ];

  showTable(
    session,
    { screen: "help", title: [gameName(translator, game), message("help.title")] },
    [
      ...paragraph(pileRules ? message(pileRules) : rules),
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
