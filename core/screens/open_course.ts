import type { Game } from "../game.ts";
import { Course } from "../play/course.ts";
import { followingSource, type GeneratedSource } from "../play/generated.ts";
import type { Session } from "../session/session.ts";
import type { Bookmark } from "../storage/bookmarks.ts";
import { generateCourse } from "./generate_course.ts";
import { PlayScreen } from "./play/play_screen.ts";

/** Plays the levels at a path, or without one the game's packs, from where the player left off. */
export async function openPath(session: Session, game: Game, path?: string): Promise<void> {
  const course = await Course.open(session.runtime, game, path);
  session.push(new PlayScreen(session, course, session.memory.startOf(course)));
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
  if (source.kind === "path") return openPath(session, game, source.path);
  openGenerated(
    session,
    game,
    won ? followingSource(session.runtime.system, game, source) : source,
  );
}
