import type { Game } from "../../game.ts";
import type { Level } from "../../level.ts";
import { message } from "../../messages.ts";
import type { Session } from "../../session/session.ts";
import { Workbook } from "../../editing/workbook.ts";
import { Desk } from "./desk.ts";
import { EditorScreen } from "./editor_screen.ts";
import { addBlank } from "./levels.ts";

/** Shows a workbook. `copy` joins its levels; without any, it starts from an empty board. */
export function showEditor(session: Session, book: Workbook, copy?: Level): void {
  const desk = new Desk(session, book);
  const show = (): void => {
    session.push(new EditorScreen(desk));
    if (book.recovery) session.say(message(`editor.${book.recovery}`));
    else if (!session.mode.hasKeys) session.say(message("editor.welcomeLines"));
    else if (!book.source && !copy) {
      session.say(message(book.editor.arranging ? "editor.welcomeArranging" : "editor.welcome"));
    }
    if (book.waiting > 0) session.say(message("editor.waiting", { count: book.waiting }));
  };
  if (copy) desk.add(copy);
  if (book.levels.length > 0) show();
  else addBlank(desk, show);
}

/** Opens the draft that has no file yet. */
export async function editNew(session: Session, game: Game, copy?: Level): Promise<void> {
  showEditor(session, await Workbook.open(session.runtime, game), copy);
}
