import type { Game } from "../game.ts";
import type { Section } from "../levels/bundled.ts";
import { findFile } from "../levels/open.ts";
import { message } from "../messages.ts";
import { Course } from "../play/course.ts";
import { dailySource, DIFFICULTIES, endlessSource } from "../play/generated.ts";
import type { Session } from "../session/session.ts";
import { LevelBrowser } from "./level_browser.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { courseName, gameName } from "./names.ts";
import { openGenerated, openPath } from "./open_course.ts";
import { PlayScreen } from "./play/play_screen.ts";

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
  session.push(new Menu(session, () => ({ ...page(), items: items() })));
}

function courseItems(session: Session, course: Course): MenuItem[] {
  const play = (node = course.resumePoint()): void =>
    session.push(new PlayScreen(session, course, node));
  const sectionItem = (section: Section): MenuItem => {
    const { translator } = session.runtime;
    const solved = course.nodesOf(section).filter((node) => course.isSolved(node)).length;
    const start = () => session.memory.startOf(course, section);
    return {
      label: courseName(translator, course, section),
      detail: `${solved}/${section.length}`,
      badge: solved === section.length ? "solved" : undefined,
      word: section.id,
      choose: () => play(start()),
      preview: () => ({
        description: translator.wording(section).description,
        scene: course.nodesOf(section).some(({ level }) => !level.problem)
          ? course.preview(start())
          : undefined,
      }),
    };
  };
  return [
    ...course.collection.sections!.map(sectionItem),
    {
      label: message("gameMenu.browse"),
      word: "levels",
      choose: () => session.push(new LevelBrowser(session, course, course.resumePoint(), play)),
      preview: () => ({ description: message("gameMenu.browseAbout") }),
    },
  ];
}

function generatedItems(session: Session, game: Game): MenuItem[] {
  const { progress, system } = session.runtime;
  const days = progress.dailyStreak(game);
  return [{
    label: message("gameMenu.daily"),
    detail: days > 0 ? message("gameMenu.days", { days }) : undefined,
    word: "daily",
    choose: () => openGenerated(session, game, dailySource(system)),
    preview: () => ({ description: message("gameMenu.dailyAbout") }),
  }, {
    label: message("gameMenu.endless"),
    word: "endless",
    choose: () => showDifficulties(session, game),
    preview: () => ({ description: message("gameMenu.endlessAbout") }),
  }];
}

function showDifficulties(session: Session, game: Game): void {
  const { translator, system } = session.runtime;
  const page = {
    screen: "difficulty",
    title: [gameName(translator, game), message("gameMenu.endless")],
    description: message("gameMenu.endlessAbout"),
    items: DIFFICULTIES.map((difficulty): MenuItem => ({
      label: message("gameMenu.difficulty", { difficulty }),
      detail: `${difficulty}/${DIFFICULTIES.length}`,
      choose: () => openGenerated(session, game, endlessSource(system, difficulty)),
    })),
  };
  session.push(new Menu(session, () => page));
}

function fileItem(session: Session, game: Game, path: string): MenuItem {
  return {
    label: path.split(/[\\/]/).at(-1)!,
    detail: message("gameMenu.file"),
    choose: () => openPath(session, game, path),
    preview: () => ({ description: path }),
  };
}
