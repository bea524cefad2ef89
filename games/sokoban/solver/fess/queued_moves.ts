import type { SearchBudget } from "../../model/budget.ts";

/**
 * The moves that a feature search has queued, by number. A choice with `ABSENT` for its node is the
 * root whose index is its stop. One with `WALL` for its box stands for the node's moves that rank
 * after the one whose index is its stop.
 */
export class QueuedMoves {
  #fields = new Int32Array();
  #count = 0;
  readonly #budget: SearchBudget;

  constructor(budget: SearchBudget) {
    this.#budget = budget;
  }

  add(node: number, box: number, stop: number, weight: number): number {
    const at = this.#count * 4, fields = this.#fields = this.#budget.grow(this.#fields, at + 4);
    fields[at] = node;
    fields[at + 1] = box;
    fields[at + 2] = stop;
    fields[at + 3] = weight;
    return this.#count++;
  }

  nodeOf(choice: number): number {
    return this.#fields[choice * 4];
  }

  boxOf(choice: number): number {
    return this.#fields[choice * 4 + 1];
  }

  stopOf(choice: number): number {
    return this.#fields[choice * 4 + 2];
  }

  weightOf(choice: number): number {
    return this.#fields[choice * 4 + 3];
  }
}
