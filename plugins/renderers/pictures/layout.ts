// Shares an area among a scene's grids, its tray and its pile. Areas are in characters, and tiles
// and beads in pixels.

import type { BoardPart, PanelItem } from "../../../core/api/mod.ts";
import { type Area, centered } from "../ansi/canvas.ts";
import { type Margins, marginsOf } from "../ansi/guides.ts";
import type { Size } from "./art/bitmap.ts";
import { boundsOf } from "./layers.ts";

export interface Contents {
  /** The pixels of one character. */
  readonly cell: Size;
  /** Tiles may end inside a character, since neither text nor the mouse has to line up with them. */
  readonly isFree: boolean;
  readonly parts: readonly BoardPart[];
  /** The rim takes so many characters on each side of a grid. */
  readonly rim: Size;
  readonly items?: readonly PanelItem[];
  /** The width of the pile, if there is one, over its height. */
  readonly pileAspect?: number;
}

export interface Layout {
  readonly tile: Size;
  /** Each part has one of these, with its rim and its guides. */
  readonly grids: readonly Area[];
  readonly tray?: Tray;
  readonly pile?: Area;
}

export interface Tray {
  /** The caption has the first row. */
  readonly area: Area;
  readonly bead: number;
  /** These count from the corner of the area. */
  readonly places: readonly Area[];
}

/** These sizes of a tile are in rows of text. A board that needs smaller tiles scrolls instead. */
const LARGEST_TILE = 4, SMALLEST_TILE = 0.75;
const MOST_TILE_PIXELS = 144;
/** A bead in the tray stays between these shares of a tile, and large enough for its letter. */
const LARGEST_BEAD = 0.7, SMALLEST_BEAD = 0.53, LEGIBLE_BEAD = 0.8;
/** This share of a bead keeps the tray's shelves apart. */
const SHELF_GAP = 0.3;
const CAPTION_WIDTH = 26;
const GUTTER = 2;
/** The pile's width stays between these numbers of tiles. */
const LARGEST_PILE = 11, SMALLEST_PILE = 8;
/** Beside small tiles the pile may still be so many rows wide. */
const AMPLE_PILE = 20;
/** A lone grid without a rim keeps this share of a character between itself and the text. */
const AIR = 0.3;

/** Tiles of whole characters, as square as those allow. The largest comes first. */
export function wholeTiles(cell: Size): Size[] {
  const most = Math.max(1, Math.min(LARGEST_TILE, Math.floor(MOST_TILE_PIXELS / cell.height)));
  return Array.from({ length: most }, (_, index) => {
    const height = (most - index) * cell.height;
    return { width: Math.round(height / cell.width) * cell.width, height };
  });
}

function tilesFor({ cell, isFree }: Contents): Size[] {
  const whole = wholeTiles(cell), largest = whole[0].height;
  if (!isFree) return whole;
  return Array.from(
    { length: Math.floor(largest - SMALLEST_TILE * cell.height) + 1 },
    (_, index) => ({ width: largest - index, height: largest - index }),
  );
}

/** All that lies around a grid's tiles. */
export function surroundOf(part: BoardPart, rim: Size): Margins {
  const { left, top, right, bottom } = marginsOf(part);
  return {
    left: left + rim.width,
    top: top + rim.height,
    right: right + rim.width,
    bottom: bottom + rim.height,
  };
}

export function gridSize(part: BoardPart, tile: Size, contents: Contents): Size {
  const { cell, rim, isFree, parts } = contents;
  const air = isFree && parts.length === 1 && rim.height === 0 ? 2 * AIR : 0;
  const { left, top, right, bottom } = surroundOf(part, rim);
  const { columns = [], rows = [] } = part.dividers ?? {};
  return {
    width: left + Math.ceil(part.width * tile.width / cell.width + air) + columns.length + right,
    height: top + Math.ceil(part.height * tile.height / cell.height + air) + rows.length + bottom,
  };
}

