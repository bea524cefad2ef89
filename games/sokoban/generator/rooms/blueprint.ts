import { columnOf, type FloorPlan, rowOf, type Spot, spotAt } from "../floor_plan.ts";

/** The most floor that fits a terminal of 80 by 24 in large tiles. Both are odd, to have a middle. */
export const WIDTH = 13, HEIGHT = 7;

/** A room or, when it is one cell wide, a corridor. */
export interface Block {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** About the middle column, the middle row, or the middle cell. */
export type Symmetry = "columns" | "rows" | "turn";

/** A warehouse as its parts. Changing a part keeps walls straight, as changing cells would not. */
export interface Blueprint {
  readonly blocks: readonly Block[];
  /** Walls that are put back into the blocks. */
  readonly pillars: readonly Spot[];
  readonly goals: readonly Spot[];
  /** Every part is there twice: as given, and as its image. */
  readonly symmetry?: Symmetry;
}

export function planOf({ blocks, pillars, goals, symmetry }: Blueprint): FloorPlan {
  const floor = new Set<Spot>();
  for (const block of blocks) {
    const right = Math.min(block.x + block.width - 1, WIDTH);
    const bottom = Math.min(block.y + block.height - 1, HEIGHT);
    for (let y = Math.max(block.y, 1); y <= bottom; y++) {
      for (let x = Math.max(block.x, 1); x <= right; x++) {
        floor.add(spotAt(x, y)).add(imageOf(spotAt(x, y), symmetry));
      }
    }
  }
  const doubled = (spots: readonly Spot[]): Spot[] =>
    spots.flatMap((spot) => [spot, imageOf(spot, symmetry)]);
  for (const pillar of doubled(pillars)) floor.delete(pillar);
  return { floor, goals: [...new Set(doubled(goals))] };
}

/** Without a symmetry, a spot is its own image. */
export function imageOf(spot: Spot, symmetry: Symmetry | undefined): Spot {
  if (!symmetry) return spot;
  const x = columnOf(spot), y = rowOf(spot);
  return spotAt(
    symmetry === "rows" ? x : WIDTH + 1 - x,
    symmetry === "columns" ? y : HEIGHT + 1 - y,
  );
}
