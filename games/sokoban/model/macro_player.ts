import type { SearchSpace } from "./search_space.ts";
import { BOX, type Layout } from "./layout.ts";
import { WALL } from "./maze.ts";
import { Regions } from "./regions.ts";
import { BoxRoutes, type MacroMove } from "./routes.ts";

/** Most moves are short, and a large level has far more stops than this. */
const NEAR_STOPS = 200;

/** Makes macro moves that nobody has checked. */
export class MacroPlayer {
  readonly #regions: Regions;
  readonly #routes: BoxRoutes;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    this.#regions = new Regions(space.maze, space.budget);
    this.#routes = new BoxRoutes(space.maze, space.budget);
  }

  /**
   * Takes the shortest route, and gives its pushes or pulls, each as `box * 4 + side` with the side
   * that the player is on. Gives nothing, and moves no box, if there is no route.
   */
  make(layout: Layout, { from, stop }: MacroMove): number[] | undefined {
    const regions = this.#regions, routes = this.#routes, { maze, motion } = this.#space;
    if (layout.grid[from] !== BOX) return undefined;
    regions.reach(layout);
    const origin = regions.reachedSide(from);
    if (origin === WALL) return undefined;
    let end = routes.find(stop, routes.explore(layout, motion, origin, NEAR_STOPS));
    if (end < 0) end = routes.find(stop, routes.explore(layout, motion, origin));
    if (end < 0) return undefined;
    const { stops, previous } = routes, route: number[] = [];
    for (let at = end; at > 0; at = previous[at]) {
      route.push((stops[previous[at]] & ~3) + (stops[at] & 3));
    }
    layout.move(from, stop >> 2, maze.next[stop]);
    return route.reverse();
  }
}
