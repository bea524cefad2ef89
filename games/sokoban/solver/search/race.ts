import type { SearchBudget } from "../../model/budget.ts";
import type { Outcome, SearchStrategy } from "./strategy.ts";

/** A strategy that is built when its first turn comes. */
export interface PortfolioEntry {
  /** Of the work, relative to the others. With none, it has only its head start. */
  readonly share: number;
  /** Work that it may do before those that come after it begin. */
  readonly headStart?: number;
  start(): SearchStrategy;
}

/** About a millisecond. */
const TURN_WORK = 40_000;

/** Gives each turn to the entrant that is furthest behind its share. */
export class Race implements SearchStrategy {
  readonly #strategies: SearchStrategy[] = [];
  readonly #work: number[];
  readonly #entries: readonly PortfolioEntry[];
  readonly #budget: SearchBudget;

  constructor(entries: readonly PortfolioEntry[], budget: SearchBudget) {
    this.#entries = entries;
    this.#budget = budget;
    this.#work = entries.map(({ headStart = 0 }) => -headStart);
  }

  step(): Outcome {
    const budget = this.#budget, before = budget.work;
    const leads = this.#work.map((work, at) =>
      work < 0 ? -1 : (work + 1) / this.#entries[at].share
    );
    const turn = leads.indexOf(Math.min(...leads));
    if (leads[turn] === Infinity) return "resigned";
    const strategy = this.#strategies[turn] ??= this.#entries[turn].start();
    const { gains } = strategy;
    let outcome: Outcome;
    do outcome = strategy.step(); while (!outcome && budget.work < before + TURN_WORK);
    if (strategy.gains !== gains) this.#work[turn] = -(this.#entries[turn].headStart ?? 0);
    this.#work[turn] += outcome === "resigned" ? Infinity : budget.work - before;
    return outcome === "resigned" ? undefined : outcome;
  }
}

/** Runs a search to its end. */
export function outcomeOf(search: SearchStrategy): NonNullable<Outcome> {
  for (;;) {
    const outcome = search.step();
    if (outcome) return outcome;
  }
}
