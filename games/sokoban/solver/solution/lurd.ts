import { DIRECTIONS } from "../../board.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import { FREE, Layout } from "../../model/layout.ts";
import { MacroPlayer } from "../../model/macro_player.ts";
import { Regions } from "../../model/regions.ts";
import type { MacroMove } from "../../model/routes.ts";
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
  const { next } = maze;
  const layout = new Layout(maze).set(maze.starts, maze.player);
  const towards = new Int8Array(maze.size), letters: string[] = [];
  for (const push of pushes) {
    const queue = [next[push]];
    towards.fill(-1)[next[push]] = 0;
    for (let at = 0; at < queue.length && towards[layout.player] < 0; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const beside = next[queue[at] * 4 + direction];
        if (layout.grid[beside] !== FREE || towards[beside] >= 0) continue;
        towards[beside] = direction ^ 2;
        queue.push(beside);
      }
    }
    budget.spend(queue.length + (maze.size >> 4));
    if (towards[layout.player] < 0) throw new Error("The solver planned a push out of reach");
    for (let cell = layout.player; cell !== next[push]; cell = next[cell * 4 + towards[cell]]) {
      letters.push(DIRECTIONS[towards[cell]]);
    }
    letters.push(DIRECTIONS[(push & 3) ^ 2].toUpperCase());
    layout.move(push >> 2, next[push ^ 2], push >> 2);
  }
  return letters;
}
