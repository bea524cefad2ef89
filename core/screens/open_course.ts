import { countImportable } from "../exchange/importing.ts";
import type { Game } from "../game.ts";
import type { LevelNode } from "../levels/level_list.ts";
import { essentialText } from "../levels/wording.ts";
import { message } from "../messages.ts";
import { Course } from "../play/course.ts";
import { followingSource, type GeneratedSource } from "../play/generated.ts";
import { isScripted } from "../runtime/system.ts";
import type { Session } from "../session/session.ts";
import type { Bookmark } from "../storage/bookmarks.ts";
import { withEncoding } from "./encoding_menu.ts";
import { generateCourse } from "./generate_course.ts";
import { offersImport } from "./import_action.ts";
import { showPacks } from "./path_menu.ts";
import { PlayScreen } from "./play/play_screen.ts";

/** Plays the levels at a path, or without one the game's packs, from where the player left off. */
export async function openPath(
  session: Session,
  game: Game,
  path?: string,
  isResumed = false,
): Promise<void> {
  const course = await Course.open(session.runtime, game, path);
  await openCourse(session, course, isResumed ? session.memory.startOf(course) : undefined);
}

/** Asks for the file's encoding first, if play needs it. Play goes on without an answer too. */
export function openCourse(
  session: Session,
  course: Course,
  node?: LevelNode,
): void | Promise<void> {
  const show = (read = course): void =>
    showCourse(session, read, node && read.nodes[node.number - 1]);
  return withEncoding(session, course, essentialText, show, show);
}

/** Without a level to start at, a folder or a zip opens as a menu of its collections. */
function showCourse(session: Session, course: Course, node?: LevelNode): void {
  const { runtime, memory } = session, { game, collection } = course;
  const isAttended = !isScripted(runtime.system);
  if (!node && course.isFile && course.path.length > 1 && isAttended) showPacks(session, course);
  else session.push(new PlayScreen(session, course, node ?? memory.startOf(course)));
  const count = isAttended && offersImport(course)
    ? countImportable(runtime, game, collection.levels)
    : 0;
  if (count > 0) session.say(message("import.offer", { count }));
}

export function openGenerated(session: Session, game: Game, source: GeneratedSource): void {
  generateCourse(session, game, source, (course) => {
    session.push(new PlayScreen(session, course, course.firstPlayable()));
  });
}

export function resume(
  session: Session,
  game: Game,
  { source, won }: Bookmark,
): Promise<void> | void {
  if (source.kind === "bundled") return openPath(session, game);
  if (source.kind === "path") return openPath(session, game, source.path, true);
  openGenerated(
    session,
    game,
    won ? followingSource(session.runtime.system, game, source) : source,
  );
}
