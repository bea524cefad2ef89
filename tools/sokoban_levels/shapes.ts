import { columnOf, rowOf, type Spot, spotAt } from "../../games/sokoban/generator/floor_plan.ts";

/** A set of spots turned and mirrored in all eight ways, each moved to the top left. */
export function views(spots: Iterable<Spot>): Spot[][] {
  return Array.from({ length: 8 }, (_, way) => {
    const points = [...spots].map((spot) => {
      const x = way & 1 ? -columnOf(spot) : columnOf(spot),
        y = way & 2 ? -rowOf(spot) : rowOf(spot);
      return way & 4 ? [y, x] : [x, y];
    });
    const left = Math.min(...points.map(([x]) => x)), top = Math.min(...points.map(([, y]) => y));
    return points.map(([x, y]) => spotAt(x - left + 1, y - top + 1));
  });
}

/** Equal for two sets of spots that differ only by place, turning and mirroring. */
export function shapeOf(spots: Iterable<Spot>): string {
  return views(spots).map((view) => String(view.sort((a, b) => a - b))).sort()[0];
}
