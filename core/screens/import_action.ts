import {
  countClaims,
  importedText,
  importSolutions,
  importText,
  tryRecordings,
} from "../exchange/importing.ts";
import { message } from "../messages.ts";
import type { Course } from "../play/course.ts";
import { isScripted } from "../runtime/system.ts";
import type { Session } from "../session/session.ts";
import { withEncoding } from "./encoding_menu.ts";
import { choose } from "./prompt.ts";

/** The solutions in a pack are its proof and its hints, and so is the one beside a lone puzzle. */
export function offersImport({ isFile, collection }: Course): boolean {
  return isFile && !collection.exitOnWin && collection.levels.some(({ solutions }) => solutions);
}

export function importCourse(session: Session, course: Course): void | Promise<void> {
  return withEncoding(session, course, importedText, (read) => importDecoded(session, read));
}

function importDecoded(session: Session, { game, collection }: Course): void {
  const { runtime } = session, tried = tryRecordings(runtime, game, collection);
  const finish = (isMine: boolean): void => {
    const result = importSolutions(runtime, game, tried, isMine);
    const mood = result.unstored.length > 0 ? "bad" : result.failed.length > 0 ? "info" : "good";
    session.say(importText(result), mood);
  };
  const count = isScripted(runtime.system) ? 0 : countClaims(runtime, game, tried);
  if (count === 0) return finish(false);
  choose(session, {
    title: [message("import.title")],
    description: message("import.askMine", { count }),
    items: [
      { label: message("import.theirs"), choose: () => finish(false) },
      { label: message("import.mine"), choose: () => finish(true) },
    ],
  });
}
