import type { Search } from "../../../core/mod.ts";
import type { Maze } from "../model/maze.ts";
import type { PackingOptions } from "./packing/unpacking.ts";
import { FEWEST_PUSHES, GREEDY } from "./search/push_search.ts";
import type { PortfolioEntry } from "./search/race.ts";
import {
  CLEAR_FLOOR,
  MAKE_ROOM,
  PACK_FIRST,
  type SearchProfile,
  STAY_IN_PLAN,
} from "./profiles.ts";
import type { StrategyFactory } from "./strategy_factory.ts";

const LOOSE: PackingOptions = { counted: false, layered: false };
const COUNTED: PackingOptions = { counted: true, layered: false };
const LAYERED: PackingOptions = { counted: false, layered: true };

/** With no more boxes than this, trying single pushes is often the quickest way. */
const FEW_BOXES = 12;

/** With more, putting the goals in order one by one would take most of the time. */
const MANY_BOXES = 50;

/** Enough for most small levels, which then get the fewest pushes. */
const OPENING_WORK = 500_000;

/** The strategies for one worker. No one of them suits every level, so they race. */
export function portfolio(maze: Maze, factory: StrategyFactory, search: Search): PortfolioEntry[] {
  const boxes = maze.starts.length;
  const shortest = { share: 1, start: () => factory.pushSearch("forward", FEWEST_PUSHES) };
  if (search.optimal) return [shortest];
  const pushing = (["backward", "forward"] as const).map((direction) => ({
    share: boxes <= FEW_BOXES ? 4 : 0.7,
    start: () => factory.pushSearch(direction, GREEDY),
  }));
  // Features cannot tell a level that starts solved from one that has been solved again.
  if (maze.starts.every((box) => maze.isGoal[box])) return [shortest, ...pushing];

  const planned = (
    share: number,
    options: PackingOptions,
    avoidsEnclosed: boolean,
    profile: SearchProfile,
  ): PortfolioEntry => ({
    share,
    start: () =>
      factory.plannedSearch(boxes > MANY_BOXES ? LAYERED : options, avoidsEnclosed, profile),
  });
  const all: PortfolioEntry[] = [
    planned(3, COUNTED, false, PACK_FIRST),
    planned(4, COUNTED, true, CLEAR_FLOOR),
    planned(3, LOOSE, false, STAY_IN_PLAN),
    planned(3, COUNTED, true, MAKE_ROOM),
    ...pushing,
    { share: 1, start: () => factory.freeSearch("backward", PACK_FIRST) },
    planned(1.5, LAYERED, true, MAKE_ROOM),
    { share: 0.5, start: () => factory.freeSearch("forward", PACK_FIRST) },
  ];
  const own = all.filter((_, index) => index % search.workers === search.worker % all.length);
  // The opening search also stores the start position, which the backward searches must meet.
  return [{ ...shortest, retiresAfter: OPENING_WORK }, ...own];
}
