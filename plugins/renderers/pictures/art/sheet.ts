// A whole scene as one picture, for previews and for files.

import type { BoardPart, Point, Scene } from "../../../../core/api/mod.ts";
import { wholeBoard } from "../../ansi/board.ts";
import { type Bitmap, blank, overlay, type Size, type Sprite, type Studio } from "./bitmap.ts";
import { Brush } from "./brush.ts";
import { lettering } from "./font.ts";
import { GridArt } from "./grid.ts";
import { pileAspect, pileSprite } from "./pile.ts";

export interface Layer extends Point {
  readonly sprite: Sprite;
}

/** Sprites at their places, from the bottom up. */
export interface Sheet extends Size {
  readonly layers: readonly Layer[];
}

/** How a frame of an animation differs from the scene at rest. */
export interface Moment {
  /** The figures on `cells` lie off their places by `step`, which is in tiles. */
  readonly glide?: { readonly cells: readonly Point[]; readonly step: Point };
  /** Gives one more layer for a cell. */
  readonly over?: (cell: Point) => Sprite | undefined;
}

/** In tiles, these are the width of a tray's rim, and the room for one clue. */
const RIM = 0.5, CLUE = 0.6;

/** Below this many pixels a tile, guides could not be read. */
const LEAST_FOR_GUIDES = 16;

/** Sets sheets in a row with their tops level, or in a column with their middles in line. */
export function lined(sheets: readonly Sheet[], axis: "x" | "y", gap: number): Sheet {
  const [along, across] = axis === "x"
    ? ["width", "height"] as const
    : ["height", "width"] as const;
  const breadth = Math.max(0, ...sheets.map((sheet) => sheet[across]));
  let next = 0;
  const layers = sheets.flatMap((sheet) => {
    const [dx, dy] = axis === "x" ? [next, 0] : [breadth - sheet.width >> 1, next];
    next += sheet[along] + gap;
    return sheet.layers.map(({ x, y, sprite }) => ({ x: x + dx, y: y + dy, sprite }));
  });
  return { width: 0, height: 0, [along]: Math.max(0, next - gap), [across]: breadth, layers };
}

export function sheetOf(sprite: Sprite): Sheet {
  return { width: sprite.width, height: sprite.height, layers: [{ x: 0, y: 0, sprite }] };
}

/** The sheet in the middle of one of another size. */
export function centred({ width, height, layers }: Sheet, size: Size): Sheet {
  const left = size.width - width >> 1, top = size.height - height >> 1;
  return {
    ...size,
    layers: layers.map(({ x, y, sprite }) => ({ x: left + x, y: top + y, sprite })),
  };
}

/** Paints the sheet, or a rectangle of it, on the page's colour. */
export function printed(
  { colors }: Studio,
  sheet: Sheet,
  area: Point & Size = { x: 0, y: 0, ...sheet },
): Bitmap {
  const bitmap = blank(area);
  new Brush(bitmap).clear(colors.page);
  for (const { x, y, sprite } of sheet.layers) {
    overlay(bitmap, sprite.bitmap(), { x: x - area.x, y: y - area.y });
  }
  return bitmap;
}

/** The board's grids side by side, below its pile if it has one.  */
export function boardSheet(
  studio: Studio,
  scene: Scene,
  side: number,
  moment: Moment = {},
): Sheet {
  const parts = scene.grids?.length ? scene.grids : [wholeBoard(scene)];
  const grids = lined(
    parts.map((part) => gridSheet(studio, scene, part, side, moment)),
    "x",
    side >> 3,
  );
  if (!scene.pile) return grids;
  const width = Math.round(0.6 * grids.width);
  const size = { width, height: Math.round(width / pileAspect(scene.pile)) };
  return lined([sheetOf(pileSprite(studio, scene, 0, size)), grids], "y", side >> 2);
}

/** The size of a board's one grid with what is around it, in tiles. */
export function extentOf(studio: Studio, scene: Scene): Size {
  const part = wholeBoard(scene), { hasRim } = new GridArt(studio, scene, part);
  const { left, top, rim } = marginsOf(part, hasRim);
  return { width: left + part.width + rim, height: top + part.height + rim };
}

function marginsOf({ clues }: BoardPart, hasRim: boolean): Record<"left" | "top" | "rim", number> {
  const rim = hasRim ? RIM : 0;
  const [left, top] = [clues?.rows, clues?.columns].map((lines = []) =>
    rim + CLUE * Math.max(0, ...lines.map(({ length }) => length))
  );
  return { left, top, rim };
}

function gridSheet(
  studio: Studio,
  scene: Scene,
  part: BoardPart,
  side: number,
  { glide, over }: Moment,
): Sheet {
  const hasGuides = side >= LEAST_FOR_GUIDES, { sprites } = studio;
  const labels = hasGuides ? part.labels : undefined;
  const grid = new GridArt(studio, scene, { width: side, height: side }, { ...part, labels });
  const margins = marginsOf(part, grid.hasRim), ring = Number(grid.hasRim && side > 1);
  const [left, top, rim] = [margins.left, margins.top, margins.rim].map((tiles) =>
    Math.floor(tiles * side)
  );
  const layers: Layer[] = [], gliding: Layer[] = [];
  for (let y = -ring; y < part.height + ring; y++) {
    for (let x = -ring; x < part.width + ring; x++) {
      const at = { x: x < 0 ? 0 : left + x * side, y: y < 0 ? 0 : top + y * side };
      if (x < 0 || y < 0 || x === part.width || y === part.height) {
        layers.push({ ...at, sprite: grid.rim(x, y, { width: rim, height: rim }) });
      } else {
        const { ground, figure, mark } = grid.tile(x, y);
        const cell = { x: part.x + x, y: part.y + y };
        const step = glide?.cells.some(({ x, y }) => x === cell.x && y === cell.y) && glide.step;
        layers.push({
          x: at.x,
          y: at.y,
          sprite: sprites.stack([ground, step ? undefined : figure, mark, over?.(cell)]),
        });
        if (step && figure) {
          gliding.push({
            x: at.x + Math.round(step.x * side),
            y: at.y + Math.round(step.y * side),
            sprite: figure,
          });
        }
      }
    }
  }
  const size = { width: left + part.width * side + rim, height: top + part.height * side + rim };
  if (hasGuides && (part.clues || part.dividers)) {
    const sprite = sprites.get(
      `guides ${side} ${JSON.stringify(part)}`,
      size,
      (bitmap) => paintGuides(new Brush(bitmap, side, { x: left, y: top }), studio, part),
    );
    layers.push({ x: 0, y: 0, sprite });
  }
  return { ...size, layers: layers.concat(gliding) };
}

function paintGuides(brush: Brush, { colors }: Studio, part: BoardPart): void {
  const { clues, dividers, width, height } = part, half = brush.whole(0.03);
  const line = colors.line("muted");
  for (const x of dividers?.columns ?? []) {
    brush.fill(brush.box(x - half, 0, x + half, height), line);
  }
  for (const y of dividers?.rows ?? []) brush.fill(brush.box(0, y - half, width, y + half), line);
  for (const axis of ["columns", "rows"] as const) {
    clues?.[axis]?.forEach((list, index) =>
      list.forEach(({ text, state }, place) => {
        const before = CLUE * (place + 0.5 - list.length);
        const [x, y] = axis === "rows" ? [before, index + 0.5] : [index + 0.5, before];
        const color = colors.line(state === "met" ? "muted" : state ? "bad" : "page");
        brush.fill(lettering(text, x, y, 0.3, 0.17), color);
      })
    );
  }
}
