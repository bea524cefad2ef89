import { type BitMaze, cellsOf } from "../bit_maze.ts";
import { type PossiblePush, pushesIn } from "../pushes.ts";
import { LOST, type WinnablePositions } from "../winnable_positions.ts";

/** A start among the winnable positions of its maze. */
export interface Start {
  readonly maze: BitMaze;
  readonly winnable: WinnablePositions;
  readonly position: number;
}

/**
 * A restriction on how to play. It remembers one number, 0 at first. Boxes are numbered in the
 * order of the cells that they start on.
 */
export interface Restriction {
  /** What to remember after a push, or nothing if the push is not allowed. */
  push?(memory: number, box: number, push: PossiblePush): number | undefined;
  /** Whether a win counts. `cells` has the place of each box. */
  wins?(memory: number, cells: readonly number[]): boolean;
}

/** Whether any solution, of any length, keeps to a restriction. */
export function canWinWith({ maze, winnable, position }: Start, restriction: Restriction): boolean {
  const { push: step = () => 0, wins = () => true } = restriction;
  const waiting = [{ position, cells: cellsOf(winnable.boxes[position]), memory: 0 }];
  const seen = new Set<string>();
  while (waiting.length > 0) {
    const { position, cells, memory: before } = waiting.pop()!;
    if (winnable.pushes[position] === 0) {
      if (wins(before, cells)) return true;
      continue;
    }
    const pushes = pushesIn(position, maze, winnable).filter(({ outcome }) => outcome !== LOST);
    // The push that wins soonest is tried first.
    pushes.sort((a, b) => winnable.pushes[b.outcome] - winnable.pushes[a.outcome]);
    for (const push of pushes) {
      const box = cells.indexOf(push.from), memory = step(before, box, push);
      if (memory === undefined) continue;
      const after = cells.with(box, push.to), key = `${push.outcome} ${memory} ${after}`;
      if (seen.has(key)) continue;
      seen.add(key);
      waiting.push({ position: push.outcome, cells: after, memory });
    }
  }
  return false;
}

/**
 * Whether the boxes have to be handled together: however they are split into halves, the player
 * has to go from one half to the other at least three times.
 */
export function isEntangled(start: Start): boolean {
  const count = cellsOf(start.maze.goals).length;
  for (let half = 0; half < 1 << count; half++) {
    if (Math.abs(2 * cellsOf(half).length - count) > 1) continue;
    const push = (changes: number, box: number): number | undefined => {
      const after = changes + ((half >> box & 1) ^ (changes & 1));
      return after < 3 ? after : undefined;
    };
    if (canWinWith(start, { push })) return false;
  }
  return true;
}
