import type { Search } from "../../../core/mod.ts";
import { SearchBudget, withinBudget } from "../model/budget.ts";
import { mazeOf } from "../model/maze.ts";
import { plainForwardSpace } from "../model/search_space.ts";
import type { Position } from "../rules.ts";
import { lettersOf } from "../solver/solution/lurd.ts";
import { pushesOf } from "./pushes.ts";

const FIRST_WIDTH = 16;
const LAST_WIDTH = 2 ** 16;
/** No one way of comparing positions suits every solution, so they take turns. */
const KINDS: readonly Omit<Pass, "width">[] = JSON.parse(Deno.env.get("KINDS")!).map((
  [freeBoxes, credit]: number[],
) => ({ freeBoxes, credit }));

/** Yields ever better versions of a solution. By default it saves moves first. */
export function* optimize(
  position: Position,
  solution: readonly string[],
  search: Search,
): Generator<string[]> {
  const maze = mazeOf(position), budget = new SearchBudget(search);
  // Writing a result down must not be stopped halfway, so it has a budget without limits.
  const plain = plainForwardSpace(maze, new SearchBudget());
  const beam = new Beam({ ...plain, budget }, search.by === "pushes" ? "pushes" : "moves");
  let pushes = pushesOf(solution, plain);
  yield lettersOf(pushes, plain);
  for (let width = FIRST_WIDTH, isOver = false; width <= LAST_WIDTH && !isOver;) {
    let hasGained = false;
    for (const kind of KINDS) {
      isOver = isOver || !withinBudget(() => beam.run(pushes, { ...kind, width }));
      const { improved } = beam;
      if (improved) yield lettersOf(pushes = improved, plain);
      hasGained ||= improved !== undefined;
      if (isOver) return;
    }
    width = hasGained ? Math.ceil(width * +Deno.env.get("G")!) : width * 2;
  }
}
