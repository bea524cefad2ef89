import { type Game, InputError, message } from "../api/mod.ts";
import { followingSource, generateCourse, type GeneratedSource } from "../generator/generated.ts";
import { PlayScreen } from "../play/play_screen.ts";
import { Menu } from "../session/menu.ts";
import { startOf } from "../session/saving_policy.ts";
import type { Session } from "../session/session.ts";
import { countImportable } from "../solutions/importing.ts";
import { isDiskFull, writeAtomically } from "../storage/files.ts";
import { levelKey } from "../storage/level_key.ts";
import type { Bookmark } from "./bookmarks.ts";
import { essentialText } from "./collection.ts";
import { Course, type LevelNode } from "./course.ts";
import { withEncoding } from "./encoding_menu.ts";
import { pastedLevels } from "./level_text.ts";
import { showPacks } from "./pack_menus.ts";

/** Plays the levels at a path, or without one the game's packs, from where the player left off. */
export async function openPath(
  session: Session,
  game: Game,
  path?: string,
  isResumed = false,
): Promise<void> {
  const course = await Course.open(session.runtime, game, path);
  await openCourse(session, course, isResumed ? startOf(session.saving, course) : undefined);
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
  const { runtime, saving, canAsk } = session, { game, collection } = course;
  saving.addCollection(course);
  if (!node && course.file && course.sections.length > 1 && canAsk) showPacks(session, course);
  else session.push(new PlayScreen(session, course, node ?? startOf(saving, course)));
  const count = canAsk && course.offersImport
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
  if ("seed" in source) {
    openGenerated(
      session,
      game,
      won ? followingSource(session.runtime.system, game, source) : source,
    );
  }
}

/** Plays pasted levels in the first game that can play one, and says whether any could. */
export async function openPasted(session: Session, text: string): Promise<boolean> {
  const { registry } = session.runtime;
  await registry.loadCode("commands");
  const course = await coursePasted(session, text, await registry.loadGames());
  if (!course) return false;
  // The level that was being played is saved, and makes way.
  while (session.top && !(session.top instanceof Menu)) session.pop();
  await openCourse(session, course);
  return true;
}

/**
 * Keeps pasted levels as a file, so that they are saved, continued and listed like any others, and
 * gives its course. It gives nothing if none of the games can play a level of the text.
 */
async function coursePasted(
  { runtime }: Session,
  text: string,
  games: readonly Game[],
): Promise<Course | undefined> {
  for (const game of games) {
    const level = (await pastedLevels(game, text)).find(({ problem }) => !problem);
    if (!level) continue;
    const name = (level.title ?? "").replace(/[^\p{L}\d]+/gu, " ").trim().slice(0, 40) ||
      runtime.translator.translate(message("paste.name"));
    const folder = `${runtime.home}/pasted/${levelKey({ board: [text] })}`;
    try {
      Deno.mkdirSync(folder, { recursive: true });
      const bytes = new TextEncoder().encode(text.replaceAll("\uFFFD", "?"));
      writeAtomically(`${folder}/${name}`, bytes, { durable: true });
    } catch (error) {
      const params = { what: message("store.holds.pasted"), path: runtime.home };
      throw new InputError(
        message(isDiskFull(error) ? "error.notStoredFull" : "error.notStored", params),
      );
    }
    return Course.open(runtime, game, `${folder}/${name}`);
  }
}
