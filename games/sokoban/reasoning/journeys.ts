import type { Search } from "../../../core/api/mod.ts";
import { SearchBudget } from "../model/budget.ts";
import { BoxLayout, type LayoutSnapshot } from "../model/layout.ts";
import { mazeOf } from "../model/maze.ts";
import { layoutOf, type LevelModel, levelModel, plainForwardSpace } from "../model/search_space.ts";
import { DIRECTIONS, type Position } from "../rules.ts";
import { lettersOf, simplified } from "../solver/solution.ts";

/** A journey is all the pushes of one box before another is touched. Its cells are the maze's. */
export interface Journey {
  readonly before: LayoutSnapshot;
  readonly after: LayoutSnapshot;
  /** The route runs from where the box stands to where it is left. */
  readonly route: readonly number[];
  readonly directions: readonly number[];
  /** The moves include the walk up to the box. */
  readonly moves: readonly string[];
  readonly from: number;
  readonly to: number;
}

/** Cuts legal moves into journeys. Steps after the last push are dropped. */
export function journeysOf(position: Position, moves: readonly string[]): Journey[] {
  const { next } = levelModel(position.board).maze, layout = layoutOf(position);
  const journeys: Journey[] = [];
  let letters: string[] = [], rested = layout.snapshot();
  for (const move of moves) {
    const direction = DIRECTIONS.indexOf(move.toLowerCase());
    const from = layout.player = next[layout.player * 4 + direction];
    const isPush = layout.has(from);
    letters.push(isPush ? move.toUpperCase() : move.toLowerCase());
    if (!isPush) continue;
    const to = next[from * 4 + direction];
    layout.move(from, to, from);
    const begun = journeys.at(-1)?.to === from ? journeys.pop() : undefined;
    journeys.push({
      before: begun?.before ?? rested,
      after: rested = layout.snapshot(),
      route: [...begun?.route ?? [from], to],
      directions: [...begun?.directions ?? [], direction],
      moves: [...begun?.moves ?? [], ...letters],
      from: begun?.from ?? from,
      to,
    });
    letters = [];
  }
  return journeys;
}

/** Gives the cell half way along a journey that ends where it began, but never that same cell. */
export function turningPoint({ route, from }: Journey): number {
  return route.slice(route.length >> 1).find((cell) => cell !== from)!;
}

/** Redoes a solution with fewer and straighter journeys. It gives nothing when it is stopped. */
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

/** An idle box comes back, with the player where a walk would have led. That is no macro move. */
function isIdle({ from, to, before, after }: Journey, { maze, walks }: LevelModel): boolean {
  if (from !== to) return false;
  const { grid } = new BoxLayout(maze).set(before.boxes, before.player);
  return walks.shortest(grid, before.player, after.player) !== undefined;
}
