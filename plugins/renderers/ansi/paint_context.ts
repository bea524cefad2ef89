import {
  type MarkKind,
  type Output,
  type PanelItem,
  type Point,
  type Role,
  type Surface,
  type Text,
  textWidth,
  type Theme,
  type Viewpoint,
  wrap,
} from "../../../core/api/mod.ts";
import { type Area, Canvas, type Pen } from "./canvas.ts";
import { distinctIn16 } from "./color.ts";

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
  board?: Area;
  menuWidth?: number;
  /** A menu is scrolled down to this row. */
  firstRow?: number;
  /** The tray has places for these. One that is taken out leaves its place empty. */
  tray?: readonly PanelItem[];
  scrollLimit?: number;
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

  constructor(output: Output, width: number, height: number, readonly memory: ViewMemory) {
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
