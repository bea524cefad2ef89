// What the painter of scenes hands to a protocol: sprites at places, and the cells that show them.

import type { Point } from "../../../core/api/mod.ts";
import type { Area } from "../ansi/canvas.ts";
import type { Size, Sprite } from "./art/bitmap.ts";

/** These are the depths of layers. Only the ground is opaque. */
export const [GROUND, FIGURE, MARK, FLOURISH] = [0, 1, 2, 3];

/** A sprite with its corner at a pixel of the screen. A higher `z` lies on top. */
export interface Layer extends Point {
  readonly sprite: Sprite;
  readonly z: number;
}

/** All the pictures of one frame. */
export interface Picture {
  readonly layers: readonly Layer[];
  /** The next move may show these, so a terminal that keeps sprites should get them now. */
  readonly spares: readonly Sprite[];
  /** The pixels of one character. */
  readonly cell: Size;
  readonly columns: number;
  /** This has a 1 for each character that belongs to the pictures, and a 0 for one that is text. */
  readonly shown: Uint8Array;
  /** This colour lies under all layers. */
  readonly page: string;
  /** Another frame follows at once, so the figures that move in this one may be drawn coarsely. */
  readonly isGliding: boolean;
}

/** A way to get pictures onto a terminal. */
export interface Protocol {
  /** A glide has so many frames between its ends, which depends on what a frame costs. */
  readonly glideFrames: number;
  /** Gives what turns the last picture into this one. The text has been sent already. */
  update(picture: Picture): string;
  /** Gives what takes all pictures away, and forgets them. */
  clear(): string;
}

export function moveTo({ x, y }: Point): string {
  return `\x1b[${y + 1};${x + 1}H`;
}

/** The characters that an area of pixels touches. */
export function cellsUnder({ x, y, width, height }: Area, cell: Size): Area {
  const left = Math.floor(x / cell.width), top = Math.floor(y / cell.height);
  return {
    x: left,
    y: top,
    width: Math.ceil((x + width) / cell.width) - left,
    height: Math.ceil((y + height) / cell.height) - top,
  };
}

export function inPixels({ x, y, width, height }: Area, cell: Size): Area {
  return {
    x: x * cell.width,
    y: y * cell.height,
    width: width * cell.width,
    height: height * cell.height,
  };
}

/** Where two areas do not meet, the result has no width or no height. */
export function overlapOf(a: Area, b: Area): Area {
  const x = Math.max(a.x, b.x), y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x),
    height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y),
  };
}

export function boundsOf(areas: readonly Area[]): Area {
  const [x, y] = [Math.min(...areas.map(({ x }) => x)), Math.min(...areas.map(({ y }) => y))];
  return {
    x,
    y,
    width: Math.max(...areas.map((area) => area.x + area.width)) - x,
    height: Math.max(...areas.map((area) => area.y + area.height)) - y,
  };
}

export function areaOf({ x, y, sprite: { width, height } }: Layer): Area {
  return { x, y, width, height };
}

/** Covers the cells of an area that are set in `cells` with few rectangles, none above `most`. */
export function rectanglesOf(
  cells: Uint8Array,
  columns: number,
  within: Area,
  most: Size = within,
): Area[] {
  const found: { x: number; y: number; width: number; height: number }[] = [];
  const right = within.x + within.width;
  for (let y = within.y; y < within.y + within.height; y++) {
    for (let x = within.x; x < right; x++) {
      let width = 0;
      while (x + width < right && width < most.width && cells[y * columns + x + width]) width++;
      if (width === 0) continue;
      const above = found.findLast((one) => one.x === x && one.y + one.height === y);
      if (above?.width === width && above.height < most.height) above.height++;
      else found.push({ x, y, width, height: 1 });
      x += width - 1;
    }
  }
  return found;
}

/** No two layers of a frame have the same place and depth, so this number tells them apart. */
export function placeKey(x: number, y: number, z: number): number {
  return (z * 0x4000 + y) * 0x4000 + x;
}
