import type { Cell, Drawing, Look, Scene, Theme } from "../../../core/api/mod.ts";

const NO_LOOKS = {};
const lastUsed = new WeakMap<Theme, Looks>();

/** The looks of one game in one theme. */
export class Looks {
  readonly #theme: Theme;
  readonly #ofGame: NonNullable<Scene["looks"]>;
  readonly #merged = new Map<string, Look>();

  constructor(theme: Theme, ofGame: NonNullable<Scene["looks"]>) {
    this.#theme = theme;
    this.#ofGame = ofGame;
  }

  /** The same object as for the last frame if nothing has changed, so that tiles can be kept by it. */
  static of(theme: Theme, { looks = NO_LOOKS }: Scene): Looks {
    const last = lastUsed.get(theme);
    if (last && last.#ofGame === looks) return last;
    const fresh = new Looks(theme, looks);
    lastUsed.set(theme, fresh);
    return fresh;
  }

  /** The role's look, changed by the game's own, changed by what the theme has for that. */
  of({ role, text, look: own }: Cell): Look {
    const isBare = role === "floor" && text === undefined && !this.#theme.looks?.floor?.art;
    const name = own ?? (isBare ? "dotted" : undefined);
    const key = name === undefined ? role : `${role} ${name}`;
    let look = this.#merged.get(key);
    if (!look) {
      const { looks } = this.#theme;
      const layers = [looks?.[role], ...name ? [this.#ofGame[name], looks?.[name]] : []];
      look = Object.assign({}, ...layers.map((layer) => layer && this.#forTheme(layer))) as Look;
      this.#merged.set(key, look);
    }
    return look;
  }

  /** In an ASCII theme, characters that have no ASCII form give way to those of the role. */
  #forTheme(look: Look): Look {
    if (!this.#theme.ascii) return look;
    const isDrawable = ([, value]: [string, unknown]): boolean =>
      !Array.isArray(value) || /^[\n -~█§]*$/.test(value.join(""));
    const drawable = (drawing: Drawing = {}): Drawing =>
      Object.fromEntries(Object.entries(drawing).filter(isDrawable));
    return { ...drawable(look), ...drawable(look.ascii) };
  }
}
