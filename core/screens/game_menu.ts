import type { Game } from "../game.ts";
import { absolutePath, baseName } from "../levels/level_file.ts";
import { chosenPath } from "../levels/open.ts";
import { message } from "../messages.ts";
import { Course } from "../play/course.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isScripted } from "../runtime/system.ts";
import type { Session } from "../session/session.ts";
import { generatedItems } from "./generated_menu.ts";
import { libraryItems } from "./library_menu.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { gameName } from "./names.ts";
import { openPath } from "./open_course.ts";
import { courseItems, packItems } from "./path_menu.ts";

/** A game's default file in the current folder. */
export interface NearbyFile {
  readonly game: Game;
  readonly path: string;
}

/** All that there is to play in one game. */
export async function showGameMenu(session: Session, game: Game): Promise<void> {
  const { runtime } = session;
  const course = runtime.registry.packsOf(game).length
    ? await Course.open(runtime, game)
    : undefined;
  const nearby = await nearbyFiles(runtime, [game]);
  const isListed = ({ path }: NearbyFile): boolean =>
    !isScripted(runtime.system) && !!runtime.progress.library.find(game, path);
  const page = () => ({
    screen: "game",
    title: [gameName(runtime.translator, game)],
    items: [
      ...nearby.filter((file) => !isListed(file)).map((file) => nearbyItem(session, file)),
      ...course ? courseItems(session, course) : [],
      ...game.generate ? generatedItems(session, game) : [],
      ...libraryItems(session, game),
      ...game.editor ? [newLevelItem(session, game)] : [],
    ],
    unlisted: course && packItems(session, course),
  });
  session.push(new Menu(session, page));
}

export async function nearbyFiles(
  { registry }: Runtime,
  games: readonly Game[] = registry.games,
): Promise<NearbyFile[]> {
  const found: NearbyFile[] = [];
  for (const game of games) {
    const path = await chosenPath(game);
    if (path) found.push({ game, path: await absolutePath(path) });
  }
  return found;
}

export function nearbyItem(session: Session, { game, path }: NearbyFile): MenuItem {
  return {
    label: baseName(path),
    detail: message("gameMenu.file"),
    choose: () => openPath(session, game, path),
    preview: () => ({ description: path }),
  };
}

function newLevelItem(session: Session, game: Game): MenuItem {
  return {
    label: message("editor.newLevel"),
    word: "edit",
    choose: async () => (await import("./editor/mod.ts")).editNew(session, game),
    preview: () => ({ description: message("editor.newAbout") }),
  };
}
