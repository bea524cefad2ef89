// Under the kitty protocol a sprite is sent once, and after that it is only placed and moved.

import { deflateSync } from "node:zlib";
import type { Area } from "../ansi/canvas.ts";
import type { Sprite } from "./art/bitmap.ts";
import {
  areaOf,
  cellsUnder,
  inPixels,
  type Layer,
  moveTo,
  overlapOf,
  type Picture,
  placeKey,
  type Protocol,
  rectanglesOf,
} from "./layers.ts";

/** Other programs count their images from 1, and a terminal may keep theirs among ours. */
const FIRST_ID = 7001;
const CHUNK = 4096;
/** Past this, the terminal is told to drop the images that are not on the screen. */
const MOST_KEPT_BYTES = 16 << 20;
/** An image takes about this much besides its pixels. */
const IMAGE_BYTES = 4096;

interface Image {
  readonly id: number;
  readonly bytes: number;
  /** These numbers of placements have been used and are free again. */
  readonly free: number[];
  count: number;
}

/** The part of a layer that no text covers. */
interface Piece {
  readonly layer: Layer;
  readonly area: Area;
}

interface Placement extends Piece {
  readonly image: Image;
  readonly number: number;
}

export class Kitty implements Protocol {
  readonly glideFrames = 5;
  readonly #images = new Map<string, Image>();
  #placements = new Map<number, Placement>();
  #nextId = FIRST_ID;
  #bytes = 0;

  update(picture: Picture): string {
    const stale = this.#placements, fresh: [number, Piece][] = [];
    this.#placements = new Map();
    for (const piece of piecesOf(picture)) {
      const key = placeKey(piece.area.x, piece.area.y, piece.layer.z), old = stale.get(key);
      if (old && isSame(old, piece)) {
        this.#placements.set(key, old);
        stale.delete(key);
      } else fresh.push([key, piece]);
    }

    const sent: string[] = [];
    // Placing an image under a number that it has moves it, which saves taking it away.
    const movable = new Map<Image, number[]>();
    for (const { image, number } of stale.values()) {
      if (!movable.get(image)?.push(number)) movable.set(image, [number]);
    }
    for (const [key, piece] of fresh) {
      const image = this.#imageOf(piece.layer.sprite, sent);
      const number = movable.get(image)?.pop() ?? image.free.pop() ?? ++image.count;
      const placement = { ...piece, image, number };
      this.#placements.set(key, placement);
      sent.push(place(placement, picture));
    }
    for (const [{ id, free }, numbers] of movable) {
      for (const number of numbers) {
        free.push(number);
        sent.push(command(`a=d,d=i,i=${id},p=${number}`));
      }
    }
    if (this.#bytes > MOST_KEPT_BYTES) sent.push(this.#dropUnplaced());
    for (const sprite of picture.spares) this.#imageOf(sprite, sent);
    return sent.join("");
  }

  clear(): string {
    this.#placements.clear();
    const text = this.#dropUnplaced();
    this.#nextId = FIRST_ID;
    return text;
  }

  #imageOf(sprite: Sprite, sent: string[]): Image {
    let image = this.#images.get(sprite.key);
    if (!image) {
      const bytes = 4 * sprite.width * sprite.height + IMAGE_BYTES;
      this.#images.set(sprite.key, image = { id: this.#nextId++, bytes, free: [], count: 0 });
      this.#bytes += bytes;
      sent.push(transmit(sprite, image.id));
    }
    return image;
  }

  /** The count of bytes starts anew, so that a screen which needs more is not swept at each frame. */
  #dropUnplaced(): string {
    const placed = new Set([...this.#placements.values()].map(({ image }) => image));
    const dropped = [...this.#images].filter(([, image]) => !placed.has(image));
    for (const [key] of dropped) this.#images.delete(key);
    this.#bytes = 0;
    return dropped.map(([, { id }]) => command(`a=d,d=I,i=${id}`)).join("");
  }
}

/** Text never hides an image, so a layer is cut around whatever text lies over it. */
function piecesOf({ layers, cell, columns, shown }: Picture): Piece[] {
  const pieces: Piece[] = [];
  for (const layer of layers) {
    const area = areaOf(layer);
    for (const cells of rectanglesOf(shown, columns, cellsUnder(area, cell))) {
      pieces.push({ layer, area: overlapOf(area, inPixels(cells, cell)) });
    }
  }
  return pieces;
}

function isSame(a: Piece, b: Piece): boolean {
  return a.layer.sprite.key === b.layer.sprite.key && a.layer.x === b.layer.x &&
    a.layer.y === b.layer.y && a.area.width === b.area.width && a.area.height === b.area.height;
}

function place({ layer, area, image, number }: Placement, { cell }: Picture): string {
  const { sprite, z } = layer;
  const isCut = area.width < sprite.width || area.height < sprite.height;
  const values = {
    X: area.x % cell.width,
    Y: area.y % cell.height,
    z,
    ...isCut && { x: area.x - layer.x, y: area.y - layer.y, w: area.width, h: area.height },
  };
  const keys = Object.entries(values).map(([key, value]) => value ? `,${key}=${value}` : "");
  return moveTo({ x: Math.floor(area.x / cell.width), y: Math.floor(area.y / cell.height) }) +
    command(`a=p,i=${image.id},p=${number},C=1${keys.join("")}`);
}

function transmit(sprite: Sprite, id: number): string {
  const { width, height, data } = sprite.bitmap();
  const payload = deflateSync(new Uint8Array(data.buffer), { level: 3 }).toString("base64");
  let text = "";
  for (let at = 0; at < payload.length; at += CHUNK) {
    const header = at === 0 ? `a=t,i=${id},f=32,o=z,s=${width},v=${height},` : "";
    const more = Number(at + CHUNK < payload.length);
    text += command(`${header}m=${more}`, `;${payload.slice(at, at + CHUNK)}`);
  }
  return text;
}

/** `q=2` keeps the terminal from answering. */
function command(keys: string, payload = ""): string {
  return `\x1b_G${keys},q=2${payload}\x1b\\`;
}