/**
 * The layout with the largest tiles that shows everything, if there is one. A notice of two lines
 * covers the area's last row, so that row stays empty unless the tiles would shrink by much.
 */
export function layOut(contents: Contents, area: Area): Layout | undefined {
  const tiles = tilesFor(contents), shorter = { ...area, height: area.height - 1 };
  for (const tile of tiles) {
    const mayFill = !isFinelySized(contents) || tile === tiles.at(-1);
    const layout = withTile(contents, tile, shorter) ??
      (mayFill ? withTile(contents, tile, area) : undefined);
    if (layout) return layout;
  }
  return undefined;
}

/** A little more room costs such a board little. Whole characters and a pile shrink in leaps. */
function isFinelySized({ isFree, pileAspect }: Contents): boolean {
  return isFree && !pileAspect;
}

function withTile(contents: Contents, tile: Size, area: Area): Layout | undefined {
  const sizes = contents.parts.map((part) => gridSize(part, tile, contents));
  const room = area.width - (sizes.length > 1 ? GUTTER : 0);
  const board = shelved(sizes, contents.pileAspect ? Infinity : room, 1);
  if (board.width > room || board.height > area.height) return undefined;
  return (contents.pileAspect ? withPile : withTray)(contents, tile, board, area);
}

/** A lone grid that does not fit scrolls in what the tray leaves, if that is worth looking at. */
export function layOutScrolling(contents: Contents, area: Area): Layout | undefined {
  const tile = wholeTiles(contents.cell).at(-1)!;
  if (!contents.items) return { tile, grids: [area] };
  const tray = trayIn(contents, tile, CAPTION_WIDTH, area.height);
  const width = area.width - CAPTION_WIDTH - GUTTER;
  if (!tray || width < CAPTION_WIDTH) return undefined;
  const rest = { ...area, x: area.x + width + GUTTER, width: CAPTION_WIDTH };
  const place = centered(rest, CAPTION_WIDTH, tray.area.height);
  return { tile, grids: [{ ...area, width }], tray: { ...tray, area: place } };
}

interface Shelves extends Size {
  readonly places: readonly Area[];
}

/** Sets things side by side, and goes on below when the room runs out. */
function shelved(sizes: readonly Size[], room: number, gap: number): Shelves {
  let x = 0, y = 0, width = 0, height = 0;
  const places = sizes.map((size) => {
    if (x > 0 && x + size.width > room) [x, y] = [0, height];
    const place = { x, y, ...size };
    width = Math.max(width, x + size.width);
    height = Math.max(height, y + size.height);
    x += size.width + gap;
    return place;
  });
  return { width, height, places };
}

export function shifted(area: Area, by: Area): Area {
  return { ...area, x: area.x + by.x, y: area.y + by.y };
}

function withTray(contents: Contents, tile: Size, board: Shelves, area: Area): Layout | undefined {
  const gridsIn = (room: Area): Area[] =>
    board.places.map((place) => shifted(place, centered(room, board.width, board.height)));
  if (!contents.items) return { tile, grids: gridsIn(area) };
  const below = trayIn(contents, tile, area.width - GUTTER, area.height - board.height);
  const beside = trayIn(contents, tile, area.width - board.width - GUTTER - 1, area.height);
  if (beside && beside.bead >= (below?.bead ?? 0)) {
    const { width, height } = beside.area;
    const whole = centered(area, board.width + GUTTER + width, area.height);
    const rest = { ...whole, x: whole.x + board.width + GUTTER, width };
    const tray = { ...beside, area: centered(rest, width, height) };
    return { tile, grids: gridsIn({ ...whole, width: board.width }), tray };
  }
  if (!below) return undefined;
  const { width, height } = below.area;
  const whole = centered(area, area.width, board.height + 1 + height);
  const rest = { ...whole, y: whole.y + whole.height - height, height };
  const tray = { ...below, area: centered(rest, width, height) };
  return { tile, grids: gridsIn({ ...whole, height: board.height }), tray };
}

