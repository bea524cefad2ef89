import type { BoardPart, Cell, Mark, Point, Role, Scene } from "../../../core/api/mod.ts";
import { type Area, centered, type PaintContext } from "./canvas.ts";
import {
  type Axis,
  type AxisSpec,
  type GridView,
  indexAt,
  layOutAxis,
  marginsOf,
  paintGuides,
  scrollAxis,
} from "./guides.ts";
import type { Looks, TileSize } from "./looks.ts";
import type { Layer } from "./pieces.ts";
import { colorOf, Tiles } from "./tiles.ts";

/** The areas hold the guides too, and count from the board's top left. */
export interface BoardLayout {
  readonly size: TileSize;
  readonly width: number;
  readonly height: number;
  readonly grids: readonly { readonly part: BoardPart; readonly area: Area }[];
}

const GRID_GAP = 2;

export function wholeBoard({ board, labels, clues, dividers }: Scene): BoardPart {
  return {
    x: 0,
    y: 0,
    width: board[0]?.length ?? 0,
    height: board.length,
    labels,
    clues,
    dividers,
  };
}

function axesOf(part: BoardPart, size: TileSize): { x: AxisSpec; y: AxisSpec } {
  return {
    x: { count: part.width, step: size.width, dividers: part.dividers?.columns },
    y: { count: part.height, step: size.height, dividers: part.dividers?.rows },
  };
}

/** Sets grids side by side, with their first rows level, and goes on below when `room` runs out. */
export function layOutBoard(
  parts: readonly BoardPart[],
  size: TileSize,
  room: number,
): BoardLayout {
  const grids: BoardLayout["grids"][number][] = [];
  const highest = Math.max(...parts.map((part) => marginsOf(part).top));
  let x = 0, y = 0, width = 0, height = 0;
  for (const part of parts) {
    const { left, top, right, bottom } = marginsOf(part);
    const axes = axesOf(part, size);
    const own = {
      width: left + layOutAxis(axes.x).length + right,
      height: top + layOutAxis(axes.y).length + bottom,
    };
    if (x > 0 && x + own.width > room) [x, y] = [0, height + 1];
    grids.push({ part, area: { x, y: y + highest - top, ...own } });
    width = Math.max(width, x + own.width);
    height = Math.max(height, y + highest - top + own.height);
    x += own.width + GRID_GAP;
  }
  return { size, width, height, grids };
}

/** Each step of panning moves the view by this share of what is in sight. */
const PAN_SHARE = 1 / 3;

/** These are in the order of the arrows. */
const WAYS = [{ x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }];

/** Draws the grids of a layout. A lone grid that is larger than the area scrolls with the focus. */
export function paintBoard(
  context: PaintContext,
  scene: Scene,
  looks: Looks,
  { size, grids }: BoardLayout,
  area: Area,
): void {
  context.memory.board = area;
  for (const { part, area: own } of grids) {
    const room = grids.length === 1 ? area : { ...own, x: area.x + own.x, y: area.y + own.y };
    const focus = scene.focus && { x: scene.focus.x - part.x, y: scene.focus.y - part.y };
    const hasFocus = focus && focus.x >= 0 && focus.x < part.width && focus.y >= 0 &&
      focus.y < part.height;
    const view = viewOf(context, part, size, room, focus);
    paintCells(scene, new Tiles(context, looks, size, layerOf(scene, part)), view);
    paintGuides(context, view, hasFocus ? focus : undefined);
    context.canvas.target(view.cells, ({ x, y }) => ({
      cell: { x: part.x + indexAt(view.columns, x), y: part.y + indexAt(view.rows, y) },
    }));
    paintScrollArrows(context, view);
  }
}

/** Follows the focus and the player's panning. The size and the area have one unit. */
export function viewOf(
  { memory, viewpoint }: PaintContext,
  part: BoardPart,
  size: TileSize,
  area: Area,
  focus: Scene["focus"],
): GridView {
  const margins = marginsOf(part);
  const { left, top, right, bottom } = margins;
  const axes = axesOf(part, size);
  const panned = (axis: "x" | "y"): number =>
    (viewpoint.pan?.[axis] ?? 0) - (memory.viewpoint?.pan?.[axis] ?? 0);
  const name = `${focus?.x} ${focus?.y}`;
  if (panned("x") || panned("y")) memory.restingFocus = name;
  if (memory.restingFocus !== name) memory.restingFocus = undefined;
  const scroll = (axis: "x" | "y", room: number): Axis => {
    const step = Math.ceil(room / axes[axis].step * PAN_SHARE);
    const last = Math.max(0, (memory.camera?.[axis] ?? 0) + panned(axis) * step);
    return scrollAxis(axes[axis], room, last, memory.restingFocus ? undefined : focus?.[axis]);
  };
  const columns = scroll("x", area.width - left - right);
  const rows = scroll("y", area.height - top - bottom);
  memory.camera = { x: columns.first, y: rows.first };
  const cells = { x: area.x + left, y: area.y + top, width: columns.length, height: rows.length };
  return { part, margins, cells, columns, rows };
}

