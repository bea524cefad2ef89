import { message, type Text } from "../messages.ts";
import type { KeyHint } from "../renderer.ts";
import type { Registry } from "../runtime/registry.ts";
import type { Settings } from "../storage/settings.ts";
import { characterOf } from "../terminal/line_editor.ts";
import type { ActionInfo } from "./action.ts";
import { keyContexts } from "./contexts.ts";
import { keyName } from "./key_name.ts";
import { shownKeys } from "./shown_keys.ts";

/** An action with one argument, and the keys that it has now. This is what the player rebinds. */
export interface BoundKeys<Action extends ActionInfo = ActionInfo> {
  /** `undo`, or with an argument `sokoban.walk.left`. */
  readonly name: string;
  readonly action: Action;
  readonly argument: string;
  readonly keys: readonly string[];
  readonly defaults: readonly string[];
}

/** Which keys do what: the defaults of each action, and over them the player's own. */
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

  /** Whether a key could reach an action, rather than the text field beside it. */
  accepts({ besideTyping }: ActionInfo, key: string): boolean {
    return !besideTyping || (key !== "backspace" && characterOf(key) === undefined);
  }

  /** What a key does among these actions, in their order. */
  resolve<Action extends ActionInfo>(actions: readonly Action[], key: string): BoundKeys<Action>[] {
    return actions.flatMap((action) => this.bindingsOf(action))
      .filter(({ keys }) => keys.includes(key));
  }

  /** An action's keys as they are listed, without those that an earlier one of `among` takes. */
  shown(action: ActionInfo, among: readonly ActionInfo[] = []): string[] {
    const earlier = among.slice(0, Math.max(0, among.indexOf(action)));
    const taken = new Set(earlier.flatMap((other) => this.bindingsOf(other)).flatMap(keysOf));
    return shownKeys(this.bindingsOf(action).map(({ keys }) => keys.filter((k) => !taken.has(k))));
  }

  /** The key bar: each labelled action with its first key. */
  hints(actions: readonly ActionInfo[]): KeyHint[] {
    return actions.flatMap((action) => {
      const [key] = action.label ? this.shown(action, actions) : [];
      return key ? [{ key, label: message(action.label!) }] : [];
    });
  }

  /** An action by its id: one of those on offer, or else any. */
  find(id: string, offered: readonly ActionInfo[] = []): ActionInfo | undefined {
    const hasId = (action: ActionInfo): boolean => action.id === id;
    return offered.find(hasId) ?? this.contexts().flat().find(hasId);
  }

  /** How a sentence names an action: by its first key or, without one, by its word. */
  nameOf(id: string, offered: readonly ActionInfo[] = []): Text | undefined {
    const action = this.find(id, offered);
    if (!action) return undefined;
    // A game's command may take a key and pass it on, as Q-Puzzler's `drop` does with Enter.
    const [key] = [...this.shown(action, offered), ...action.name ? [] : this.shown(action)];
    if (key) return keyName(key);
    return action.name ? (action.besideTyping ? "" : ":") + action.name : message("keys.none");
  }

  contexts(): ActionInfo[][] {
    return keyContexts(this.#registry);
  }

  /** Everything that can have a key, once. */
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
