import type { SolutionPath } from "./meet_in_the_middle.ts";

/** A search that can be run a little at a time. */
export interface SearchStrategy {
  /** Gives nothing while it goes on. `exhausted` is a proof that there is no solution. */
  step(): SolutionPath | "exhausted" | undefined;
}
