import { message, type Plugin, type Text } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";

/** The names of what a plugin provides, by kind. `plugin.has.KIND` words each. */
export type Contents = Readonly<Record<string, readonly string[]>>;

export function contentsOf(plugin: Plugin): Contents {
  const ids = (things: readonly { id: string }[] = []): string[] => things.map(({ id }) => id);
  return {
    games: ids(plugin.games),
    levels: (plugin.levels ?? []).map(({ game, id }) => `${game}/${id}`),
    languages: [...new Set(ids(plugin.messages))],
    themes: ids(plugin.themes),
    renderers: ids(plugin.renderers),
    commands: (plugin.commands ?? []).flatMap(({ name, keys, id }) =>
      name ?? keys?.[0] ?? id ?? []
    ),
  };
}

export function without(contents: Contents, others: Contents): Contents {
  return Object.fromEntries(
    Object.entries(contents).map((
      [kind, ids],
    ) => [kind, ids.filter((id) => !others[kind].includes(id))]),
  );
}

/** The kinds of which there is something. */
export function kindsIn(contents: Contents): string[] {
  return Object.keys(contents).filter((kind) => contents[kind].length > 0);
}

export function contentsText(contents: Contents): Text {
  const parts = kindsIn(contents).map((kind) =>
    message(`plugin.has.${kind}`, { count: contents[kind].length, ids: contents[kind].join(", ") })
  );
  return parts.length ? listText(parts, "plugin.has.both") : message("plugin.has.nothing");
}
