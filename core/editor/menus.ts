import { type Level, message, type Text } from "../api/mod.ts";
import { gameName } from "../library/names.ts";
import { ask, askLines, choose, inOneRow } from "../session/dialogs.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import type { EditorContext } from "./context.ts";
import type { Header } from "./edited_level.ts";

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

/** Lists the texts of the level, and then those of the collection. */
export function showDetails(context: EditorContext): void {
  const { session, document } = context;
  const items = (): MenuItem[] => [
    ...fieldItems(
      session,
      ["title", "description", "author", "password"],
      document.level,
      (level) => document.replace(level),
    ),
    ...fieldItems(
      session,
      ["title", "description", "author"],
      document.header,
      (header) => document.changeHeader(header),
      "collection",
    ),
  ];
  const title = () => [...context.title(), message("editor.details.item")];
  session.push(new Menu(session, () => ({ screen: "details", title: title(), items: items() })));
}

/** The first language is the file's own, and the rest translate it. */
function fieldItems<T extends Header & Pick<Level, "password">>(
  session: Session,
  names: readonly ("title" | "description" | "author" | "password")[],
  owner: T,
  change: (changed: T) => void,
  scope?: "collection",
): MenuItem[] {
  const [, ...others] = session.runtime.registry.languages(), { translations = {} } = owner;
  const labelOf = (name: string): Text => message(`editor.${scope ?? "field"}.${name}`);
  const item = (
    word: string,
    label: Text,
    value = "",
    changed: (text?: string) => object,
  ): MenuItem => ({
    label,
    word: scope ? `${scope}-${word}` : word,
    detail: inOneRow(
      value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN - 1)}…` : value,
    ),
    choose() {
      const asking = word.startsWith("description") ? askLines : ask;
      asking(session, message("editor.askField", { label }), value, (text) => {
        if (text !== value) change({ ...owner, ...changed(text || undefined) });
      });
    },
  });
  return [
    ...names.map((name) => item(name, labelOf(name), owner[name], (text) => ({ [name]: text }))),
    ...others.flatMap(({ id, name: language }) =>
      (["title", "description"] as const).map((name) =>
        item(
          `${name}-${id}`,
          message("editor.field.in", { field: labelOf(name), language: language! }),
          translations[id]?.[name],
          (text) => ({
            translations: { ...translations, [id]: { ...translations[id], [name]: text } },
          }),
        )
      )
    ),
  ];
}
