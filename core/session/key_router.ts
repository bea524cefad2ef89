import { hasModifier } from "../api/keys.ts";
import { keyName, type Message, message } from "../api/mod.ts";
import type { Action } from "../keys/actions.ts";
import type { BoundKeys, Keymap } from "../keys/keymap.ts";
import type { Screen } from "./screen.ts";

/** So many capitals in a row that act unlike their small letters suggest Caps Lock. */
const SUSPICIOUS_CAPITALS = 3;

/** This is the one place where a key becomes an action. */
export class KeyRouter {
  readonly #keymap: Keymap;
  readonly #say: (notice: Message) => void;
  /** This action's key has to be pressed once more. */
  #unconfirmed?: string;
  #capitals = 0;
  #hasNamedCapsLock = false;

  constructor(keymap: Keymap, say: (notice: Message) => void) {
    this.#keymap = keymap;
    this.#say = say;
  }

  /** Runs the first action that takes the key. If none does, the screen may type it. */
  press(screen: Screen, key: string): void | Promise<void> {
    const unconfirmed = this.#unconfirmed;
    this.#unconfirmed = undefined;
    const bindings = this.#resolve(screen, key);
    for (const { action, argument } of bindings) {
      if (action.confirm && action.id !== unconfirmed) {
        this.#unconfirmed = action.id;
        return this.#say(message(action.confirm, { key: keyName(key) }));
      }
      const outcome = action.run(argument, key);
      if (outcome !== false) return outcome;
    }
    if (!screen.isTyping && isForeignLetter(key) && bindings.length === 0) {
      this.#say(message("keys.otherLayout", { key }));
    }
    return screen.type?.(key);
  }

  /** A key with a modifier that nothing binds does nothing, and so stops no search. */
  ignores(screen: Screen, key: string): boolean {
    return hasModifier(key) && !screen.isTyping &&
      this.#keymap.resolve(screen.actions(), key).length === 0;
  }

  /** Anything else that the player does withdraws a question. */
  forget(): void {
    this.#unconfirmed = undefined;
  }

  #resolve(screen: Screen, key: string): BoundKeys<Action>[] {
    const actions = screen.actions();
    const resolve = (name: string): BoundKeys<Action>[] => this.#keymap.resolve(actions, name);
    const exact = resolve(key);
    if (screen.isTyping) return exact;
    const latin = inLatin(key);
    const found = exact.length > 0 ? exact : resolve(latin);
    const small = isCapital(latin) ? resolve(latin.toLowerCase()) : [];
    const actsOtherwise = found.length > 0 && small.length > 0 && found[0].name !== small[0].name;
    this.#capitals = actsOtherwise ? this.#capitals + 1 : 0;
    if (this.#capitals === SUSPICIOUS_CAPITALS && !this.#hasNamedCapsLock) {
      this.#hasNamedCapsLock = true;
      this.#say(message("keys.capsLock"));
    }
    return found.length > 0 ? found : small;
  }
}

const CYRILLIC = "йцукенгшщзфывапролдячсмитьі";
const LATIN = "qwertyuiopasdfghjklzxcvbnms";

/** On a Russian or Ukrainian keyboard, a letter stands for the Latin one on the same key. */
function inLatin(key: string): string {
  const at = key.length === 1 ? CYRILLIC.indexOf(key.toLowerCase()) : -1;
  if (at < 0) return key;
  return isCapital(key) ? LATIN[at].toUpperCase() : LATIN[at];
}

function isCapital(key: string): boolean {
  return /^\p{Lu}$/u.test(key);
}

function isForeignLetter(key: string): boolean {
  return /^(?!\p{Script=Latin})\p{L}$/u.test(key);
}
