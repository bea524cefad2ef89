import type { Point } from "../../core/api/mod.ts";

/** A cell is known by its place in the board's rows. */
export interface Geometry {
  /** The order of the cells keeps neighbours close together. */
  readonly cells: readonly Point[];
  readonly planes: readonly Plane[];
  /** Each turns or mirrors the board onto itself. The identity is left out. */
  readonly symmetries: readonly ((cell: Point) => Point)[];
}

export interface Plane {
  /** A flat board is its own one plane. The upright ones run like `\` and `/`, seen from above. */
  readonly kind: "flat" | "level" | "backslash" | "slash";
  /** The rows have one length, and hold nothing where the plane leaves the board. */
  readonly grid: readonly (readonly (Point | undefined)[])[];
}

// The pyramid's board has its layers side by side, bottom first, with a column of spaces between.
/** `x` and `y` count within the layer `z`, and all three count from 0. */
interface PilePlace extends Point {
  readonly z: number;
}

interface Layer {
  readonly left: number;
  readonly side: number;
}

/** This stands between the layers and below the small ones. No flat board holds it. */
export const GAP = " ";

const SIDE = 5;

export const LAYERS: readonly Layer[] = Array.from(
  { length: SIDE },
  (_, z) => ({ left: z * (2 * SIDE + 3 - z) / 2, side: SIDE - z }),
);

const EMPTY_PYRAMID: readonly string[] = Array.from(
  { length: SIDE },
  (_, y) => LAYERS.map(({ side }) => (y < side ? "." : GAP).repeat(side)).join(GAP),
);

type Rows = readonly string[];

/** Files and seeds know the toys' boards by these names. */
export const BOARDS = {
  standard: Array<string>(5).fill("..........."),
  triangle: Array.from({ length: 10 }, (_, y) => ".".repeat(y + 1).padEnd(10, "#")),
  diagonal: [
    "#....####",
    ".....####",
    ".......##",
    ".......##",
    ".........",
    "##.......",
    "##.......",
    "####.....",
    "####....#",
  ],
  pyramid: EMPTY_PYRAMID,
} as const satisfies Record<string, Rows>;

export type BoardName = keyof typeof BOARDS;

const geometries = new Map<string, Geometry>();

function gridOf<T>(width: number, height: number, at: (x: number, y: number) => T): T[][] {
  return Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => at(x, y)),
  );
}

/** A square can be turned or mirrored in seven ways. The first three suit any rectangle. */
function movesOfRectangle(width: number, height: number): ((cell: Point) => Point)[] {
  const [right, bottom] = [width - 1, height - 1];
  const moves: ((cell: Point) => Point)[] = [
    ({ x, y }) => ({ x: right - x, y }),
    ({ x, y }) => ({ x, y: bottom - y }),
    ({ x, y }) => ({ x: right - x, y: bottom - y }),
    ({ x, y }) => ({ x: y, y: x }),
    ({ x, y }) => ({ x: right - y, y: x }),
    ({ x, y }) => ({ x: y, y: bottom - x }),
    ({ x, y }) => ({ x: right - y, y: bottom - x }),
  ];
  return width === height ? moves : moves.slice(0, 3);
}

export function isSamePoint(first: Point, second: Point): boolean {
  return first.x === second.x && first.y === second.y;
}

function cellAt({ x, y, z }: PilePlace): Point | undefined {
  const layer = LAYERS[z];
  const isInside = layer && Math.min(x, y) >= 0 && Math.max(x, y) < layer.side;
  return isInside ? { x: layer.left + x, y } : undefined;
}

export function pilePlaceOf({ x, y }: Point): PilePlace {
  const z = LAYERS.findLastIndex(({ left }) => left <= x);
  return { x: x - LAYERS[z].left, y, z };
}

