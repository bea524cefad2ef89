import type { Search, Verdict } from "../../../core/api/mod.ts";
import { BudgetExceeded, Heap, SearchBudget, withinBudget } from "../model/budget.ts";
import { Freeze } from "../model/frozen.ts";
import { ABSENT, BoxLayout, PositionTable } from "../model/layout.ts";
import { mazeOf } from "../model/maze.ts";
import { forwardSpace, plainForwardSpace, type SearchSpace } from "../model/search_space.ts";
import { polished } from "../optimiser/polisher.ts";
import { type Aim, costOf, pushesOf, PushPrices } from "../optimiser/pushes.ts";
import { isWon, type Position } from "../rules.ts";
import { MinCostMatching } from "./min_cost_matching.ts";
import { portfolio, StrategyFactory } from "./portfolio.ts";
import { outcomeOf, Race } from "./search.ts";
import { lettersOf, movesOf, simplified } from "./solution.ts";

/** Finds LURD letters that win from a position, or proves that there are none. */
export function solve(position: Position, search: Search): Verdict {
  if (isWon(position)) return { status: "solved", moves: [] };
  try {
    const moves = findMoves(position, search);
    if (!moves) return { status: "unsolvable" };
    return search.optimal ? theBest(position, moves, search) : { status: "solved", moves };
  } catch (error) {
    if (error instanceof BudgetExceeded) return { status: error.status };
    throw error;
  }
}

function findMoves(position: Position, search: Search): string[] | undefined {
  const maze = mazeOf(position);
  if (maze.stranded.length > 0 || maze.starts.length === 0) return undefined;
  const budget = new SearchBudget(search),
    factory = new StrategyFactory(maze, budget),
    { forward } = factory;
  const path = outcomeOf(new Race(portfolio(factory, search), budget));
  // Only the search by parts resigns, and it never races alone.
  if (typeof path === "string") return undefined;
  budget.ignoreDeadline();
  const pushes = simplified(movesOf(path, forward), forward, () => search.shouldStop());
  // The search for the very best settles the moves by itself.
  return lettersOf(search.optimal ? pushes : polished(pushes, forward, search), forward);
}

/** Improves on a solution with the fewest pushes. Out of time, it gives that one without a proof. */
function theBest(position: Position, moves: string[], search: Search): Verdict {
  const maze = mazeOf(position), aim = search.by === "moves" ? "moves" : "pushes";
  const plain = plainForwardSpace(maze, new SearchBudget());
  const cost = costOf(aim, moves.length, pushesOf(moves, plain).length);
  let better: number[] | undefined;
  const isProved = withinBudget(() => {
    better = bestPushes(forwardSpace(maze, new SearchBudget(search)), aim, cost);
  });
  if (!isProved) return { status: "solved", moves, unproved: true };
  return { status: "solved", moves: better ? lettersOf(better, plain) : moves };
}

/**
 * Finds the pushes of the very best solution, by A* over positions with the player's exact cell.
 * The matching bound counts pushes, and so is a bound on moves too. It looks only below `cost`,
 * that of a known solution, and gives nothing if that one is the best.
 */
function bestPushes(space: SearchSpace, aim: Aim, cost: number): number[] | undefined {
  const { maze, budget, motion: { boxTo } } = space;
  const layout = new BoxLayout(maze).set(maze.starts, maze.player);
  const table = new PositionTable(layout, budget), open = new Heap(budget);
  const prices = new PushPrices(space), freeze = new Freeze(space);
  const matching = new MinCostMatching(space);
  // Each position has its cost so far, a bound on the rest, the position before and its push.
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
