import type { BoardPart, Mark, Scene } from "../../../core/mod.ts";
import { indexAt, scrollAxis } from "./axis.ts";
import { axesOf, type BoardLayout } from "./board_layout.ts";
import type { Area } from "./canvas.ts";
import { type GridView, marginsOf, paintGuides } from "./guides.ts";
import type { Looks } from "./looks.ts";
import type { PaintContext } from "./paint_context.ts";
import type { TileSize } from "./tile_size.ts";
import { type CellAt, Tiles } from "./tiles.ts";

/** Draws the grids of a layout. A lone grid that is larger than the area scrolls with the focus. */
export function paintBoard(
  context: PaintContext,
  scene: Scene,
  looks: Looks,
  { size, grids }: BoardLayout,
  area: Area,
): void {
  const tiles = new Tiles(context, looks, size);
  for (const { part, area: own } of grids) {
    const room = grids.length === 1 ? area : { ...own, x: area.x + own.x, y: area.y + own.y };
    const focus = scene.focus && { x: scene.focus.x - part.x, y: scene.focus.y - part.y };
    const hasFocus = focus && focus.x >= 0 && focus.x < part.width && focus.y >= 0 &&
      focus.y < part.height;
    const view = viewOf(context, part, size, room, focus);
    paintCells(scene, tiles, view);
    paintGuides(context, view, hasFocus ? focus : undefined);
    paintScrollArrows(context, view);
    context.canvas.target(view.cells, ({ x, y }) => ({
      cell: { x: part.x + indexAt(view.columns, x), y: part.y + indexAt(view.rows, y) },
    }));
  }
}

function viewOf(
  { memory }: PaintContext,
  part: BoardPart,
  size: TileSize,
  area: Area,
  focus: Scene["focus"],
): GridView {
  const margins = marginsOf(part);
  const { left, top, right, bottom } = margins;
  const axes = axesOf(part, size);
  const columns = scrollAxis(axes.x, area.width - left - right, memory.camera?.x ?? 0, focus?.x);
  const rows = scrollAxis(axes.y, area.height - top - bottom, memory.camera?.y ?? 0, focus?.y);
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
    if (hasMore) context.canvas.put(x, y, context.sign("arrows")[side], context.pen("selection"));
  });
}
