import { message } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";
import { bind, PLAY } from "../keys/actions.ts";
import { PlayScreen } from "../play/play_screen.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import { startOf } from "../session/saving_policy.ts";
import type { Session } from "../session/session.ts";
import { importCourse } from "../solutions/importing.ts";
import type { Section } from "./collection.ts";
import type { Course, LevelNode } from "./course.ts";
import { LevelBrowser } from "./level_browser.ts";
import { courseName, gameName, levelPath } from "./names.ts";

/** Gives the game menu's rows for the bundled levels. */
export function courseItems(session: Session, course: Course): MenuItem[] {
  const open = (node: LevelNode): void => play(session, course, node);
  const browse: MenuItem = {
    label: message("gameMenu.browse"),
    word: "levels",
    choose: () =>
      session.push(new LevelBrowser(session, course, startOf(session.saving, course), open)),
    preview: () => ({ description: message("gameMenu.browseAbout") }),
  };
  if (course.sections.length === 1) return [...packItems(session, course), browse];
  return [...nextItems(session, course), pathItem(session, course), browse];
}

function packItems(session: Session, course: Course): MenuItem[] {
  const { translator } = session.runtime;
  return course.sections.map((section) => {
    const start = (): LevelNode => startOf(session.saving, course, section);
    return {
      ...tally(course, section),
      label: courseName(translator, course, section),
      word: section.id,
      choose: () => play(session, course, start()),
      preview: () => ({
        description: session.describe(section),
        scene: course.nodesOf(section).some(({ level }) => !level.problem)
          ? course.preview(start())
          : undefined,
      }),
    };
  });
}

/** The menu opens at the first pack that has something left to solve. */
export function showPacks(session: Session, course: Course): void {
  const { translator } = session.runtime;
  const title = [
    gameName(translator, course.game),
    course.file ? courseName(translator, course) : message("gameMenu.path"),
  ];
  const actions = course.offersImport
    ? [bind(PLAY.import, () => importCourse(session, course))]
    : [];
  const page = () => ({
    screen: "path",
    title,
    items: packItems(session, course),
    actions,
    opensPaste: true,
  });
  const current = course.sections.indexOf(course.nextUnsolved()?.section!);
  session.push(new Menu(session, page, Math.max(0, current)));
}

function nextItems(session: Session, course: Course): MenuItem[] {
  const { translator } = session.runtime, node = course.nextUnsolved();
  if (!node) return [];
  const [, first, second = ""] = levelPath(translator, course, node);
  return [{
    label: message("gameMenu.next"),
    word: "unsolved",
    choose: () => play(session, course, node),
    preview: () => ({
      description: listText([first, second]),
      scene: course.preview(node),
    }),
  }];
}

function pathItem(session: Session, course: Course): MenuItem {
  return {
    ...tally(course),
    label: message("gameMenu.path"),
    word: "packs",
    choose: () => showPacks(session, course),
    preview: () => ({
      description: message("gameMenu.pathAbout", { count: course.sections.length }),
    }),
  };
}

function tally(course: Course, section?: Section): Pick<MenuItem, "detail" | "badge"> {
  const nodes = course.nodesOf(section),
    solved = nodes.filter((node) => course.isSolved(node)).length;
  return {
    detail: `${solved}/${nodes.length}`,
    badge: solved === nodes.length ? "solved" : undefined,
  };
}

function play(session: Session, course: Course, node: LevelNode): void {
  session.push(new PlayScreen(session, course, node));
}
