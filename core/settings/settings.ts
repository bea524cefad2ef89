import * as v from "valibot";
import type { Graphics } from "../api/mod.ts";
import type { Store } from "../storage/store.ts";

const FILE = "settings.json";

export const GRAPHICS: readonly Graphics[] = ["auto", "kitty", "sixel", "iterm", "off"];

/** A binding without a list of keys has its defaults. */
const KEYS = v.record(v.string(), v.fallback(v.optional(v.array(v.string())), undefined));

// People edit this file, so a value that makes no sense costs that setting and not the others.
const SCHEMA = v.looseObject({
  language: v.fallback(v.optional(v.string()), undefined),
  theme: v.fallback(v.optional(v.string()), undefined),
  /** Without it, the bits of colour are what the terminal reports. */
  colorDepth: v.fallback(v.optional(v.picklist([24, 8, 4, 0])), undefined),
  graphics: v.fallback(v.optional(v.picklist(GRAPHICS)), undefined),
  warnings: v.fallback(v.optional(v.boolean(), true), true),
  count: v.fallback(v.optional(v.boolean(), false), false),
  deadCells: v.fallback(v.optional(v.boolean()), undefined),
  keys: v.fallback(v.optional(KEYS), undefined),
});

export type Preferences = v.InferOutput<typeof SCHEMA>;

type Edit = (preferences: Preferences) => Preferences;

export class Settings {
  readonly #isStored: boolean;
  readonly #store: Store;
  #current: Preferences;
  /**
   * These edits are made to the file as it is when it is written, since another copy may have
   * changed it.
   */
  #unsaved: Edit[] = [];

  /** Without `isStored` a change lasts for one run, so that a script leaves the player's choices alone. */
  constructor(store: Store, { isStored = true } = {}) {
    this.#isStored = isStored;
    this.#store = store;
    this.#current = this.#stored();
  }

  get current(): Preferences {
    return this.#current;
  }

  /** This applies to one run only, as a flag does. */
  override(changes: Partial<Preferences>): void {
    this.#current = { ...this.#current, ...changes };
  }

  change(changes: Partial<Preferences>): void {
    this.#edit((preferences) => ({ ...preferences, ...changes }));
  }

  /** Leaves the keys of all other bindings as they are. */
  changeKeys(changes: Preferences["keys"]): void {
    this.#edit((preferences) => ({ ...preferences, keys: { ...preferences.keys, ...changes } }));
  }

  /** Takes up the keys that another copy has stored meanwhile, so that a change is checked with them. */
  refreshKeys(): void {
    if (this.#isStored && this.#unsaved.length === 0) this.override({ keys: this.#stored().keys });
  }

  #edit(edit: Edit): void {
    this.#current = edit(this.#current);
    if (!this.#isStored) return;
    this.#unsaved.push(edit);
    this.#store.update(FILE, {
      record: () => this.#unsaved.reduce((edited, edit) => edit(edited), this.#stored()),
      written: () => this.#unsaved = [],
    });
  }

  #stored(): Preferences {
    return this.#store.read(FILE, (record) => v.parse(SCHEMA, record)) ?? v.parse(SCHEMA, {});
  }
}
