import type { Game } from "../game.ts";
import { Course } from "../play/course.ts";
import type { GeneratedSource } from "../play/generated.ts";
import type { Session } from "../session/session.ts";
import generateJob from "../solving/jobs/generate.ts";

/** Makes a level while the player waits, and hands it over unless they cancel. */
export function generateCourse(
  session: Session,
  game: Game,
  source: GeneratedSource,
  use: (course: Course) => void,
): void {
  const { seed, difficulty } = source;
  session.start(async (task) => {
    const text = await task.run(game, generateJob({ seed, difficulty }));
    if (text !== undefined) use(await Course.ofText(session.runtime, game, source, text));
  });
}
