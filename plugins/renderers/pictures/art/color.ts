import type { Theme } from "../../../../core/api/mod.ts";

/** Red, green and blue from 0 to 255, and perhaps an alpha from 0 to 1. */
export type Color = readonly [red: number, green: number, blue: number, alpha?: number];

type StyleName = keyof NonNullable<Theme["styles"]>;

export const WHITE: Color = [255, 255, 255];
/** Shadows lean to blue, which keeps them from looking dirty. */
export const SHADOW: Color = [8, 9, 18];

export function parseColor(color: string): Color {
  const value = parseInt(color.slice(1, 7), 16) || 0;
  return [value >> 16 & 255, value >> 8 & 255, value & 255];
}

export function mix(from: Color, to: Color, share: number): Color {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

/** An amount above 0 goes towards white, and one below 0 into the shade, where colours deepen. */
export function lit(color: Color, amount: number): Color {
  if (amount >= 0) return mix(color, WHITE, amount);
  const red = color[0], green = color[1], blue = color[2], kept = 1 + amount;
  const least = kept * (1 + 0.7 * amount), gain = (kept - least) / Math.max(red, green, blue, 1);
  return [
    red * (least + gain * red),
    green * (least + gain * green),
    blue * (least + gain * blue) - 8 * amount,
  ];
}

export function faded(color: Color, alpha: number): Color {
  return [color[0], color[1], color[2], alpha];
}

export function isLight(color: Color): boolean {
  return 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2] > 135;
}

/** A very dark or very light shade of the colour, whichever reads better on it. */
export function inkOn(color: Color): Color {
  return lit(color, isLight(color) ? -0.78 : 0.95);
}

/** Runs smoothly from 0 at `from` to 1 at `to`, either of which may be the greater. */
export function ramp(from: number, to: number, value: number): number {
  const share = Math.max(0, Math.min(1, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** A theme's colours, and the materials that the art makes of them. */
export class Colors {
  readonly #theme: Theme;
  readonly page: Color;
  readonly ink: Color;
  readonly isDark: boolean;
  readonly floor: Color;
  readonly tray: Color;

  constructor(theme: Theme) {
    this.#theme = theme;
    const { bg = "#121212", fg = "#dadada" } = theme.styles?.page ?? {};
    this.page = parseColor(bg);
    this.ink = parseColor(fg);
    this.isDark = !isLight(this.page);
    // A ground that suits characters is too near the page to show a shadow.
    this.floor = mix(this.ground("floor"), this.body("wall"), this.isDark ? 0.2 : 0.06);
    this.tray = mix(this.ground("slot"), this.body("wall"), this.isDark ? 0.3 : 0.14);
  }

  /** The colour of a thing in this style. A style that is meant for words lends it their colour. */
  body(name: StyleName): Color {
    const { bg, fg } = this.#theme.styles?.[name] ?? {};
    return bg ?? fg ? parseColor((bg ?? fg)!) : this.ink;
  }

  /** The colour of lines in this style. */
  line(name: StyleName): Color {
    const fg = this.#theme.styles?.[name]?.fg;
    return fg ? parseColor(fg) : this.ink;
  }

  ground(name: StyleName): Color {
    const bg = this.#theme.styles?.[name]?.bg;
    return bg ? parseColor(bg) : this.page;
  }

  piece(index = 0): Color {
    const { palette = [] } = this.#theme, color = palette[index % palette.length];
    return color ? parseColor(color) : this.body("accent");
  }
}