function layerOf({ board, marks = [], pile }: Scene, part: BoardPart): Layer {
  const width = board[0]?.length ?? 0;
  const marked = new Map<number, Mark>();
  for (const mark of marks) {
    if (mark.x >= 0 && mark.x < width) marked.set(mark.y * width + mark.x, mark);
  }
  const isInside = (x: number, y: number): boolean =>
    x >= part.x && x < Math.min(width, part.x + part.width) && y >= part.y &&
    y < part.y + part.height;
  return {
    cellAt: (x, y) => isInside(x, y) ? board[y]?.[x] : undefined,
    markAt: (x, y) => isInside(x, y) ? marked.get(y * width + x) : undefined,
    isPartOfPile: pile !== undefined,
    isRuled: Boolean(part.dividers ?? part.clues),
  };
}

function paintCells({ board }: Scene, tiles: Tiles, view: GridView): void {
  const { part, cells, columns, rows } = view;
  rows.offsets.forEach((top, row) => {
    columns.offsets.forEach((left, column) => {
      const place = { x: part.x + columns.first + column, y: part.y + rows.first + row };
      if (board[place.y]?.[place.x]) tiles.stamp({ x: cells.x + left, y: cells.y + top }, place);
    });
  });
}

export function paintScrollArrows(
  context: PaintContext,
  { part, cells, columns, rows }: GridView,
): void {
  const { x, y, width, height } = cells;
  const middle = { x: x + (width >> 1), y: y + (height >> 1) };
  const sides = [
    { hasMore: columns.first > 0, x, y: middle.y },
    { hasMore: rows.first > 0, x: middle.x, y },
    { hasMore: columns.first + columns.offsets.length < part.width, x: x + width - 1, y: middle.y },
    { hasMore: rows.first + rows.offsets.length < part.height, x: middle.x, y: y + height - 1 },
  ];
  sides.forEach(({ hasMore, x, y }, side) => {
    if (!hasMore) return;
    // One character would be too narrow to click.
    const button = { x: x - [0, 1, 2, 1][side], y, width: 3, height: 1 };
    context.canvas.write(
      button.x,
      y,
      ` ${context.sign("arrows")[side]} `,
      context.pen("selection"),
    );
    context.canvas.target(button, () => ({ pan: WAYS[side] }));
  });
}

/** Where several cells share a dot, the one whose role comes last here is shown. */
// deno-fmt-ignore
const RANKS: readonly Role[] = [
  "void", "floor", "slot", "off", "wall", "goal", "fixedBead", "bead", "on", "boxOnGoal", "box",
  "player", "playerOnGoal",
];

/**
 * Draws a whole board with half a character for each cell, or for each few if that is too large.
 * Without colours a dot is a whole character: its cell's glyph.
 */
export function paintMiniature(
  context: PaintContext,
  scene: Scene,
  looks: Looks,
  area: Area,
): void {
  const { canvas } = context, { board, marks = [] } = scene;
  const dotsPerRow = context.depth > 0 && !context.theme.ascii ? 2 : 1;
  const columns = board[0]?.length ?? 0;
  const scale = Math.ceil(
    Math.max(columns / area.width, board.length / area.height / dotsPerRow, 1),
  );
  const [width, dots] = [columns, board.length].map((length) => Math.ceil(length / scale));
  const place = context.memory.board = centered(area, width, Math.ceil(dots / dotsPerRow));
  const keyOf = ({ x, y }: Point): number => Math.floor(y / scale) * width + Math.floor(x / scale);

  const cells = new Array<Cell | undefined>(width * dots);
  board.forEach((row, y) =>
    row.forEach((cell, x) => {
      const key = keyOf({ x, y }), shown = cells[key];
      if (!shown || RANKS.indexOf(cell.role) > RANKS.indexOf(shown.role)) cells[key] = cell;
    })
  );
  const marked = new Map<number, Mark>(marks.map((mark) => [keyOf(mark), mark]));
  const page = context.pen("page");
  const colorAt = (key: number): string | undefined =>
    (cells[key] && colorOf(context, looks, cells[key], marked.get(key))) ?? page.bg;
  for (let y = 0; y < place.height; y++) {
    for (let x = 0; x < place.width; x++) {
      const key = y * dotsPerRow * width + x, at = [place.x + x, place.y + y] as const;
      if (dotsPerRow === 2) canvas.put(...at, "▀", { fg: colorAt(key), bg: colorAt(key + width) });
      else canvas.put(...at, context.say(cells[key]!.glyph)[0] ?? " ", page);
    }
  }
  canvas.target(place, ({ x, y }) => ({ cell: { x: x * scale, y: y * dotsPerRow * scale } }));
}
