import { type Panel, type PanelItem, textWidth } from "../../../core/api/mod.ts";
import type { Area } from "./canvas.ts";
import type { Looks } from "./looks.ts";
import type { PaintContext } from "./paint_context.ts";
import type { TileSize } from "./tile_size.ts";
import { Tiles } from "./tiles.ts";

/** Where each item goes, counted from the tray's top left. */
export interface TrayLayout {
  readonly size: TileSize;
  readonly width: number;
  readonly height: number;
  readonly places: ReadonlyMap<string, Area>;
}

const GAP = 2;
const CAPTION_ROWS = 1;
const CAPTION_WIDTH = 20;

export function trayItems({ memory }: PaintContext, { items }: Panel): readonly PanelItem[] {
  const isKnown = ({ id }: PanelItem): boolean => memory.tray!.some((known) => known.id === id);
  if (!memory.tray || !items.every(isKnown)) memory.tray = items;
  return memory.tray;
}

export function layOutTray(items: readonly PanelItem[], size: TileSize, room: number): TrayLayout {
  const places = new Map<string, Area>();
  let x = 0, y = CAPTION_ROWS, width = Math.min(room, CAPTION_WIDTH), height = y;
  for (const { id, grid } of items) {
    const own = { width: (grid[0]?.length ?? 0) * size.width, height: grid.length * size.height };
    if (x > 0 && x + own.width > room) [x, y] = [0, height + 1];
    places.set(id, { x, y, ...own });
    width = Math.max(width, x + own.width);
    height = Math.max(height, y + own.height);
    x += own.width + GAP;
  }
  return { size, width, height, places };
}

export function paintTray(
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
  const tiles = new Tiles(context, looks, size, "page");
  for (const { id, grid, selected } of panel.items) {
    const place = layout.places.get(id)!;
    if (place.y + place.height > area.height) continue;
    const left = area.x + place.x, top = area.y + place.y;
    grid.forEach((row, y) =>
      row.forEach((cell, x) => {
        // A piece in hand leaves its outline behind.
        const mark = selected && cell.role !== "void"
          ? { x, y, kind: "ghost" as const, cell }
          : undefined;
        const at = { x: left + x * size.width, y: top + y * size.height };
        tiles.stamp(at, { x, y }, (x, y) => grid[y]?.[x], mark);
      })
    );
    canvas.target({ ...place, x: left, y: top }, () => ({ item: id }));
  }
}
