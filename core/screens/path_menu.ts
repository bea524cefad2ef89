import type { Section } from "../levels/bundled.ts";
import { message } from "../messages.ts";
import type { Course } from "../play/course.ts";
import type { Session } from "../session/session.ts";
import { LevelBrowser } from "./level_browser.ts";
import type { MenuItem } from "./menu.ts";
import { courseName } from "./names.ts";
import { PlayScreen } from "./play/play_screen.ts";

export function courseItems(session: Session, course: Course): MenuItem[] {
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
