import type { Cell, PanelItem, Scene } from "../../../core/api/mod.ts";
import { paintBoard } from "./board.ts";
import { type BoardLayout, layOutBoard, wholeBoard } from "./board_layout.ts";
import { type Area, centered } from "./canvas.ts";
import { Looks } from "./looks.ts";
import { paintMiniature } from "./miniature.ts";
import type { PaintContext } from "./paint_context.ts";
import { paintWithPile } from "./pile_scene.ts";
import { TILE_SIZES, tileSizesFor } from "./tile_size.ts";
import { layOutTray, paintTray, trayItems, type TrayLayout } from "./tray.ts";

const GUTTER = 2;

/** A board with, perhaps, a tray beside or below it. */
interface Arrangement {
  readonly board: BoardLayout;
  readonly tray?: TrayLayout;
  readonly isBeside?: boolean;
  readonly width: number;
  readonly height: number;
}

/** The width of the largest tiles with which the board alone fits, if it fits at all. */
export function fittingScale(scene: Scene, area: Area): number | undefined {
  return boardLayouts(scene, area).find((layout) => fits(layout, area))?.size.width;
}

/** Draws a scene whole, however small that makes it. */
export function paintPreview(context: PaintContext, given: Scene, area: Area): void {
  // Nothing in a preview can be moved, so the sign for that would only be noise.
  const board = given.board.map((row) =>
    row.map((cell): Cell => cell.role === "fixedBead" ? { ...cell, role: "bead" } : cell)
  );
  const scene = { ...given, board };
  if (fittingScale(scene, area)) paintScene(context, scene, area);
  else paintMiniature(context, scene, Looks.of(context.theme, scene), area);
}

/** Draws a scene as large as the area allows, or as the player has zoomed. What is too large scrolls. */
export function paintScene(context: PaintContext, scene: Scene, area: Area): void {
  const items = scene.panel && trayItems(context, scene.panel);
  if (scene.pile && paintWithPile(context, scene, boardLayouts(scene, area), items, area)) return;
  const layouts = zoomed(context, boardLayouts(scene, area), area);
  if (layouts.length === 0) {
    return paintMiniature(context, scene, Looks.of(context.theme, scene), area);
  }
  const all = layouts.flatMap((board) => arrangements(board, items, area));
  const { board, tray, isBeside, width, height } = all.find((one) => fits(one, area)) ??
    all.at(-1)!;
  const whole = centered(area, width, height);
  const looks = Looks.of(context.theme, scene);
  if (!tray) return paintBoard(context, scene, looks, board, whole);

  // Where not all can be seen, the board keeps at least half of the height. Only one grid scrolls.
  const least = board.grids.length > 1 ? board.height : whole.height >> 1;
  const boardHeight = isBeside ? whole.height : Math.max(whole.height - tray.height - 1, least);
  const room = { ...whole, width: isBeside ? board.width : whole.width, height: boardHeight };
  const boardArea = centered(room, board.width, board.height);
  paintBoard(context, scene, looks, board, boardArea);
  const below = boardArea.y + boardArea.height + 1;
  const rest = isBeside
    ? { ...whole, x: whole.x + board.width + GUTTER, width: tray.width }
    : { ...whole, y: below, height: whole.y + whole.height - below };
  paintTray(context, scene.panel!, looks, tray, centered(rest, tray.width, tray.height));
}

/** All the layouts, or the one that the player has zoomed to. Beyond the smallest there is none. */
function zoomed(context: PaintContext, layouts: BoardLayout[], area: Area): BoardLayout[] {
  const { memory, viewpoint } = context;
  const wanted = (memory.zoom ?? 0) + (viewpoint.zoom ?? 0) - (memory.viewpoint?.zoom ?? 0);
  const fitting = layouts.findIndex((layout) => fits(layout, area));
  const usual = fitting < 0 ? layouts.length - 1 : fitting;
  const index = Math.max(0, Math.min(layouts.length, usual - wanted));
  if (usual - index !== (memory.zoom ?? 0)) memory.camera = memory.restingFocus = undefined;
  memory.zoom = usual - index;
  return memory.zoom === 0 ? layouts : layouts.slice(index, index + 1);
}

/** From the largest. Grids that fit at no size are shown as the one board that they are part of. */
function boardLayouts(scene: Scene, area: Area): BoardLayout[] {
  const sizes = tileSizesFor(scene.board);
  const { grids } = scene;
  const apart = grids?.length
    ? sizes.map((size) => layOutBoard(grids, size, area.width))
      .filter((layout) => grids.length === 1 || fits(layout, area))
    : [];
  if (apart.length > 0) return apart;
  return sizes.map((size) => layOutBoard([wholeBoard(scene)], size, area.width));
}

/** From the most wanted to the least. */
function arrangements(
  board: BoardLayout,
  items: readonly PanelItem[] | undefined,
  area: Area,
): Arrangement[] {
  const { width, height } = board;
  if (!items) return [{ board, width, height }];
  return TILE_SIZES.filter((size) => size.height <= board.size.height).flatMap((size) => {
    const beside = layOutTray(items, size, area.width - width - GUTTER - 1);
    const below = layOutTray(items, size, area.width - GUTTER);
    return [{
      board,
      tray: beside,
      isBeside: true,
      width: width + GUTTER + beside.width,
      height: Math.max(height, beside.height),
    }, {
      board,
      tray: below,
      width: Math.max(width, below.width),
      height: height + 1 + below.height,
    }];
  });
}

function fits({ width, height }: { width: number; height: number }, area: Area): boolean {
  return width <= area.width && height <= area.height;
}