/** The centre is measured in bead widths from the middle of the bottom layer. */
export function centreOf(cell: Point): PilePlace {
  const { x, y, z } = pilePlaceOf(cell);
  const offset = (z - SIDE + 1) / 2;
  return { x: x + offset, y: y + offset, z: z * Math.SQRT1_2 };
}

/** A bead rests on four cells, or on none in the bottom layer. */
export function cellsUnder(cell: Point): Point[] {
  const { x, y, z } = pilePlaceOf(cell);
  return gridOf(2, 2, (dx, dy) => cellAt({ x: x + dx, y: y + dy, z: z - 1 }) ?? []).flat(2);
}

/** The column letters run on from layer to layer, so a cell is named as on a flat board. */
export function columnNumber(x: number): number {
  return x - pilePlaceOf({ x, y: 0 }).z;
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

function pyramidGeometry(): Geometry {
  const levels = LAYERS.map(({ side }, z): Plane => ({
    kind: "level",
    grid: gridOf(side, side, (x, y) => cellAt({ x, y, z })),
  }));
  const offsets = Array.from({ length: 2 * SIDE - 1 }, (_, index) => index - SIDE + 1);
  const uprights = (["backslash", "slash"] as const)
    .flatMap((kind) => offsets.map((offset) => uprightPlane(kind, offset)));
  const symmetries = movesOfRectangle(SIDE, SIDE).map((_, index) => (cell: Point) => {
    const { z, ...inLayer } = pilePlaceOf(cell);
    return cellAt({ ...movesOfRectangle(SIDE - z, SIDE - z)[index](inLayer), z })!;
  });
  const cells = levels.flatMap(({ grid }) => grid.flat() as Point[]);
  return { cells, planes: [...levels, ...uprights], symmetries };
}

export function isPyramid(board: Rows): boolean {
  return board[0].includes(GAP);
}

export function geometryOf(board: Rows): Geometry {
  const key = isPyramid(board) ? "pyramid" : `${board[0].length}x${board.length}`;
  if (!geometries.has(key)) {
    geometries.set(
      key,
      isPyramid(board) ? pyramidGeometry() : flatGeometry(board[0].length, board.length),
    );
  }
  return geometries.get(key)!;
}

export function columnName(x: number): string {
  return String.fromCharCode("a".charCodeAt(0) + x);
}

export function cellName(board: Rows, { x, y }: Point): string {
  return `${columnName(isPyramid(board) ? columnNumber(x) : x)}${y + 1}`;
}

/** Finds the cells that a piece could join this one to, whatever they hold. */
export function neighboursOf(board: Rows, cell: Point): Point[] {
  return geometryOf(board).planes.flatMap(({ kind, grid }) => {
    const y = kind === "flat"
      ? cell.y
      : grid.findIndex((row) => row.some((other) => other && isSamePoint(other, cell)));
    const x = grid[y]?.findIndex((other) => other && isSamePoint(other, cell));
    return [grid[y - 1]?.[x], grid[y]?.[x - 1], grid[y]?.[x + 1], grid[y + 1]?.[x]];
  }).filter((other) => other !== undefined);
}

/** A piece floats if a bead of it does not rest on four others. None does on a flat board. */
export function floatingPieces(board: Rows): string[] {
  if (!isPyramid(board)) return [];
  const isEmpty = ({ x, y }: Point): boolean => board[y][x] === ".";
  const floating = geometryOf(board).cells.filter((cell) =>
    !isEmpty(cell) && cellsUnder(cell).some(isEmpty)
  );
  return [...new Set(floating.map(({ x, y }) => board[y][x]))];
}

/** Any outline is a rectangle in which some cells are never empty. */
function flatGeometry(width: number, height: number): Geometry {
  const grid = gridOf(width, height, (x, y) => ({ x, y }));
  const cells = grid.flat();
  if (width > height) cells.sort((a, b) => a.x - b.x || a.y - b.y);
  return { cells, planes: [{ kind: "flat", grid }], symmetries: movesOfRectangle(width, height) };
}
