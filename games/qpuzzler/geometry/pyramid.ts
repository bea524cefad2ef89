// The pyramid's board has its layers side by side, bottom first, with a column of spaces between.
import type { Point } from "../../../core/api/mod.ts";
import { type Geometry, gridOf, movesOfRectangle, type Plane } from "./geometry.ts";

/** A place in the pile: a column and a row within a layer, all from 0. */
export interface Spot extends Point {
  readonly z: number;
}

/** A layer's square in the board's rows. */
export interface Layer {
  readonly left: number;
  readonly side: number;
}

/** Stands between the layers and below the small ones. No flat board holds it. */
export const GAP = " ";

const SIDE = 5;

export const LAYERS: readonly Layer[] = Array.from(
  { length: SIDE },
  (_, z) => ({ left: z * (2 * SIDE + 3 - z) / 2, side: SIDE - z }),
);

export const EMPTY_PYRAMID: readonly string[] = Array.from(
  { length: SIDE },
  (_, y) => LAYERS.map(({ side }) => (y < side ? "." : GAP).repeat(side)).join(GAP),
);

export function cellAt({ x, y, z }: Spot): Point | undefined {
  const layer = LAYERS[z];
  const isInside = layer && Math.min(x, y) >= 0 && Math.max(x, y) < layer.side;
  return isInside ? { x: layer.left + x, y } : undefined;
}

export function spotOf({ x, y }: Point): Spot {
  const z = LAYERS.findLastIndex(({ left }) => left <= x);
  return { x: x - LAYERS[z].left, y, z };
}

/** Where a bead's centre is, in bead widths from the middle of the bottom layer. */
export function centreOf(cell: Point): Spot {
  const { x, y, z } = spotOf(cell);
  const offset = (z - SIDE + 1) / 2;
  return { x: x + offset, y: y + offset, z: z * Math.SQRT1_2 };
}

/** The four cells that a bead rests on, or none in the bottom layer. */
export function cellsUnder(cell: Point): Point[] {
  const { x, y, z } = spotOf(cell);
  return gridOf(2, 2, (dx, dy) => cellAt({ x: x + dx, y: y + dy, z: z - 1 }) ?? []).flat(2);
}

/** The column letters run on from layer to layer, so a cell is named as on a flat board. */
export function columnNumber(x: number): number {
  return x - spotOf({ x, y: 0 }).z;
}

/**
 * An upright plane is a triangle. Its grid starts at the top bead, and both of its axes run down,
 * each along one of the slopes.
 */
function uprightPlane(kind: Plane["kind"], offset: number): Plane {
  const side = SIDE - Math.abs(offset);
  const grid = gridOf(side, side, (across, down) => {
    const z = side - 1 - across - down;
    const x = across + Math.max(0, offset), y = across + Math.max(0, -offset);
    return cellAt({ x, y: kind === "backslash" ? y : SIDE - 1 - z - y, z });
  });
  return { kind, grid };
}

function pyramid(): Geometry {
  const levels = LAYERS.map(({ side }, z): Plane => ({
    kind: "level",
    grid: gridOf(side, side, (x, y) => cellAt({ x, y, z })),
  }));
  const offsets = Array.from({ length: 2 * SIDE - 1 }, (_, index) => index - SIDE + 1);
  const uprights = (["backslash", "slash"] as const)
    .flatMap((kind) => offsets.map((offset) => uprightPlane(kind, offset)));
  const symmetries = movesOfRectangle(SIDE, SIDE).map((_, index) => (cell: Point) => {
    const { z, ...inLayer } = spotOf(cell);
    return cellAt({ ...movesOfRectangle(SIDE - z, SIDE - z)[index](inLayer), z })!;
  });
  const cells = levels.flatMap(({ grid }) => grid.flat() as Point[]);
  return { cells, planes: [...levels, ...uprights], symmetries };
}

export const PYRAMID: Geometry = pyramid();
