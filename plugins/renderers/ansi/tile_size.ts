import { type Grid, textWidth } from "../../../core/api/mod.ts";

/** The characters that one cell takes. Twice as many columns as rows look square. */
export interface TileSize {
  readonly width: number;
  readonly height: number;
}

/** From the largest. */
export const TILE_SIZES: readonly TileSize[] = [
  { width: 6, height: 3 },
  { width: 4, height: 2 },
  { width: 2, height: 1 },
];

/** Text is easier to read with a column on either side, where a mark can put its signs too. */
export function tileSizesFor(grid: Grid): readonly TileSize[] {
  let longest = 0;
  for (const row of grid) {
    for (const { text } of row) {
      if (text !== undefined) longest = Math.max(longest, textWidth(text), 1);
    }
  }
  if (longest === 0) return TILE_SIZES;
  const [large, medium, small] = TILE_SIZES;
  return [large, medium, { width: Math.min(longest, 2) + 2, height: 1 }, small];
}
