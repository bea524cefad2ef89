import type { SearchBudget } from "../budget.ts";
import { BOX, type Layout } from "../layout.ts";
import { type Maze, WALL } from "../maze.ts";
import { REACHED, type Regions } from "../regions.ts";

/** The fields of a pattern: its goal, its count of boxes, those, and then bits for its cells. */
const GOAL = 0, COUNT = 1, BOXES = 2;

/**
 * Groups of boxes that were proved lost. More boxes only make a level harder, so a group is lost
 * wherever it turns up again with the player on the same side of it.
 */
export class DeadlockPatterns {
  #fields = new Int32Array();
  #length = 0;
  /** For each cell, where the patterns begin that have a box there. */
  readonly #byCell: (number[] | undefined)[] = [];
  readonly #words: number;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#words = (maze.size + 31) >> 5;
    this.#budget = budget;
  }

  /** `regions` has the player's reach. If the proof needs a goal to be empty, that is `goal`. */
  add({ boxes, count }: Layout, { cells, ends }: Regions, goal: number): void {
    const start = this.#length, reach = start + BOXES + count;
    this.#length = reach + this.#words;
    const fields = this.#fields = this.#budget.grow(this.#fields, this.#length);
    this.#budget.claim(count * 8);
    fields[start + GOAL] = goal;
    fields[start + COUNT] = count;
    for (let i = 0; i < count; i++) {
      fields[start + BOXES + i] = boxes[i];
      (this.#byCell[boxes[i]] ??= []).push(start);
    }
    for (let i = 0; i < ends[REACHED]; i++) fields[reach + (cells[i] >> 5)] |= 1 << cells[i];
  }

  /** Whether `box` is part of a lost group. Of a layout that lacks boxes, no goal counts as empty. */
  match({ grid, player, count, maze }: Layout, box: number): boolean {
    const fields = this.#fields, starts = this.#byCell[box];
    if (!starts) return false;
    this.#budget.spend(starts.length >> 2);
    for (let i = 0; i < starts.length; i++) {
      const start = starts[i], reach = start + BOXES + fields[start + COUNT];
      let at = start + BOXES;
      while (at < reach && grid[fields[at]] === BOX) at++;
      if (at < reach || (fields[reach + (player >> 5)] & (1 << player)) === 0) continue;
      const goal = fields[start + GOAL];
      if (goal === WALL || (count === maze.goals.length && grid[goal] !== BOX)) return true;
    }
    return false;
  }
}
