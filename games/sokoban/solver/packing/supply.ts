import { JobTable } from "../../model/bipartite_matching.ts";
import type { PackingPlan } from "./plan.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import { LoneBox, UNREACHABLE } from "../../model/lone_box.ts";

/**
 * Where each job's box can come from, once the earlier stages have filled their cells. With
 * `avoidsEnclosed` it also takes no box from a cell that the goals will wall in, which makes it move out early.
 */
export function supplyOf(
  stages: PackingPlan["stages"],
  forward: SearchSpace,
  avoidsEnclosed: boolean,
): JobTable {
  const { maze, budget, reverse } = forward;
  const supply = new JobTable(maze.size, maze.goals.length, budget);
  const loneBox = new LoneBox(maze, budget);
  const allowed = avoidsEnclosed ? neverWalledIn(forward) : undefined;
  const row = new Uint16Array(maze.size), cellOf = new Map<number, number>();
  for (const steps of stages) {
    loneBox.among(cellOf.values());
    for (const { job, to } of steps) {
      if (!cellOf.has(job)) {
        const distances = loneBox.distances(reverse, [to], row);
        supply.open(job, (cell) => distances[cell] !== UNREACHABLE && allowed?.[cell] !== 0);
      }
      cellOf.set(job, to);
    }
  }
  return supply;
}

/** Flags the cells from which a box can get to some goal when all the others are filled. */
function neverWalledIn({ maze, budget, reverse, targets }: SearchSpace): Uint8Array {
  const flags = new Uint8Array(maze.size);
  const loneBox = new LoneBox(maze, budget);
  for (const goal of targets) {
    loneBox.among(targets.filter((other) => other !== goal));
    loneBox.distances(reverse, [goal]).forEach((distance, cell) => {
      if (distance !== UNREACHABLE && cell !== goal) flags[cell] = 1;
    });
  }
  return flags;
}
