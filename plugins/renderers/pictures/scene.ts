// Turns the scenes of one frame into layers, and marks on the canvas where they lie.

import {
  type BoardPart,
  type Cell,
  type PanelItem,
  type Point,
  type Scene,
  textWidth,
} from "../../../core/api/mod.ts";
import { paintScrollArrows, viewOf, wholeBoard } from "../ansi/board.ts";
import { type Area, centered, type PaintContext, type ScenePainter } from "../ansi/canvas.ts";
import { type GridView, indexAt, paintGuides } from "../ansi/guides.ts";
import { TEXT_SCENES, trayItems, zoomedIndex } from "../ansi/scene.ts";
import { type Art, type GridArt, pileAspect, type Size, type Sprite } from "./art/mod.ts";
import {
  areaOf,
  boundsOf,
  cellsUnder,
  FIGURE,
  FLOURISH,
  GROUND,
  inPixels,
  type Layer,
  MARK,
} from "./layers.ts";
import {
  type Contents,
  gridSize,
  type Layout,
  layOut,
  layOutScrolling,
  shifted,
  surroundOf,
  type Tray,
  wholeTiles,
} from "./layout.ts";
import type { Pose } from "./motion.ts";
import type { Abilities } from "./terminal.ts";

/**
 * A character that belongs to a picture holds this. It looks like a space, but is sent again when
 * text takes its place or gives it back, and that wipes what a Sixel left there.
 */
export const UNDER_PICTURE = "\u00a0";

const RIM = { width: 2, height: 1 }, NO_RIM = { width: 0, height: 0 };
/** A miniature is painted in blocks of so many cells a side, so that a step repaints only one. */
const BLOCK = 48;
/** A step of the zoom changes the tiles by at least this factor. */
const LEAST_ZOOM = 1.15;
/** Tiles that fill their room exactly must not be lost to rounding. */
const SLACK = 1e-6;

/** Most frames have the layout of the one before. */
let lastLayout: { key: string; layout?: Layout } | undefined;

export class PictureScenes implements ScenePainter {
  readonly layers: Layer[] = [];
  readonly spares: Sprite[] = [];
  readonly #art: Art;
  readonly #cell: Size;
  readonly #hasPixelMouse: boolean;
  readonly #pose: Pose;

  constructor(art: Art, { cell, hasPixelMouse }: Abilities, pose: Pose) {
    this.#art = art;
    this.#cell = cell;
    this.#hasPixelMouse = hasPixelMouse;
    this.#pose = pose;
  }

