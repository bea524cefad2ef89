import type { Level } from "../../level.ts";
import { message, type Text } from "../../messages.ts";
import { Menu, type MenuItem } from "../menu.ts";
import { ask } from "../prompt.ts";
import type { Desk } from "./desk.ts";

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
