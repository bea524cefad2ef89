import { type Game, type KeyHint, keyName, message, type Text } from "../api/mod.ts";
import type { Registry } from "../app/registry.ts";
import { folded } from "../language/phrases.ts";
import type { Translator } from "../language/translator.ts";
import type { Settings } from "../settings/settings.ts";
import { characterOf } from "../terminal/line_editor.ts";
import {
  type ActionInfo,
  CURSOR,
  EDITOR,
  gameActions,
  HISTORY,
  isTyped,
  LINE,
  LIST,
  LOOK,
  PLAY,
  REPLAY,
  REVERSE,
  SELECTION,
  SOLUTIONS,
  TOY,
  WAYS,
  WON,
} from "./actions.ts";

/** The player rebinds an action for one argument at a time. */
export interface BoundKeys<Action extends ActionInfo = ActionInfo> {
  /** It reads `undo`, or with an argument `sokoban.walk.left`. */
  readonly name: string;
  readonly action: Action;
  readonly argument: string;
  readonly keys: readonly string[];
  readonly defaults: readonly string[];
}

/** The player's own keys lie over the defaults of each action. */
export class Keymap {
  readonly #settings: Settings;
  readonly #registry: Registry;

  constructor(settings: Settings, registry: Registry) {
    this.#settings = settings;
    this.#registry = registry;
  }

  bindingsOf<Action extends ActionInfo>(action: Action): BoundKeys<Action>[] {
    const { keys = [], bindings = [] } = action;
    const own = this.#settings.current.keys ?? {};
    const declared = bindings.length > 0 ? bindings : [{ keys, argument: "" }];
    return declared.map(({ keys: defaults, argument }) => {
      const name = declared.length > 1 ? `${action.id}.${argument}` : action.id;
      const chosen = Object.hasOwn(own, name) && own[name] || defaults;
      const all = action.keepsDefaults ? [...new Set([...defaults, ...chosen])] : chosen;
      const keys = all.filter((key) => this.accepts(action, key));
      return { name, action, argument, keys, defaults };
    });
  }

  /** A text field beside the action takes the keys that type. */
  accepts({ besideTyping }: ActionInfo, key: string): boolean {
    return !besideTyping || (key !== "backspace" && characterOf(key) === undefined);
  }

  resolve<Action extends ActionInfo>(actions: readonly Action[], key: string): BoundKeys<Action>[] {
    return actions.flatMap((action) => this.bindingsOf(action))
      .filter(({ keys }) => keys.includes(key));
  }

  /** A key that an earlier action of `among` takes is not listed. */
  shown(action: ActionInfo, among: readonly ActionInfo[] = []): string[] {
    const earlier = among.slice(0, Math.max(0, among.indexOf(action)));
    const taken = new Set(earlier.flatMap((other) => this.bindingsOf(other)).flatMap(keysOf));
    return shownKeys(this.bindingsOf(action).map(({ keys }) => keys.filter((k) => !taken.has(k))));
  }

  /** The key bar has each labelled action with its first key. */
  hints(actions: readonly ActionInfo[]): KeyHint[] {
    return actions.flatMap((action) => {
      const [key] = action.label ? this.shown(action, actions) : [];
      return key ? [{ key, label: message(action.label!) }] : [];
    });
  }

  /** An action that is on offer comes first, since it may have other keys on this screen. */
  find(id: string, offered: readonly ActionInfo[] = []): ActionInfo | undefined {
    const hasId = (action: ActionInfo): boolean => action.id === id;
    return offered.find(hasId) ?? this.contexts().flat().find(hasId);
  }

  /** A sentence names an action by its first key or, without one, by its word. */
  nameOf(id: string, offered: readonly ActionInfo[] = []): Text | undefined {
    const action = this.find(id, offered);
    if (!action) return undefined;
    // A game's command may take a key and pass it on, so the action may still be reached by it.
    const [key] = [...this.shown(action, offered), ...action.name ? [] : this.shown(action)];
    if (key) return keyName(key);
    return action.name ? (action.besideTyping ? "" : ":") + action.name : message("keys.none");
  }