/** The grids lie in a row, the pile is tucked in under the last and lowest, and the tray on its left. */
function withPile(contents: Contents, tile: Size, board: Shelves, area: Area): Layout | undefined {
  const { cell, items, pileAspect = 1 } = contents;
  const options = [board.width + 1, ...board.places.map(({ x }) => x).reverse()].flatMap((x) => {
    const y = Math.max(0, ...board.places.map((grid) => grid.x >= x ? grid.height : 0));
    const pixels = Math.min(
      (area.width - x - 1) * cell.width,
      (area.height - y) * cell.height * pileAspect,
      Math.max(LARGEST_PILE * tile.height, AMPLE_PILE * cell.height),
    );
    if (pixels < SMALLEST_PILE * tile.height) return [];
    const width = Math.floor(pixels / cell.width);
    const pile = { x, y, width, height: Math.floor(pixels / pileAspect / cell.height) };
    const tray = trayIn(contents, tile, x - GUTTER, area.height - board.height);
    return items && !tray ? [] : [{ pile, tray }];
  });
  if (options.length === 0) return undefined;
  const { pile, tray } = options.reduce((a, b) => b.pile.width > a.pile.width ? b : a);
  const trayTop = Math.min(board.height + 1, area.height - (tray?.area.height ?? 0));
  const whole = centered(
    area,
    Math.max(board.width, pile.x + pile.width),
    Math.max(pile.y + pile.height, tray ? trayTop + tray.area.height : board.height),
  );
  return {
    tile,
    grids: board.places.map((place) => shifted(place, whole)),
    pile: shifted(pile, whole),
    tray: tray && { ...tray, area: shifted({ ...tray.area, x: 1, y: trayTop }, whole) },
  };
}

/** The tray with the largest beads that fits into so many columns and rows. */
function trayIn(contents: Contents, tile: Size, columns: number, rows: number): Tray | undefined {
  const { cell, items } = contents;
  if (!items || columns < CAPTION_WIDTH) return undefined;
  const share = isFinelySized(contents) ? SMALLEST_BEAD : 0;
  const least = Math.ceil(Math.max(share * tile.height, LEGIBLE_BEAD * cell.height));
  for (let bead = Math.max(least, Math.floor(LARGEST_BEAD * tile.height)); bead >= least; bead--) {
    const sizes = items.map(({ grid }) => ({
      width: Math.ceil((grid[0]?.length ?? 0) * bead / cell.width),
      height: Math.ceil((grid.length + SHELF_GAP) * bead / cell.height),
    }));
    const gap = Math.ceil(bead / 2 / cell.width);
    let shelves = shelved(sizes, columns, gap);
    if (shelves.width > columns || 1 + shelves.height > rows) continue;
    // The narrowest shelves that are no higher share the items evenly.
    for (let room = shelves.width - 1; room > 0; room--) {
      const narrower = shelved(sizes, room, gap);
      if (narrower.height <= shelves.height && narrower.width < shelves.width) shelves = narrower;
    }
    return { bead, ...spread(shelves, columns, gap) };
  }
  return undefined;
}

/** Centres each shelf under the caption and its items on one line, and widens the gaps if it can. */
function spread({ places, height }: Shelves, room: number, gap: number): Omit<Tray, "bead"> {
  const shelves = [...new Set(places.map(({ y }) => y))].map((top) => {
    const own = places.filter(({ y }) => y === top), bounds = boundsOf(own), gaps = own.length - 1;
    const more = Math.min(gap, Math.floor((room - bounds.width) / Math.max(1, gaps)));
    return { own, more, width: bounds.width + more * gaps, height: bounds.height };
  });
  const width = Math.max(CAPTION_WIDTH, ...shelves.map((shelf) => shelf.width));
  return {
    area: { x: 0, y: 0, width, height: 1 + height },
    places: shelves.flatMap((shelf) =>
      shelf.own.map((place, index) => ({
        x: (width - shelf.width >> 1) + place.x + index * shelf.more,
        y: 1 + place.y,
        width: place.width,
        height: shelf.height,
      }))
    ),
  };
}
