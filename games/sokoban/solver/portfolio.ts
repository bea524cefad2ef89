import { type Random, type Search, seededRandom } from "../../../core/api/mod.ts";
import type { SearchBudget } from "../model/budget.ts";
import type { Maze } from "../model/maze.ts";
import { PartByPart } from "./parts/part_by_part.ts";
import { FEWEST_PUSHES, GREEDY } from "./search/push_search.ts";
import { type PortfolioEntry, Race } from "./search/race.ts";
import { StrategyFactory } from "./strategy_factory.ts";

/** With no more boxes than this, trying single pushes is often the quickest way. */
const FEW_BOXES = 12;

/** With more, it is worth looking for parts that can be solved apart. */
const MANY_BOXES = 24;

/** Enough for most small levels, which then get the fewest pushes. */
const OPENING_WORK = 500_000;

/** While one part after another is solved within this, the other searches wait. */
const HEAD_START = 2_000_000;

/** The strategies for one worker. No one of them suits every level, so they race. */
export function portfolio(factory: StrategyFactory, search: Search): PortfolioEntry[] {
  const { forward } = factory, boxes = forward.targets.length;
  if (search.optimal) {
    return [{
      share: 1,
      start: () => factory.pushSearch("forward", FEWEST_PUSHES),
    }];
  }
  const entries = wholeLevel(factory, search.worker);
  if (boxes <= MANY_BOXES || search.worker > 0) return entries;
  const raceOf = (part: Maze, budget: SearchBudget): Race =>
    new Race(wholeLevel(new StrategyFactory(part, budget), 0), budget);
  const start = (): PartByPart => new PartByPart(forward, raceOf);
  return entries.toSpliced(1, 0, { share: 1, headStart: HEAD_START, start });
}

/** Each worker draws profiles of its own. The searches by single pushes would only be repeated. */
function wholeLevel(factory: StrategyFactory, worker: number): PortfolioEntry[] {
  const { maze } = factory.forward;
  // The opening search also stores the start position, which the backward searches must meet.
  const opening = {
    share: 0,
    headStart: OPENING_WORK,
    start: () => factory.pushSearch("forward", FEWEST_PUSHES),
  };

  const pushing = (["backward", "forward"] as const).map((direction) => ({
    share: maze.starts.length <= FEW_BOXES ? 4 : 0.3,
    start: () => factory.pushSearch(direction, GREEDY),
  }));
  // Features cannot tell a level that starts solved from one that has been solved again.
  if (maze.starts.every((box) => maze.isGoal[box])) return [{ ...opening, share: 1 }, ...pushing];

  const random = (lane: string): Random => seededRandom(`${lane} ${worker}`);
  return [
    opening,
    { share: 8, start: () => factory.plannedSearches("forward", random("planned")) },
    { share: 2.5, start: () => factory.freeSearches("forward", random("free")) },
    { share: 0.6, start: () => factory.freeSearches("backward", random("free backward")) },
    { share: 1.8, start: () => factory.plannedSearches("backward", random("planned backward")) },
    ...worker === 0 ? pushing : [],
  ];
}
