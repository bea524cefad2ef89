import type { Mark, Point, Scene } from "../../../core/mod.ts";
import type { Area } from "./canvas.ts";
import type { PaintContext } from "./paint_context.ts";
import type { Scale } from "./sprites.ts";
import { jointsAt, Tiles } from "./tiles.ts";

/** The view jumps when the focus comes this near its edge, rather than at every step. */
const SCROLL_MARGIN = 3;
const LABEL_WIDTH = 3;

/** The room that a board takes, with its labels. */
export function boardSize(
  { board, labels }: Scene,
  scale: Scale,
): { width: number; height: number } {
  return {
    width: (board[0]?.length ?? 0) * 2 * scale + (labels ? LABEL_WIDTH : 0),
    height: board.length * scale + (labels ? 1 : 0),
  };
}

/** Draws as much of the board as the area holds, with the focus in sight. */
export function paintBoard(context: PaintContext, scene: Scene, scale: Scale, area: Area): void {
  const { board, labels, marks = [] } = scene;
  const size = { x: board[0]?.length ?? 0, y: board.length };
  const left = area.x + (labels ? LABEL_WIDTH : 0), top = area.y + (labels ? 1 : 0);
  const view = {
    x: Math.min(size.x, Math.floor((area.x + area.width - left) / (2 * scale))),
    y: Math.min(size.y, Math.floor((area.y + area.height - top) / scale)),
  };
  const follow = (axis: "x" | "y"): number =>
    followed(context.memory.camera?.[axis] ?? 0, scene.focus?.[axis], view[axis], size[axis]);
  const camera = context.memory.camera = { x: follow("x"), y: follow("y") };

  const marked = new Map(marks.map((mark) => [mark.y * size.x + mark.x, mark]));
  const markAt = (x: number, y: number): Mark | undefined =>
    x < size.x ? marked.get(y * size.x + x) : undefined;
  const tiles = new Tiles(context, scale, context.pen("slot"));
  for (let y = camera.y; y < camera.y + view.y; y++) {
    for (let x = camera.x; x < camera.x + view.x; x++) {
      const mark = markAt(x, y);
      const joints = mark?.cell
        ? jointsAt({ x, y }, (x, y) => markAt(x, y)?.cell)
        : jointsAt({ x, y }, (x, y) => board[y]?.[x]);
      const at = { x: left + (x - camera.x) * 2 * scale, y: top + (y - camera.y) * scale };
      tiles.stamp(at, board[y][x], joints, mark);
    }
  }

  const cells = { x: left, y: top, width: view.x * 2 * scale, height: view.y * scale };
  context.canvas.target(cells, ({ x, y }) => ({
    cell: { x: camera.x + Math.floor(x / (2 * scale)), y: camera.y + Math.floor(y / scale) },
  }));
  if (labels) paintLabels(context, labels, scale, cells, camera);
  paintScrollArrows(context, cells, [
    camera.x > 0,
    camera.y > 0,
    camera.x + view.x < size.x,
    camera.y + view.y < size.y,
  ]);
}

function followed(first: number, focus: number | undefined, view: number, size: number): number {
  const margin = Math.min(SCROLL_MARGIN, (view - 1) >> 1);
  const isInSight = focus === undefined ||
    (focus >= first + margin && focus < first + view - margin);
  return Math.max(0, Math.min(size - view, isInSight ? first : focus - (view >> 1)));
}

function paintLabels(
  context: PaintContext,
  { columns, rows }: NonNullable<Scene["labels"]>,
  scale: Scale,
  cells: Area,
  camera: Point,
): void {
  const pen = context.ink("muted");
  for (let x = 0; x * 2 * scale < cells.width; x++) {
    const label = context.say(columns[camera.x + x] ?? "");
    context.canvas.write(cells.x + x * 2 * scale + scale - 1, cells.y - 1, label, pen);
  }
  for (let y = 0; y * scale < cells.height; y++) {
    const label = context.say(rows[camera.y + y] ?? "").padStart(LABEL_WIDTH - 1);
    context.canvas.write(
      cells.x - LABEL_WIDTH,
      cells.y + y * scale + ((scale - 1) >> 1),
      label,
      pen,
    );
  }
}

/** `hasMore` goes left, up, right, down. */
function paintScrollArrows(
  context: PaintContext,
  { x, y, width, height }: Area,
  hasMore: boolean[],
): void {
  const middle = { x: x + (width >> 1), y: y + (height >> 1) };
  const places = [[x, middle.y], [middle.x, y], [x + width - 1, middle.y], [
    middle.x,
    y + height - 1,
  ]];
  places.forEach(([column, row], side) => {
    if (hasMore[side]) {
      context.canvas.put(column, row, context.sign("arrows")[side], context.pen("selection"));
    }
  });
}
