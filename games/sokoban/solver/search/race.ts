import type { SearchBudget } from "../../model/budget.ts";
import type { SolutionPath } from "./meet_in_the_middle.ts";
import type { SearchStrategy } from "./strategy.ts";

/** A strategy that is built when its first turn comes. */
export interface PortfolioEntry {
  /** Of the work, relative to the others. */
  readonly share: number;
  /** If given, it has one turn of this much work and no more. */
  readonly retiresAfter?: number;
  start(): SearchStrategy;
}

/** About a millisecond. */
const TURN_WORK = 40_000;

/** Gives each turn to the entrant furthest behind its share. Nothing if there is no solution. */
export function race(
  entries: readonly PortfolioEntry[],
  budget: SearchBudget,
): SolutionPath | undefined {
  const strategies: SearchStrategy[] = [], used = entries.map(() => 0);
  for (;;) {
    const turn = used.indexOf(Math.min(...used)), before = budget.work;
    const { share, retiresAfter, start } = entries[turn];
    const strategy = strategies[turn] ??= start();
    for (const end = budget.work + (retiresAfter ?? TURN_WORK); budget.work < end;) {
      const outcome = strategy.step();
      if (outcome) return outcome === "exhausted" ? undefined : outcome;
    }
    used[turn] += retiresAfter ? Infinity : (budget.work - before) / share;
  }
}
