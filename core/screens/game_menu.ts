import type { Game } from "../game.ts";
import { findFile } from "../levels/open.ts";
import { message } from "../messages.ts";
import { Course } from "../play/course.ts";
import type { Session } from "../session/session.ts";
import { generatedItems } from "./generated_menu.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { gameName } from "./names.ts";
import { openPath } from "./open_course.ts";
import { courseItems, packItems } from "./path_menu.ts";

const RECENT_FILES = 3;

/** All that there is to play in one game. */
export async function showGameMenu(session: Session, game: Game): Promise<void> {
  const { runtime } = session;
  const course = runtime.registry.packsOf(game).length
    ? await Course.open(runtime, game)
    : undefined;
  const nearby = game.defaultFile && await findFile(".", game.defaultFile);
  const recent = session.memory.bookmarks()
    .flatMap(({ game: id, source }) =>
      id === game.id && source.kind === "path" ? [source.path] : []
    )
    .slice(0, RECENT_FILES);
  const nearbyPath = nearby && await Deno.realPath(nearby);

  const items = (): MenuItem[] => [
    ...(nearbyPath ? [fileItem(session, game, nearbyPath)] : []),
    ...(course ? courseItems(session, course) : []),
    ...(game.generate ? generatedItems(session, game) : []),
    ...recent.filter((path) => path !== nearbyPath).map((path) => fileItem(session, game, path)),
  ];
  if (items().length === 0) return session.say(message("error.noPacks", { game: game.id }), "bad");
  const page = () => ({ screen: "game", title: [gameName(runtime.translator, game)] });
  session.push(
    new Menu(
      session,
      () => ({ ...page(), items: items(), unlisted: course && packItems(session, course) }),
    ),
  );
}

function fileItem(session: Session, game: Game, path: string): MenuItem {
  return {
    label: path.split(/[\\/]/).at(-1)!,
    detail: message("gameMenu.file"),
    choose: () => openPath(session, game, path),
    preview: () => ({ description: path }),
  };
}
