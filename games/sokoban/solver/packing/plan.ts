import type { JobTable } from "../../model/bipartite_matching.ts";

/** A job is one box's part in a plan. It has several steps if the box is parked on the way. */
export interface PlanStep {
  readonly job: number;
  readonly to: number;
}

/** The order in which to fill a level. */
export interface PackingPlan {
  /** The steps of one stage may be done in any order. The last stage leaves all targets filled. */
  readonly stages: readonly (readonly PlanStep[])[];
  /** Where the box for each job can come from. Without it, no box is ever in the plan's way. */
  readonly supply?: JobTable;
}

/** A plan that leaves the order open. */
export function anyOrder(targets: readonly number[]): PackingPlan {
  return { stages: [targets.map((to, job) => ({ job, to }))] };
}
