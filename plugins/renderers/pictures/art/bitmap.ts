import type { Bitmap, Point, Theme } from "../../../../core/api/mod.ts";
import type { Colors } from "./color.ts";

export type { Bitmap };

/** A size in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture that is painted when it is first wanted. Equal keys mean equal pixels. */
export interface Sprite extends Size {
  readonly key: string;
  bitmap(): Bitmap;
}

/** What all pictures in one theme share. */
export interface Studio {
  readonly theme: Theme;
  readonly colors: Colors;
  readonly sprites: Sprites;
}

export function blank({ width, height }: Size): Bitmap {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}

/** With `shade` and `wipe` only the top's alpha counts: it darkens what is there, or clears it. */
export type Effect = "cover" | "shade" | "wipe";

/** Lays `top` over `base` with its corner at `at`. What sticks out is cut off. */
export function overlay(
  base: Bitmap,
  top: Bitmap,
  at: Point = { x: 0, y: 0 },
  effect: Effect = "cover",
): Bitmap {
  const left = Math.max(0, -at.x), right = Math.min(top.width, base.width - at.x);
  const bottom = Math.min(top.height, base.height - at.y), from = top.data, to = base.data;
  const covers = effect === "cover", wipes = effect === "wipe";
  for (let y = Math.max(0, -at.y); y < bottom; y++) {
    let i = 4 * (y * top.width + left), j = 4 * ((y + at.y) * base.width + at.x + left);
    for (let x = left; x < right; x++, i += 4, j += 4) {
      if (from[i + 3] === 0) continue;
      const alpha = from[i + 3] / 255;
      if (covers) blend(to, j, from[i], from[i + 1], from[i + 2], alpha);
      else if (wipes) to[j + 3] *= 1 - alpha;
      else for (let channel = j; channel < j + 3; channel++) to[channel] *= 1 - alpha;
    }
  }
  return base;
}

/** Lays one colour, with an `alpha` above 0 and up to 1, over the pixel that starts at `index`. */
export function blend(
  data: Uint8ClampedArray,
  index: number,
  red: number,
  green: number,
  blue: number,
  alpha: number,
): void {
  if (alpha === 1) {
    data[index] = red;
    data[index + 1] = green;
    data[index + 2] = blue;
    data[index + 3] = 255;
    return;
  }
  const under = data[index + 3] / 255 * (1 - alpha), sum = alpha + under;
  data[index] = (red * alpha + data[index] * under) / sum;
  data[index + 1] = (green * alpha + data[index + 1] * under) / sum;
  data[index + 2] = (blue * alpha + data[index + 2] * under) / sum;
  data[index + 3] = 255 * sum;
}

/** A rectangle of a bitmap at another size. Each new pixel is the mean of the area that it covers. */
export function resized(
  from: Bitmap,
  size: Size,
  part: Point & Size = { x: 0, y: 0, ...from },
): Bitmap {
  const to = blank(size), stepX = part.width / size.width, stepY = part.height / size.height;
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const left = x * stepX, top = y * stepY;
      const right = Math.min(left + stepX, part.width), bottom = Math.min(top + stepY, part.height);
      let red = 0, green = 0, blue = 0, alpha = 0;
      for (let row = Math.floor(top); row < bottom; row++) {
        const tall = Math.min(row + 1, bottom) - Math.max(row, top);
        for (let column = Math.floor(left); column < right; column++) {
          const i = 4 * ((part.y + row) * from.width + part.x + column);
          const weight = tall * (Math.min(column + 1, right) - Math.max(column, left)) *
            from.data[i + 3];
          red += weight * from.data[i];
          green += weight * from.data[i + 1];
          blue += weight * from.data[i + 2];
          alpha += weight;
        }
      }
      const pixel = [red / alpha, green / alpha, blue / alpha, alpha / stepX / stepY];
      to.data.set(pixel, 4 * (y * size.width + x));
    }
  }
  return to;
}

/** Past this many bytes, all that is kept is dropped, and painted again as it is wanted. */
const MOST_BYTES = 32 << 20;

/** A name that describes a whole board is too long to pass around, so a number stands for it. */
const LONGEST_KEY = 400;

let serial = 0;

/** Keeps sprites by their names, so that each is painted once. */
export class Sprites {
  /** It stands for all that the painters know besides a sprite's name and size. */
  readonly #prefix = serial++;
  readonly #kept = new Map<string, Sprite>();
  #bytes = 0;

  /** `paint` is given a clear bitmap of the size. */
  get(name: string, { width, height }: Size, paint: (bitmap: Bitmap) => void): Sprite {
    const full = `${this.#prefix} ${width}x${height} ${name}`;
    const known = this.#kept.get(full);
    if (known) return known;
    const bytes = 4 * width * height + 2 * full.length;
    if ((this.#bytes += bytes) > MOST_BYTES) {
      this.#kept.clear();
      this.#bytes = bytes;
    }
    let painted: Bitmap | undefined;
    const bitmap = (): Bitmap => {
      if (!painted) paint(painted = blank({ width, height }));
      return painted;
    };
    const sprite = {
      key: full.length > LONGEST_KEY ? `#${serial++}` : full,
      width,
      height,
      bitmap,
    };
    this.#kept.set(full, sprite);
    return sprite;
  }

  /** The layers as one sprite, which is opaque if the first is. */
  stack(layers: readonly (Sprite | undefined)[]): Sprite {
    const present = layers.filter((layer): layer is Sprite => layer !== undefined);
    if (present.length === 1) return present[0];
    return this.get(present.map(({ key }) => key).join("+"), present[0], (bitmap) => {
      for (const layer of present) overlay(bitmap, layer.bitmap());
    });
  }
}
