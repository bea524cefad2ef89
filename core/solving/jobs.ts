import type { Verdict } from "../search.ts";
import type { Job as Made, SearchLimits } from "./job.ts";
import countJob from "./jobs/count.ts";
import generateJob from "./jobs/generate.ts";
import solveJob from "./jobs/solve.ts";

export type Terms = SearchLimits & { readonly timeLimit: number };

/** A job written as a literal, by callers that do not use the files in `jobs/` yet. */
export type Literal =
  | ({ readonly kind: "solve" | "count"; readonly state: unknown } & Terms)
  | { readonly kind: "generate"; readonly seed: string; readonly difficulty: number };
export type Job = Literal;

export interface Results {
  readonly solve: Verdict;
  readonly count: number | undefined;
  readonly generate: string;
}

export function jobOf<Result>(job: Made<Result> | Literal): Made<Result> {
  if ("input" in job) return job;
  if (job.kind === "generate") return generateJob(job) as Made<unknown>;
  return (job.kind === "solve" ? solveJob(job) : countJob(job)) as Made<unknown>;
}
