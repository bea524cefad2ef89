import {
  type Accepted,
  type Message,
  message,
  type Point,
  type Refusal,
} from "../../core/api/mod.ts";

/** A board is a level as it starts. Cells are numbered row by row: `y * width + x`. */
export interface SokobanBoard {
  readonly width: number;
  readonly height: number;
  /** Each cell is one character from `# .$*@+`. A string keeps big collections small. */
  readonly cells: string;
}

export const DIRECTIONS = "lurd";

export const WAYS = ["left", "up", "right", "down"] as const;

/** This stands for any place off the board, where all is wall. */
export const OFF_BOARD = -1;

export interface Position {
  readonly board: SokobanBoard;
  readonly player: number;
  /** Each cell has a bit, sixteen to a number, so that a push copies little on a big board. */
  readonly boxes: readonly number[];
  readonly boxCount: number;
  /** So many boxes are not on a goal. */
  readonly undelivered: number;
  /** The steps include the pushes. */
  readonly steps: number;
  readonly pushes: number;
  /** The direction of the last move, which only the picture heeds. */
  readonly facing?: number;
}

/** Takes rows in the standard characters; short ones are filled up with floor. */
export function boardFromRows(rows: readonly string[]): SokobanBoard {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { width, height: rows.length, cells: rows.map((row) => row.padEnd(width)).join("") };
}

export function boardFault({ cells }: SokobanBoard): Message | undefined {
  let players = 0, boxes = 0, goals = 0;
  for (const cell of cells) {
    if (cell === "@" || cell === "+") players++;
    if (cell === "$" || cell === "*") boxes++;
    if (cell === "." || cell === "*" || cell === "+") goals++;
  }
  if (players === 0) return message("sokoban.error.noPlayer");
  if (players > 1) return message("sokoban.error.manyPlayers", { players });
  if (boxes !== goals) return message("sokoban.error.boxesAndGoals", { boxes, goals });
  if (boxes === 0) return message("sokoban.error.noBoxes");
}

export function isWall(board: SokobanBoard, cell: number): boolean {
  return cell === OFF_BOARD || board.cells[cell] === "#";
}

export function isGoal(board: SokobanBoard, cell: number): boolean {
  const content = board.cells[cell];
  return content === "." || content === "*" || content === "+";
}

/** The direction is an index into `DIRECTIONS`, and into `WAYS`, which has the same order. */
export function neighbour(board: SokobanBoard, cell: number, direction: number): number {
  const { width } = board;
  if (cell === OFF_BOARD) return OFF_BOARD;
  if (direction === 0) return cell % width === 0 ? OFF_BOARD : cell - 1;
  if (direction === 2) return cell % width === width - 1 ? OFF_BOARD : cell + 1;
  const next = direction === 1 ? cell - width : cell + width;
  return next < 0 || next >= board.cells.length ? OFF_BOARD : next;
}

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** Finds the floor that hangs together with a cell. */
export function floorFrom(board: SokobanBoard, first: number): Set<number> {
  const floor = new Set([first]);
  for (const cell of floor) {
    for (const direction of WAYS.keys()) {
      const next = neighbour(board, cell, direction);
      if (!isWall(board, next)) floor.add(next);
    }
  }
  return floor;
}

export function pointOf(board: SokobanBoard, cell: number): Point {
  return { x: cell % board.width, y: Math.floor(cell / board.width) };
}

export function cellAt(board: SokobanBoard, { x, y }: Point): number {
  return y * board.width + x;
}

export function start(board: SokobanBoard): Position {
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
  const walked = { ...position, player, steps: position.steps + 1, facing: direction };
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

/** The cells come in ascending order. */
export function boxCells({ boxes }: Position): number[] {
  const cells: number[] = [];
  boxes.forEach((bits, word) => {
    for (let cell = word << 4; bits !== 0; bits >>= 1, cell++) if (bits & 1) cells.push(cell);
  });
  return cells;
}

function toggle(boxes: number[], cell: number): number[] {
  boxes[cell >> 4] ^= 1 << (cell & 15);
  return boxes;
}
