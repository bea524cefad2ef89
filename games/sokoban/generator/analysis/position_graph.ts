import { type BitMaze, firstCell, hasCell, NO_CELL } from "../bit_maze.ts";
import { jams } from "../pushes.ts";

/**
 * The positions that a player can get into without an obvious blunder, won or lost. A blunder is
 * a push onto a cell from which no goal can be reached, or into a jammed square. The start is 0.
 */
export interface PositionGraph {
  readonly boxes: readonly number[];
  /** The positions that lie one push on. */
  readonly successors: readonly (readonly number[])[];
}

/** Nothing if there are more positions than `limit`. */
export function explore(
  maze: BitMaze,
  start: number,
  player: number,
  limit: number,
): PositionGraph | undefined {
  const boxes: number[] = [], successors: number[][] = [];
  const numbers = new Map<number, number[]>();
  const areas: Uint8Array[] = [];
  const numberOf = (placed: number, cell: number): number => {
    const alike = numbers.get(placed) ?? [];
    for (const position of alike) if (areas[position][cell]) return position;
    numbers.set(placed, [...alike, boxes.length]);
    areas.push(walkingDistances(maze, placed, cell));
    return boxes.push(placed) - 1;
  };

  numberOf(start, player);
  for (let position = 0; position < boxes.length; position++) {
    if (boxes.length > limit) return undefined;
    const before = boxes[position], found: number[] = [];
    for (let rest = before === maze.goals ? 0 : before; rest !== 0; rest &= rest - 1) {
      const from = firstCell(rest);
      for (let direction = 0; direction < 4; direction++) {
        const to = maze.next[from * 4 + direction], stand = maze.next[from * 4 + (direction ^ 2)];
        if (to === NO_CELL || to >= maze.boxCells || hasCell(before, to)) continue;
        if (stand === NO_CELL || !areas[position][stand]) continue;
        const after = before ^ (1 << from) ^ (1 << to);
        if (!jams({ to, boxes: after }, maze)) found.push(numberOf(after, from));
      }
    }
    successors.push(found);
  }
  return { boxes, successors };
}

const queue = new Uint8Array(64);

/** For each cell the steps to it plus one, or 0 if the player cannot get there. */
export function walkingDistances(
  { next, spots }: BitMaze,
  boxes: number,
  player: number,
): Uint8Array {
  const distances = new Uint8Array(spots.length);
  distances[queue[0] = player] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let direction = 0; direction < 4; direction++) {
      const to = next[cell * 4 + direction];
      if (to === NO_CELL || distances[to] !== 0 || hasCell(boxes, to)) continue;
      distances[queue[tail++] = to] = distances[cell] + 1;
    }
  }
  return distances;
}
