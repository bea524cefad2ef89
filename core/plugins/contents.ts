import { createHash } from "node:crypto";
import { type Catalog, message, type Plugin, type Text } from "../api/mod.ts";
import type { Provides, Registry } from "../app/registry.ts";
import { listText } from "../language/phrases.ts";
import { catalogOf, translatable } from "../language/translator.ts";
import { readLevels } from "../library/collection.ts";
import { levelKey } from "../storage/level_key.ts";

/** This names what a plugin provides, by kind. The message `plugin.has.KIND` words each. */
type Contents = Readonly<Record<string, readonly string[]>>;

/** `provides` stands in for code that has not run. */
export function contentsOf(plugin: Plugin, provides: Provides = {}): Contents {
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
    ...provides,
  };
}

export function without(contents: Contents, others: Contents): Contents {
  return Object.fromEntries(
    Object.entries(contents).map((
      [kind, ids],
    ) => [kind, ids.filter((id) => !others[kind].includes(id))]),
  );
}

export function kindsIn(contents: Contents): string[] {
  return Object.keys(contents).filter((kind) => contents[kind].length > 0);
}

export function contentsText(contents: Contents): Text {
  const parts = kindsIn(contents).map((kind) =>
    message(`plugin.has.${kind}`, { count: contents[kind].length, ids: contents[kind].join(", ") })
  );
  return parts.length ? listText(parts, "plugin.has.both") : message("plugin.has.nothing");
}

/** Two plugins with one id are told apart by what somebody made in them, item by item. */
export interface PluginItems {
  /** These are the boards that can be played, whatever their titles, order and files. */
  readonly levels: ReadonlySet<string>;
  /** These are the solutions that come with those boards, by board. */
  readonly solutions: ReadonlyMap<string, readonly string[]>;
  /** The level files name this author, for a plugin whose manifest names none. */
  readonly author?: string;
  /** This has the language and key of each translated text that is in use. */
  readonly texts: ReadonlySet<string>;
  /** This has the boards, the words of those texts, and the settings of the themes. */
  readonly all: ReadonlySet<string>;
}

/** English texts and the first theme's colours are left out, since every template starts with them. */
export async function itemsOf(plugin: Plugin, registry: Registry): Promise<PluginItems> {
  const found = await levelsOf(plugin, registry), solutions = new Map<string, string[]>();
  for (const { board, moves } of found) {
    solutions.set(board, [...solutions.get(board) ?? [], ...moves]);
  }
  const levels = new Set(solutions.keys());
  const english = plugin.messages?.length ? englishOf(registry) : {};
  const texts = (plugin.messages ?? []).flatMap((pack) =>
    Object.entries(translatable(catalogOf(pack)))
      .filter(([key, text]) => String(text) !== String(english[key]))
      .map(([key, text]) => ({ name: `${pack.id} ${key}`, text, isUsed: key in english }))
  );
  const usual = new Set(settingsOf(registry.themes[0]));
  const looks = (plugin.themes ?? []).flatMap(({ styles, palette, looks, skin }) =>
    settingsOf({ styles, palette, looks, skin: digestOf(skin?.()?.data) }).filter((setting) =>
      !usual.has(setting)
    )
  );
  return {
    levels,
    solutions,
    author: found.find(({ author }) => author)?.author,
    texts: new Set(texts.flatMap(({ name, isUsed }) => isUsed ? name : [])),
    all: new Set([...levels, ...texts.map(({ name, text }) => `${name} ${text}`), ...looks]),
  };
}

async function levelsOf(
  { levels: packs = [], games = [] }: Plugin,
  registry: Registry,
): Promise<{ board: string; moves: string[]; author?: string }[]> {
  const found = await Promise.all(packs.map(async (pack) => {
    const game = games.find(({ id }) => id === pack.game) ??
      await registry.loadGame(pack.game).catch(() => undefined);
    try {
      const { levels = [], author } = game ? await readLevels(game, await pack.load()) : {};
      return levels.filter(({ problem }) => !problem).map((level) => ({
        board: `${pack.game} ${levelKey(level)}`,
        moves: level.solutions?.map(({ moves }) => moves.replace(/\s/g, "")) ?? [],
        author: author ?? level.author,
      }));
    } catch {
      // Adding a pack again is the way to mend a damaged one.
      return [];
    }
  }));
  return found.flat();
}

/** The built-in text wins, so that an installed rewording of English counts as work too. */
function englishOf({ messages, builtInMessages }: Registry): Catalog {
  const packs = [...messages, ...builtInMessages].filter(({ id }) => id === messages[0].id);
  return Object.assign({}, ...packs.map(catalogOf));
}

function digestOf(pixels?: Uint8ClampedArray): string | undefined {
  return pixels && createHash("sha256").update(new Uint8Array(pixels.buffer)).digest("hex");
}

/** Gives each value in a theme, after the path that leads to it. */
function settingsOf(value: unknown, path = ""): string[] {
  if (value === undefined) return [];
  return typeof value === "object"
    ? Object.entries(value!).flatMap(([name, inner]) => settingsOf(inner, `${path}/${name}`))
    : [`${path} ${value}`];
}
