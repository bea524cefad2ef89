// Sixel draws in bands six pixels high, one colour at a time. Colours are given in percent.

import type { Area } from "../ansi/canvas.ts";
import { type Bitmap, blank, overlay } from "./art/bitmap.ts";

/**
 * A colour gets into the palette if the error of leaving it out, weighted by its pixels, passes
 * this. Flat areas so keep their exact colours from one patch to the next, and edges share theirs.
 */
const TOLERANCE = 240, DRAFT_TOLERANCE = 6000;
/** Every colour counts for so many pixels more than it has, or a fine gradient would be lost. */
const BASE_WEIGHT = 8;

/** For each colour, with 7 bits a channel, its place among those of the bitmap at hand, plus 1. */
const places = new Uint32Array(1 << 21);

interface Indexed {
  readonly palette: readonly number[];
  readonly pixels: Uint8Array;
}

/** Each colour has a row of `planes`, with six bits for a column, and is used between two columns. */
interface Band {
  readonly width: number;
  readonly planes: Uint8Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** The bitmap has to be opaque. Given a `draft`, only that area is drawn, and in fewer colours. */
export function sixelOf(bitmap: Bitmap, mostColors: number, draft?: Area): string {
  const { width, height } = bitmap, area = draft ?? { x: 0, y: 0, width, height };
  const { palette, pixels } = draft
    ? indexed(overlay(blank(area), bitmap, { x: -area.x, y: -area.y }), mostColors, DRAFT_TOLERANCE)
    : indexed(bitmap, mostColors, TOLERANCE);
  const colors = palette.map((color, index) =>
    `#${index};2;${color >> 14};${color >> 7 & 127};${color & 127}`
  );
  const band = {
    width,
    planes: new Uint8Array(palette.length * width),
    starts: new Int32Array(palette.length),
    ends: new Int32Array(palette.length),
  };
  const out = new Bytes();
  for (let top = 0; top < height; top += 6) {
    band.planes.fill(0);
    band.starts.fill(width);
    band.ends.fill(0);
    for (let y = Math.max(top, area.y); y < Math.min(area.y + area.height, top + 6); y++) {
      const start = (y - area.y) * area.width;
      addRow(band, pixels.subarray(start, start + area.width), area.x, 1 << y - top);
    }
    if (top > 0) out.put(NEXT_BAND);
    writeBand(out, band);
  }
  // With 1 as the second parameter, pixels that get no colour leave the screen as it is.
  return `\x1bP0;1q"1;1;${width};${height}${colors.join("")}${out.text()}\x1b\\`;
}

const [COLOR, REPEAT, RETURN, NEXT_BAND, EMPTY, ZERO] = [..."#!$-?0"].map((sign) =>
  sign.charCodeAt(0)
);

function addRow(band: Band, row: Uint8Array, left: number, bit: number): void {
  const { width, planes, starts, ends } = band;
  for (let x = 0; x < row.length;) {
    const color = row[x], plane = color * width + left;
    starts[color] = Math.min(starts[color], left + x);
    do planes[plane + x] |= bit; while (++x < row.length && row[x] === color);
    ends[color] = Math.max(ends[color], left + x);
  }
}

/** Colours that follow each other from left to right share a pass over the band. */
function writeBand(out: Bytes, { width, planes, starts, ends }: Band): void {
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

/** The channels are rounded towards green, or a grey would take on a tint. */
function inPercent(red: number, green: number, blue: number): number {
  const middle = Math.round(green / 2.55);
  const beside = (level: number): number =>
    Math.max(0, Math.min(100, middle + Math.trunc((level - green) * 100 / 255)));
  return beside(red) << 14 | middle << 7 | beside(blue);
}

/** Gives the distinct colours, how many pixels each has, and which of them each pixel is. */
function counted({ data }: Bitmap): { colors: number[]; counts: number[]; found: Uint32Array } {
  const words = new Uint32Array(data.buffer), found = new Uint32Array(words.length);
  const colors: number[] = [], counts: number[] = [];
  for (let pixel = 0, place = 0; pixel < words.length; pixel++) {
    if (pixel === 0 || words[pixel] !== words[pixel - 1]) {
      const color = inPercent(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
      if (places[color] === 0) {
        places[color] = colors.push(color);
        counts.push(0);
      }
      place = places[color] - 1;
    }
    counts[found[pixel] = place]++;
  }
  for (const color of colors) places[color] = 0;
  return { colors, counts, found };
}

function indexed(bitmap: Bitmap, mostColors: number, leastTolerance: number): Indexed {
  const { colors, counts, found } = counted(bitmap);
  const order = [...colors.keys()].sort((a, b) => counts[b] - counts[a]);
  let palette: number[] = [];
  for (let tolerance = leastTolerance, isFull = true; isFull; tolerance *= 2) {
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
