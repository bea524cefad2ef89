import { message, type Text } from "../api/mod.ts";
import { type Action, bind, LIST, WON } from "../keys/actions.ts";
import { Course, type LevelNode } from "../library/course.ts";
import { courseName, gameName } from "../library/names.ts";
import type { Screen } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { isAssisted } from "../solutions/store.ts";
import type { LevelPlay } from "./level_play.ts";

type Place = Pick<LevelPlay, "course" | "node">;

/** Gives the pack's levels that can be played. A file of levels counts as one pack. */
function levelsAround({ course, node }: Place): LevelNode[] {
  return course.nodesOf(node.section).filter(({ level }) => !level.problem);
}

/** A pack ends with its last level, or with the first win of the only one that was left. */
export function endsPack(place: Place, isFirstWin: boolean): boolean {
  const { course, node } = place, levels = levelsAround(place);
  if (levels.length < 2 || course.source.kind === "trial") return false;
  return node === levels.at(-1) || isFirstWin && levels.every((other) => course.isSolved(other));
}

/** These lines say what was achieved in the pack. */
export function achievements({ runtime }: Session, place: Place): Text[] {
  const { course, node } = place, { game } = course, levels = levelsAround(place);
  const solved = levels.filter((other) => course.isSolved(other));
  const unaided = solved.map(({ level }) => ({
    par: level.par,
    solutions: runtime.progress.solutions(game, level).filter((one) => !isAssisted(one)),
  })).filter(({ solutions }) => solutions.length > 0);
  const atPar = unaided.filter(({ par, solutions }) =>
    par && game.keepsScore !== false &&
    solutions.some(({ scores }) => Object.keys(par).every((name) => scores[name] <= par[name]))
  );
  const pack = courseName(runtime.translator, course, node.section);
  return [
    message("ending.solved", { pack, solved: solved.length, count: levels.length }),
    ...unaided.length > 0 ? [message("ending.unaided", { count: unaided.length })] : [],
    ...atPar.length > 0 ? [message("ending.atPar", { count: atPar.length })] : [],
  ];
}

/** Finds the first open level of a later pack or, if there is none, of any. */
async function placeAfter({ runtime }: Session, place: Place): Promise<Place | undefined> {
  const pack = place.course.packOf(place.node);
  // A pack that was opened by its name leads on to the others.
  const isAlone = pack && place.course.source.kind === "path";
  const course = isAlone ? await Course.open(runtime, place.course.game) : place.course;
  const at = course.sections.findIndex(({ id }) => id === (pack ?? place.node.section)?.id);
  const node = course.sections.slice(at + 1).map((section) => course.nextUnsolved(section))
    .find(Boolean) ?? course.nextUnsolved();
  return node && { course, node };
}

export interface Ending {
  /** This is said first, if the whole pack is solved. */
  praise(): Text;
  /** The win screen's ways to the level browser and out of the program stay on offer. */
  readonly actions: readonly Action[];
  leave(): void;
}

/** Says what was achieved in a pack, and leads on to the next. */
export async function showEnding(session: Session, play: LevelPlay, ending: Ending): Promise<void> {
  const { translator } = session.runtime, { course, node } = play;
  const next = await placeAfter(session, play);
  const left = levelsAround(play).filter((other) => !course.isSolved(other)).length;
  const name = courseName(translator, course, node.section);
  const nextName = next && courseName(translator, next.course, next.node.section);
  const dialog = {
    title: message(left > 0 ? "ending.title" : "ending.complete"),
    lines: [
      left > 0 ? message("ending.left", { count: left }) : ending.praise(),
      "",
      ...achievements(session, play),
      "",
      ...nextName
        ? [message("ending.next", { pack: nextName })]
        : [message(course.game.generate ? "ending.generated" : "ending.nothing")],
      ...next?.node.section && next.node.section !== node.section
        ? [session.describe(next.node.section, course.game) ?? []].flat()
        : [],
    ],
  };
  const goOn = (): void => next ? play.open(next.node, next.course) : ending.leave();
  const screen: Screen = {
    view: () => ({ screen: "ending", title: [gameName(translator, course.game), name], dialog }),
    actions: () => [
      bind(WON.continue, goOn, { label: next ? "key.onward" : "key.menu" }),
      bind(LIST.back, () => session.remove(screen)),
      ...ending.actions,
    ],
    handle(input) {
      if (input.type === "mouse" && input.action === "click") goOn();
    },
  };
  session.push(screen);
}
