import { message, type Text } from "../api/mod.ts";
import { listText, sentences } from "../language/phrases.ts";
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

/** The path has these stages. A pack is in the first one whose bound lies above its difficulty. */
const STAGES = [
  { name: "beginner", below: 1 },
  { name: "apprentice", below: 2.5 },
  { name: "journeyman", below: 4 },
  { name: "master", below: Infinity },
];
/** Packs that state no difficulty form the last stage. */
const UNGRADED = "extra";

interface Stage {
  readonly name: string;
  readonly sections: readonly Section[];
}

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
  if (course.sections.length === 1) return [...packItems(session, course, course.sections), browse];
  return [...nextItems(session, course), pathItem(session, course), browse];
}

function packItems(session: Session, course: Course, sections: readonly Section[]): MenuItem[] {
  const { translator } = session.runtime;
  return sections.map((section) => {
    const start = (): LevelNode => startOf(session.saving, course, section);
    return {
      ...tally(course, [section]),
      label: courseName(translator, course, section),
      word: section.id,
      choose: () => play(session, course, start()),
      preview: () => ({
        description: session.describe(section, course.game),
        scene: course.nodesOf(section).some(({ level }) => !level.problem)
          ? course.preview(start())
          : undefined,
      }),
    };
  });
}

/** The menu opens at the first pack that has something left to solve. */
export function showPacks(
  session: Session,
  course: Course,
  sections = course.sections,
  name: Text = courseName(session.runtime.translator, course),
): void {
  const title = [gameName(session.runtime.translator, course.game), name];
  const actions = course.offersImport
    ? [bind(PLAY.import, () => importCourse(session, course))]
    : [];
  const page = () => ({
    screen: "path",
    title,
    items: packItems(session, course, sections),
    actions,
    opensPaste: true,
  });
  const current = sections.findIndex((section) => course.nextUnsolved(section));
  session.push(new Menu(session, page, Math.max(0, current)));
}

function stagesOf(session: Session, { game, sections }: Course): Stage[] {
  const packs = session.runtime.registry.packsOf(game);
  const stageOf = ({ id }: Section): string => {
    const { difficulty } = packs.find((pack) => pack.id === id)!;
    return difficulty === undefined
      ? UNGRADED
      : STAGES.find(({ below }) => difficulty < below)!.name;
  };
  // The packs are in the order of their difficulty, so the stages come out in theirs.
  return [...new Set(sections.map(stageOf))].map((name) => ({
    name,
    sections: sections.filter((section) => stageOf(section) === name),
  }));
}

/** The menu opens at the first stage that has something left to solve. */
function showPath(session: Session, course: Course): void {
  const { translator } = session.runtime, stages = stagesOf(session, course);
  const path = message("gameMenu.path");
  if (stages.length === 1) return showPacks(session, course, course.sections, path);
  const stageItem = ({ name, sections }: Stage): MenuItem => {
    const label = message(`stage.${name}`);
    const packs = listText(sections.map((section) => courseName(translator, course, section)));
    return {
      ...tally(course, sections),
      label,
      choose: () => showPacks(session, course, sections, label),
      preview: () => {
        const node = sections.map((section) => course.nextUnsolved(section)).find(Boolean);
        return {
          description: sentences(message(`stage.${name}.about`), message("stage.packs", { packs })),
          scene: node && course.preview(node),
        };
      },
    };
  };
  const page = () => ({
    screen: "path",
    title: [gameName(translator, course.game), path],
    items: stages.map(stageItem),
    shortcuts: packItems(session, course, course.sections),
    opensPaste: true,
  });
  const next = course.nextUnsolved()?.section;
  const current = stages.findIndex(({ sections }) => sections.includes(next!));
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
    ...tally(course, course.sections),
    label: message("gameMenu.path"),
    word: "packs",
    choose: () => showPath(session, course),
    preview: () => ({ description: message("gameMenu.pathAbout") }),
  };
}

function tally(course: Course, sections: readonly Section[]): Pick<MenuItem, "detail" | "badge"> {
  const nodes = sections.flatMap((section) => course.nodesOf(section)),
    solved = nodes.filter((node) => course.isSolved(node)).length;
  return {
    detail: `${solved}/${nodes.length}`,
    badge: solved === nodes.length ? "solved" : solved > 0 ? "started" : undefined,
  };
}

function play(session: Session, course: Course, node: LevelNode): void {
  session.push(new PlayScreen(session, course, node));
}
