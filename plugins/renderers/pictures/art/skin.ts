// A skin in the common skin format is four square tiles wide. They are numbered in rows, from 0.

import type { Cell, Role } from "../../../../core/api/mod.ts";
import { type Bitmap, overlay, resized, type Size } from "./bitmap.ts";
import { AROUND } from "./warehouse.ts";

const TILES: Partial<Record<Role, number>> = {
  floor: 0,
  player: 1,
  box: 2,
  goal: 4,
  playerOnGoal: 5,
  boxOnGoal: 6,
};

/** The index is 1 for a wall beside, and 2 more for one above or below. */
const WALLS = [13, 9, 12, 8];
const CAP = 10;

/** The fifth row has the player in these facings, and the sixth the same on a goal. */
const FACINGS = ["up", "left", "down", "right"];

export function hasTile(role: Role): boolean {
  return role in TILES;
}

function tileOf(skin: Bitmap, index: number, size: Size): Bitmap {
  const side = skin.width / 4, corner = { x: index % 4 * side, y: (index >> 2) * side };
  return resized(skin, size, { ...corner, width: side, height: side });
}

function isEmpty({ data }: Bitmap): boolean {
  const pixels = new Uint32Array(data.buffer);
  return pixels.every((pixel) => pixel === pixels[0]);
}

export function paintSkinGround(bitmap: Bitmap, skin: Bitmap, isGoal: boolean): void {
  overlay(bitmap, tileOf(skin, TILES.floor!, bitmap));
  if (isGoal) overlay(bitmap, tileOf(skin, TILES.goal!, bitmap));
}

export function paintSkinFigure(bitmap: Bitmap, skin: Bitmap, { role, facing }: Cell): void {
  const isOnGoal = role.endsWith("OnGoal"), row = isOnGoal ? 5 : 4;
  const turned = facing && role.startsWith("player") && skin.height > row * skin.width / 4
    ? tileOf(skin, 4 * row + FACINGS.indexOf(facing), bitmap)
    : undefined;
  const figure = turned && !isEmpty(turned) ? turned : tileOf(skin, TILES[role]!, bitmap);
  // Many skins have the ground painted in behind a figure, where it would glide along with it.
  const ground = new Uint32Array(
    tileOf(skin, TILES[isOnGoal ? "goal" : "floor"]!, bitmap).data.buffer,
  );
  const pixels = new Uint32Array(figure.data.buffer);
  pixels.forEach((pixel, index) => pixels[index] = pixel === ground[index] ? 0 : pixel);
  overlay(bitmap, figure);
}

/** Each quarter of a wall comes from the tile that joins as it does. `walls` is a set of `AROUND`. */
export function paintSkinWall(bitmap: Bitmap, skin: Bitmap, walls: number): void {
  const has = (x: number, y: number): number =>
    walls >> AROUND.findIndex((way) => way[0] === x && way[1] === y) & 1;
  const { width, height } = bitmap;
  const quarter = (x: number, y: number) => ({
    x: x < 0 ? 0 : width >> 1,
    y: y < 0 ? 0 : height >> 1,
    width: width + Number(x > 0) >> 1,
    height: height + Number(y > 0) >> 1,
  });
  for (const [x, y] of AROUND.slice(4)) {
    const place = quarter(x, y), wall = tileOf(skin, WALLS[has(x, 0) + 2 * has(0, y)], bitmap);
    overlay(bitmap, resized(wall, place, place), place);
    // The cap lies on the point where four walls meet, so its opposite quarter shows here.
    if (has(x, 0) && has(0, y) && has(x, y)) {
      overlay(bitmap, resized(tileOf(skin, CAP, bitmap), place, quarter(-x, -y)), place);
    }
  }
}
