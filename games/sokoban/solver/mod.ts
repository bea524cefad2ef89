import type { Search, Verdict } from "../../../core/mod.ts";
import { isWon, type Position } from "../rules.ts";
import { mazeOf } from "../model/maze.ts";
import { portfolio } from "./portfolio.ts";
import { BudgetExceeded, SearchBudget } from "../model/budget.ts";
import { race } from "./search/race.ts";
import { lettersOf, movesOf } from "./solution/lurd.ts";
import { simplified } from "./solution/simplify.ts";
import { StrategyFactory } from "./strategy_factory.ts";

/** Finds LURD letters that win from a position, or proves that there are none. */
export function solve(position: Position, search: Search): Verdict {
  if (isWon(position)) return { status: "solved", moves: [] };
  try {
    const moves = findMoves(position, search);
    return moves ? { status: "solved", moves } : { status: "unsolvable" };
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
  const path = race(portfolio(maze, factory, search), budget);
  if (!path) return undefined;
  budget.ignoreDeadline();
  return lettersOf(simplified(movesOf(path, forward), forward, () => search.shouldStop()), forward);
}
