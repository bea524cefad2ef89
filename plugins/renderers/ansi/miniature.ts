import type { Cell, Mark, Point, Role, Scene } from "../../../core/api/mod.ts";
import { type Area, centered } from "./canvas.ts";
import type { Looks } from "./looks.ts";
import type { PaintContext } from "./paint_context.ts";
import { TILE_SIZES } from "./tile_size.ts";
import { Tiles } from "./tiles.ts";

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
  const tiles = new Tiles(context, looks, TILE_SIZES.at(-1)!), page = context.pen("page");
  const colorAt = (key: number): string | undefined =>
    (cells[key] && tiles.colorOf(cells[key], marked.get(key))) ?? page.bg;
  for (let y = 0; y < place.height; y++) {
    for (let x = 0; x < place.width; x++) {
      const key = y * dotsPerRow * width + x, at = [place.x + x, place.y + y] as const;
      if (dotsPerRow === 2) canvas.put(...at, "▀", { fg: colorAt(key), bg: colorAt(key + width) });
      else canvas.put(...at, context.say(cells[key]!.glyph)[0] ?? " ", page);
    }
  }
  canvas.target(place, ({ x, y }) => ({ cell: { x: x * scale, y: y * dotsPerRow * scale } }));
}