  contexts(): ActionInfo[][] {
    return keyContexts(this.#registry);
  }

  /** An action that several screens have is listed once. */
  all(): BoundKeys[] {
    const bindings = this.contexts().flat()
      .filter((action) => action.keys || action.bindings || action.name)
      .flatMap((action) => this.bindingsOf({ ...action, besideTyping: false }));
    return [...new Map(bindings.map((binding) => [binding.name, binding])).values()];
  }
}

function keysOf({ keys }: BoundKeys): readonly string[] {
  return keys;
}

/** The actions of one set are on offer together, and so must not share a key. */
function keyContexts(registry: Registry): ActionInfo[][] {
  const shared = [...Object.values(PLAY), ...Object.values(HISTORY)];
  return [
    [...shared, ...Object.values(WON)],
    ...registry.loadedGames().map((game) => actionsInPlay(registry, game)),
    [...Object.values(CURSOR), ...shared],
    [REVERSE.target, ...shared],
    [LINE.run, LINE.cancel],
    [...Object.values(TOY), ...shared],
    [...Object.values(LOOK), ...shared],
    Object.values(EDITOR).map((info) => ({ ...info, besideTyping: info !== EDITOR.erase })),
    Object.values(SELECTION),
    [...Object.values(LIST), PLAY.quit, PLAY.help],
    [
      ...Object.values(SOLUTIONS),
      LIST.move,
      LIST.jump,
      LIST.choose,
      LIST.back,
      PLAY.quit,
      PLAY.help,
    ],
    [...Object.values(REPLAY), SOLUTIONS.mark, SOLUTIONS.optimize, LIST.back, PLAY.quit],
  ];
}

/** Gives the actions as they are while this game is played. */
export function actionsInPlay(registry: Registry, game: Game): ActionInfo[] {
  const shared = [...Object.values(PLAY), ...Object.values(HISTORY), LINE.open, LINE.end];
  return [
    ...gameActions(game, registry.commands),
    ...shared.map((info) => ({ ...info, besideTyping: isTyped(game) })),
  ];
}

/** People know these clusters in this order. */
const FAMILIAR = ["wasd", "zqsd", "hjkl"].flatMap((keys) => [keys, keys.toUpperCase()]);

/**
 * The keys of one action as they are listed, given those of each of its bindings. Keys that go
 * four ways count as one: `arrows`, `shift+arrows`, `wasd`.
 */
function shownKeys(bindings: readonly (readonly string[])[]): string[] {
  const depth = Math.max(0, ...bindings.map((keys) => keys.length));
  const layers = Array.from(
    { length: depth },
    (_, at) => bindings.flatMap((keys) => keys[at] ?? []),
  );
  return layers.flatMap(joinWays);
}

function joinWays(keys: readonly string[]): readonly string[] {
  for (const modifier of ["", "shift+", "ctrl+", "alt+"]) {
    const arrows = WAYS.map((arrow) => modifier + arrow);
    if (!arrows.every((arrow) => keys.includes(arrow))) continue;
    return [`${modifier}arrows`, ...keys.filter((key) => !arrows.includes(key))];
  }
  if (keys.length === 2 && keys[0] === "up" && keys[1] === "down") return ["arrows"];
  if (keys.length !== WAYS.length || keys.some((key) => key.length > 1)) return keys;
  const familiar = FAMILIAR.find((cluster) => keys.every((key) => cluster.includes(key)));
  return [familiar ?? keys.toSorted().join("")];
}

/** The message `word.NAME` lists a word's names in one language, and the first is shown. */
export function localWord(translator: Translator, name: string): string {
  return localWords(translator, name)[0] ?? name;
}

/** A word may be typed in English or in any other language, with or without its accents. */
export function isWord(translator: Translator, typed: string, name: string): boolean {
  const wanted = folded(typed);
  return wanted === name ||
    translator.inEveryLanguage(`word.${name}`).some((names) =>
      folded(names).split(" ").includes(wanted)
    );
}

/** `isSlip` is set if the nearest word is near enough to have been meant. */
export async function nearestWord(
  translator: Translator,
  typed: string,
  actions: readonly ActionInfo[],
): Promise<{ word: string; isSlip: boolean }> {
  const { distance } = await import("fastest-levenshtein");
  const wanted = folded(typed);
  const away = (word: string): number =>
    Math.min(distance(wanted, folded(word)), folded(word).startsWith(wanted) ? 1 : Infinity);
  const word = actions.flatMap(({ name }) => name ? [...localWords(translator, name), name] : [])
    .reduce((best, next) => away(next) < away(best) ? next : best);
  const isAnagram = [...wanted].sort().join() === [...folded(word)].sort().join();
  return { word, isSlip: away(word) <= (wanted.length > 4 || isAnagram ? 2 : 1) };
}

function localWords(translator: Translator, name: string): string[] {
  const key = `word.${name}`;
  return translator.has(key) ? translator.translate(message(key)).split(" ") : [];
}
