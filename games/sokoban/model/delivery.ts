import { BOX, FREE, type Layout } from "./layout.ts";
import type { Walks } from "./walks.ts";

/** One push on the way, with the walk before it. */
interface Leg {
  readonly box: number;
  readonly player: number;
  readonly directions: readonly number[];
  /** Steps from the start, this leg's included. */
  readonly steps: number;
  readonly previous?: Leg;
}

/**
 * The directions of the player's steps that take one box to a cell with the fewest pushes, and of
 * those the fewest steps. `BoxRoutes` is far quicker where the steps do not matter.
 */
export function cheapestDelivery(
  layout: Layout,
  walks: Walks,
  from: number,
  to: number,
): number[] | undefined {
  const { next } = layout.maze, grid = layout.grid.slice(), seen = new Set<number>();
  let layer: Leg[] = [{ box: from, player: layout.player, directions: [], steps: 0 }];
  grid[from] = FREE;
  while (layer.length > 0) {
    const arrived = layer.find(({ box }) => box === to);
    if (arrived) return directionsTo(arrived);
    // The same cell reached from another side opens other pushes, so the side is part of the key.
    const pushed = new Map<number, Leg>();
    for (const previous of layer) {
      const { box, player } = previous;
      grid[box] = BOX;
      for (let direction = 0; direction < 4; direction++) {
        const target = next[box * 4 + direction], behind = next[box * 4 + (direction ^ 2)];
        const key = target * 4 + direction;
        if (seen.has(key) || grid[target] !== FREE || grid[behind] !== FREE) continue;
        const walk = walks.shortest(grid, player, behind);
        if (!walk) continue;
        const steps = previous.steps + walk.length + 1, directions = [...walk, direction];
        if (steps >= (pushed.get(key)?.steps ?? Infinity)) continue;
        pushed.set(key, { box: target, player: box, directions, steps, previous });
      }
      grid[box] = FREE;
    }
    for (const key of pushed.keys()) seen.add(key);
    layer = [...pushed.values()].sort((a, b) => a.steps - b.steps);
  }
}

function directionsTo(last: Leg): number[] {
  const legs: Leg[] = [];
  for (let leg: Leg | undefined = last; leg; leg = leg.previous) legs.push(leg);
  return legs.reverse().flatMap(({ directions }) => directions);
}
