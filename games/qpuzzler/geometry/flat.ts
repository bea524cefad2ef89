import { type Geometry, gridOf, movesOfRectangle } from "./geometry.ts";

const known = new Map<string, Geometry>();

/** Any outline is a rectangle in which some cells are never empty. */
export function flatGeometry(width: number, height: number): Geometry {
  const key = `${width}x${height}`;
  if (!known.has(key)) {
    const grid = gridOf(width, height, (x, y) => ({ x, y }));
    const cells = grid.flat();
    if (width > height) cells.sort((a, b) => a.x - b.x || a.y - b.y);
    const symmetries = movesOfRectangle(width, height);
    known.set(key, { cells, planes: [{ kind: "flat", grid }], symmetries });
  }
  return known.get(key)!;
}
