import {
  type Cell,
  contrast,
  type Drawing,
  type Look,
  type Mark,
  type Point,
  type Scene,
  type Surface,
  type Theme,
} from "../../../core/api/mod.ts";
import type { Pen } from "./canvas.ts";
import { darkened, inkOn } from "./color.ts";
import type { PaintContext } from "./paint_context.ts";
import { type Joints, tileArt, type TileSize } from "./tile_art.ts";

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

type Tile = readonly (Point & { readonly glyph: string; readonly pen: Pen })[];

export type CellAt = (x: number, y: number) => Cell | undefined;

const ALONE: Joints = { right: false, down: false };

/** Below this a ghost gives up its piece's colour, to be seen at all. */
const LEAST_GHOST_CONTRAST = 2;
const MOST_KEPT = 2000;
const kept = new WeakMap<Looks, Map<string, Tile>>();

/** Makes the picture of each kind of cell once, and keeps it for later frames. */
export class Tiles {
  readonly #context: PaintContext;
  readonly #looks: Looks;
  readonly #size: TileSize;
  readonly #ground?: Surface;
  readonly #made: Map<string, Tile>;
  /** Games reuse their cell objects, so most cells are found here without building a key. */
  readonly #unmarked = new Map<Cell, Tile>();

  /** A `ground` that is given lies under every cell. */
  constructor(context: PaintContext, looks: Looks, size: TileSize, ground?: Surface) {
    this.#context = context;
    this.#looks = looks;
    this.#size = size;
    this.#ground = ground;
    this.#made = kept.get(looks) ?? new Map();
    if (this.#made.size > MOST_KEPT) this.#made.clear();
    kept.set(looks, this.#made);
  }

  /** Draws the cell that is at `place` in its grid, with its top left at `at` on the canvas. */
  stamp(at: Point, place: Point, cellAt: CellAt, mark?: Mark): void {
    const cell = cellAt(place.x, place.y)!;
    if (cell.role === "void" && !mark && !cell.text && !cell.look) return;
    const tile = (!mark && this.#unmarked.get(cell)) || this.#tile(cell, place, cellAt, mark);
    const { canvas } = this.#context;
    for (const { x, y, glyph, pen } of tile) canvas.put(at.x + x, at.y + y, glyph, pen);
  }

  #tile(cell: Cell, { x, y }: Point, cellAt: CellAt, mark?: Mark): Tile {
    const look = this.#looks.of(cell);
    const joins = (other?: Cell): boolean =>
      other?.glyph === cell.glyph && this.#looks.of(other).joints !== undefined;
    const joints = look.joints
      ? { right: joins(cellAt(x + 1, y)), down: joins(cellAt(x, y + 1)) }
      : ALONE;
    const key = `${this.#context.depth} ${this.#size.width} ${this.#size.height} ${this.#ground} ` +
      `${cell.role} ${cell.glyph} ${cell.color} ${cell.look} ${cell.text} ` +
      `${joints.right} ${joints.down} ${mark?.kind} ${mark?.direction} ${mark?.text} ${!mark
        ?.cell}`;
    let tile = this.#made.get(key);
    if (!tile) this.#made.set(key, tile = this.#make(cell, look, joints, mark));
    if (!mark && !look.joints) this.#unmarked.set(cell, tile);
    return tile;
  }

  #make(cell: Cell, look: Look, joints: Joints, mark?: Mark): Tile {
    const isAscii = this.#context.theme.ascii;
    const { body, ground } = this.#pens(cell, look, mark);
    const pens = {
      ground,
      body: body ? { ...body, solid: look.body !== "textured" } : ground,
      edge: body ? { fg: body.bg, bg: ground.bg } : ground,
    };
    return tileArt({ cell, look, size: this.#size, joints, mark, isAscii })
      .flatMap((row, y) => row.map(({ glyph, part }, x) => ({ x, y, glyph, pen: pens[part] })));
  }

  /** Without a `body`, all of the picture is lines on the ground. */
  #pens(cell: Cell, look: Look, mark?: Mark): { body?: Pen; ground: Pen } {
    const context = this.#context;
    const isFlat = look.body === "flat";
    const own = this.#ownPen(cell, look);
    const marked = mark && context.pen(mark.kind);
    const { bg } = context.pen(this.#ground ?? look.ground ?? "floor");
    if (mark?.cell) {
      const ground = mark.kind === "hint" ? { fg: marked!.bg, bg } : marked;
      const ink = isFlat ? own.fg : own.bg, paper = ground?.bg;
      const isFaint = ink && paper && contrast(ink, paper) < LEAST_GHOST_CONTRAST;
      return { ground: { fg: isFaint ? inkOn(paper) : ink, bold: true, ...ground } };
    }
    // An option is a place, so what stands on it keeps its own colours.
    if (mark?.kind === "option" && cell.role !== "floor") {
      return isFlat
        ? { ground: { ...marked, ...own, bg: marked!.bg } }
        : { body: own, ground: marked! };
    }
    if (isFlat) return { ground: { bg, ...own, ...marked } };
    // A plain block is known by its colour alone, so it keeps that and takes only the signs.
    const isPlain = !cell.text && /^[\s▀-▟]*$/.test(look.art?.join("") ?? "") &&
      look.body !== "textured";
    return { body: isPlain ? own : { ...own, ...marked }, ground: { bg } };
  }

  colorOf(cell: Cell, mark?: Mark): string | undefined {
    const look = this.#looks.of(cell), own = this.#ownPen(cell, look);
    if (mark) return this.#context.pen(mark.kind).bg;
    if (look.body !== "flat") return own.bg;
    const ground = this.#context.pen(look.ground ?? "floor").bg;
    // A goal must not pass for a box on it.
    return cell.role === "goal" && own.fg ? darkened(own.fg, 0.55) : ground;
  }

  #ownPen(cell: Cell, { colors = cell.role, body, art }: Look): Pen {
    const context = this.#context;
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
}
