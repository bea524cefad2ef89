import { message, type Row, type Text } from "../api/mod.ts";
import { bind, LINE, LIST, PLAY } from "../keys/actions.ts";
import { LineEditor } from "../terminal/line_editor.ts";
import { ListCursor, Menu, type MenuPage } from "./menu.ts";
import type { Screen, View } from "./screen.ts";
import type { Session } from "./session.ts";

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
      const { title, scene, list, description } = session.mode.adapt(below.view());
      return {
        screen: "question",
        title,
        inLines: () => ({
          description: text ? message("editor.offered", { question, text }) : question,
        }),
        onScreen: () => ({
          description,
          list,
          scene: scene && { ...scene, status: [], note: undefined },
          prompt: { label: question, text: line.text, cursor: line.cursor },
        }),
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

/** The menu leaves the screen before the chosen item acts. */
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

/** The rows scroll on a full screen, and are one frame in line mode. */
export function showTable(
  session: Session,
  page: Pick<View, "screen" | "title">,
  rows: readonly Row[],
): void {
  const scroll = new ListCursor(() => session.display.scrollLimit?.() ?? rows.length);
  const leave = (): void => session.remove(screen);
  const screen: Screen = {
    view: () => ({
      ...page,
      list: { length: rows.length, row: (index) => rows[index], scroll: scroll.index },
    }),
    actions: () => [
      ...scroll.actions({ label: "key.scroll" }),
      bind(LIST.back, leave),
      ...[LIST.choose, PLAY.help, PLAY.quit].map((info) => bind(info, leave, { label: undefined })),
    ],
    handle: (input) => scroll.followWheel(input),
    print: () => session.interject(screen.view()),
  };
  session.push(screen);
}
