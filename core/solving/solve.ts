import type { Game } from "../game.ts";
import { playMoves } from "../play/moves.ts";
import type { Search, Verdict } from "../search.ts";

const DEFAULT_MEMORY_LIMIT = 1024 * 1024 * 1024;

/**
 * Runs a game's solver on this thread. By default it has no time limit and 1 GB of memory.
 * No solver is taken at its word: a solution is only passed on once the rules have played it.
 * With `explain`, the verdict also has the plan or the reasons that the game can give.
 */
export async function solve(
  game: Game,
  state: unknown,
  options: Partial<Search> = {},
): Promise<Verdict> {
  return await checkedVerdict(game, state, searchWith(options));
}

/** `solve`, for a search whose clock is running already. */
export async function checkedVerdict(game: Game, state: unknown, search: Search): Promise<Verdict> {
  if (!game.solve) throw new TypeError(`${game.id} has no solver`);
  const verdict = await game.solve(state, search);
  if (verdict.status !== "solved") return verdict;
  const win = (moves: readonly string[]): string[] => {
    const run = playMoves(game, state, moves, { stopAtWin: true });
    if (!game.isWon(run.state)) throw new Error(`${game.id}.solve gave moves that do not win`);
    return run.moves;
  };
  const { plan } = verdict;
  const moves = win(verdict.moves);
  if (verdict.unproved) return { status: "solved", moves, unproved: true };
  if (!search.explain || !plan) return { status: "solved", moves };
  win(plan.flatMap((step) => step.moves));
  return { status: "solved", moves, plan };
}

/** Fills in the defaults, and starts the clock. Racing workers share the memory. */
export function searchWith(options: Partial<Search>): Search {
  const { timeLimit = Infinity, memoryLimit = DEFAULT_MEMORY_LIMIT, workers = 1 } = options;
  const { shouldStop, report = () => {}, optimal = false, worker = 0 } = options;
  const deadline = performance.now() + timeLimit;
  return {
    shouldStop: () => shouldStop?.() || performance.now() >= deadline,
    report,
    timeLimit,
    memoryLimit: memoryLimit / workers,
    optimal,
    worker,
    workers,
    ...options.by && { by: options.by },
    ...options.explain && { explain: true },
  };
}
