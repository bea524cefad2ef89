import type { WinnablePositions } from "./winnable_positions.ts";
import { type BitMaze, cellsOf, hasCell, NO_CELL } from "./bit_maze.ts";

/** One push that the player can walk up to and make. */
export interface PossiblePush {
  /** Where the box stands, and so where the player ends up. */
  readonly from: number;
  readonly to: number;
  readonly direction: number;
  /** Where the player has to stand. */
  readonly stand: number;
  /** All boxes afterwards. */
  readonly boxes: number;
  /** The position afterwards, or `LOST`. */
  readonly outcome: number;
}

/** The pushes in a position, save those onto a cell from which no box reaches a goal. */
export function pushesIn(
  position: number,
  maze: BitMaze,
  winnable: WinnablePositions,
): PossiblePush[] {
  const pushes: PossiblePush[] = [];
  const before = winnable.boxes[position];
  for (const from of cellsOf(before)) {
    for (let direction = 0; direction < 4; direction++) {
      const to = maze.next[from * 4 + direction], stand = maze.next[from * 4 + (direction ^ 2)];
      if (to === NO_CELL || to >= maze.boxCells || hasCell(before, to)) continue;
      if (!winnable.reaches(position, stand)) continue;
      const boxes = before ^ (1 << from) ^ (1 << to);
      pushes.push({ from, to, direction, stand, boxes, outcome: winnable.find(boxes, from) });
    }
  }
  return pushes;
}

/** Whether a push closes a square of four boxes and walls, which any player sees to be the end. */
export function jams(
  { to, boxes }: Pick<PossiblePush, "to" | "boxes">,
  { next, goals }: BitMaze,
): boolean {
  for (let side = 0; side < 4; side++) {
    const turn = (side + 1) % 4;
    const one = next[to * 4 + side], other = next[to * 4 + turn];
    const across = one !== NO_CELL
      ? next[one * 4 + turn]
      : other !== NO_CELL
      ? next[other * 4 + side]
      : NO_CELL;
    const square = [to, one, other, across];
    const solid = square.every((cell) => cell === NO_CELL || hasCell(boxes, cell));
    if (solid && square.some((cell) => hasCell(boxes & ~goals, cell))) return true;
  }
  return false;
}
