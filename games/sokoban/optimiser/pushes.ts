import { DIRECTIONS } from "../board.ts";
import { Layout } from "../model/layout.ts";
import type { SearchSpace } from "../model/search_space.ts";

/** Which score is kept low first. The other breaks ties. */
export type Aim = "moves" | "pushes";

/** More than any solution has of either score. */
export const FIRST_SCORE = 2 ** 21;

/** Both scores in one number, so that less is better. */
export function costOf(aim: Aim, moves: number, pushes: number): number {
  return aim === "moves" ? moves * FIRST_SCORE + pushes : pushes * FIRST_SCORE + moves;
}

/** The pushes among legal moves, each as `box * 4 + side`. */
export function pushesOf(moves: readonly string[], { maze }: SearchSpace): number[] {
  const layout = new Layout(maze).set(maze.starts, maze.player);
  return moves.flatMap((move) => {
    const direction = DIRECTIONS.indexOf(move.toLowerCase());
    const cell = layout.player = maze.next[layout.player * 4 + direction];
    if (!layout.has(cell)) return [];
    layout.move(cell, maze.next[cell * 4 + direction], cell);
    return cell * 4 + (direction ^ 2);
  });
}
