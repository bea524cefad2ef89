import type { Search } from "../../../core/mod.ts";
import { SearchBudget } from "../model/budget.ts";
import { levelModel } from "../model/level_model.ts";
import { mazeOf } from "../model/maze.ts";
import { plainForwardSpace } from "../model/search_space.ts";
import type { Position } from "../rules.ts";
import { lettersOf } from "../solver/solution/lurd.ts";
import { simplified } from "../solver/solution/simplify.ts";
import { journeysOf } from "./journeys.ts";

/** The same solution with fewer and straighter journeys. Gives nothing when it was stopped. */
export function streamline(
  position: Position,
  solution: readonly string[],
  search: Pick<Search, "shouldStop">,
): string[] | undefined {
  const maze = mazeOf(position), space = plainForwardSpace(maze, new SearchBudget());
  const { boardCells } = levelModel(position.board).maze;
  const path = journeysOf(position, solution).map(({ from, to, directions }) => ({
    from: maze.cellOf[boardCells[from]],
    stop: maze.cellOf[boardCells[to]] * 4 + (directions.at(-1)! ^ 2),
  }));
  const pushes = simplified(path, space, () => search.shouldStop());
  return search.shouldStop() ? undefined : lettersOf(pushes, space);
}
