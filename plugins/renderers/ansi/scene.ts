import {
  type Ball,
  type Cell,
  type Mark,
  type Panel,
  type PanelItem,
  type Scene,
  textWidth,
} from "../../../core/api/mod.ts";
import { type BoardLayout, layOutBoard, paintBoard, paintMiniature, wholeBoard } from "./board.ts";
import { type Area, centered, type PaintContext, type ScenePainter } from "./canvas.ts";
import { Looks, type TileSize } from "./looks.ts";
import { BRICK_SIZES, cutSize, paintCut, paintSeats, topOfCut } from "./pile.ts";
import { TILE_SIZES, Tiles, tileSizesFor } from "./tiles.ts";

const GUTTER = 2;
/** The tray beside a cut gets this width, if there is room. */
const LEAST_TRAY_WIDTH = 46;

export const TEXT_SCENES: ScenePainter = { fittingScale, paintScene, paintPreview };

interface Arrangement {
  readonly board: BoardLayout;
  readonly tray?: TrayLayout;
  readonly isBeside?: boolean;
  readonly width: number;
  readonly height: number;
}

/** The scale is the width of the largest tiles with which the board alone fits. */
function fittingScale(scene: Scene, area: Area): number | undefined {
  return boardLayouts(scene, area).find((layout) => fits(layout, area))?.size.width;
}

/** Draws a scene whole, however small that makes it. */
function paintPreview(context: PaintContext, scene: Scene, area: Area): void {
  if (fittingScale(scene, area)) paintScene(context, scene, area);
  else paintMiniature(context, scene, Looks.of(context.theme, scene), area);
}

