import { DIRECTIONS, isGoal, isWall, neighbour } from "../board.ts";
import { isDeadSquare } from "../model/level_model.ts";
import { hasBox, type Position } from "../rules.ts";

/**
 * Walks up to the next obstacle. A box that is right in front is pushed instead: onto the next goal,
 * or as far as it can go and still be delivered. There is always one move, for the rules to refuse.
 */
export function runMoves(position: Position, direction: number): string[] {
  const { board } = position;
  const isFree = (cell: number): boolean => !isWall(board, cell) && !hasBox(position, cell);
  const ahead = (cell: number): number => neighbour(board, cell, direction);
  const isPushing = hasBox(position, ahead(position.player));
  let front = isPushing ? ahead(position.player) : position.player;
  let length = 0;
  while (isFree(ahead(front)) && !(isPushing && isDeadSquare(board, ahead(front)))) {
    front = ahead(front);
    length++;
    if (isPushing && isGoal(board, front)) break;
  }
  return new Array<string>(Math.max(1, length)).fill(DIRECTIONS[direction]);
}
