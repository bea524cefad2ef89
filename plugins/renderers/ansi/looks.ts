// A cell's look comes from its role, its game and the theme. A mark adds a sign to it.

import {
  type Cell,
  type Drawing,
  type Look,
  type Mark,
  printable,
  type Scene,
  textWidth,
  type Theme,
} from "../../../core/api/mod.ts";
import { CONTINUATION, type PaintContext, type Pen } from "./canvas.ts";
import { inkOn, mixed } from "./color.ts";

/** The size is in characters. Twice as many columns as rows look square. */
export interface TileSize {
  readonly width: number;
  readonly height: number;
}

/** These see to it that no mark rests on colour alone. The second pair is ASCII. */
const SIGNS = {
  cursor: ["▸◂", "><"],
  selected: ["◆◆", "=="],
  option: ["++", "++"],
  hint: ["??", "??"],
  danger: ["!!", "!!"],
  ghost: ["", ""],
  collision: ["××", "xx"],
  left: ["←←", "<<"],
  up: ["↑↑", "^^"],
  right: ["→→", ">>"],
  down: ["↓↓", "vv"],
} as const;

/** Gives a mark's left sign and its right one. Where one is enough, it is the right. */
export function signOf({ direction, kind }: Mark, isAscii?: boolean): string {
  return SIGNS[direction ?? kind]?.[isAscii ? 1 : 0] ?? "";
}

/** What is selected keeps this share of its own colour, since it may be much of the board. */
const UNDER_SELECTION = 0.65;

/** Gives the pen of something that a mark lies on. */
export function markedPen(context: PaintContext, own: Pen, { kind }: Mark): Pen {
  const marked = context.pen(kind);
  if (kind !== "selected" || context.depth < 8 || !own.bg || !marked.bg) {
    return { ...own, ...marked };
  }
  const bg = mixed(own.bg, marked.bg, UNDER_SELECTION);
  return { ...own, bg, fg: inkOn(bg) };
}

export function narrow(character: string): string {
  const shown = printable(character);
  return textWidth(shown) === 1 ? shown : "?";
}

/** A cell's text is cut to two columns. */
export function textColumns(text: string, isAscii?: boolean): string[] {
  const shown = printable(text).normalize().replace(isAscii ? /[^ -~]/gu : /[\n\p{M}]/gu, "?");
  const characters = [...shown].flatMap((one) => textWidth(one) === 2 ? [one, CONTINUATION] : one);
  return characters.slice(0, characters[2] === CONTINUATION ? 1 : 2);
}

export function isBead({ role }: Cell): boolean {
  return role === "bead" || role === "fixedBead";
}

const NO_LOOKS = {};
const lastUsed = new WeakMap<Theme, Looks>();

export class Looks {
  readonly #theme: Theme;
  readonly #ofGame: NonNullable<Scene["looks"]>;
  readonly #merged = new Map<string, Look>();

  constructor(theme: Theme, ofGame: NonNullable<Scene["looks"]>) {
    this.#theme = theme;
    this.#ofGame = ofGame;
  }

  /** While nothing changes this gives the same object, so that tiles can be kept by it. */
  static of(theme: Theme, { looks = NO_LOOKS }: Scene): Looks {
    const last = lastUsed.get(theme);
    if (last && last.#ofGame === looks) return last;
    const fresh = new Looks(theme, looks);
    lastUsed.set(theme, fresh);
    return fresh;
  }

  /** The game's own look lies over the role's, and the theme's for that name over both. */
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

  /** A bead or a slot whose look has no picture is drawn as part of a shape. */
  isShape(cell: Cell, isGhost = false): boolean {
    if (!isBead(cell) && (cell.role !== "slot" || isGhost)) return false;
    const { art, ghostArt, body } = this.of(cell);
    return isGhost ? !ghostArt && body !== "flat" : !art;
  }

  /** Neighbours with equal glyphs are one piece, unless their look has no joints. */
  joins(cell: Cell, other?: Cell): boolean {
    return other?.glyph === cell.glyph && isBead(other) && !!this.of(cell).joints?.some(Boolean);
  }

  /** The background is the body's colour, unless the look is flat. */
  penOf(context: PaintContext, cell: Cell): Pen {
    const { colors = cell.role, body, art } = this.of(cell);
    const palette = colors === "palette" ? context.palette : [];
    const pen = colors === "palette"
      ? { fg: palette[(cell.color ?? 0) % palette.length] ?? context.pen(cell.role).bg, bold: true }
      : typeof colors === "string"
      ? context.pen(colors)
      : colors;
    const fg = pen.fg ?? context.pen("page").fg;
    if (body === "flat") return cell.text || art ? { ...pen, fg } : pen;
    // A style that is meant for words lends its colour to the body.
    if (!pen.bg) return fg ? { ...pen, fg: inkOn(fg), bg: fg } : pen;
    return { ...pen, fg: pen.fg ?? inkOn(pen.bg) };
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
