import { bind } from "../keys/action.ts";
import { LINE } from "../keys/defaults/play.ts";
import type { Text } from "../messages.ts";
import { message } from "../messages.ts";
import { LineEditor } from "../terminal/line_editor.ts";
import type { Session } from "../session/session.ts";
import { Menu, type MenuPage } from "./menu.ts";
import type { Screen } from "./screen.ts";

/** Asks for one line, over the screen that is showing. An empty typed line takes the `text` offered. */
export function ask(
  session: Session,
  question: Text,
  text: string,
  answer: (text: string) => void | Promise<void>,
): void {
  const below = session.top!, line = new LineEditor();
  line.text = text;
  const give = (typed: string): void | Promise<void> => {
    session.remove(screen);
    return answer(typed.trim());
  };
  const screen: Screen = {
    isTyping: true,
    view() {
      const { title, scene, list, description } = below.view();
      if (!session.mode.hasKeys) {
        return {
          screen: "question",
          title,
          description: text ? message("editor.offered", { question, text }) : question,
        };
      }
      const prompt = { label: question, text: line.text, cursor: line.cursor };
      return {
        screen: "question",
        title,
        description,
        list,
        scene: scene && { ...scene, status: [], note: undefined },
        prompt,
      };
    },
    actions: () => [
      bind(LINE.run, () => give(line.text)),
      bind(LINE.cancel, () => session.remove(screen)),
    ],
    type: (key) => line.press(key),
    handle(input) {
      if (input.type === "paste") line.insert(input.text);
      if (input.type === "line") return give(input.text.trim() || text);
    },
  };
  session.push(screen);
}

/** A menu that leaves the screen before the item that was chosen acts. */
export function choose(session: Session, page: Omit<MenuPage, "screen">): void {
  const items = page.items.map((item) => ({
    ...item,
    choose() {
      session.remove(menu);
      return item.choose();
    },
  }));
  const menu: Menu = new Menu(session, () => ({ ...page, screen: "choice", items }));
  session.push(menu);
}
