import { DIRECTIONS } from "../../board.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import { FREE, Layout } from "../../model/layout.ts";
import { MacroPlayer } from "../../model/macro_player.ts";
import { Regions } from "../../model/regions.ts";
import type { MacroMove } from "../../model/routes.ts";
import { Walks } from "../../model/walks.ts";
import type { SolutionPath } from "../search/meet_in_the_middle.ts";

/** The move from each position of a path to the next. */
export function movesOf(path: SolutionPath, forward: SearchSpace): MacroMove[] {
  const { maze, budget } = forward;
  const before = new Layout(maze), after = new Layout(maze);
  const regions = new Regions(maze, budget), macroPlayer = new MacroPlayer(forward);
  return path.slice(1).flatMap(({ boxes, player }, step) => {
    before.set(path[step].boxes, path[step].player);
    regions.reach(after.set(boxes, player));
    const from = path[step].boxes.find((box) => after.grid[box] === FREE);
    const to = boxes.find((box) => before.grid[box] === FREE);
    if (from && to) return { from, stop: regions.reachedSide(to) };
    // Some box went round and came back, leaving the player on another side of it.
    const rounds = boxes.map((box) => ({ from: box, stop: regions.reachedSide(box) }));
    return rounds.find((round) => macroPlayer.make(before, round)) ?? [];
  });
}

/** LURD letters for the pushes, with the shortest walk before each. */
export function lettersOf(pushes: readonly number[], { maze, budget }: SearchSpace): string[] {
  const { next } = maze, walks = new Walks(maze, budget);
  const layout = new Layout(maze).set(maze.starts, maze.player), letters: string[] = [];
  for (const push of pushes) {
    const walk = walks.shortest(layout.grid, layout.player, next[push]);
    if (!walk) throw new Error("The solver planned a push out of reach");
    for (const direction of walk) letters.push(DIRECTIONS[direction]);
    letters.push(DIRECTIONS[(push & 3) ^ 2].toUpperCase());
    layout.move(push >> 2, next[push ^ 2], push >> 2);
  }
  return letters;
}
