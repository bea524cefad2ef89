import { message } from "../api/mod.ts";
import type { Course } from "../library/course.ts";
import { withEncoding } from "../library/encoding_menu.ts";
import { choose } from "../session/dialogs.ts";
import type { Session } from "../session/session.ts";
import {
  countClaims,
  importedText,
  importSolutions,
  importText,
  tryRecordings,
} from "./importing.ts";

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
  const count = session.canAsk ? countClaims(runtime, game, tried) : 0;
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
