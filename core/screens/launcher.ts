import { message, type Text } from "../messages.ts";
import { dateOf } from "../play/generated.ts";
import type { Session } from "../session/session.ts";
import type { Bookmark } from "../storage/bookmarks.ts";
import { showGameMenu } from "./game_menu.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { gameName, gameText } from "./names.ts";
import { resume } from "./open_course.ts";
import { showSettings } from "./settings.ts";
import { statisticsRows } from "./statistics.ts";
import { showTable } from "./table.ts";

/** The first screen, which also lies under a game that was started directly. */
export function showLauncher(session: Session): void {
  const { registry, translator } = session.runtime;
  const welcome = translator.vary(message("launcher.welcome"));
  const items = (): MenuItem[] => [
    ...continueItems(session),
    ...registry.games.map((game): MenuItem => ({
      label: gameName(translator, game),
      detail: gameText(translator, game, "tagline"),
      word: game.id,
      choose: () => showGameMenu(session, game),
    })),
    { label: message("launcher.settings"), word: "settings", choose: () => showSettings(session) },
    { label: message("launcher.statistics"), word: "stats", choose: () => showStatistics(session) },
    { label: message("launcher.quit"), choose: () => session.quit() },
  ];
  const page = { screen: "launcher", title: [message("app.name")], description: welcome };
  session.push(new Menu(session, () => ({ ...page, items: items(), isRoot: true })));
}

function continueItems(session: Session): MenuItem[] {
  const { registry, translator } = session.runtime;
  const bookmark = session.memory.bookmarks().find(({ game }) => registry.game(game));
  if (!bookmark) return [];
  const game = registry.game(bookmark.game)!;
  return [{
    label: message("launcher.continue"),
    detail: message("text.list", { first: gameName(translator, game), second: placeOf(bookmark) }),
    word: "continue",
    choose: () => resume(session, game, bookmark),
  }];
}

function placeOf({ source, title, number, won }: Bookmark): Text {
  if (won) return message("launcher.nextLevel");
  if (source.kind === "daily") return message("course.daily", { date: dateOf(source) });
  return title || message("level.untitled", { number });
}

function showStatistics(session: Session): void {
  const page = { screen: "statistics", title: [message("launcher.statistics")] };
  showTable(session, page, statisticsRows(session.runtime));
}
