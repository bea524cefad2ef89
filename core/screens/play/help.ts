import type { CommandInfo } from "../../command.ts";
import { message, type Text } from "../../messages.ts";
import { listText } from "../../play/moves.ts";
import { keyName } from "../../keys/key_name.ts";
import type { Row } from "../../renderer.ts";
import { gameName, gameText } from "../names.ts";
import { showTable } from "../table.ts";
import { shownKeys } from "./command_table.ts";
import type { PlayScreen } from "./play_screen.ts";

/** The command line has keys too, but no command to own them. */
const LINE_KEYS = {
  typed: {
    label: listText(["ctrl+p", "ctrl+n"].map(keyName), "text.words"),
    detail: message("help.history"),
  },
  opened: { label: ":", detail: message("help.line") },
};

/** The rules, and a line for each command that can be used here. */
export function showHelp(play: PlayScreen): void {
  const { session, match: { game, level }, commands } = play;
  const { translator } = session.runtime;
  const rows = (of: readonly CommandInfo[]): Row[] =>
    of.flatMap((command) => {
      const keys = session.byLines ? [] : shownKeys(commands.keysOf(command));
      const typed = command.syntax ?? command.name;
      const prefix = session.byLines || commands.isTyped ? "" : ":";
      const ways: Text[] = keys.map(keyName);
      if (typed) ways.push(prefix + typed);
      return ways.length
        ? [{ label: listText(ways, "text.words"), detail: message(command.help) }]
        : [];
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
      ...rows(commands.own),
      { label: message("help.everywhere"), heading: true },
      ...rows(commands.shared),
      ...session.byLines ? [] : [LINE_KEYS[commands.isTyped ? "typed" : "opened"]],
      ...(about.length ? [{ label: message("help.level"), heading: true }, ...about] : []),
    ],
  );
}
