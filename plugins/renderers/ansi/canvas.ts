import {
  type MarkKind,
  type Output,
  type PanelItem,
  type Point,
  type Role,
  type Scene,
  type Style,
  type Surface,
  type Target,
  type Text,
  textWidth,
  type Theme,
  type Viewpoint,
  wrap,
} from "../../../core/api/mod.ts";
import { distinctIn16 } from "./color.ts";

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** A `solid` pen makes a filled block, which shows even without colour. */
export interface Pen extends Style {
  readonly solid?: boolean;
}

/** This fills the second column of a wide character. */
export const CONTINUATION = "";

/** A canvas holds a screenful of characters, and what the mouse would find on each. */
export class Canvas {
  readonly glyphs: string[];
  readonly pens: Pen[];
  readonly #targets: { area: Area; find(point: Point): Target }[] = [];

  constructor(readonly width: number, readonly height: number, page: Pen) {
    this.glyphs = new Array<string>(width * height).fill(" ");
    this.pens = new Array<Pen>(width * height).fill(page);
  }

  /** Draws one narrow character. A pen without a background keeps the one that is there. */
  put(x: number, y: number, glyph: string, pen: Pen): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    // Half a wide character cannot stay behind.
    if (this.glyphs[index] === CONTINUATION) this.glyphs[index - 1] = " ";
    if (this.glyphs[index + 1] === CONTINUATION) this.glyphs[index + 1] = " ";
    const under = this.pens[index];
    this.glyphs[index] = glyph;
    this.pens[index] = pen.bg ? pen : { ...pen, bg: under.bg, solid: under.solid };
  }

  /** Draws a line of text as far as the edge, and gives the column after it. */
  write(x: number, y: number, text: string, pen: Pen): number {
    if (y < 0 || y >= this.height) return x;
    for (const glyph of clustersOf(text)) {
      const columns = textWidth(glyph);
      if (x + columns > this.width) break;
      if (columns === 2 && x >= 0) this.put(x + 1, y, " ", pen);
      if (columns > 0) this.put(x, y, glyph, pen);
      if (columns === 2 && x >= 0) this.glyphs[y * this.width + x + 1] = CONTINUATION;
      x += columns;
    }
    return x;
  }

  fill({ x, y, width, height }: Area, pen: Pen): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, " ", pen);
    }
  }

  /** Makes an area answer the mouse. `find` gets the position within the area. */
  target(area: Area, find: (point: Point) => Target): void {
    this.#targets.push({ area, find });
  }

  locate({ x, y }: Point): Target | undefined {
    const hit = this.#targets.findLast(({ area }) =>
      x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height
    );
    return hit?.find({ x: x - hit.area.x, y: y - hit.area.y });
  }
}

export function centered(within: Area, width: number, height: number): Area {
  return {
    x: within.x + Math.max(0, Math.floor((within.width - width) / 2)),
    y: within.y + Math.max(0, Math.floor((within.height - height) / 2)),
    width: Math.min(width, within.width),
    height: Math.min(height, within.height),
  };
}

/** A letter keeps its combining marks. Most text has none, and is spared the slow pattern. */
function clustersOf(text: string): Iterable<string> {
  if (/^[ -\u02ff\u2010-\u205e\u2190-\u2319\u2500-\u27bf]*$/.test(text)) return text;
  return text.normalize().match(/\P{M}[\p{Mn}\p{Me}]{0,3}|\p{Mc}/gu) ?? [];
}

/** One frame leaves this for the next, so that things stay where the player last saw them. */
export interface ViewMemory {
  /** This board cell is at the top left. */
  camera?: Point;
  /** The view has followed the viewpoint this far. */
  viewpoint?: Viewpoint;
  /** The tiles are so many sizes above the one that fits. */
  zoom?: number;
  /** After panning, the view does not follow the focus until that has left this cell. */
  restingFocus?: string;
  /** The area holds the board's guides too. */
  board?: Area & {
    /** This corner of it holds nothing but the tray. */
    readonly nook?: Area;
  };
  /** The cut through a pile was chosen for this subject, when the pile was turned so far. */
  cut?: { readonly subject: string; readonly turn: number };
  menuWidth?: number;
  /** A menu is scrolled down to this row. */
  firstRow?: number;
  /** The tray has places for these. One that is taken out leaves its place empty. */
  tray?: readonly PanelItem[];
  scrollLimit?: number;
}

