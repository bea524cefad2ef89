import type { Point } from "../../../../core/api/mod.ts";

/** A size in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Rows of pixels, each as red, green, blue and alpha. The colours are not premultiplied. */
export interface Bitmap extends Size {
  readonly data: Uint8ClampedArray;
}

/** A picture that is painted when it is first wanted. Equal keys mean equal pixels. */
export interface Sprite extends Size {
  readonly key: string;
  bitmap(): Bitmap;
}

export function blank({ width, height }: Size): Bitmap {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}

/** Lays `top` over `base` with its corner at `at`. What sticks out is cut off. */
export function overlay(base: Bitmap, top: Bitmap, at: Point = { x: 0, y: 0 }): Bitmap {
  const left = Math.max(0, -at.x), right = Math.min(top.width, base.width - at.x);
  const from = top.data, to = base.data;
  for (let y = Math.max(0, -at.y); y < Math.min(top.height, base.height - at.y); y++) {
    let i = 4 * (y * top.width + left), j = 4 * ((y + at.y) * base.width + at.x + left);
    for (let x = left; x < right; x++, i += 4, j += 4) {
      if (from[i + 3] > 0) blend(to, j, from[i], from[i + 1], from[i + 2], from[i + 3] / 255);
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
  const under = data[index + 3] / 255 * (1 - alpha), sum = alpha + under;
  data[index] = (red * alpha + data[index] * under) / sum;
  data[index + 1] = (green * alpha + data[index + 1] * under) / sum;
  data[index + 2] = (blue * alpha + data[index + 2] * under) / sum;
  data[index + 3] = 255 * sum;
}

/** Past this many bytes, all that is kept is dropped, and painted again as it is wanted. */
const MOST_BYTES = 32 << 20;

/** Keeps sprites by their keys, so that each is painted once. */
export class Sprites {
  readonly #prefix: string;
  readonly #kept = new Map<string, Sprite>();
  #bytes = 0;

  /** The prefix stands for all that the painters know besides a sprite's name and size. */
  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  /** `paint` is given a clear bitmap of the size. */
  get(name: string, { width, height }: Size, paint: (bitmap: Bitmap) => void): Sprite {
    const key = `${this.#prefix} ${width}x${height} ${name}`;
    const known = this.#kept.get(key);
    if (known) return known;
    this.#bytes += 4 * width * height + 2 * key.length;
    if (this.#bytes > MOST_BYTES) {
      this.#kept.clear();
      this.#bytes = 0;
    }
    let painted: Bitmap | undefined;
    const bitmap = (): Bitmap => {
      if (!painted) paint(painted = blank({ width, height }));
      return painted;
    };
    const sprite = { key, width, height, bitmap };
    this.#kept.set(key, sprite);
    return sprite;
  }
}
