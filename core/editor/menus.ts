import { type Level, message, type Text } from "../api/mod.ts";
import { gameName } from "../library/names.ts";
import { ask, choose } from "../session/dialogs.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { EditorContext } from "./context.ts";

/** Lists what can be done to the collection, and then its levels to choose from. */
export function showLevels(context: EditorContext): void {
  const { session, document } = context, { levels, index, level } = document;
  const command = (word: string, act: () => void): MenuItem => ({
    label: message(`editor.level.${word}`),
    word,
    choose: act,
    preview: () => ({ scene: context.preview(level) }),
  });
  const move = (): void =>
    ask(session, message("editor.askPlace", { count: levels.length }), "", (typed) => {
      const place = Number(typed) - 1;
      if (!(place in levels)) {
        return session.say(message("level.pick", { count: levels.length }), "bad");
      }
      document.change(levels.toSpliced(index, 1).toSpliced(place, 0, level), place);
    });
  const remove = (): void => {
    document.change(levels.toSpliced(index, 1), Math.min(index, levels.length - 2));
    session.say(message("editor.deleted"));
  };
  choose(session, {
    title: [...context.title(), message("editor.levels.item")],
    items: [
      command("add", () => addBlank(context)),
      command("duplicate", () => context.add({ ...level, password: undefined })),
      ...levels.length > 1 ? [command("move", move), command("delete", remove)] : [],
      ...levels.map((level, place): MenuItem => ({
        label: message("browser.row", {
          number: place + 1,
          title: session.runtime.translator.wording(level).title ?? "",
        }),
        badge: place === index ? "started" : undefined,
        choose: () => document.select(place),
        preview: () => ({ scene: context.preview(level) }),
      })),
    ],
  });
}

/** Adds an empty board, and asks which if the game has several. */
export function addBlank(context: EditorContext, then?: () => void): void {
  const { session, document: { game, editor: { blanks } } } = context;
  const items = blanks.map(({ name = "", board, variant }): MenuItem => ({
    label: name,
    choose() {
      context.add({ board, variant });
      then?.();
    },
    preview: () => ({ scene: context.preview({ board, variant }) }),
  }));
  if (items.length === 1) return void items[0].choose();
  choose(session, {
    title: [gameName(session.runtime.translator, game), message("editor.newLevel")],
    items,
  });
}

const LONGEST_SHOWN = 36;

/** Lists the level's texts. The first language is the file's own, and the rest translate it. */
export function showDetails(context: EditorContext): void {
  const { session, document } = context, [, ...others] = session.runtime.registry.languages();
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
        if (text !== value) document.replace({ ...document.level, ...changed(text || undefined) });
      }),
  });
  const items = (): MenuItem[] => {
    const { level } = document, { translations = {} } = level;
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
        title: [...context.title(), message("editor.details.item")],
        items: items(),
      }),
    ),
  );
}
