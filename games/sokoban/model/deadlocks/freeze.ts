import type { SearchSpace } from "../search_space.ts";
import { BOX, type Layout } from "../layout.ts";
import { WALL } from "../maze.ts";

/** Finds boxes that can never move again, because walls and each other hold them on both axes. */
export class Freeze {
  /** The boxes found by the last call, in the first `count` places. */
  readonly frozen: Int32Array;
  count = 0;
  readonly #held: Uint8Array;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    this.frozen = space.budget.allocate(Int32Array, space.maze.size);
    this.#held = space.budget.allocate(Uint8Array, space.maze.size);
  }

  /** Whether the box that just arrived on a cell froze any box off a goal. */
  isFatal(grid: Uint8Array, box: number): boolean {
    const frozen = this.frozen, held = this.#held, { maze: { next } } = this.#space;
    this.count = 0;
    if (!this.#isHeld(grid, box)) return false;
    held[box] = 1;
    frozen[this.count++] = box;
    for (let at = 0; at < this.count; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const beside = next[frozen[at] * 4 + direction];
        if (grid[beside] !== BOX || held[beside] || !this.#isHeld(grid, beside)) continue;
        held[beside] = 1;
        frozen[this.count++] = beside;
      }
    }
    return this.#dropMovable();
  }

  /** Looks at every box, and tells whether any is frozen off a goal. */
  findAll({ boxes, count }: Layout): boolean {
    for (let i = 0; i < count; i++) this.#held[this.frozen[i] = boxes[i]] = 1;
    this.count = count;
    return this.#dropMovable();
  }

  /** Drops the candidates that could move, until those left hold each other. */
  #dropMovable(): boolean {
    const frozen = this.frozen, held = this.#held, { maze: { isGoal }, budget } = this.#space;
    for (let before = -1; before !== this.count;) {
      before = this.count;
      budget.spend(before);
      for (let at = before - 1; at >= 0; at--) {
        if (this.#isHeld(held, frozen[at])) continue;
        held[frozen[at]] = 0;
        frozen[at] = frozen[--this.count];
      }
    }
    let fatal = false;
    for (let at = 0; at < this.count; at++) {
      held[frozen[at]] = 0;
      if (!isGoal[frozen[at]]) fatal = true;
    }
    return fatal;
  }

  #isHeld(obstacles: Uint8Array, box: number): boolean {
    const { maze: { next }, motion: { boxTo } } = this.#space;
    for (let link = box * 4; link < box * 4 + 2; link++) {
      if (boxTo[link] === WALL && boxTo[link + 2] === WALL) continue;
      if (!obstacles[next[link]] && !obstacles[next[link + 2]]) return false;
    }
    return true;
  }
}
