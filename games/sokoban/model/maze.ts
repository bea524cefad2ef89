import { boxCells, hasBox, isGoal, isWall, neighbour, type Position } from "../rules.ts";
import type { SearchBudget } from "./budget.ts";

/** This one cell number stands for every wall. */
export const WALL = 0;

/** A maze is the part of a level that is in play, with its floor cells numbered from 1. */
export interface Maze {
  /** The size counts the cells, and `WALL` as one of them. */
  readonly size: number;
  /** The neighbour of a cell is at `cell * 4 + direction`. `direction ^ 2` is the opposite. */
  readonly next: Int32Array;
  readonly goals: readonly number[];
  readonly isGoal: Uint8Array;
  /** The boxes are here when the search starts. */
  readonly starts: readonly number[];
  readonly player: number;
  /** On a round trip the player has to be able to walk back to `player` at the end. */
  readonly isRoundTrip?: boolean;
  readonly width: number;
  /** This maps each cell to its number on the board, which is `width` cells wide. */
  readonly boardCells: readonly number[];
  /** This maps board cells to ours. Walls and all that the player cannot get to become `WALL`. */
  readonly cellOf: Int32Array;
  /** These board cells are out of reach and hold a box or a goal alone. One is enough to lose. */
  readonly stranded: readonly number[];
}

/**
 * Pushing and pulling are both tables, so that one search runs forwards or backwards. The tables
 * are indexed by `box * 4 + side`, for the side of the box that the player is on before and after.
 */
export interface Motion {
  readonly pulls: boolean;
  /** The box goes here. It is `WALL` if the box cannot or must not move. */
  readonly boxTo: Int32Array;
  /** This cell has to be free: ahead of the box in a push, behind the player in a pull. */
  readonly needs: Int32Array;
}

/** Keeps what the player could walk to if no box were in the way. */
export function mazeOf(position: Position): Maze {
  const { board } = position;
  const numbers = new Int32Array(board.cells.length);
  const boardCells = [-1, position.player];
  const next = [WALL, WALL, WALL, WALL];
  numbers[position.player] = 1;
  for (let cell = 1; cell < boardCells.length; cell++) {
    for (let direction = 0; direction < 4; direction++) {
      const beside = neighbour(board, boardCells[cell], direction);
      if (isWall(board, beside)) next.push(WALL);
      else next.push(numbers[beside] ||= boardCells.push(beside) - 1);
    }
  }
  const stranded: number[] = [];
  for (let cell = 0; cell < numbers.length; cell++) {
    if (numbers[cell] === WALL && isGoal(board, cell) !== hasBox(position, cell)) {
      stranded.push(cell);
    }
  }
  const goalFlags = Uint8Array.from(boardCells, (cell) => Number(isGoal(board, cell)));
  return {
    size: boardCells.length,
    next: Int32Array.from(next),
    goals: [...boardCells.keys()].filter((cell) => goalFlags[cell]),
    isGoal: goalFlags,
    starts: boxCells(position).map((cell) => numbers[cell]).filter((cell) => cell !== WALL),
    player: 1,
    width: board.width,
    boardCells,
    cellOf: numbers,
    stranded,
  };
}

/** Moves to cells that `allowed` has a 0 for are left out. */
export function motionOf(
  { next }: Maze,
  budget: SearchBudget,
  pulls: boolean,
  allowed?: Uint8Array,
): Motion {
  const boxTo = budget.allocate(Int32Array, next.length);
  const needs = budget.allocate(Int32Array, next.length);
  for (let link = 4; link < next.length; link++) {
    const to = pulls ? next[link] : next[link ^ 2];
    const needed = pulls ? next[to * 4 + (link & 3)] : to;
    if (next[link] === WALL || needed === WALL || allowed?.[to] === 0) continue;
    boxTo[link] = to;
    needs[link] = needed;
  }
  return { pulls, boxTo, needs };
}