/** Draws a scene as large as the area allows, or as the player has zoomed. What is too large scrolls. */
function paintScene(context: PaintContext, scene: Scene, area: Area): void {
  const items = scene.panel && trayItems(context, scene.panel);
  if (scene.pile && paintWithPile(context, scene, items, area)) return;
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

/** Without zoom, all the layouts are tried. Beyond the smallest there is none. */
function zoomed(context: PaintContext, layouts: BoardLayout[], area: Area): BoardLayout[] {
  const fitting = layouts.findIndex((layout) => fits(layout, area));
  const usual = fitting < 0 ? layouts.length - 1 : fitting;
  const index = zoomedIndex(context, usual, layouts.length);
  return index === usual ? layouts : layouts.slice(index, index + 1);
}

/** Follows the player's zooming among sizes that run from the largest, at 0, to the `last`. */
export function zoomedIndex(
  { memory, viewpoint }: PaintContext,
  usual: number,
  last: number,
): number {
  const wanted = (memory.zoom ?? 0) + (viewpoint.zoom ?? 0) - (memory.viewpoint?.zoom ?? 0);
  const index = Math.max(0, Math.min(last, usual - wanted));
  if (usual - index !== (memory.zoom ?? 0)) memory.camera = memory.restingFocus = undefined;
  memory.zoom = usual - index;
  return index;
}

/**
 * The largest comes first. Grids that fit at no size are shown as the one board that they are part
 * of.
 */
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

/** The most wanted comes first. */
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

/** The cut's area and the tray's row count from the top left of the whole. */
interface PileArrangement {
  readonly board: BoardLayout;
  readonly bricks: TileSize;
  readonly cut: Area;
  readonly tray?: TrayLayout & { readonly y: number };
  readonly width: number;
  readonly height: number;
}

/**
 * The grids are at the top, and the cut is on the right, as high up as they leave room. The tray is
 * beside the cut or under it. The most wanted comes first.
 */
function* pileArrangements(
  pile: readonly Ball[],
  board: BoardLayout,
  items: readonly PanelItem[] | undefined,
  room: number,
): Generator<PileArrangement> {
  const tallest = Math.max(2, board.size.height), grids = board.grids.map(({ area }) => area);
  for (const bricks of BRICK_SIZES.filter(({ height }) => height <= tallest)) {
    const own = cutSize(pile, bricks);
    // The further right the cut stands, the higher it gets under the shrinking layers.
    const wanted = Math.max(board.width + 2 * bricks.width, LEAST_TRAY_WIDTH + own.width);
    const width = Math.min(room, wanted), x = width - own.width;
    if (x < 0) continue;
    for (const size of TILE_SIZES.filter(({ height }) => height < tallest)) {
      for (const gap of [1, 0]) {
        const top = topOfCut(pile, bricks, x, grids), cut = { x, y: top && top + gap, ...own };
        const bottom = Math.max(board.height, cut.y + cut.height);
        const whole = { board, bricks, cut, width: Math.max(board.width, width) };
        if (!items) yield { ...whole, height: bottom };
        for (const [y, limit] of items ? [[board.height + gap, x - GUTTER], [bottom, width]] : []) {
          const tray = { ...layOutTray(items!, size, limit), y };
          if (tray.width <= limit) {
            yield { ...whole, tray, height: Math.max(bottom, y + tray.height) };
          }
        }
      }
    }
  }
}

/** False if the area is too small for the grids, the cut and the tray at any size. */
function paintWithPile(
  context: PaintContext,
  scene: Scene,
  items: readonly PanelItem[] | undefined,
  area: Area,
): boolean {
  const room = { ...area, width: area.width - GUTTER };
  const largestWith = (tray?: readonly PanelItem[]): PileArrangement | undefined =>
    boardLayouts(scene, area)
      .flatMap((board) => [...pileArrangements(scene.pile!, board, tray, room.width)])
      .find((one) => fits(one, room));
  const isRoomy = (one?: PileArrangement): boolean => !!one && one.board.size.height > 1;
  const whole = largestWith(items);
  const bare = scene.panel?.isOptional && !isRoomy(whole) ? largestWith() : undefined;
  const found = isRoomy(bare) ? bare : whole;
  if (!found) return false;
  const { board, bricks, cut, tray, width, height } = found;
  const { x, y } = centered(area, width, height), looks = Looks.of(context.theme, scene);
  const boardArea = { x, y, width: board.width, height: board.height };
  paintBoard(context, scene, looks, board, boardArea);
  paintSeats(context, scene, looks, board, boardArea);
  paintCut(context, scene, looks, bricks, { ...cut, x: x + cut.x, y: y + cut.y });
  // A dialog has to keep clear of the cut too.
  context.memory.board = { x, y, width, height: Math.max(board.height, cut.y + cut.height) };
  if (tray) paintTray(context, scene.panel!, looks, tray, { ...tray, x: x + 1, y: y + tray.y });
  return true;
}

/** The places count from the tray's top left. */
export interface TrayLayout {
  readonly size: TileSize;
  readonly width: number;
  readonly height: number;
  readonly places: ReadonlyMap<string, Area>;
}

const ITEM_GAP = 2;
const CAPTION_ROWS = 1;
const CAPTION_WIDTH = 20;

export function trayItems({ memory }: PaintContext, { items }: Panel): readonly PanelItem[] {
  const isKnown = ({ id }: PanelItem): boolean => memory.tray!.some((known) => known.id === id);
  if (!memory.tray || !items.every(isKnown)) memory.tray = items;
  return memory.tray;
}

function layOutTray(items: readonly PanelItem[], size: TileSize, room: number): TrayLayout {
  const places = new Map<string, Area>();
  let x = 0, y = CAPTION_ROWS, width = Math.min(room, CAPTION_WIDTH), height = y;
  for (const { id, grid } of items) {
    const own = { width: (grid[0]?.length ?? 0) * size.width, height: grid.length * size.height };
    if (x > 0 && x + own.width > room) [x, y] = [0, height + 1];
    places.set(id, { x, y, ...own });
    width = Math.max(width, x + own.width);
    height = Math.max(height, y + own.height);
    x += own.width + ITEM_GAP;
  }
  return { size, width, height, places };
}

function paintTray(
  context: PaintContext,
  panel: Panel,
  looks: Looks,
  layout: TrayLayout,
  area: Area,
): void {
  const { canvas } = context;
  const { size } = layout;
  // In a narrow tray the caption grows upwards, and where a word would break it is left out.
  const isRoomy = context.say(panel.title).split(" ").every((word) =>
    textWidth(word) <= area.width
  );
  context.lines(isRoomy ? panel.title : "", area.width, 2).reverse()
    .forEach((line, index) => canvas.write(area.x, area.y - index, line, context.ink("muted")));
  for (const { id, grid, selected } of panel.items) {
    const place = layout.places.get(id)!;
    if (place.y + place.height > area.height) continue;
    const left = area.x + place.x, top = area.y + place.y;
    const cellAt = (x: number, y: number): Cell | undefined => grid[y]?.[x];
    // A piece in hand leaves its outline behind.
    const markAt = (x: number, y: number): Mark | undefined =>
      selected && (cellAt(x, y)?.role ?? "void") !== "void"
        ? { x, y, kind: "ghost", cell: cellAt(x, y) }
        : undefined;
    const tiles = new Tiles(context, looks, size, { cellAt, markAt }, "page");
    grid.forEach((row, y) =>
      row.forEach((_, x) =>
        tiles.stamp({ x: left + x * size.width, y: top + y * size.height }, { x, y })
      )
    );
    canvas.target({ ...place, x: left, y: top }, () => ({ item: id }));
  }
}
