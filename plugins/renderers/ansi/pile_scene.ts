import type { PanelItem, Scene } from "../../../core/api/mod.ts";
import { paintBoard } from "./board.ts";
import type { BoardLayout } from "./board_layout.ts";
import { type Area, centered } from "./canvas.ts";
import { Looks } from "./looks.ts";
import type { PaintContext } from "./paint_context.ts";
import { BALL_SIZES, paintPile, pileSize } from "./pile.ts";
import { TILE_SIZES } from "./tile_size.ts";
import { layOutTray, paintTray } from "./tray.ts";

const GUTTER = 2;

/**
 * Draws the grids at the top, the tray below them, and the pile on the right, as high up as the
 * grids leave room. False if the area is too small for that at any size.
 */
export function paintWithPile(
  context: PaintContext,
  scene: Scene,
  boards: readonly BoardLayout[],
  items: readonly PanelItem[] | undefined,
  area: Area,
): boolean {
  const room = area.width - GUTTER;
  for (const board of boards) {
    for (const ballSize of BALL_SIZES) {
      const own = pileSize(scene.pile!, ballSize),
        width = Math.min(room, Math.max(board.width, 44) + GUTTER + own.width),
        x = width - own.width;
      const y = Math.max(
        0,
        ...board.grids.flatMap(({ area }) => area.x + area.width > x ? area.y + area.height : []),
      );
      const tray = items && layOutTray(items, TILE_SIZES.at(-1)!, x - GUTTER);
      const height = Math.max(y + own.height, board.height + (tray ? 1 + tray.height : 0));
      if (x < 0 || board.width > room || height > area.height || tray && tray.width > x) continue;
      const whole = centered(area, width, height), looks = Looks.of(context.theme, scene);
      paintBoard(context, scene, looks, board, {
        ...whole,
        width: board.width,
        height: board.height,
      });
      paintPile(context, scene, ballSize, { x: whole.x + x, y: whole.y + y, ...own });
      if (tray) {
        paintTray(context, scene.panel!, looks, tray, {
          x: whole.x + 1,
          y: whole.y + board.height + 1,
          width: tray.width,
          height: tray.height,
        });
      }
      return true;
    }
  }
  // A preview has room for one of the two, and the pile says more.
  for (const ballSize of items ? [] : BALL_SIZES) {
    const { width, height } = pileSize(scene.pile!, ballSize);
    if (width > area.width || height > area.height) continue;
    paintPile(context, scene, ballSize, centered(area, width, height));
    return true;
  }
  return false;
}
