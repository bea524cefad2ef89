import { BOX, BoxLayout, FREE } from "../model/layout.ts";
import type { SearchSpace } from "../model/search_space.ts";
import { DIRECTIONS } from "../rules.ts";

/** The aim is the score that is kept low first. The other breaks ties. */
export type Aim = "moves" | "pushes";

/** No solution has this many moves or pushes. */
export const FIRST_SCORE = 2 ** 21;

/** Packs both scores into one number, so that less is better. */
export function costOf(aim: Aim, moves: number, pushes: number): number {
  return aim === "moves" ? moves * FIRST_SCORE + pushes : pushes * FIRST_SCORE + moves;
}

/** Picks out the pushes among legal moves, each as `box * 4 + side`. */
export function pushesOf(moves: readonly string[], { maze }: SearchSpace): number[] {
  const layout = new BoxLayout(maze).set(maze.starts, maze.player);
  return moves.flatMap((move) => {
    const direction = DIRECTIONS.indexOf(move.toLowerCase());
    const cell = layout.player = maze.next[layout.player * 4 + direction];
    if (!layout.has(cell)) return [];
    layout.move(cell, maze.next[cell * 4 + direction], cell);
    return cell * 4 + (direction ^ 2);
  });
}

/** One walk finds every push that can be walked up to, with the moves that it takes. */
export class PushPrices {
  /** Each is `box * 4 + side`, with the side that the player is on. */
  readonly pushes: Int32Array;
  /** The moves for a push include the push itself. */
  readonly moves: Int32Array;
  readonly #space: SearchSpace;
  readonly #queue: Int32Array;
  /** The cells that the last walk reached hold `#base` plus their distance. */
  readonly #reached: Int32Array;
  #base = 0;

  constructor(space: SearchSpace) {
    const { maze: { size, starts }, budget } = this.#space = space;
    this.pushes = budget.allocate(Int32Array, starts.length * 4);
    this.moves = budget.allocate(Int32Array, starts.length * 4);
    this.#queue = budget.allocate(Int32Array, size);
    this.#reached = budget.allocate(Int32Array, size);
  }

  /** Fills `pushes` and says how many there are. Pushes onto dead squares are left out. */
  list(grid: Uint8Array, player: number): number {
    const { maze: { next, size }, motion: { boxTo }, budget } = this.#space;
    const queue = this.#queue, reached = this.#reached, { pushes, moves } = this;
    if (this.#base > 2 ** 30) reached.fill(this.#base = 0);
    const base = this.#base += size;
    let end = 1, count = 0;
    reached[queue[0] = player] = base;
    for (let at = 0; at < end; at++) {
      const cell = queue[at], further = reached[cell] + 1;
      for (let direction = 0; direction < 4; direction++) {
        const beside = next[cell * 4 + direction], content = grid[beside];
        if (content === FREE) {
          if (reached[beside] < base) reached[queue[end++] = beside] = further;
        } else if (content === BOX && grid[boxTo[beside * 4 + (direction ^ 2)]] === FREE) {
          pushes[count] = beside * 4 + (direction ^ 2);
          moves[count++] = further - base;
        }
      }
    }
    budget.spend(end + count);
    return count;
  }
}
