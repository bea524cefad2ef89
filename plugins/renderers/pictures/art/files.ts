// Scenes as a PNG, or as a GIF in which each frame holds only the rectangle that changed.

import { encode } from "fast-png";
// @ts-types="./gifenc.d.ts"
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import type { Bitmap, PanelItem, PictureRequest, Point, Scene } from "../../../../core/api/mod.ts";
import { glideOf } from "../motion.ts";
import type { Size, Sprite } from "./bitmap.ts";
import { Art, FLOURISH_FRAME_MS, FLOURISH_FRAMES } from "./mod.ts";
import {
  boardSheet,
  centred,
  type Layer,
  lined,
  type Moment,
  printed,
  type Sheet,
  sheetOf,
} from "./sheet.ts";

/** In pixels: the side of a tile, unless the board's longer side would then be above the most. */
const SIZES = { png: { tile: 64, most: 2560 }, gif: { tile: 48, most: 1024 } };

const START_MS = 900, END_MS = 2500;
/** A step of a keeper is quick, and any other move, such as placing a piece, needs a look. */
const GLIDE_FRAME_MS = 40, STEP_MS = 60, MOVE_MS = 700;

/** Glides triple the frames, which is too much for a long solution and is lost on small tiles. */
const MOST_GLIDES = 400, LEAST_GLIDE_TILE = 16;

const CLEAR = 255;

interface Still {
  readonly sheet: Sheet;
  readonly ms: number;
  /** It passes so quickly that the palette need not care for it. */
  readonly isFleeting?: boolean;
}

export function pictureFile(request: PictureRequest): Uint8Array | undefined {
  const art = Art.of(request.theme);
  let count = 0;
  for (const scene of request.scenes()) {
    if (!art.canPaint(scene)) return undefined;
    count++;
  }
  const [first] = request.scenes(), { tile, most } = SIZES[request.format];
  const cells = Math.max(first.board.length, first.board[0]?.length ?? 0);
  const side = Math.max(2, Math.min(tile, Math.floor(most / cells)));
  const pageOf = (scene: Scene, moment?: Moment): Sheet => {
    const board = boardSheet(art, scene, side, moment);
    const rows = trayRows(art, scene, first.panel?.items ?? [], side, board.width);
    const all = lined([board, ...rows], "y", side >> 2);
    return centred(all, { width: all.width + side, height: all.height + side });
  };
  if (request.format === "png") return encode(printed(art, pageOf(first)));

  const between = count <= MOST_GLIDES && side >= LEAST_GLIDE_TILE ? [2 / 3, 1 / 3] : [];
  return animation(art, function* (): Iterable<Still> {
    let last: Scene | undefined;
    for (const scene of request.scenes()) {
      const glide = last && glideOf(last.board, scene.board);
      for (const left of glide ? between : []) {
        const step = { x: -left * glide!.step.x, y: -left * glide!.step.y };
        yield { sheet: pageOf(scene, { glide: { ...glide!, step } }), ms: GLIDE_FRAME_MS };
      }
      yield { sheet: pageOf(scene), ms: !last ? START_MS : glide ? STEP_MS : MOVE_MS };
      last = scene;
    }
    for (let frame = 0; request.isWon && frame < FLOURISH_FRAMES; frame++) {
      const over = (cell: Point): Sprite | undefined =>
        art.flourish(last!, cell, frame, { width: side, height: side });
      const isFleeting = frame !== FLOURISH_FRAMES >> 1;
      yield { sheet: pageOf(last!, { over }), ms: FLOURISH_FRAME_MS, isFleeting };
    }
    yield { sheet: pageOf(last!), ms: END_MS };
  });
}

/** The things of the first scene's tray keep their places, and leave a gap once they are gone. */
function trayRows(
  art: Art,
  scene: Scene,
  items: readonly PanelItem[],
  tile: number,
  width: number,
): Sheet[] {
  const side = Math.ceil(0.55 * tile), rows: Sheet[][] = [];
  let room = 0;
  for (const { id, grid } of items) {
    const size = { width: (grid[0]?.length ?? 0) * side, height: grid.length * side };
    const item = scene.panel?.items.find((item) => item.id === id);
    if (size.width > room) {
      rows.push([]);
      room = width;
    }
    rows.at(-1)!.push(item ? sheetOf(art.item(scene, item, size)) : { ...size, layers: [] });
    room -= size.width + side;
  }
  return rows.map((row) => lined(row, "x", side));
}

function animation(art: Art, stills: () => Iterable<Still>): Uint8Array {
  const palette = paletteOf(art, stills()), indexes = new Map<number, number>();
  const gif = GIFEncoder();
  let last: Sheet | undefined;
  for (const { sheet, ms } of stills()) {
    const area = last ? changedArea(last, sheet) : { x: 0, y: 0, ...sheet };
    const { data } = printed(art, sheet, area), before = last && pixelsOf(printed(art, last, area));
    const frame = Uint8Array.from(pixelsOf({ ...area, data }), (pixel, i) => {
      if (pixel === before?.[i]) return CLEAR;
      if (!indexes.has(pixel)) {
        indexes.set(
          pixel,
          nearestColorIndex(palette, [data[4 * i], data[4 * i + 1], data[4 * i + 2]]),
        );
      }
      return indexes.get(pixel)!;
    });
    const start = gif.bytesView().length;
    gif.writeFrame(frame, area.width, area.height, {
      ...last ? { transparent: true, transparentIndex: CLEAR } : { palette },
      delay: ms,
      dispose: 1,
    });
    // The library puts every frame at the top left. Its place follows a control block and a mark.
    if (last) gif.bytesView().set([area.x, area.x >> 8, area.y, area.y >> 8], start + 9);
    last = sheet;
  }
  gif.finish();
  return gif.bytes();
}

function pixelsOf({ data }: Bitmap): Uint32Array {
  return new Uint32Array(data.buffer);
}

/** One palette serves all frames, so that what a figure leaves behind has the colour that it had. */
function paletteOf(art: Art, stills: Iterable<Still>): number[][] {
  const sprites = new Map<string, Sprite>();
  for (const { sheet, isFleeting } of stills) {
    for (const { sprite } of isFleeting ? [] : sheet.layers) sprites.set(sprite.key, sprite);
  }
  const samples = [...sprites.values()].map((sprite) => printed(art, sheetOf(sprite)).data);
  const all = new Uint8ClampedArray(samples.reduce((sum, { length }) => sum + length, 0));
  samples.reduce((at, sample) => (all.set(sample, at), at + sample.length), 0);
  return [art.colors.page.slice(0, 3) as number[], ...quantize(all, CLEAR - 1)];
}

/** A frame cannot be empty, so where nothing has changed this is one pixel. */
function changedArea(before: Sheet, after: Sheet): Point & Size {
  const changed: Layer[] = [];
  for (let i = 0; i < Math.max(before.layers.length, after.layers.length); i++) {
    const pair = [before.layers[i], after.layers[i]], [old, now] = pair;
    if (old?.sprite.key === now?.sprite.key && old.x === now.x && old.y === now.y) continue;
    changed.push(...pair.filter(Boolean));
  }
  if (changed.length === 0) return { x: 0, y: 0, width: 1, height: 1 };
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { x, y, sprite } of changed) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + sprite.width), Math.max(bottom, y + sprite.height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
