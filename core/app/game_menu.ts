import { type Game, message } from "../api/mod.ts";
import { generatedItems } from "../generator/menus.ts";
import { Course } from "../library/course.ts";
import { libraryItems, recountLibrary } from "../library/file_menus.ts";
import { gameName } from "../library/names.ts";
import { courseItems } from "../library/pack_menus.ts";
import { defaultFileOf } from "../library/packs.ts";
import { openPath } from "../library/start_play.ts";
import { Menu, type MenuItem, type MenuPage } from "../session/menu.ts";
import type { Session } from "../session/session.ts";

export async function showGameMenu(session: Session, game: Game): Promise<void> {
  const { runtime } = session;
  const course = runtime.registry.packsOf(game).length
    ? await Course.open(runtime, game)
    : undefined;
  await recountLibrary(session, game);
  const file = defaultFileOf(game);
  const page = (): MenuPage => ({
    screen: "game",
    title: [gameName(runtime.translator, game)],
    items: [
      ...file ? defaultFileItems(session, game, file) : [],
      ...course ? courseItems(session, course) : [],
      ...game.generate ? generatedItems(session, game) : [],
      ...game.toy ? [toyItem(session, game)] : [],
      ...libraryItems(session, game),
      ...game.editor ? [newLevelItem(session, game)] : [],
    ],
    opensPaste: true,
  });
  session.push(new Menu(session, page));
}

/** Once the file has been opened, it stands among the player's collections. */
function defaultFileItems(
  session: Session,
  game: Game,
  file: { name: string; path: string },
): MenuItem[] {
  if (session.saving.collections(game).some(({ path }) => path === file.path)) return [];
  return [{
    label: file.name,
    detail: message("gameMenu.file"),
    choose: () => openPath(session, game, file.path),
    preview: () => ({ description: file.path }),
  }];
}

function toyItem(session: Session, game: Game): MenuItem {
  return {
    label: message("toy.stuck"),
    word: "toy",
    choose: async () => (await import("../toy/menus.ts")).showToyMenu(session, game),
    preview: () => ({ description: message("toy.stuckAbout") }),
  };
}

function newLevelItem(session: Session, game: Game): MenuItem {
  return {
    label: message("editor.newLevel"),
    word: "edit",
    choose: () => session.routes.edit(session, game),
    preview: () => ({ description: message("editor.newAbout") }),
  };
}
