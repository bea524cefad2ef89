import { importSolutions, importText } from "../exchange/importing.ts";
import type { Course } from "../play/course.ts";
import type { Session } from "../session/session.ts";

/** The solutions in a pack are its proof and its hints, and so is the one beside a lone puzzle. */
export function offersImport({ isFile, collection }: Course): boolean {
  return isFile && !collection.exitOnWin && collection.levels.some(({ solutions }) => solutions);
}

export function importCourse(session: Session, { game, collection }: Course): void {
  const result = importSolutions(session.runtime, game, collection.levels);
  session.say(importText(result), result.failed.length > 0 ? "info" : "good");
}
