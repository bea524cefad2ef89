import { message } from "../../messages.ts";
import type { MenuItem } from "../menu.ts";
import { gameName } from "../names.ts";
import { ask, choose } from "../prompt.ts";
import type { Desk } from "./desk.ts";

/** What can be done to the collection, and then its levels, to take one up. */
export function showLevels(desk: Desk): void {
  const { session, book } = desk, { levels, index, level } = book;
  const command = (word: string, act: () => void): MenuItem => ({
    label: message(`editor.level.${word}`),
    word,
    choose: act,
    preview: () => ({ scene: desk.preview(level) }),
  });
  const move = (): void =>
    ask(session, message("editor.askPlace", { count: levels.length }), "", (typed) => {
      const place = Number(typed) - 1;
      if (!(place in levels)) {
        return session.say(message("level.pick", { count: levels.length }), "bad");
      }
      book.change(levels.toSpliced(index, 1).toSpliced(place, 0, level), place);
    });
  const remove = (): void => {
    book.change(levels.toSpliced(index, 1), Math.min(index, levels.length - 2));
    session.say(message("editor.deleted"));
  };
  choose(session, {
    title: [...desk.title(), message("editor.levels.item")],
    items: [
      command("add", () => addBlank(desk)),
      command("duplicate", () => desk.add({ ...level, password: undefined })),
      ...levels.length > 1 ? [command("move", move), command("delete", remove)] : [],
      ...levels.map((level, place): MenuItem => ({
        label: message("browser.row", {
          number: place + 1,
          title: session.runtime.translator.wording(level).title ?? "",
        }),
        badge: place === index ? "started" : undefined,
        choose: () => book.select(place),
        preview: () => ({ scene: desk.preview(level) }),
      })),
    ],
  });
}

/** Asks which, if the game has several empty boards. */
export function addBlank(desk: Desk, then?: () => void): void {
  const { session, book: { game, editor: { blanks } } } = desk;
  const items = blanks.map(({ name = "", board, variant }): MenuItem => ({
    label: name,
    choose() {
      desk.add({ board, variant });
      then?.();
    },
    preview: () => ({ scene: desk.preview({ board, variant }) }),
  }));
  if (items.length === 1) return void items[0].choose();
  choose(session, {
    title: [gameName(session.runtime.translator, game), message("editor.newLevel")],
    items,
  });
}
