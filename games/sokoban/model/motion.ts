import type { SearchBudget } from "./budget.ts";
import { type Maze, WALL } from "./maze.ts";

/**
 * Pushing or pulling, as tables, so that one search runs forwards or backwards. The tables are
 * indexed by `box * 4 + side`, for the side of the box that the player is on before and after.
 */
export interface Motion {
  readonly pulls: boolean;
  /** Where the box goes; `WALL` if it cannot or must not. */
  readonly boxTo: Int32Array;
  /** The cell that has to be free: ahead of the box in a push, behind the player in a pull. */
  readonly needs: Int32Array;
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
