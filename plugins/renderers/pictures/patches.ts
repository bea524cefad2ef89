// A terminal with Sixel or iTerm2's images keeps no sprites, so what changed is painted over.

import type { Area } from "../ansi/canvas.ts";
import { type Bitmap, blank, overlay, type Size, type Sprite } from "./art/bitmap.ts";
import {
  areaOf,
  boundsOf,
  cellsUnder,
  GROUND,
  inPixels,
  type Layer,
  moveTo,
  overlapOf,
  type Picture,
  placeKey,
  type Protocol,
  rectanglesOf,
} from "./layers.ts";

/**
 * Turns an opaque bitmap into what shows it at the cursor, where it fills so many `cells`. With a
 * `draft`, nothing outside that area has changed, and it will all be drawn again in a moment.
 */
export type PatchEncoder = (bitmap: Bitmap, cells: Size, draft?: Area) => string;

/** Each patch has a palette of its own, so a large picture looks better in parts. */
const MOST_PIXELS = 400;
const MOST_KEPT_BYTES = 4 << 20;

export class Patches implements Protocol {
  readonly glideFrames = 2;
  readonly #encode: PatchEncoder;
  #layers = new Map<number, Layer>();
  #shown?: Uint8Array;
  /** These characters have been drawn coarsely, and wait for the animation to end. */
  #drafted?: Uint8Array;
  /** A step back, or along a corridor, shows what has been encoded before. */
  readonly #kept = new Map<string, string>();
  #keptBytes = 0;

  constructor(encode: PatchEncoder) {
    this.#encode = encode;
  }

  update(picture: Picture): string {
    const { cell, columns, shown } = picture, before = this.#shown;
    const screen = { x: 0, y: 0, width: columns, height: shown.length / columns };
    const layers = this.#changedLayers(picture.layers), inks = layers.map(inkOf);
    const changed = shown.map((is, at) => is & ~(before?.[at] ?? 0));
    const isDraft = picture.isGliding && !changed.includes(1) &&
      layers.every(({ z }) => z > GROUND);
    for (const ink of inks) {
      const { x, y, width, height } = overlapOf(cellsUnder(ink, cell), screen);
      for (let row = y; row < y + height; row++) {
        changed.fill(1, row * columns + x, row * columns + x + width);
      }
    }
    const drafted = this.#drafted,
      owed = drafted ? changed.map((is, at) => is | drafted[at]) : changed;
    this.#drafted = isDraft ? owed : undefined;
    this.#shown = shown;
    const due = (isDraft ? changed : owed).map((is, at) => is & shown[at]);
    const draft = isDraft ? boundsOf(inks) : undefined;
    const most = {
      width: Math.ceil(MOST_PIXELS / cell.width),
      height: Math.ceil(MOST_PIXELS / cell.height),
    };
    return rectanglesOf(due, columns, screen, most)
      .map((cells) => moveTo(cells) + this.#patch(picture, cells, draft)).join("");
  }

  /** Not every terminal lets text wipe a picture, but all do on clearing the screen. */
  clear(): string {
    this.#layers.clear();
    this.#shown = this.#drafted = undefined;
    return "\x1b[2J";
  }

  /** Gives those that came and those that went. */
  #changedLayers(layers: readonly Layer[]): Layer[] {
    const gone = this.#layers, come: Layer[] = [];
    this.#layers = new Map();
    for (const layer of layers) {
      const key = placeKey(layer.x, layer.y, layer.z);
      this.#layers.set(key, layer);
      if (gone.get(key)?.sprite.key === layer.sprite.key) gone.delete(key);
      else come.push(layer);
    }
    return [...come, ...gone.values()];
  }

  #patch({ layers, cell, page }: Picture, cells: Area, moving?: Area): string {
    const area = inPixels(cells, cell);
    const overlap = moving && overlapOf(moving, area);
    const draft = overlap && { ...overlap, x: overlap.x - area.x, y: overlap.y - area.y };
    const within = layers.filter((layer) => {
      const { width, height } = overlapOf(areaOf(layer), area);
      return width > 0 && height > 0;
    }).map((layer) => ({ ...layer, x: layer.x - area.x, y: layer.y - area.y }))
      .sort((a, b) => a.z - b.z);
    const key = `${JSON.stringify(draft)} ${page} ${cells.width} ${area.width} ${area.height}` +
      within.map(({ sprite, x, y }) => `\n${x} ${y} ${sprite.key}`).join("");
    let text = this.#kept.get(key);
    if (text === undefined) {
      const bitmap = filled(area, page);
      for (const layer of within) overlay(bitmap, layer.sprite.bitmap(), layer);
      text = this.#encode(bitmap, cells, draft);
      this.#keptBytes += key.length + text.length;
      if (this.#keptBytes > MOST_KEPT_BYTES) {
        this.#kept.clear();
        this.#keptBytes = 0;
      }
      this.#kept.set(key, text);
    }
    return text;
  }
}

const knownInks = new WeakMap<Sprite, Area>();

/** The part of a layer that is not clear. A keeper fills only some of the tile that is left. */
function inkOf(layer: Layer): Area {
  if (layer.z === GROUND) return areaOf(layer);
  let ink = knownInks.get(layer.sprite);
  if (!ink) {
    const { width, height, data } = layer.sprite.bitmap();
    let left = width, right = 0, top = height, bottom = 0;
    for (let y = 0; y < height; y++) {
      let from = 0, to = width;
      while (from < to && data[4 * (y * width + from) + 3] === 0) from++;
      while (to > from && data[4 * (y * width + to) - 1] === 0) to--;
      if (from === to) continue;
      left = Math.min(left, from);
      right = Math.max(right, to);
      top = Math.min(top, y);
      bottom = y + 1;
    }
    knownInks.set(
      layer.sprite,
      ink = { x: left, y: top, width: right - left, height: bottom - top },
    );
  }
  return { ...ink, x: layer.x + ink.x, y: layer.y + ink.y };
}

function filled(size: Size, color: string): Bitmap {
  const bitmap = blank(size), value = parseInt(color.slice(1), 16);
  const pixel = Uint8Array.of(value >> 16, value >> 8, value, 255);
  new Uint32Array(bitmap.data.buffer).fill(new Uint32Array(pixel.buffer)[0]);
  return bitmap;
}
