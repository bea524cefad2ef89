// The art turns scenes into sprites. It knows nothing of terminals or files.

import type { BoardPart, PanelItem, Point, Scene, Theme } from "../../../../core/api/mod.ts";
import { type Bitmap, overlay, type Size, type Sprite, Sprites } from "./bitmap.ts";

export { type Bitmap, blank, overlay, type Size, type Sprite } from "./bitmap.ts";

/** The layers of one cell, from the bottom up. All have one size. */
export interface Tile {
  /** It is opaque, and stays the same while boxes and the keeper move over it. */
  readonly ground: Sprite;
  /** What stands on the ground. It may be drawn shifted, for a glide. */
  readonly figure?: Sprite;
  /** The marks on the cell. */
  readonly mark?: Sprite;
}

/** One grid of a scene at one size. Places count from the corner of its part. */
export interface GridArt {
  /** Whether the grid lies in a tray, which wants its `rim` drawn around it. */
  readonly hasRim: boolean;
  tile(x: number, y: number): Tile;
  /**
   * An opaque piece of the ring around the grid, where `x` is -1 or the part's width, or `y` is -1
   * or its height. The top and left pieces carry the part's labels.
   */
  rim(x: number, y: number, thickness: Size): Sprite;
}

/** A win's flourish has this many frames. */
export const FLOURISH_FRAMES = 12;

const arts = new WeakMap<Theme, Art>();
let artCount = 0;

export class Art {
  readonly #theme: Theme;
  readonly #sprites = new Sprites(String(artCount++));

  private constructor(theme: Theme) {
    this.#theme = theme;
  }

  static of(theme: Theme): Art {
    if (!arts.has(theme)) arts.set(theme, new Art(theme));
    return arts.get(theme)!;
  }

  /** The part is the whole board by default. Tiles need not be quite square. */
  grid(scene: Scene, size: Size, part?: BoardPart): GridArt {
    const { styles = {}, palette = [] } = this.#theme;
    return {
      hasRim: scene.board.some((row) => row.some(({ role }) => role === "slot")),
      rim: (x, y, thickness) =>
        this.#block(styles.bar?.bg, 0, {
          width: x < 0 || x >= (part?.width ?? scene.board[0].length)
            ? thickness.width
            : size.width,
          height: y < 0 || y >= (part?.height ?? scene.board.length)
            ? thickness.height
            : size.height,
        }),
      tile: (column, row) => {
        const x = column + (part?.x ?? 0), y = row + (part?.y ?? 0);
        const { role, color } = scene.board[y][x];
        const mark = scene.marks?.findLast((mark) => mark.x === x && mark.y === y);
        const ground = role === "void" ? "page" : role === "wall" ? role : "floor";
        const own = color === undefined
          ? styles[role]?.bg ?? styles[role]?.fg
          : palette[color % palette.length];
        return {
          ground: this.#block(styles[ground]?.bg, 0, size),
          figure: ["void", "wall", "floor"].includes(role)
            ? undefined
            : this.#block(own, 0.1, size),
          mark: mark && this.#block(styles[mark.kind]?.bg, 0.3, size),
        };
      },
    };
  }

  /** The layers as one sprite, which is opaque if the first is. */
  stack(layers: readonly (Sprite | undefined)[]): Sprite {
    const present = layers.filter((layer): layer is Sprite => layer !== undefined);
    if (present.length === 1) return present[0];
    return this.#sprites.get(present.map(({ key }) => key).join("+"), present[0], (bitmap) => {
      for (const layer of present) overlay(bitmap, layer.bitmap());
    });
  }

  /** A thing of the tray on the page's colour, opaque, and as large as fits into the size. */
  item(scene: Scene, { grid }: PanelItem, size: Size): Sprite {
    return this.whole({ ...scene, board: grid, marks: [] }, size);
  }

  /** The scene's pile, opaque, and as large as fits into the size. A turn may be a fraction. */
  pile(_scene: Scene, _turn: number, size: Size): Sprite {
    return this.#block(this.#theme.styles?.bar?.bg, 0, size);
  }

  /** All of a scene's board, opaque, and as large as fits into the size. */
  whole(scene: Scene, size: Size): Sprite {
    const { board } = scene;
    const side = Math.floor(Math.min(size.width / board[0].length, size.height / board.length));
    const grid = this.grid(scene, { width: side, height: side });
    return this.#sprites.get(JSON.stringify(board), size, (bitmap) => {
      overlay(bitmap, this.#block(this.#theme.styles?.page?.bg, 0, size).bitmap());
      board.forEach((row, y) =>
        row.forEach((_, x) => {
          const { ground, figure } = grid.tile(x, y);
          overlay(bitmap, this.stack([ground, figure]).bitmap(), { x: x * side, y: y * side });
        })
      );
    });
  }

  /** What lies over a cell of the board in one frame of a win's flourish, if anything does. */
  flourish(scene: Scene, { x, y }: Point, frame: number, size: Size): Sprite | undefined {
    return scene.board[y][x].role === "boxOnGoal"
      ? this.#block("#ffffff", frame / FLOURISH_FRAMES / 2, size)
      : undefined;
  }

  #block(color = "#808080", inset: number, size: Size): Sprite {
    return this.#sprites.get(`${color} ${inset}`, size, ({ width, height, data }: Bitmap) => {
      const value = parseInt(color.slice(1), 16);
      for (let y = Math.round(inset * height); y < height * (1 - inset); y++) {
        for (let x = Math.round(inset * width); x < width * (1 - inset); x++) {
          data.set([value >> 16, value >> 8 & 255, value & 255, 255], 4 * (y * width + x));
        }
      }
    });
  }
}
