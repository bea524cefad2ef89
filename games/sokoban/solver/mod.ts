import type { Search, Verdict } from "../../../core/api/mod.ts";
import { BudgetExceeded, SearchBudget, withinBudget } from "../model/budget.ts";
import { mazeOf } from "../model/maze.ts";
import { forwardSpace, plainForwardSpace } from "../model/search_space.ts";
import { bestPushes } from "../optimiser/best.ts";
import { costOf, pushesOf } from "../optimiser/pushes.ts";
import { isWon, type Position } from "../rules.ts";
import { portfolio } from "./portfolio.ts";
import { outcomeOf, Race } from "./search/race.ts";
import { lettersOf, movesOf } from "./solution/lurd.ts";
import { simplified } from "./solution/simplify.ts";
import { StrategyFactory } from "./strategy_factory.ts";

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
  return lettersOf(simplified(movesOf(path, forward), forward, () => search.shouldStop()), forward);
}

/** From a solution with the fewest pushes. Out of time, that one is the answer, without a proof. */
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
