import { type Game, message } from "../api/mod.ts";
import { gameName } from "../library/names.ts";
import { openGenerated } from "../library/start_play.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import { dailySource, DIFFICULTIES, endlessSource } from "./generated.ts";

export function generatedItems(session: Session, game: Game): MenuItem[] {
  const { progress, system } = session.runtime;
  const days = progress.dailyStreak(game);
  return [{
    label: message("gameMenu.daily"),
    detail: days > 0 ? message("gameMenu.days", { days }) : undefined,
    word: "daily",
    choose: () => openGenerated(session, game, dailySource(system, game)),
    preview: () => ({ description: message("gameMenu.dailyAbout") }),
  }, {
    label: message("gameMenu.endless"),
    word: "endless",
    choose: () => showEndless(session, game),
    preview: () => ({ description: message("gameMenu.endlessAbout") }),
  }];
}

/** Lists the difficulties and, if the game has several series, a row that steps through those. */
function showEndless(session: Session, game: Game): void {
  const { translator, system } = session.runtime;
  const { series = [] } = game;
  let chosen = 0;
  const adjust = (step: number): void => {
    chosen = (chosen + step + series.length) % series.length;
  };
  const seriesItem = (): MenuItem => {
    const key = `${game.id}.series.${series[chosen]}`;
    return {
      label: message("gameMenu.series"),
      detail: translator.has(key) ? message(key) : series[chosen],
      choose: () => adjust(1),
      adjust,
    };
  };
  const difficultyItem = (difficulty: number): MenuItem => ({
    label: message("gameMenu.difficulty", { difficulty }),
    detail: `${difficulty}/${DIFFICULTIES.length}`,
    choose: () => openGenerated(session, game, endlessSource(system, difficulty, series[chosen])),
  });
  session.push(
    new Menu(session, () => ({
      screen: "difficulty",
      title: [gameName(translator, game), message("gameMenu.endless")],
      description: message("gameMenu.endlessAbout"),
      items: [...DIFFICULTIES.map(difficultyItem), ...series.length > 1 ? [seriesItem()] : []],
    })),
  );
}
