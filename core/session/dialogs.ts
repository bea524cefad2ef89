import { message, type Row, type Text } from "../api/mod.ts";
import { bind, LINE, LIST, PLAY } from "../keys/actions.ts";
import { LineEditor } from "../terminal/line_editor.ts";
import { ListCursor, Menu, type MenuPage } from "./menu.ts";
import type { Screen, View } from "./screen.ts";
import type { Session } from "./session.ts";

/** The input line has one row, so this stands for a line end there. */
const LINE_END = "¶";

type Answer = (text: string) => void | Promise<void>;

export function inOneRow(text: string): string {
  return text.replace(/\r\n?|\n/g, LINE_END);
}

export function withLineEnds(row: string): string {
  return row.replace(new RegExp(` *${LINE_END} *`, "g"), "\n").trim();
}

/** Asks for one line, over the screen that is showing. An empty typed line takes the `text` offered. */
export function ask(session: Session, question: Text, text: string, answer: Answer): void {
  askInRow(session, question, text, answer, { hasLines: false });
}

/** Asks for a text that may have several lines, and shows the whole of it while it is typed. */
export function askLines(session: Session, question: Text, text: string, answer: Answer): void {
  const row = inOneRow(text);
  const give: Answer = (typed) => answer(typed === row.trim() ? text : withLineEnds(typed));
  askInRow(session, question, row, give, { hasLines: true });
}

function askInRow(
  session: Session,
  question: Text,
  text: string,
  answer: Answer,
  { hasLines }: { hasLines: boolean },
): void {
  const below = session.top!, line = new LineEditor();
  line.text = text;
  const give = (typed: string): void | Promise<void> => {
    session.remove(screen);
    return answer(typed.trim());
  };
  const wholeText = (): Pick<View, "description" | "list"> => {
    const lines = line.text.split(LINE_END);
    return {
      description: message("line.newLine", { sign: LINE_END }),
      list: { length: lines.length, row: (at) => ({ label: lines[at] }) },
    };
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
          ...hasLines
            ? wholeText()
            : { description, list, scene: scene && { ...scene, status: [], note: undefined } },
          prompt: { label: question, text: line.text, cursor: line.cursor },
        }),
      };
    },
    actions: () => [
      bind(LINE.run, () => give(line.text), { label: "key.accept" }),
      bind(LINE.cancel, () => session.remove(screen)),
    ],
    type: (key) => line.press(hasLines && key === "tab" ? LINE_END : key),
    handle(input) {
      if (input.type === "paste") line.insert(hasLines ? inOneRow(input.text) : input.text);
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
  const menu: Menu = new Menu(
    session,
    () => ({ enterLabel: "key.confirm", ...page, screen: "choice", items }),
  );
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
