import { bitMazeOf, cellsOf, hasCell, NO_CELL } from "../../games/sokoban/generator/bit_maze.ts";
import type { Setup } from "../../games/sokoban/generator/floor_plan.ts";
import { jams } from "../../games/sokoban/generator/pushes.ts";

/**
 * Counts, up to `limit`, the positions that a player can get into without an obvious blunder.
 * A level with few of them is solved by trying everything, whatever its rating.
 */
export function countPositions(setup: Setup, limit: number): number {
  const maze = bitMazeOf(setup)!;
  const { next, spots } = maze;
  const start = setup.boxes.reduce((bits, spot) => bits | (1 << spots.indexOf(spot)), 0);
  const pending = [[start, spots.indexOf(setup.player)]];
  const seen = new Set<number>();
  while (pending.length > 0 && seen.size < limit) {
    const [before, player] = pending.pop()!;
    const range = new Set([player]);
    for (const cell of range) {
      for (const to of next.subarray(cell * 4, cell * 4 + 4)) {
        if (to !== NO_CELL && !hasCell(before, to)) range.add(to);
      }
    }
    const key = before * spots.length + Math.min(...range);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const from of cellsOf(before)) {
      for (let direction = 0; direction < 4; direction++) {
        const to = next[from * 4 + direction];
        if (to === NO_CELL || to >= maze.boxCells || hasCell(before, to)) continue;
        if (!range.has(next[from * 4 + (direction ^ 2)])) continue;
        const boxes = before ^ (1 << from) ^ (1 << to);
        if (!jams({ to, boxes }, maze)) pending.push([boxes, from]);
      }
    }
  }
  return seen.size;
}
