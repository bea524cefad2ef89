import { type Point, type Style, type Target, textWidth } from "../../../core/api/mod.ts";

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
    for (const glyph of glyphsOf(text)) {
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
function glyphsOf(text: string): Iterable<string> {
  if (/^[ -\u02ff\u2010-\u205e\u2190-\u2319\u2500-\u27bf]*$/.test(text)) return text;
  return text.normalize().match(/\P{M}[\p{Mn}\p{Me}]{0,3}|\p{Mc}/gu) ?? [];
}
