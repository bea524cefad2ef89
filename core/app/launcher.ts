import { type Game, type LazyGame, message, type Text } from "../api/mod.ts";
import { dateOf } from "../generator/generated.ts";
import { listText } from "../language/phrases.ts";
import type { Translator } from "../language/translator.ts";
import type { Bookmark } from "../library/bookmarks.ts";
import { gameName, gameText } from "../library/names.ts";
import { defaultFileOf } from "../library/packs.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";

/** The launcher loads no game until one is chosen. */
export function showLauncher(session: Session): void {
  const { registry, translator } = session.runtime;
  const load = ({ id }: LazyGame): Promise<Game> => registry.loadToPlay(id);
  const nearby = registry.gameIndex.flatMap((game): MenuItem[] => {
    const file = defaultFileOf(game);
    return file
      ? [{
        label: file.name,
        detail: gameName(translator, game),
        choose: async () =>
          (await import("../library/start_play.ts")).openPath(session, await load(game), file.name),
        preview: () => ({ description: file.path }),
      }]
      : [];
  });
  const items = (): MenuItem[] => [
    ...nearby,
    ...continueItems(session),
    ...registry.gameIndex.map((game): MenuItem => ({
      label: gameName(translator, game),
      detail: streakText(session, game) ?? gameText(translator, game, "tagline"),
      word: game.id,
      choose: async () => openMenu(session, await load(game)),
    })),
    {
      label: message("launcher.settings"),
      word: "settings",
      choose: async () => (await import("../settings/screen.ts")).showSettings(session),
    },
    {
      label: message("launcher.statistics"),
      word: "stats",
      choose: async () => (await import("../solutions/statistics.ts")).showStatistics(session),
    },
    { label: message("launcher.quit"), choose: () => session.quit() },
  ];
  const description = translator.vary(message("launcher.welcome"));
  const page = {
    screen: "launcher",
    title: [message("app.name")],
    description,
    isRoot: true,
    opensPaste: true,
  };
  session.push(new Menu(session, () => ({ ...page, items: items() })));
}

function continueItems(session: Session): MenuItem[] {
  const { registry, translator } = session.runtime;
  const bookmark = session.saving.bookmarks().find(({ game }) => registry.hasGame(game));
  if (!bookmark) return [];
  const { game: id } = bookmark;
  return [{
    label: message("launcher.continue"),
    detail: listText([gameName(translator, { id }), placeOf(translator, bookmark)]),
    word: "continue",
    async choose() {
      const game = await registry.loadToPlay(id);
      if (bookmark.sequel === "none") return openMenu(session, game);
      await (await import("../library/start_play.ts")).resume(session, game, bookmark);
    },
  }];
}

async function openMenu(session: Session, game: Game): Promise<void> {
  await (await import("./game_menu.ts")).showGameMenu(session, game);
}

function streakText({ runtime: { progress } }: Session, game: LazyGame): Text | undefined {
  const days = progress.dailyStreak(game);
  if (days === 0) return undefined;
  return message(progress.hasWonToday(game) ? "launcher.streak" : "launcher.streakOpen", { days });
}

function placeOf(translator: Translator, { source, titles, number, won, sequel }: Bookmark): Text {
  if (source.kind === "daily" && !won) return message("course.daily", { date: dateOf(source) });
  if (sequel === "pack") return message("launcher.sequel.pack");
  const [collection, own] = titles.map((titles) => translator.wording(titles).title);
  const level = won
    ? message(sequel ? `launcher.sequel.${sequel}` : "launcher.nextLevel")
    : own || message("level.untitled", { number });
  return collection && collection !== own ? listText([collection, level]) : level;
}
