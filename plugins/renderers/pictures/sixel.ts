// Sixel draws in bands six pixels high, one colour at a time. Colours are given in percent.

import type { Bitmap } from "./art/bitmap.ts";

const PERCENT = Uint8Array.from({ length: 256 }, (_, level) => Math.round(level / 2.55));

/**
 * A colour gets into the palette if the error of leaving it out, weighted by its pixels, passes
 * this. Flat areas so keep their exact colours from one patch to the next, and edges share theirs.
 */
const TOLERANCE = 240;
/** Every colour counts for so many pixels more than it has, or a fine gradient would be lost. */
const BASE_WEIGHT = 8;

/** For each colour, with 7 bits a channel, its place among those of the bitmap at hand, plus 1. */
const places = new Uint32Array(1 << 21);

interface Indexed {
  readonly palette: readonly number[];
  readonly pixels: Uint8Array;
}

/** The bitmap has to be opaque. */
export function sixelOf(bitmap: Bitmap, mostColors: number): string {
  const { width, height } = bitmap, { palette, pixels } = indexed(bitmap, mostColors);
  const colors = palette.map((color, index) =>
    `#${index};2;${color >> 14};${color >> 7 & 127};${color & 127}`
  );
  const planes = new Uint8Array(palette.length * width), out = new Bytes();
  const starts = new Int32Array(palette.length), ends = new Int32Array(palette.length);
  for (let top = 0; top < height; top += 6) {
    starts.fill(width);
    ends.fill(0);
    for (let y = top; y < Math.min(height, top + 6); y++) {
      for (let x = 0; x < width; x++) {
        const color = pixels[y * width + x];
        planes[color * width + x] |= 1 << y - top;
        if (x < starts[color]) starts[color] = x;
        if (x >= ends[color]) ends[color] = x + 1;
      }
    }
    if (top > 0) out.put(NEXT_BAND);
    writeBand(out, planes, width, starts, ends);
    planes.fill(0);
  }
  // With 1 as the second parameter, the unused rows of the last band leave the screen as it is.
  return `\x1bP0;1q"1;1;${width};${height}${colors.join("")}${out.text()}\x1b\\`;
}

const [COLOR, REPEAT, RETURN, NEXT_BAND, EMPTY, ZERO] = [..."#!$-?0"].map((sign) =>
  sign.charCodeAt(0)
);

/** Colours that follow each other from left to right share a pass over the band. */
function writeBand(
  out: Bytes,
  planes: Uint8Array,
  width: number,
  starts: Int32Array,
  ends: Int32Array,
): void {
  const waiting = [...starts.keys()].filter((color) => ends[color] > 0)
    .sort((a, b) => starts[a] - starts[b]);
  for (let x = 0; waiting.length > 0;) {
    let next = 0;
    while (next < waiting.length && starts[waiting[next]] < x) next++;
    if (next === waiting.length) {
      out.put(RETURN);
      x = next = 0;
    }
    const [color] = waiting.splice(next, 1), row = color * width, end = ends[color];
    out.put(COLOR);
    out.number(color);
    while (x < end) {
      const bits = planes[row + x], from = x;
      while (++x < end && planes[row + x] === bits);
      out.run(EMPTY + bits, x - from);
    }
  }
}

function indexed({ data }: Bitmap, mostColors: number): Indexed {
  const colors: number[] = [], counts: number[] = [], found = new Uint32Array(data.length / 4);
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const color = PERCENT[data[at]] << 14 | PERCENT[data[at + 1]] << 7 | PERCENT[data[at + 2]];
    if (places[color] === 0) {
      places[color] = colors.push(color);
      counts.push(0);
    }
    counts[found[pixel] = places[color] - 1]++;
  }
  for (const color of colors) places[color] = 0;

  const order = [...colors.keys()].sort((a, b) => counts[b] - counts[a]);
  let palette: number[] = [];
  for (let tolerance = TOLERANCE, isFull = true; isFull; tolerance *= 2) {
    palette = [];
    isFull = order.some((place) =>
      !hasNear(palette, colors[place], tolerance / (counts[place] + BASE_WEIGHT)) &&
      palette.push(colors[place]) > mostColors
    );
  }
  const nearest = Uint8Array.from(colors, (color) => nearestIn(palette, color));
  const pixels = new Uint8Array(found.length);
  for (let pixel = 0; pixel < found.length; pixel++) pixels[pixel] = nearest[found[pixel]];
  return { palette, pixels };
}

function hasNear(palette: readonly number[], color: number, error: number): boolean {
  for (let index = 0; index < palette.length; index++) {
    if (errorOf(palette[index], color) <= error) return true;
  }
  return false;
}

function nearestIn(palette: readonly number[], color: number): number {
  let best = 0, least = Infinity;
  for (let index = 0; index < palette.length; index++) {
    const error = errorOf(palette[index], color);
    if (error < least) {
      best = index;
      least = error;
    }
  }
  return best;
}

function errorOf(a: number, b: number): number {
  const red = (a >> 14) - (b >> 14), blue = (a & 127) - (b & 127);
  const green = (a >> 7 & 127) - (b >> 7 & 127);
  return red * red + green * green + blue * blue;
}

/** Joining strings would take most of a frame's time. */
class Bytes {
  #bytes = new Uint8Array(1 << 13);
  #length = 0;

  put(byte: number): void {
    if (this.#length === this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes[this.#length++] = byte;
  }

  number(value: number): void {
    if (value >= 10) this.number(Math.floor(value / 10));
    this.put(ZERO + value % 10);
  }

  run(byte: number, count: number): void {
    if (count > 3) {
      this.put(REPEAT);
      this.number(count);
    }
    for (let left = count > 3 ? 1 : count; left > 0; left--) this.put(byte);
  }

  text(): string {
    return new TextDecoder().decode(this.#bytes.subarray(0, this.#length));
  }
}
