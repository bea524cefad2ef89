import { type Level, message, type Text } from "../api/mod.ts";
import { gameName } from "../library/names.ts";
import { ask, choose } from "../session/dialogs.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Desk } from "./context.ts";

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

const LONGEST_SHOWN = 36;

/** The words of the level in hand. The first language is the file's own, and the rest translate it. */
export function showDetails(desk: Desk): void {
  const { session, book } = desk, [, ...others] = session.runtime.registry.languages();
  const field = (
    word: string,
    label: Text,
    value = "",
    changed: (text: string | undefined) => Partial<Level>,
  ): MenuItem => ({
    label,
    word,
    detail: value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN - 1)}…` : value,
    choose: () =>
      ask(session, message("editor.askField", { label }), value, (text) => {
        if (text !== value) book.replace({ ...book.level, ...changed(text || undefined) });
      }),
  });
  const items = (): MenuItem[] => {
    const { level } = book, { translations = {} } = level;
    return [
      ...(["title", "description", "author", "password"] as const).map((name) =>
        field(name, message(`editor.field.${name}`), level[name], (text) => ({ [name]: text }))
      ),
      ...others.flatMap(({ id, name: language }) =>
        (["title", "description"] as const).map((name) =>
          field(
            `${name}-${id}`,
            message("editor.field.in", {
              field: message(`editor.field.${name}`),
              language: language!,
            }),
            translations[id]?.[name],
            (text) => ({
              translations: { ...translations, [id]: { ...translations[id], [name]: text } },
            }),
          )
        )
      ),
    ];
  };
  session.push(
    new Menu(
      session,
      () => ({
        screen: "details",
        title: [...desk.title(), message("editor.details.item")],
        items: items(),
      }),
    ),
  );
}
