import { type Canvas, CONTINUATION, type Pen } from "./canvas.ts";
import { colorCode, legibleIn16 } from "./color.ts";

/** The terminal knows a pen as a code for each attribute. A blank needs no foreground. */
interface Codes {
  readonly bg: string;
  readonly inverse: string;
  readonly fg?: string;
  readonly bold?: string;
}

/** Ink has to be legible, but the foreground of a half block is just another background. */
type Use = "blank" | "half" | "ink";

const ATTRIBUTES = ["bg", "inverse", "fg", "bold"] as const;
const PLAIN: Codes = { bg: "49", inverse: "27", fg: "39", bold: "22" };

export const RESET = "\x1b[0m";

/** Turns canvases into escape codes, sending only what differs from the last one. */
export class Encoder {
  readonly depth: number;
  /** Equal codes are one object, so that cells compare quickly. */
  readonly #interned = new Map<string, Codes>();
  #shown?: { width: number; glyphs: readonly string[]; codes: readonly Codes[] };
  #current = PLAIN;

  constructor(depth: number) {
    this.depth = depth;
  }

  /** Changed cells go out grouped by their look, since a colour costs more bytes than a jump. */
  update(canvas: Canvas): string {
    const { width, glyphs } = canvas;
    const codes = this.#codesOf(canvas);
    const isSameSize = this.#shown?.width === width && this.#shown.codes.length === codes.length;
    const before = isSameSize ? this.#shown : undefined;
    const groups = new Map<Codes, number[]>();
    const inkOnGround = new Map<string, Codes>();
    const changed = codes.flatMap((look, index) => {
      const isSame = before?.glyphs[index] === glyphs[index] && before.codes[index] === look;
      if (isSame || glyphs[index] === CONTINUATION) return [];
      if (look.fg) inkOnGround.set(look.bg + look.inverse, look);
      return index;
    });
    for (const index of changed) {
      const own = codes[index];
      // A blank looks the same in any ink, so it joins a group that has its background.
      const look = own.fg ? own : inkOnGround.get(own.bg + own.inverse) ?? own;
      if (!groups.get(look)?.push(index)) groups.set(look, [index]);
    }
    this.#shown = { width, glyphs, codes };

    let text = before ? "" : RESET;
    if (!before) this.#current = PLAIN;
    let cursor = -1;
    for (const [look, cells] of [...groups].sort(([a], [b]) => a.bg < b.bg ? -1 : 1)) {
      text += this.#switchTo(look);
      for (const index of cells) {
        text += jump(cursor, index, width) + glyphs[index];
        // After a wide character, terminals may disagree about where the cursor is.
        cursor = (index + 1) % width === 0 || glyphs[index + 1] === CONTINUATION ? -1 : index + 1;
      }
    }
    return text;
  }

  /** These lines can be printed among other output. */
  lines(canvas: Canvas): string[] {
    const codes = this.#codesOf(canvas);
    return Array.from({ length: canvas.height }, (_, y) => {
      this.#current = PLAIN;
      const row = canvas.glyphs.slice(y * canvas.width, (y + 1) * canvas.width);
      return row.map((glyph, x) => glyph && this.#switchTo(codes[y * canvas.width + x]) + glyph)
        .join("") + RESET;
    });
  }

  #switchTo(look: Codes): string {
    const changed = ATTRIBUTES.filter((name) => look[name] && look[name] !== this.#current[name]);
    if (changed.length === 0) return "";
    this.#current = { ...this.#current, ...look };
    return `\x1b[${changed.map((name) => look[name]).join(";")}m`;
  }

  #codesOf({ glyphs, pens }: Canvas): Codes[] {
    const known = { blank: new Map<Pen, Codes>(), half: new Map(), ink: new Map() };
    return pens.map((pen, index) => {
      const use = glyphs[index] === " " ? "blank" : glyphs[index] === "▀" ? "half" : "ink";
      const cache: Map<Pen, Codes> = known[use];
      if (!cache.has(pen)) cache.set(pen, this.#intern(pen, use));
      return cache.get(pen)!;
    });
  }

  #intern(pen: Pen, use: Use): Codes {
    const key = `${pen.bg}${!pen.solid}${use === "blank" ? "" : `${pen.fg}${!pen.bold}${use}`}`;
    if (!this.#interned.has(key)) {
      const codes = codesOf(pen, use, this.depth);
      const same = JSON.stringify(codes);
      if (!this.#interned.has(same)) this.#interned.set(same, codes);
      this.#interned.set(key, this.#interned.get(same)!);
    }
    return this.#interned.get(key)!;
  }
}

function codesOf({ fg, bg, bold, solid }: Pen, use: Use, depth: number): Codes {
  const ground = {
    bg: depth > 0 && bg ? colorCode(bg, depth, 40) : PLAIN.bg,
    inverse: depth === 0 && solid ? "7" : PLAIN.inverse,
  };
  if (use === "blank") return ground;
  const ink = fg && bg && depth === 4 && use === "ink" ? legibleIn16(fg, bg) : fg;
  const code = depth > 0 && ink ? colorCode(ink, depth, 30) : "39";
  // Many terminals show bold type in the bright twin of its colour, which makes black grey.
  return { ...ground, fg: code, bold: bold && !/^3[0-7]$/.test(code) ? "1" : "22" };
}

function jump(from: number, to: number, width: number): string {
  if (from === to) return "";
  const row = Math.floor(to / width), column = to % width;
  const rowsDown = from < 0 ? undefined : row - Math.floor(from / width);
  const right = column - from % width;
  const across = right === 0 ? "" : `\x1b[${Math.abs(right)}${right > 0 ? "C" : "D"}`;
  if (rowsDown === 0) return across;
  // Unlike a line feed or a vertical tab, ESC D keeps the column on every terminal.
  return rowsDown === 1 ? `\x1bD${across}` : `\x1b[${row + 1};${column + 1}H`;
}