/** Draws the boards of a frame, in characters or in some other way. */
export interface ScenePainter {
  /** The width of the largest tiles with which the board alone fits, if it does. */
  fittingScale(scene: Scene, area: Area): number | undefined;
  paintScene(context: PaintContext, scene: Scene, area: Area): void;
  paintPreview(context: PaintContext, scene: Scene, area: Area): void;
}

const SIGNS = {
  crumb: [" › ", " > "],
  ellipsis: ["…", "..."],
  pointer: ["▸", ">"],
  star: ["★", "*"],
  frame: ["╭╮╰╯─│", "++++-|"],
  arrows: ["←↑→↓", "<^>v"],
  solved: ["✓", "*"],
  assisted: ["≈", "~"],
  started: ["•", "."],
  locked: ["#", "#"],
  invalid: ["!", "!"],
} as const;

const ASCII_PUNCTUATION: Readonly<Record<string, string>> = {
  "„": '"',
  "”": '"',
  "“": '"',
  "’": "'",
  "–": "-",
  "—": "-",
  "…": "...",
  "×": "x",
  "\u00a0": " ",
};

const palettesIn16 = new WeakMap<Theme, readonly string[]>();

export class PaintContext {
  readonly canvas: Canvas;
  readonly theme: Theme;
  readonly depth: number;

  viewpoint: Viewpoint = { turn: 0 };
  readonly #output: Output;

  constructor(
    output: Output,
    width: number,
    height: number,
    readonly memory: ViewMemory,
    readonly scenes: ScenePainter,
  ) {
    this.#output = output;
    this.theme = output.theme();
    this.depth = output.colorDepth();

    this.canvas = new Canvas(width, height, this.pen("page"));
  }

  /** With sixteen colours, the theme's are changed so that they stay apart. */
  get palette(): readonly string[] {
    const { palette = [] } = this.theme, ground = this.pen("slot").bg;
    if (this.depth !== 4 || !ground) return palette;
    if (!palettesIn16.has(this.theme)) palettesIn16.set(this.theme, distinctIn16(palette, ground));
    return palettesIn16.get(this.theme)!;
  }

  /** There are colours and characters enough for a picture made of shades. */
  get hasColors(): boolean {
    return this.depth >= 8 && !this.theme.ascii;
  }

  pen(name: Surface | Role | MarkKind): Pen {
    return this.theme.styles?.[name] ?? {};
  }

  /** Ink has no background, so words keep the one that is there. */
  ink(name: Surface): Pen {
    return { fg: this.pen(name).fg, bold: this.pen(name).bold };
  }

  sign(name: keyof typeof SIGNS): string {
    return SIGNS[name][this.theme.ascii ? 1 : 0];
  }

  say(text: Text): string {
    const words = this.#output.translate(text);
    if (!this.theme.ascii) return words;
    return words.normalize("NFD").replace(/\p{M}/gu, "")
      .replace(/[^\n -~]/gu, (character) => ASCII_PUNCTUATION[character] ?? "?");
  }

  /** Wraps text, and ends it with an ellipsis where it runs out of lines. */
  lines(text: Text, width: number, limit: number): string[] {
    const lines = wrap(this.say(text).slice(0, (width + 1) * (limit + 1) * 2), width);
    if (lines.length <= limit) return lines;
    const ellipsis = this.sign("ellipsis");
    const last = [...lines.slice(limit - 1, limit + 1).join(" ")].slice(0, width * 2);
    while (last.length > 0 && textWidth(last.join("") + ellipsis) > width) last.pop();
    return [...lines.slice(0, limit - 1), last.join("").trimEnd() + ellipsis];
  }

  line(text: Text, width: number): string {
    return this.lines(text, Math.max(1, width), 1)[0];
  }

  writeCentered(y: number, text: string, pen: Pen): void {
    this.canvas.write(Math.max(0, (this.canvas.width - textWidth(text)) >> 1), y, text, pen);
  }
}
