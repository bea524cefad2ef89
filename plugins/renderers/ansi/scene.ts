import type { Scene } from "../../../core/mod.ts";
import { boardSize, paintBoard } from "./board.ts";
import { type Area, centered } from "./canvas.ts";
import type { PaintContext } from "./paint_context.ts";
import { type Scale, SCALES } from "./sprites.ts";
import { layOutTray, paintTray, trayItems, type TrayLayout } from "./tray.ts";

const GUTTER = 2;

/** A board with, perhaps, a tray beside or below it. */
interface Arrangement {
  readonly scale: Scale;
  readonly tray?: TrayLayout;
  readonly isBeside?: boolean;
  readonly width: number;
  readonly height: number;
}

/** The largest scale at which the board alone fits, if it fits at all. */
export function fittingScale(scene: Scene, area: Area): Scale | undefined {
  return SCALES.find((scale) => fits(boardSize(scene, scale), area));
}

/** Draws a scene as large as the area allows. What is too large even at the smallest scrolls. */
export function paintScene(context: PaintContext, scene: Scene, area: Area): void {
  const all = arrangements(context, scene, area);
  const { scale, tray, isBeside, width, height } = all.find((one) => fits(one, area)) ??
    all.at(-1)!;
  const whole = centered(area, width, height);
  const size = boardSize(scene, scale);
  if (!tray) return paintBoard(context, scene, scale, whole);

  // Where not all can be seen, the board keeps at least half of the height.
  const boardHeight = isBeside
    ? whole.height
    : Math.max(whole.height - tray.height - 1, whole.height >> 1);
  const room = { ...whole, width: isBeside ? size.width : whole.width, height: boardHeight };
  const board = centered(room, size.width, size.height);
  paintBoard(context, scene, scale, board);
  const below = board.y + board.height + 1;
  const rest = isBeside
    ? { ...whole, x: whole.x + size.width + GUTTER, width: tray.width }
    : { ...whole, y: below, height: whole.y + whole.height - below };
  paintTray(context, scene.panel!, tray, centered(rest, tray.width, tray.height));
}

/** From the most wanted to the least. */
function arrangements(context: PaintContext, scene: Scene, area: Area): Arrangement[] {
  const items = scene.panel && trayItems(context, scene.panel);
  return SCALES.flatMap((scale): Arrangement[] => {
    const { width, height } = boardSize(scene, scale);
    if (!items) return [{ scale, width, height }];
    return SCALES.filter((trayScale) => trayScale <= scale).flatMap((trayScale) => {
      const beside = layOutTray(items, trayScale, area.width - width - GUTTER - 1);
      const below = layOutTray(items, trayScale, area.width - GUTTER);
      return [{
        scale,
        tray: beside,
        isBeside: true,
        width: width + GUTTER + beside.width,
        height: Math.max(height, beside.height),
      }, {
        scale,
        tray: below,
        width: Math.max(width, below.width),
        height: height + 1 + below.height,
      }];
    });
  });
}

function fits({ width, height }: { width: number; height: number }, area: Area): boolean {
  return width <= area.width && height <= area.height;
}
