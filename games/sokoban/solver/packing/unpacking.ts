import type { SearchSpace } from "../../model/search_space.ts";
import { FREE, type Layout } from "../../model/layout.ts";
import { UNREACHABLE } from "../../model/lone_box.ts";
import { WALL } from "../../model/maze.ts";
import { REACHED, Regions } from "../../model/regions.ts";
import { BoxRoutes } from "../../model/routes.ts";

/** How boxes leave the board. */
export interface PackingOptions {
  /** Whether each start takes only one box. */
  readonly counted: boolean;
  /** Whether a start on a goal takes a box like any other. If not, a box has to stay there. */
  readonly clearsGoals: boolean;
  /** Whether all the boxes that can leave do so together, which leaves their order open. */
  readonly layered: boolean;
  /** Otherwise the first to leave is the lowest by this for each pull, plus its cell's taste. */
  readonly perPull: number;
  readonly taste: readonly number[];
}

/** A box's way off the board: the start that takes it, and the pulls to the nearest start. */
interface BoxExit {
  readonly box: number;
  readonly start: number;
  readonly distance: number;
}

/**
 * Pulls boxes out of the solved level. One that can get to a start is removed from the board. For
 * a search that runs backwards all is the other way round: pushes take the boxes to the goals.
 */
export class Unpacker {
  readonly #regions: Regions;
  readonly #routes: BoxRoutes;
  /** For each start that takes a box, its spare bit in a layout, set once the start is used. */
  readonly #startBits: Int32Array;
  readonly #startsOnGoal: Uint8Array;
  readonly #isGoal: Uint8Array;
  /** How many goals each start can serve. The starts that serve fewest are used first. */
  readonly #reach: Int32Array;
  readonly #backward: SearchSpace;
  readonly #options: PackingOptions;

  constructor(backward: SearchSpace, forward: SearchSpace, options: PackingOptions) {
    this.#backward = backward;
    this.#options = options;
    const { maze, budget } = backward, count = maze.goals.length;
    this.#regions = new Regions(maze, budget);
    this.#routes = new BoxRoutes(maze, budget);
    this.#startBits = budget.allocate(Int32Array, maze.size);
    this.#startsOnGoal = budget.allocate(Uint8Array, maze.size);
    this.#reach = budget.allocate(Int32Array, maze.size);
    this.#isGoal = forward.isTarget;
    backward.targets.forEach((start, index) => {
      if (forward.isTarget[start] && !options.clearsGoals) this.#startsOnGoal[start] = 1;
      else this.#startBits[start] = maze.size + index;
      const row = forward.distances?.subarray(start * count, (start + 1) * count);
      this.#reach[start] = row?.filter((distance) => distance !== UNREACHABLE).length ?? 0;
    });
  }

  /** Grows with the boxes that still have to leave, and a little more for those still on goals. */
  workLeft({ boxes, count }: Layout): number {
    let left = 0;
    for (let i = 0; i < count; i++) {
      if (!this.#startsOnGoal[boxes[i]]) left += 100 + this.#isGoal[boxes[i]];
    }
    return left;
  }

  /** Takes away all the boxes that can leave, and calls `onStage` after each round. */
  strip(layout: Layout, onStage?: () => void): void {
    for (let exits = this.#nextExits(layout); exits.length > 0; exits = this.#nextExits(layout)) {
      for (const { box } of exits) layout.remove(box);
      onStage?.();
    }
  }

  /** Marks their starts as used. */
  #nextExits(layout: Layout): BoxExit[] {
    const { counted, layered, perPull, taste } = this.#options, exits: BoxExit[] = [];
    const use = (exit: BoxExit): BoxExit => {
      if (counted) layout.flip(this.#startBits[exit.start]);
      return exit;
    };
    layout.sort();
    this.#regions.reach(layout);
    for (const box of layout.boxes.subarray(0, layout.count)) {
      const exit = counted && this.#startsOnGoal[box] ? undefined : this.#exitOf(layout, box);
      if (exit) exits.push(layered ? use(exit) : exit);
    }
    if (layered || exits.length === 0) return exits;
    const turnOf = ({ box, distance }: BoxExit): number => distance * perPull + taste[box];
    return [use(exits.reduce((best, exit) => turnOf(exit) < turnOf(best) ? exit : best))];
  }

  #exitOf(layout: Layout, box: number): BoxExit | undefined {
    const regions = this.#regions, routes = this.#routes, startBits = this.#startBits;
    const reach = this.#reach, { motion } = this.#backward;
    if ((!startBits[box] || this.#isGoal[box]) && !this.#canMove(layout, box)) return undefined;
    const origin = regions.reachedSide(box);
    const count = origin === WALL ? 0 : routes.explore(layout, motion, origin);
    let start = WALL, distance = Infinity;
    for (let at = 0; at < count; at++) {
      const cell = routes.stops[at] >> 2;
      if (startBits[cell] === 0) continue;
      distance = Math.min(distance, routes.lengths[at]);
      if (layout.has(startBits[cell])) continue;
      if (start === WALL || reach[cell] <= reach[start]) start = cell;
    }
    return start === WALL ? undefined : { box, start, distance };
  }

  #canMove({ grid }: Layout, box: number): boolean {
    const { label } = this.#regions, { maze: { next }, motion: { needs } } = this.#backward;
    for (let link = box * 4; link < box * 4 + 4; link++) {
      if (label[next[link]] === REACHED && grid[needs[link]] === FREE) return true;
    }
    return false;
  }
}
