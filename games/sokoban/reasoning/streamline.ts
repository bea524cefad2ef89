import type { Search } from "../../../core/api/mod.ts";
import { SearchBudget } from "../model/budget.ts";
import { Layout } from "../model/layout.ts";
import { type LevelModel, levelModel } from "../model/level_model.ts";
import { mazeOf } from "../model/maze.ts";
import { plainForwardSpace } from "../model/search_space.ts";
import type { Position } from "../rules.ts";
import { lettersOf } from "../solver/solution/lurd.ts";
import { simplified } from "../solver/solution/simplify.ts";
import { type Journey, journeysOf } from "./journeys.ts";

/** The same solution with fewer and straighter journeys. Gives nothing when it was stopped. */
export function streamline(
  position: Position,
  solution: readonly string[],
  search: Pick<Search, "shouldStop">,
): string[] | undefined {
  const maze = mazeOf(position), space = plainForwardSpace(maze, new SearchBudget());
  const model = levelModel(position.board), { boardCells } = model.maze;
  const journeys = journeysOf(position, solution).filter((journey) => !isIdle(journey, model));
  // A level that starts with its boxes at home is won by just such a journey.
  if (journeys.length === 0) return [...solution];
  const path = journeys.map(({ from, to, directions }) => ({
    from: maze.cellOf[boardCells[from]],
    stop: maze.cellOf[boardCells[to]] * 4 + (directions.at(-1)! ^ 2),
  }));
  const pushes = simplified(path, space, () => search.shouldStop());
  return search.shouldStop() ? undefined : lettersOf(pushes, space);
}

/** Whether the box comes back, with the player where a walk would have led. That is no macro move. */
function isIdle({ from, to, before, after }: Journey, { maze, walks }: LevelModel): boolean {
  if (from !== to) return false;
  const { grid } = new Layout(maze).set(before.boxes, before.player);
  return walks.shortest(grid, before.player, after.player) !== undefined;
}
