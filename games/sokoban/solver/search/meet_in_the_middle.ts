import type { Layout, LayoutSnapshot } from "../../model/layout.ts";
import { ABSENT } from "../../model/position_table.ts";
import type { SearchTree } from "./tree.ts";

/** Positions from the start to the solved level. From each to the next, one box moves. */
export type SolutionPath = readonly LayoutSnapshot[];

/** Joins searches: a level is solved once a forward and a backward one share a position. */
export class MeetInTheMiddle {
  readonly #forward = new Set<SearchTree>();
  readonly #backward = new Set<SearchTree>();

  join(tree: SearchTree): void {
    (tree.space.motion.pulls ? this.#backward : this.#forward).add(tree);
  }

  leave(tree: SearchTree): void {
    (tree.space.motion.pulls ? this.#backward : this.#forward).delete(tree);
  }

  /** The solution through a layout that is one move on from `parent`, if one is known. */
  pathThrough(layout: Layout, tree: SearchTree, parent: number): SolutionPath | undefined {
    if (parent === ABSENT) return undefined;
    const { maze, motion: { pulls } } = tree.space;
    // The start has the lowest number, so it stands for its region.
    const mayEnd = !maze.isRoundTrip || layout.player === maze.player;
    if (!pulls && mayEnd && layout.allOnGoals()) return [...tree.pathTo(parent), layout.snapshot()];
    for (const other of pulls ? this.#forward : this.#backward) {
      const met = other.positions.find(layout);
      if (met === ABSENT) continue;
      const path = [...tree.pathTo(parent), ...other.pathTo(met).reverse()];
      return pulls ? path.reverse() : path;
    }
  }
}
