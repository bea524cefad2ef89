import { message, type Text } from "../messages.ts";
import { dateOf } from "../play/generated.ts";
import { listText } from "../play/moves.ts";
import type { Session } from "../session/session.ts";
import type { Bookmark } from "../storage/bookmarks.ts";
import { Translator } from "../text/translator.ts";
import { type NearbyFile, nearbyItem, showGameMenu } from "./game_menu.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { gameName, gameText } from "./names.ts";
import { openCourse, resume } from "./open_course.ts";

import { statisticsRows } from "./statistics.ts";
import { showTable } from "./table.ts";

/** The first screen, which also lies under a game that was started directly. */
export function showLauncher(session: Session, nearby: readonly NearbyFile[] = []): void {
  const { registry, translator } = session.runtime;
  session.onEdit = async (game, copy) =>
    (await import("./editor/mod.ts")).editNew(session, game, copy);
  session.onPaste = async (text) => {
    const course = await (await import("./clipboard.ts")).coursePasted(
      session,
      text,
      registry.games,
    );
    if (!course) return false;
    // The level that was being played is saved, and makes way.
    while (session.top && !(session.top instanceof Menu)) session.pop();
    await openCourse(session, course);
    return true;
  };
  const welcome = translator.vary(message("launcher.welcome"));
  const items = (): MenuItem[] => [
    ...nearby.map((file) => ({
      ...nearbyItem(session, file),
      detail: gameName(translator, file.game),
    })),
    ...continueItems(session),
    ...registry.games.map((game): MenuItem => ({
      label: gameName(translator, game),
      detail: gameText(translator, game, "tagline"),
      word: game.id,
      choose: () => showGameMenu(session, game),
    })),
    {
      label: message("launcher.settings"),
      word: "settings",
      choose: async () => (await import("./settings.ts")).showSettings(session),
    },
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
    detail: message("text.list", {
      first: gameName(translator, game),
      second: placeOf(translator, bookmark),
    }),
    word: "continue",
    choose: () => resume(session, game, bookmark),
  }];
}

function placeOf(translator: Translator, { source, title, titles, number, won }: Bookmark): Text {
  if (source.kind === "daily" && !won) return message("course.daily", { date: dateOf(source) });
  const [collection, own = title] = titles?.map((titles) => translator.wording(titles).title) ?? [];
  const level = won ? message("launcher.nextLevel") : own || message("level.untitled", { number });
  return collection && collection !== own ? listText([collection, level]) : level;
}

async function showStatistics(session: Session): Promise<void> {
  const page = { screen: "statistics", title: [message("launcher.statistics")] };
  showTable(session, page, await statisticsRows(session.runtime));
}
