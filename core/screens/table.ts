import { bind } from "../keys/action.ts";
import { LIST } from "../keys/defaults/list.ts";
import { PLAY } from "../keys/defaults/play.ts";
import type { Row } from "../renderer.ts";
import type { Session } from "../session/session.ts";
import { ListCursor } from "./list_cursor.ts";
import type { Screen, View } from "./screen.ts";

/** Shows rows to read: on a screen that scrolls, or in line mode as a single frame. */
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
