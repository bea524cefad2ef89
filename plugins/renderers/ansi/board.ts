import type { BoardPart, Mark, Scene } from "../../../core/api/mod.ts";
import { type Axis, indexAt, scrollAxis } from "./axis.ts";
import { axesOf, type BoardLayout } from "./board_layout.ts";
import type { Area } from "./canvas.ts";
import { type GridView, marginsOf, paintGuides } from "./guides.ts";
import type { Looks } from "./looks.ts";
import type { PaintContext } from "./paint_context.ts";
import type { TileSize } from "./tile_size.ts";
import { type CellAt, Tiles } from "./tiles.ts";

/** Of what is in sight, for each step of panning. */
const PAN_SHARE = 1 / 3;

/** In the order of the arrows. */
const WAYS = [{ x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }];

/** Draws the grids of a layout. A lone grid that is larger than the area scrolls with the focus. */
export function paintBoard(
  context: PaintContext,
  scene: Scene,
  looks: Looks,
  { size, grids }: BoardLayout,
  area: Area,
): void {
  const tiles = new Tiles(context, looks, size);
  context.memory.board = area;
  for (const { part, area: own } of grids) {
    const room = grids.length === 1 ? area : { ...own, x: area.x + own.x, y: area.y + own.y };
    const focus = scene.focus && { x: scene.focus.x - part.x, y: scene.focus.y - part.y };
    const hasFocus = focus && focus.x >= 0 && focus.x < part.width && focus.y >= 0 &&
      focus.y < part.height;
    const view = viewOf(context, part, size, room, focus);
    paintCells(scene, tiles, view);
    paintGuides(context, view, hasFocus ? focus : undefined);
    context.canvas.target(view.cells, ({ x, y }) => ({
      cell: { x: part.x + indexAt(view.columns, x), y: part.y + indexAt(view.rows, y) },
    }));
    paintScrollArrows(context, view);
  }
}

function viewOf(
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

function paintCells({ board, marks = [] }: Scene, tiles: Tiles, view: GridView): void {
  const { part, cells, columns, rows } = view;
  const width = board[0]?.length ?? 0;
  const marked = new Map<number, Mark>();
  for (const mark of marks) {
    if (mark.x >= 0 && mark.x < width) marked.set(mark.y * width + mark.x, mark);
  }
  const isInside = (x: number, y: number): boolean =>
    x < Math.min(width, part.x + part.width) && y < part.y + part.height;
  const cellAt: CellAt = (x, y) => isInside(x, y) ? board[y]?.[x] : undefined;
  const ghostAt: CellAt = (x, y) => isInside(x, y) ? marked.get(y * width + x)?.cell : undefined;
  rows.offsets.forEach((top, row) => {
    columns.offsets.forEach((left, column) => {
      const place = { x: part.x + columns.first + column, y: part.y + rows.first + row };
      if (!cellAt(place.x, place.y)) return;
      const mark = marked.get(place.y * width + place.x);
      const at = { x: cells.x + left, y: cells.y + top };
      tiles.stamp(at, place, mark?.cell ? ghostAt : cellAt, mark);
    });
  });
}

function paintScrollArrows(context: PaintContext, { part, cells, columns, rows }: GridView): void {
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
    // Wide enough to click.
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
