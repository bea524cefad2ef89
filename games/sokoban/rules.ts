import { type Accepted, message, type Refusal } from "../../core/api/mod.ts";
import { type Board, DIRECTIONS, isGoal, isWall, neighbour } from "./board.ts";

/** A moment in a Sokoban level. */
export interface Position {
  /** The level. */
  readonly board: Board;
  /** The player's cell. */
  readonly player: number;
  /** A bit for each cell, sixteen to a number, so that a push copies little even on a big board. */
  readonly boxes: readonly number[];
  /** All boxes. */
  readonly boxCount: number;
  /** Boxes that are not on a goal. */
  readonly undelivered: number;
  /** Moves made, pushes included. */
  readonly steps: number;
  /** Moves that pushed a box. */
  readonly pushes: number;
}

export function start(board: Board): Position {
  const boxes = new Array<number>(Math.ceil(board.cells.length / 16)).fill(0);
  let boxCount = 0, undelivered = 0;
  for (const { 0: box, index } of board.cells.matchAll(/[$*]/g)) {
    toggle(boxes, index);
    boxCount++;
    if (box === "$") undelivered++;
  }
  const player = board.cells.search(/[@+]/);
  return { board, player, boxes, boxCount, undelivered, steps: 0, pushes: 0 };
}

/** Takes one LURD letter in either case, and reports it as a capital if it pushed. */
export function apply(position: Position, move: string): Accepted<Position> | Refusal {
  const { board } = position;
  const letter = move.toLowerCase();
  const direction = letter.length === 1 ? DIRECTIONS.indexOf(letter) : -1;
  if (direction < 0) return { refusal: message("sokoban.refusal.notAMove", { move }) };

  const player = neighbour(board, position.player, direction);
  if (isWall(board, player)) return { refusal: message("sokoban.refusal.wall") };
  const walked = { ...position, player, steps: position.steps + 1 };
  if (!hasBox(position, player)) return { state: walked, move: letter };

  const target = neighbour(board, player, direction);
  if (isWall(board, target)) return { refusal: message("sokoban.refusal.boxAtWall") };
  if (hasBox(position, target)) return { refusal: message("sokoban.refusal.boxAtBox") };
  return { state: withBoxMoved(walked, player, target), move: letter.toUpperCase() };
}

export function withBoxMoved(position: Position, from: number, to: number): Position {
  const { board, boxes, undelivered, pushes } = position;
  return {
    ...position,
    boxes: toggle(toggle(boxes.slice(), from), to),
    undelivered: undelivered + Number(isGoal(board, from)) - Number(isGoal(board, to)),
    pushes: pushes + 1,
  };
}

/** A level that starts with every box at home has to be disturbed first. */
export function isWon(position: Position): boolean {
  return position.undelivered === 0 && position.pushes > 0;
}

export function hasBox(position: Position, cell: number): boolean {
  return (position.boxes[cell >> 4] & (1 << (cell & 15))) !== 0;
}

/** The cells that hold a box, in ascending order. */
export function boxCells(position: Position): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < position.board.cells.length; cell++) {
    if (hasBox(position, cell)) cells.push(cell);
  }
  return cells;
}

function toggle(boxes: number[], cell: number): number[] {
  boxes[cell >> 4] ^= 1 << (cell & 15);
  return boxes;
}
