// A shape is a distance from its edge, so it can be painted smoothly at any size, blurred and lit.

import type { Point } from "../../../../core/api/mod.ts";
import { type Bitmap, blend } from "./bitmap.ts";
import { type Color, faded, lit, ramp, SHADOW } from "./color.ts";

export interface Shape {
  /** It is negative inside. */
  distance(x: number, y: number): number;
  /** Nothing of the shape lies outside these, so only they are painted. */
  readonly bounds: readonly [left: number, top: number, right: number, bottom: number];
}

type Paint = Color | ((x: number, y: number, distance: number) => Color);

/** `Math.hypot` is several times slower. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function box(left: number, top: number, right: number, bottom: number, radius = 0): Shape {
  const middleX = (left + right) / 2, middleY = (top + bottom) / 2;
  const halfX = (right - left) / 2 - radius, halfY = (bottom - top) / 2 - radius;
  return {
    distance(x, y) {
      const dx = Math.abs(x - middleX) - halfX, dy = Math.abs(y - middleY) - halfY;
      return (dx > 0 && dy > 0 ? length(dx, dy) : Math.max(dx, dy)) - radius;
    },
    bounds: [left, top, right, bottom],
  };
}

export function disc(x: number, y: number, radius: number): Shape {
  return box(x - radius, y - radius, x + radius, y + radius, radius);
}

export function oval(middleX: number, middleY: number, halfX: number, halfY: number): Shape {
  return {
    distance(x, y) {
      const u = (x - middleX) / halfX, v = (y - middleY) / halfY, reach = length(u, v);
      return reach ? reach * (reach - 1) / length(u / halfX, v / halfY) : -Math.min(halfX, halfY);
    },
    bounds: [middleX - halfX, middleY - halfY, middleX + halfX, middleY + halfY],
  };
}

/** Lines with round ends. Each path is a list of x, y, x, y and so on. */
export function stroke(width: number, ...paths: (readonly number[])[]): Shape {
  const pieces = paths.flatMap((path) =>
    path.flatMap((x, i) =>
      i % 2 || i + 3 >= path.length
        ? []
        : [x, path[i + 1], path[i + 2] - x, path[i + 3] - path[i + 1]]
    )
  );
  const half = width / 2;
  const [xs, ys] = [0, 1].map((axis) => paths.flat().filter((_, i) => i % 2 === axis));
  return {
    distance(x, y) {
      let least = Infinity;
      for (let i = 0; i < pieces.length; i += 4) {
        const px = x - pieces[i], py = y - pieces[i + 1], dx = pieces[i + 2], dy = pieces[i + 3];
        const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
        const ex = px - dx * along, ey = py - dy * along;
        least = Math.min(least, ex * ex + ey * ey);
      }
      return Math.sqrt(least) - half;
    },
    bounds: [
      Math.min(...xs) - half,
      Math.min(...ys) - half,
      Math.max(...xs) + half,
      Math.max(...ys) + half,
    ],
  };
}

export function union(one: Shape, other: Shape): Shape {
  const [a, b] = [one.bounds, other.bounds], { min, max } = Math;
  return {
    distance: (x, y) => min(one.distance(x, y), other.distance(x, y)),
    bounds: [min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])],
  };
}

export function within(shape: Shape, mask: Shape): Shape {
  return {
    distance: (x, y) => Math.max(shape.distance(x, y), mask.distance(x, y)),
    bounds: shape.bounds,
  };
}

export function grown({ distance, bounds: [left, top, right, bottom] }: Shape, by: number): Shape {
  return {
    distance: (x, y) => distance(x, y) - by,
    bounds: [left - by, top - by, right + by, bottom + by],
  };
}

/** A band along the inside of the shape's edge. */
export function outline({ distance, bounds }: Shape, width: number): Shape {
  return { distance: (x, y) => Math.abs(distance(x, y) + width / 2) - width / 2, bounds };
}

export function moved(shape: Shape, dx: number, dy: number): Shape {
  const { distance, bounds: [left, top, right, bottom] } = shape;
  return {
    distance: (x, y) => distance(x - dx, y - dy),
    bounds: [left + dx, top + dy, right + dx, bottom + dy],
  };
}

