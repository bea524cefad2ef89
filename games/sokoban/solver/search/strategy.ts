import type { SolutionPath } from "./meet_in_the_middle.ts";

/**
 * Nothing while a search goes on. `exhausted` is a proof that there is no solution; `resigned` only
 * says that this search has no more ideas.
 */
export type Outcome = SolutionPath | "exhausted" | "resigned" | undefined;

/** A search that can be run a little at a time. */
export interface SearchStrategy {
  /** Rises when it has made a gain that it will keep, for which a race renews its head start. */
  readonly gains?: number;
  step(): Outcome;
}

/** A search that yields between its steps. */
export type Steps<Result> = Generator<undefined, Result>;
