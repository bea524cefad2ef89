import { Freeze } from "../model/deadlocks/freeze.ts";
import { Heap } from "../model/heap.ts";
import { Layout } from "../model/layout.ts";
import { MinCostMatching } from "../model/min_cost_matching.ts";
import { ABSENT, PositionTable } from "../model/position_table.ts";
import type { SearchSpace } from "../model/search_space.ts";
import { PushPrices } from "./push_prices.ts";
import { type Aim, costOf } from "./pushes.ts";

/**
 * The pushes of the very best solution, by A* over positions with the player's exact cell. The
 * matching bound counts pushes, and so is a bound on moves too. It looks only below `cost`, that of
 * a known solution, and gives nothing if that one is the best.
 */
export function bestPushes(space: SearchSpace, aim: Aim, cost: number): number[] | undefined {
  const { maze, budget, motion: { boxTo } } = space;
  const layout = new Layout(maze).set(maze.starts, maze.player);
  const table = new PositionTable(layout, budget), open = new Heap(budget);
  const prices = new PushPrices(space), freeze = new Freeze(space);
  const matching = new MinCostMatching(space);
  // For each position: the cost so far, the bound on the rest, the position before and its push.
  let facts = budget.allocate(Float64Array, 4);
  let isDone = budget.allocate(Uint8Array, 1);
  open.push(table.add(layout), 0);
  while (open.size > 0) {
    const parent = open.pop();
    if (isDone[parent]) continue;
    isDone[parent] = 1;
    table.load(parent, layout);
    if (parent > 0 && layout.allOnGoals()) return pushesTo(parent, facts);
    budget.positions++;
    const count = prices.list(layout.grid, layout.player);
    for (let i = 0; i < count; i++) {
      const push = prices.pushes[i], from = push >> 2, to = boxTo[push];
      const soFar = facts[parent * 4] + costOf(aim, prices.moves[i], 1);
      layout.move(from, to, from);
      let child = table.find(layout);
      const left = child !== ABSENT
        ? facts[child * 4 + 1]
        : freeze.isFatal(layout.grid, to)
        ? Infinity
        : matching.cost(layout);
      const least = soFar + costOf(aim, left, left);
      if (least < cost && (child === ABSENT || soFar < facts[child * 4])) {
        if (child === ABSENT) child = table.add(layout);
        facts = budget.grow(facts, table.count * 4);
        isDone = budget.grow(isDone, table.count);
        facts.set([soFar, left, parent, push], child * 4);
        open.push(child, least);
      }
      layout.move(to, from, from);
    }
  }
}

function pushesTo(last: number, facts: Float64Array): number[] {
  const pushes: number[] = [];
  for (let at = last; at > 0; at = facts[at * 4 + 2]) pushes.push(facts[at * 4 + 3]);
  return pushes.reverse();
}
