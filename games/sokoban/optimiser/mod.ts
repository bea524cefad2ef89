import type { Search } from "../../../core/api/mod.ts";
import { SearchBudget, withinBudget } from "../model/budget.ts";
import { mazeOf } from "../model/maze.ts";
import { plainForwardSpace } from "../model/search_space.ts";
import type { Position } from "../rules.ts";
import { lettersOf } from "../solver/solution/lurd.ts";
import { pushesOf } from "./pushes.ts";
import type { Reach } from "./vicinity.ts";
import { VicinitySearch } from "./vicinity_search.ts";

/** From cheap to dear. Each is repeated for as long as it gains. */
const REACHES: readonly Reach[] = [
  { freeBoxes: 1, span: 2 ** 20 },
  { freeBoxes: 2, span: 25 },
  { freeBoxes: 2, span: 60 },
  { freeBoxes: 2, span: 2 ** 20 },
];

/** Yields ever better versions of a solution. By default it saves moves first. */
export function* optimize(
  position: Position,
  solution: readonly string[],
  search: Search,
): Generator<string[]> {
  const maze = mazeOf(position), budget = new SearchBudget(search);
  // Writing a result down must not be stopped halfway, so it has a budget without limits.
  const plain = plainForwardSpace(maze, new SearchBudget());
  const aim = search.by === "pushes" ? "pushes" : "moves";
  let pushes = pushesOf(solution, plain), nearby: VicinitySearch | undefined;
  yield lettersOf(pushes, plain);
  for (let stage = 0; stage < REACHES.length;) {
    const isWhole = withinBudget(() => {
      nearby ??= new VicinitySearch({ ...plain, budget }, aim);
      nearby.run(pushes, REACHES[stage]);
    });
    const improved = nearby?.improved;
    if (improved) yield lettersOf(pushes = improved, plain);
    if (!isWhole) return;
    // A wide pass opens the way for narrow ones again.
    if (!improved) stage++;
    else if (REACHES[stage].freeBoxes > 1) stage = 0;
  }
}
