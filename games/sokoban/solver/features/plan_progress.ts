import { BipartiteMatching } from "../../model/bipartite_matching.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import type { Layout } from "../../model/layout.ts";
import { WALL } from "../../model/maze.ts";
import type { PackingPlan } from "../packing/plan.ts";

const NO_JOB = -1;

/** Tells how far a plan has come, for each place that one lifted box could be put. */
export class PlanProgress {
  /** Steps done, as of the last `measure`. */
  steps = 0;
  /** Boxes for which the plan has no job left, as of the last `measure`. */
  outOfPlan = 0;
  /** Counting one more, with no steps, for the finished plan. */
  readonly #stages: number;
  /** At `cell * stages + stage`: the job whose box is there when that stage begins. */
  readonly #held: Int32Array;
  /** Likewise, the job whose box that stage brings. */
  readonly #brought: Int32Array;
  readonly #planned: Uint8Array;
  readonly #sizes: Int32Array;
  readonly #stepsBefore: Int32Array;
  /** For each stage, how many of the boxes it begins with are missing, and how many it brought. */
  readonly #missing: Int32Array;
  readonly #filled: Int32Array;
  /** Of the boxes that are not lifted, in the stage without the lifted one and in a later one. */
  readonly #matching: BipartiteMatching;
  readonly #laterMatching: BipartiteMatching;

  #stageWithout = 0;
  #lifted = WALL;
  readonly #plan: PackingPlan;
  readonly #layout: Layout;

  constructor(
    { maze, targets, budget }: SearchSpace,
    plan: PackingPlan,
    layout: Layout,
  ) {
    this.#plan = plan;
    this.#layout = layout;
    const stages = this.#stages = plan.stages.length + 1;
    this.#held = budget.allocate(Int32Array, maze.size * stages).fill(NO_JOB);
    this.#brought = budget.allocate(Int32Array, maze.size * stages).fill(NO_JOB);
    this.#planned = budget.allocate(Uint8Array, maze.size);
    this.#sizes = budget.allocate(Int32Array, stages);
    this.#stepsBefore = budget.allocate(Int32Array, stages);
    this.#missing = budget.allocate(Int32Array, stages);
    this.#filled = budget.allocate(Int32Array, stages);
    this.#matching = new BipartiteMatching(targets.length, budget);
    this.#laterMatching = new BipartiteMatching(targets.length, budget);
    const cellOf = new Map<number, number>();
    plan.stages.forEach((steps, stage) => {
      for (const { job, to } of steps) {
        cellOf.set(job, to);
        this.#brought[to * stages + stage] = job;
        this.#planned[to] = 1;
      }
      for (const [job, cell] of cellOf) this.#held[cell * stages + stage + 1] = job;
      this.#sizes[stage + 1] = cellOf.size;
      this.#stepsBefore[stage + 1] = this.#stepsBefore[stage] + steps.length;
    });
  }

  analyse(): void {
    const { boxes, count } = this.#layout;
    this.#missing.set(this.#sizes);
    this.#filled.fill(0);
    for (let i = 0; i < count; i++) this.#count(boxes[i], 1);
  }

  lift(box: number): void {
    this.#count(this.#lifted = box, -1);
    this.#stageWithout = this.#stageWith(WALL);
    this.#match(this.#matching, this.#stageWithout);
  }

  putBack(): void {
    this.#count(this.#lifted, 1);
  }

  /** Sets `steps` and `outOfPlan` for the lifted box on `cell`. */
  measure(cell: number): void {
    const stage = this.#planned[cell] ? this.#stageWith(cell) : this.#stageWithout;
    const at = cell * this.#stages + stage;
    this.steps = this.#stepsBefore[stage] + this.#filled[stage] +
      Number(this.#brought[at] !== NO_JOB);
    if (!this.#plan.supply) return;
    const matching = stage === this.#stageWithout ? this.#matching : this.#laterMatching;
    if (matching === this.#laterMatching) this.#match(matching, stage);
    const job = this.#jobAt(cell, stage);
    const isMatched = job === NO_JOB ? matching.hasVacancyFor(cell) : matching.isVacant(job);
    this.outOfPlan = matching.unmatched + Number(!isMatched);
  }

  /** The last stage that has all the boxes it begins with. Earlier ones may have been skipped. */
  #stageWith(cell: number): number {
    const missing = this.#missing, held = this.#held, stages = this.#stages;
    let stage = stages - 1;
    while (missing[stage] !== Number(held[cell * stages + stage] !== NO_JOB)) stage--;
    return stage;
  }

  /** The job of a box on that cell, whether the stage begins with it there or brings it. */
  #jobAt(cell: number, stage: number): number {
    const at = cell * this.#stages + stage;
    return Math.max(this.#held[at], this.#brought[at]);
  }

  #match(matching: BipartiteMatching, stage: number): void {
    const lifted = this.#lifted, { boxes, count } = this.#layout, { supply } = this.#plan;
    if (!supply) return;
    matching.reset(supply);
    for (let i = 0; i < count; i++) {
      const job = this.#jobAt(boxes[i], stage);
      if (boxes[i] !== lifted && job !== NO_JOB) matching.withdraw(job);
    }
    for (let i = 0; i < count; i++) {
      if (boxes[i] !== lifted && this.#jobAt(boxes[i], stage) === NO_JOB) matching.add(boxes[i]);
    }
    matching.vacateReplaceable();
  }

  #count(box: number, change: number): void {
    const stages = this.#stages, held = this.#held, brought = this.#brought;
    if (!this.#planned[box]) return;
    for (let stage = 0; stage < stages; stage++) {
      if (held[box * stages + stage] !== NO_JOB) this.#missing[stage] -= change;
      if (brought[box * stages + stage] !== NO_JOB) this.#filled[stage] += change;
    }
  }
}