/** How far the shape's nearest edge faces the light, which comes from the upper left: -1 to 1. */
function facingLight({ distance }: Shape, x: number, y: number, here: number): number {
  return (distance(x - 0.0005, y - 0.00087) - here) * 1000;
}

/** Paints on a bitmap. The origin is its middle, and the unit its shorter side, unless told. */
export class Brush {
  readonly bitmap: Bitmap;
  readonly #unit: number;
  readonly #origin: Point;
  /** The width of a pixel. */
  readonly pixel: number;
  /** The bitmap's edges. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;

  constructor(
    bitmap: Bitmap,
    unit = Math.min(bitmap.width, bitmap.height),
    origin: Point = { x: bitmap.width / 2, y: bitmap.height / 2 },
  ) {
    this.bitmap = bitmap;
    this.#unit = unit;
    this.#origin = origin;
    this.pixel = 1 / unit;
    this.left = -origin.x / unit;
    this.top = -origin.y / unit;
    this.right = (bitmap.width - origin.x) / unit;
    this.bottom = (bitmap.height - origin.y) / unit;
  }

  /** A brush for the same bitmap whose origin is at this place. */
  at(x: number, y: number): Brush {
    const unit = this.#unit, origin = this.#origin;
    return new Brush(this.bitmap, unit, { x: origin.x + x * unit, y: origin.y + y * unit });
  }

  /** The nearest length of whole pixels, and at least one. */
  whole(length: number): number {
    return Math.max(1, Math.round(length * this.#unit)) / this.#unit;
  }

  /** A box whose edges lie between pixels, so that they are sharp. */
  box(left: number, top: number, right: number, bottom: number, radius = 0): Shape {
    const unit = this.#unit, { x, y } = this.#origin;
    const snap = (value: number, origin: number): number =>
      (Math.round(value * unit + origin + Math.sign(value) * 1e-6) - origin) / unit;
    return box(snap(left, x), snap(top, y), snap(right, x), snap(bottom, y), radius);
  }

  /** The whole bitmap, less a margin. */
  inset(margin: number, radius = 0): Shape {
    const { left, top, right, bottom } = this;
    return this.box(left + margin, top + margin, right - margin, bottom - margin, radius);
  }

  clear(color: Color): void {
    const { data } = this.bitmap;
    data.set([color[0], color[1], color[2], 255]);
    for (let done = 4; done < data.length; done *= 2) data.copyWithin(done, 0, done);
  }

  /** The edge fades over the width of `blur`. */
  fill({ distance, bounds }: Shape, paint: Paint, blur = 0): void {
    const { width, height, data } = this.bitmap, unit = this.#unit, origin = this.#origin;
    const soft = Math.max(blur, this.pixel), reach = soft / 2;
    const left = Math.max(0, Math.floor((bounds[0] - reach) * unit + origin.x));
    const right = Math.min(width, Math.ceil((bounds[2] + reach) * unit + origin.x));
    const top = Math.max(0, Math.floor((bounds[1] - reach) * unit + origin.y));
    const bottom = Math.min(height, Math.ceil((bounds[3] + reach) * unit + origin.y));
    for (let row = top; row < bottom; row++) {
      const y = (row + 0.5 - origin.y) / unit;
      for (let column = left; column < right; column++) {
        const x = (column + 0.5 - origin.x) / unit, away = distance(x, y);
        if (away >= reach) continue;
        const color = typeof paint === "function" ? paint(x, y, away) : paint;
        const cover = blur ? ramp(reach, -reach, away) : Math.min(1, 0.5 - away / soft);
        const alpha = cover * (color[3] ?? 1);
        if (alpha > 0.004) {
          blend(data, 4 * (row * width + column), color[0], color[1], color[2], alpha);
        }
      }
    }
  }

  shadow(shape: Shape, alpha: number, blur: number): void {
    this.fill(shape, faded(SHADOW, alpha), blur);
  }

  /** Fills a shape whose edge is rounded off over the width of `bevel`. A negative strength sinks it. */
  raise(shape: Shape, paint: Paint, bevel: number, strength = 0.3): void {
    const width = Math.max(bevel, 1.4 * this.pixel);
    this.fill(shape, (x, y, away) => {
      const color = typeof paint === "function" ? paint(x, y, away) : paint;
      if (away <= -width) return color;
      return lit(color, strength * ramp(-width, 0, away) * facingLight(shape, x, y, away));
    });
  }
}
