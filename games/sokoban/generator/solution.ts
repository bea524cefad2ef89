import { DIRECTIONS } from "../board.ts";
import { LOST, type WinnablePositions } from "./winnable_positions.ts";
import { type BitMaze, hasCell, NO_CELL } from "./bit_maze.ts";
import { pushesIn } from "./pushes.ts";

interface PartialSolution {
  readonly position: number;
  readonly player: number;
  readonly moves: string;
}

/** Among the solutions with the fewest pushes, one with the fewest moves, in LURD letters. */
export function bestSolution(
  start: number,
  player: number,
  maze: BitMaze,
  winnable: WinnablePositions,
): string {
  let routes: PartialSolution[] = [{ position: start, player, moves: "" }];
  for (let left = winnable.pushes[start] - 1; left >= 0; left--) {
    const shortest = new Map<string, PartialSolution>();
    for (const route of routes) {
      const walks = walksFrom(route.player, winnable.boxes[route.position], maze);
      for (const { outcome, from, stand, direction } of pushesIn(route.position, maze, winnable)) {
        if (outcome === LOST || winnable.pushes[outcome] !== left) continue;
        const moves = route.moves + walks.get(stand) + DIRECTIONS[direction].toUpperCase();
        const key = `${outcome} ${from}`;
        if (moves.length < (shortest.get(key)?.moves.length ?? Infinity)) {
          shortest.set(key, { position: outcome, player: from, moves });
        }
      }
    }
    routes = [...shortest.values()];
  }
  return routes.reduce((best, route) => route.moves.length < best.moves.length ? route : best)
    .moves;
}

function walksFrom(player: number, boxes: number, { next }: BitMaze): Map<number, string> {
  const walks = new Map([[player, ""]]);
  for (const [cell, walk] of walks) {
    for (let direction = 0; direction < 4; direction++) {
      const to = next[cell * 4 + direction];
      if (to === NO_CELL || hasCell(boxes, to) || walks.has(to)) continue;
      walks.set(to, walk + DIRECTIONS[direction]);
    }
  }
  return walks;
}
