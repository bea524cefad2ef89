import type { SearchBudget } from "../../model/budget.ts";
import type { Outcome, SearchStrategy, Steps } from "./strategy.ts";

/** The work that the briefest attempts may do in vain: a few thousand positions. */
const LEAST_PATIENCE = 5_000_000;

/** A search that gives up after so much work without progress, and then has no outcome. */
export type Attempt = (budget: SearchBudget, patience: number) => Steps<Outcome>;

/**
 * A feature search that has stalled seldom recovers, while another may walk straight through. So
 * attempts follow each other, most of them brief and a few ever more patient.
 */
export function restarts(budget: SearchBudget, attempt: Attempt): SearchStrategy {
  const steps = (function* (): Steps<Outcome> {
    for (let count = 1;; count++) {
      const own = budget.branch();
      const outcome = yield* attempt(own, LEAST_PATIENCE * luby(count));
      own.close();
      if (outcome) return outcome;
      yield;
    }
  })();
  return { step: () => steps.next().value };
}

/** 1 1 2 1 1 2 4 1 1 2…: the sequence of Luby, Sinclair and Zuckerman spends alike on each length. */
function luby(index: number): number {
  const half = 2 ** (31 - Math.clz32(index));
  return index === half * 2 - 1 ? half : luby(index - half + 1);
}
