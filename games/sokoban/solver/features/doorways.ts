import { type Maze, WALL } from "../../model/maze.ts";
import type { SearchBudget } from "../../model/budget.ts";

/** Walking round a pillar takes no more steps than this. */
const SHORT_DETOUR = 8;
/** A dead end with fewer cells is a niche, not a room. */
const SMALLEST_ROOM = 4;

/** Flags the cells, goals aside, where a box parts two rooms, or makes the way between long. */
export function doorwaysOf({ size, next, isGoal }: Maze, budget: SearchBudget): Uint8Array {
  const doorways = budget.allocate(Uint8Array, size),
    seenFor = budget.allocate(Int32Array, size),
    steps = budget.allocate(Int32Array, size);
  for (let box = 1; box < size; box++) {
    if (isGoal[box]) continue;
    let rooms = 0;
    seenFor[box] = seenFor[WALL] = box;
    for (const side of next.subarray(box * 4, box * 4 + 4)) {
      if (seenFor[side] === box) continue;
      const near = [side];
      seenFor[side] = box;
      steps[side] = 0;
      for (const cell of near) {
        for (let link = cell * 4; link < cell * 4 + 4 && steps[cell] < SHORT_DETOUR; link++) {
          if (seenFor[next[link]] === box) continue;
          seenFor[next[link]] = box;
          steps[next[link]] = steps[cell] + 1;
          near.push(next[link]);
        }
      }
      budget.spend(near.length);
      if (near.length >= SMALLEST_ROOM) rooms++;
    }
    doorways[box] = Number(rooms > 1);
  }
  return doorways;
}
