// The art turns scenes into sprites. It knows nothing of terminals or files.

import type {
  BoardPart,
  Cell,
  Mark,
  PanelItem,
  Point,
  Scene,
  Theme,
} from "../../../../core/api/mod.ts";
import { beadShape } from "./beads.ts";
import { overlay, resized, type Size, type Sprite, Sprites, type Studio } from "./bitmap.ts";
import { Brush } from "./brush.ts";
import { Colors } from "./color.ts";
import { canWrite } from "./font.ts";
import { GridArt, isBead } from "./grid.ts";
import { paintSparkle } from "./marks.ts";
import { pileSprite } from "./pile.ts";
import { isReadable, readLook } from "./plates.ts";
import { boardSheet, centred, extentOf, printed } from "./sheet.ts";

export { type Bitmap, blank, overlay, type Size, type Sprite } from "./bitmap.ts";
export type { GridArt, Tile } from "./grid.ts";
export { pileAspect } from "./pile.ts";

/** A win's flourish has this many frames. */
export const FLOURISH_FRAMES = 14;
export const FLOURISH_FRAME_MS = 50;
/** It crosses the board as a wave, in which each cell sparkles for this many. */
const SPARKLE_FRAMES = 7;

const arts = new WeakMap<Theme, Art>();

export class Art implements Studio {
  readonly theme: Theme;
  readonly colors: Colors;
  readonly sprites: Sprites = new Sprites();

  private constructor(theme: Theme) {
    this.theme = theme;
    this.colors = new Colors(theme);
  }

  static of(theme: Theme): Art {
    if (!arts.has(theme)) arts.set(theme, new Art(theme));
    return arts.get(theme)!;
  }

  /** It is false if the scene has characters that the art cannot draw, and so is better as text. */
  canPaint(scene: Scene): boolean {
    const canDraw = (cell: Cell): boolean =>
      (cell.text === undefined || canWrite(cell.text)) && (!isBead(cell) || canWrite(cell.glyph)) &&
      (cell.look === undefined || cell.look === "dead" ||
        isReadable(readLook(cell, scene, this.theme)));
    const { board, panel, marks = [] } = scene;
    return [board, ...panel?.items.map(({ grid }) => grid) ?? []]
      .every((grid) => grid.every((row) => row.every(canDraw))) &&
      marks.every(({ cell, text = "" }) => canWrite(text) && (!cell || canDraw(cell)));
  }

  /** The part is the whole board by default. Tiles need not be quite square. */
  grid(scene: Scene, size: Size, part?: BoardPart): GridArt {
    return new GridArt(this, scene, size, part);
  }

  /** The layers as one sprite, which is opaque if the first is. */
  stack(layers: readonly (Sprite | undefined)[]): Sprite {
    return this.sprites.stack(layers);
  }

  /** A thing of the tray on the page's colour, opaque, and as large as fits into the size. */
  item(scene: Scene, { grid: board, selected }: PanelItem, size: Size): Sprite {
    const columns = board[0]?.length ?? 1, rows = board.length;
    const side = Math.max(1, Math.floor(Math.min(size.width / columns, size.height / rows)));
    const cells = board.flatMap((row, y) => row.map((cell, x) => ({ x, y, cell })))
      .filter(({ cell }) => cell.role !== "void" || cell.text);
    // A piece in hand leaves its outline behind, and anything else that is chosen gets a frame.
    const marks = (selected ? cells : []).map(({ x, y, cell }): Mark =>
      isBead(cell) ? { x, y, cell, kind: "ghost" } : { x, y, kind: "selected" }
    );
    const grid = this.grid({ board, marks, looks: scene.looks, status: [] }, {
      width: side,
      height: side,
    });
    const layers = cells.map(({ x, y, cell }) => {
      const { ground, figure, mark } = grid.tile(x, y);
      const sprite = this.stack([
        isBead(cell) || cell.role === "void" ? undefined : ground,
        figure,
        mark,
      ]);
      return { x: x * side, y: y * side, sprite };
    });
    const name = layers.map(({ x, y, sprite }) => `${x} ${y} ${sprite.key}`).join();
    const sheet = { width: columns * side, height: rows * side, layers };
    return this.sprites.get(
      name,
      size,
      (bitmap) => overlay(bitmap, printed(this, centred(sheet, size))),
    );
  }

  /** The scene's pile, opaque, and as large as fits into the size. A turn may be a fraction. */
  pile(scene: Scene, turn: number, size: Size): Sprite {
    return pileSprite(this, scene, turn, size);
  }

  /** All of a scene's board, or else its pile, opaque, and as large as fits into the size. */
  whole(given: Scene, size: Size): Sprite {
    if (given.pile) return this.pile(given, 0, size);
    const scene = { ...given, grids: undefined }, extent = extentOf(this, scene);
    const room = Math.min(size.width / extent.width, size.height / extent.height);
    const kinds = new Map<Cell, number>();
    const indexes = scene.board.map((row) =>
      row.map((cell) => kinds.get(cell) ?? kinds.set(cell, kinds.size).size - 1)
    );
    const { marks, looks, labels, clues, dividers } = scene;
    const name = JSON.stringify([
      indexes,
      [...kinds.keys()],
      marks,
      looks,
      labels,
      clues,
      dividers,
    ]);
    return this.sprites.get(name, size, (bitmap) => {
      // Tiles of a few pixels would leave much of the room empty, so larger ones are shrunk.
      const sheet = boardSheet(
        this,
        scene,
        room < 6 ? Math.max(2, Math.ceil(room)) : Math.floor(room),
      );
      const scale = Math.max(1, sheet.width / size.width, sheet.height / size.height);
      const large = {
        width: Math.ceil(size.width * scale),
        height: Math.ceil(size.height * scale),
      };
      const picture = printed(this, centred(sheet, large));
      overlay(bitmap, scale > 1 ? resized(picture, size) : picture);
    });
  }

  /** What lies over a cell of the board in one frame of a win's flourish, if anything does. */
  flourish({ board }: Scene, { x, y }: Point, frame: number, size: Size): Sprite | undefined {
    const cell = board[y].at(x), isRound = isBead(cell) || cell?.role === "on";
    if (!isRound && cell?.role !== "boxOnGoal") return undefined;
    const delay = (x + y) / (board.length + board[0].length) * (FLOURISH_FRAMES - SPARKLE_FRAMES);
    const step = frame - Math.round(delay);
    if (step < 0 || step >= SPARKLE_FRAMES) return undefined;
    return this.sprites.get(`sparkle ${isRound} ${step}`, size, (bitmap) => {
      const brush = new Brush(bitmap), shape = isRound ? beadShape(0) : brush.inset(0.07, 0.07);
      paintSparkle(brush, shape, (step + 0.5) / SPARKLE_FRAMES);
    });
  }
}