  fittingScale(scene: Scene, area: Area): number | undefined {
    if (!this.#canPaint(scene)) return TEXT_SCENES.fittingScale(scene, area);
    return layOut(this.#contentsOf(scene), area)?.tile.width;
  }

  /** A scene whose grids, tray and pile cannot share the area is left to the text. */
  paintScene(context: PaintContext, scene: Scene, area: Area): void {
    if (!this.#canPaint(scene)) return TEXT_SCENES.paintScene(context, scene, area);
    const items = scene.panel && trayItems(context, scene.panel);
    const contents = { ...this.#contentsOf(scene), items };
    const isAlone = contents.parts.length === 1 && !scene.pile, fitting = layoutOf(contents, area);
    const layout = fitting ?? (isAlone ? layOutScrolling(contents, area) : undefined);
    if (!layout) return TEXT_SCENES.paintScene(context, scene, area);
    const room = layout.tray ? layout.grids[0] : area;
    const tile = isAlone ? this.#zoomed(context, layout.tile, !fitting) : layout.tile;
    if (!tile) this.#paintMiniature(context, scene, room);
    else if (isAlone) {
      const { width, height } = gridSize(contents.parts[0], tile, contents);
      this.#paintGrids(context, scene, contents, { tile, grids: [centered(room, width, height)] });
    } else this.#paintGrids(context, scene, contents, layout);
    if (layout.tray) this.#paintTray(context, scene, layout.tray, items!);
    if (!layout.pile) return;
    this.#paintPile(context, scene, layout.pile);
    const grids = boundsOf(layout.grids), y = grids.y + grids.height;
    const nook = { x: area.x, y, width: layout.pile.x - area.x, height: area.y + area.height - y };
    context.memory.board = { ...boundsOf([grids, layout.pile]), nook };
  }

  paintPreview(context: PaintContext, scene: Scene, area: Area): void {
    if (!this.#canPaint(scene)) return TEXT_SCENES.paintPreview(context, scene, area);
    // A preview is not clicked, so its tiles may have any size.
    const contents = { ...this.#contentsOf(scene, true), items: scene.panel?.items };
    const layout = layoutOf(contents, area);
    if (!layout && scene.pile) return this.#paintPile(context, scene, area);
    if (!layout) return this.#paintMiniature(context, scene, area);
    this.#paintGrids(context, scene, contents, layout);
    if (layout.tray) this.#paintTray(context, scene, layout.tray, contents.items!);
    if (layout.pile) this.#paintPile(context, scene, layout.pile);
  }

  #canPaint(scene: Scene): boolean {
    return scene.board[0]?.length > 0 && this.#art.canPaint(scene);
  }

  /** A rim has the labels engraved, so the parts lose theirs. */
  #contentsOf(scene: Scene, mayBeFree = this.#hasPixelMouse): Contents {
    const hasRim = this.#art.grid(scene, this.#cell).hasRim;
    const parts = partsOf(scene).map((part) => hasRim ? { ...part, labels: undefined } : part);
    return {
      cell: this.#cell,
      isFree: mayBeFree &&
        !parts.some(({ labels, clues, dividers }) => labels || clues || dividers),
      parts,
      rim: hasRim ? RIM : NO_RIM,
      pileAspect: scene.pile && pileAspect(scene.pile),
    };
  }

  /** A board that scrolls can be zoomed out beyond the smallest tile, and then there is none. */
  #zoomed(context: PaintContext, usual: Size, isScrolling: boolean): Size | undefined {
    const steps = wholeTiles(this.#cell);
    const larger = steps.filter(({ height }) => height > LEAST_ZOOM * usual.height);
    const smaller = steps.filter(({ height }) => LEAST_ZOOM * height < usual.height);
    const tiles = [...larger, usual, ...smaller];
    return tiles[zoomedIndex(context, larger.length, tiles.length - (isScrolling ? 0 : 1))];
  }

  #paintGrids(context: PaintContext, scene: Scene, contents: Contents, layout: Layout): void {
    const { tile, grids } = layout, { rim } = contents, cell = this.#cell;
    const step = { width: tile.width / cell.width, height: tile.height / cell.height };
    context.memory.board = boundsOf(grids);
    partsOf(scene).forEach((whole, index) => {
      const part = contents.parts[index], room = grown(grids[index], rim, -1);
      const focus = scene.focus && { x: scene.focus.x - part.x, y: scene.focus.y - part.y };
      const loose = { ...room, width: room.width + SLACK, height: room.height + SLACK };
      const view = centredIn(viewOf(context, part, step, loose, focus), grids[index], contents);
      const art = this.#art.grid(scene, tile, whole);
      this.#paintTiles(context, scene, art, view, tile);
      if (rim.width > 0) this.#paintRim(context, art, view);

      const cells = this.#charactersOf(view);
      const hasFocus = focus && focus.x >= 0 && focus.x < part.width && focus.y >= 0 &&
        focus.y < part.height;
      paintGuides(context, { ...view, cells: grown(cells, rim, 1) }, hasFocus ? focus : undefined);
      context.canvas.target(cells, ({ x, y }) => ({
        cell: {
          x: part.x + indexAt(view.columns, cells.x + x - view.cells.x + SLACK),
          y: part.y + indexAt(view.rows, cells.y + y - view.cells.y + SLACK),
        },
      }));
      paintScrollArrows(context, { ...view, cells });
    });
  }

  #paintTiles(context: PaintContext, scene: Scene, art: GridArt, view: GridView, tile: Size): void {
    const { part, columns, rows } = view, { glide, flourishFrame } = this.#pose;
    const { lefts, tops } = this.#cornersOf(view);
    tops.forEach((y, row) =>
      lefts.forEach((x, column) => {
        const { ground, figure, mark } = art.tile(columns.first + column, rows.first + row);
        const place = { x: part.x + columns.first + column, y: part.y + rows.first + row };
        this.layers.push({ sprite: ground, x, y, z: GROUND });
        if (figure) {
          const isGliding = glide?.cells.some((one) => one.x === place.x && one.y === place.y);
          // A figure that comes from beyond the edge of the view has no picture to glide over.
          const from = isGliding && lefts[column + Math.sign(glide!.step.x)] !== undefined &&
              tops[row + Math.sign(glide!.step.y)] !== undefined
            ? glide!.step
            : { x: 0, y: 0 };
          const at = {
            x: x + Math.round(from.x * tile.width),
            y: y + Math.round(from.y * tile.height),
          };
          this.layers.push({ sprite: figure, ...at, z: FIGURE });
        }
        if (mark) this.layers.push({ sprite: mark, x, y, z: MARK });
        const sprite = flourishFrame !== undefined &&
          this.#art.flourish(scene, place, flourishFrame, tile);
        if (sprite) this.layers.push({ sprite, x, y, z: FLOURISH });
      })
    );
    reserve(context, this.#charactersOf(view));
    const focused = scene.focus && scene.board[scene.focus.y]?.[scene.focus.x];
    if (focused?.role.startsWith("player")) this.spares.push(...this.#figuresOfSteps(tile));
  }

  #figuresOfSteps(tile: Size): Sprite[] {
    const art = this.#art.grid(STEP_FIGURES, tile);
    return STEP_FIGURES.board[0].flatMap((_, x) => art.tile(x, 0).figure ?? []);
  }

  #paintRim(context: PaintContext, art: GridArt, view: GridView): void {
    const { part, columns, rows } = view, { lefts, tops } = this.#cornersOf(view);
    const inner = this.#pixelsOf(view);
    const thickness = inPixels({ x: 0, y: 0, ...RIM }, this.#cell);
    const xs = [lefts[0] - thickness.width, ...lefts, inner.x + inner.width];
    const ys = [tops[0] - thickness.height, ...tops, inner.y + inner.height];
    ys.forEach((y, row) =>
      xs.forEach((x, column) => {
        const across = column === 0 ? -1 : column > lefts.length ? part.width : undefined;
        const down = row === 0 ? -1 : row > tops.length ? part.height : undefined;
        if (across === undefined && down === undefined) return;
        const [atX, atY] = [across ?? columns.first + column - 1, down ?? rows.first + row - 1];
        this.#show(context, art.rim(atX, atY, thickness), { x, y });
      })
    );
  }

  #pixelsOf({ cells }: GridView): Area {
    const { x, y, width, height } = inPixels(cells, this.#cell), { round } = Math;
    return { x: round(x), y: round(y), width: round(width), height: round(height) };
  }

  #charactersOf(view: GridView): Area {
    return cellsUnder(this.#pixelsOf(view), this.#cell);
  }

  /** The pixels at which the columns and rows in sight begin. */
  #cornersOf({ cells, columns, rows }: GridView): { lefts: number[]; tops: number[] } {
    return {
      lefts: columns.offsets.map((offset) => Math.round((cells.x + offset) * this.#cell.width)),
      tops: rows.offsets.map((offset) => Math.round((cells.y + offset) * this.#cell.height)),
    };
  }

  /** The tray has places for the `known` items, of which some may have been taken out. */
  #paintTray(context: PaintContext, scene: Scene, tray: Tray, known: readonly PanelItem[]): void {
    const { area, bead, places } = tray, { title, items } = scene.panel!;
    const caption = context.line(title, area.width);
    const { x } = centered(area, textWidth(caption), 1);
    context.canvas.write(x, area.y, caption, context.ink("muted"));
    for (const item of items) {
      const place = shifted(places[known.findIndex(({ id }) => id === item.id)], area),
        room = inPixels(place, this.#cell);
      const size = {
        width: Math.min(room.width, (item.grid[0]?.length ?? 0) * bead),
        height: Math.min(room.height, item.grid.length * bead),
      };
      if (size.width === 0) continue;
      this.#show(
        context,
        this.#art.item(scene, item, size),
        centered(room, size.width, size.height),
      );
      context.canvas.target(place, () => ({ item: item.id }));
    }
  }

  #paintPile(context: PaintContext, scene: Scene, area: Area): void {
    const room = inPixels(area, this.#cell);
    const turn = context.viewpoint.turn - (this.#pose.turnLeft ?? 0);
    this.#show(context, this.#art.pile(scene, turn, room), room);
    context.canvas.target(area, () => ({ key: "shift+right" }));
  }

  /** Shows all of a board, however small that makes its cells. */
  #paintMiniature(context: PaintContext, scene: Scene, area: Area): void {
    const cell = this.#cell, room = inPixels(area, cell);
    const columns = scene.board[0].length, rows = scene.board.length;
    const side = Math.floor(Math.min(room.width / columns, room.height / rows));
    if (side < 1) return TEXT_SCENES.paintPreview(context, scene, area);
    const place = centered(room, side * columns, side * rows);
    const cells = context.memory.board = cellsUnder(place, cell);
    for (let y = 0; y < rows; y += BLOCK) {
      for (let x = 0; x < columns; x += BLOCK) {
        const board = scene.board.slice(y, y + BLOCK).map((row) => row.slice(x, x + BLOCK));
        const marks = scene.marks?.map((mark) => ({ ...mark, x: mark.x - x, y: mark.y - y }))
          .filter((mark) => board[mark.y]?.[mark.x]);
        const size = { width: side * board[0].length, height: side * board.length };
        const sprite = this.#art.whole({ board, marks, looks: scene.looks, status: [] }, size);
        this.#show(context, sprite, { x: place.x + side * x, y: place.y + side * y });
      }
    }
    if (scene.focus && side < cell.width) this.#magnify(scene, scene.focus, place, side);
    const within = (count: number, pixel: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(pixel / side)));
    context.canvas.target(cells, ({ x, y }) => ({
      cell: {
        x: within(columns, (cells.x + x) * cell.width - place.x),
        y: within(rows, (cells.y + y) * cell.height - place.y),
      },
    }));
  }

  /** Among tiny tiles, the keeper or the cursor is drawn as high as a row, or it would be lost. */
  #magnify(scene: Scene, focus: Point, board: Area, side: number): void {
    const { height } = this.#cell;
    if (!scene.board[focus.y]?.[focus.x] || height > Math.min(board.width, board.height)) return;
    const { figure, mark } = this.#art.grid(scene, { width: height, height }).tile(
      focus.x,
      focus.y,
    );
    const corner = (index: number, length: number): number =>
      Math.max(0, Math.min(length - height, Math.round((index + 0.5) * side - height / 2)));
    const x = board.x + corner(focus.x, board.width), y = board.y + corner(focus.y, board.height);
    if (figure) this.layers.push({ sprite: figure, x, y, z: FIGURE });
    if (mark) this.layers.push({ sprite: mark, x, y, z: MARK });
  }

  #show(context: PaintContext, sprite: Sprite, { x, y }: Point): void {
    const layer = { sprite, x, y, z: GROUND };
    this.layers.push(layer);
    reserve(context, cellsUnder(areaOf(layer), this.#cell));
  }
}

/** These are all the figures that a step can bring onto the board. */
const STEP_FIGURES: Scene = {
  status: [],
  board: [[
    { role: "box", glyph: "$" },
    { role: "boxOnGoal", glyph: "*" },
    ...(["left", "up", "right", "down"] as const).flatMap((facing): Cell[] => [
      { role: "player", glyph: "@", facing },
      { role: "playerOnGoal", glyph: "+", facing },
    ]),
  ]],
};

function partsOf(scene: Scene): readonly BoardPart[] {
  return scene.grids?.length ? scene.grids : [wholeBoard(scene)];
}

function layoutOf(contents: Contents, area: Area): Layout | undefined {
  const items = contents.items?.map(({ grid }) => [grid.length, grid[0]?.length]);
  const key = JSON.stringify([{ ...contents, items }, area]);
  if (lastLayout?.key !== key) lastLayout = { key, layout: layOut(contents, area) };
  return lastLayout.layout;
}

function reserve(context: PaintContext, { x, y, width, height }: Area): void {
  const page = context.pen("page");
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      context.canvas.put(column, row, UNDER_PICTURE, page);
    }
  }
}

/** A lone grid of free tiles lies in the middle of its area, to the pixel. */
function centredIn(view: GridView, area: Area, { cell, rim, isFree, parts }: Contents): GridView {
  const { left, top, right, bottom } = surroundOf(view.part, rim), { width, height } = view.cells;
  const half = (spare: number, pixels: number): number =>
    isFree && parts.length === 1 ? (Math.round(spare * pixels) >> 1) / pixels : 0;
  const x = area.x + left + half(area.width - left - right - width, cell.width);
  const y = area.y + top + half(area.height - top - bottom - height, cell.height);
  return { ...view, cells: { x, y, width, height } };
}

function grown({ x, y, width, height }: Area, by: Size, sign: number): Area {
  const [across, down] = [sign * by.width, sign * by.height];
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}
