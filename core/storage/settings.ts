import * as v from "valibot";
import type { Store } from "./store.ts";

const FILE = "settings.json";

// People edit this file, so a value that makes no sense costs that setting and not the others.
const SCHEMA = v.looseObject({
  language: v.fallback(v.optional(v.string()), undefined),
  theme: v.fallback(v.optional(v.string()), undefined),
  /** Bits of colour; without it, what the terminal reports. */
  colorDepth: v.fallback(v.optional(v.picklist([24, 8, 4, 0])), undefined),
  warnings: v.fallback(v.optional(v.boolean(), true), true),
  count: v.fallback(v.optional(v.boolean(), false), false),
  deadCells: v.fallback(v.optional(v.boolean()), undefined),
  /** The player's own keys, by the name of the binding whose defaults they replace. */
  keys: v.fallback(v.optional(v.record(v.string(), v.array(v.string()))), undefined),
});

export type Preferences = v.InferOutput<typeof SCHEMA>;

/** The player's preferences. */
export class Settings {
  /** Cleared for piped runs, so that a script never changes what the player chose. */
  persistent = true;
  readonly #store: Store;
  #current: Preferences;

  constructor(store: Store) {
    this.#store = store;
    this.#current = this.#stored();
  }

  get current(): Preferences {
    return this.#current;
  }

  /** Applies to this run only, as a flag does. */
  override(changes: Partial<Preferences>): void {
    this.#current = { ...this.#current, ...changes };
  }

  change(changes: Partial<Preferences>): void {
    this.override(changes);
    if (this.persistent) this.#store.write(FILE, { ...this.#stored(), ...changes });
  }

  #stored(): Preferences {
    return this.#store.read(FILE, (record) => v.parse(SCHEMA, record)) ?? v.parse(SCHEMA, {});
  }
}
