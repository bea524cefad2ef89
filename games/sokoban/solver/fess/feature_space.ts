import type { SearchBudget } from "../../model/budget.ts";
import { Heap } from "../../model/heap.ts";
import { ABSENT } from "../../model/position_table.ts";

/** Makes a choice's weight count for more than any difference in score. */
const PER_WEIGHT = 1e8;

/** The untried moves of all positions that look alike. */
interface FeatureCell {
  readonly choices: Heap;
  readonly coarseScore: number;
}

/** Shares out turns between kinds of position, so that a lost branch cannot take them all. */
export class FeatureSpace {
  readonly #byCoarseScore = new Map<number, number>();
  readonly #cells: FeatureCell[] = [];
  /** The cell with the lowest coarse score. It is looked for again when it runs empty. */
  #best?: FeatureCell;
  #turn = 0;
  #rotation = 0;
  readonly #budget: SearchBudget;

  constructor(budget: SearchBudget) {
    this.#budget = budget;
  }

  /** The index of a cell, which is made if it is new. */
  locate(coarseScore: number): number {
    if (!this.#byCoarseScore.has(coarseScore)) {
      this.#byCoarseScore.set(
        coarseScore,
        this.#cells.push({ choices: new Heap(this.#budget), coarseScore }) - 1,
      );
    }
    return this.#byCoarseScore.get(coarseScore)!;
  }

  offer(index: number, choice: number, weight: number, score: number): void {
    const cell = this.#cells[index];
    cell.choices.push(choice, weight * PER_WEIGHT + score);
    if (!this.#best || cell.coarseScore < this.#best.coarseScore) this.#best = cell;
  }

  /** The lightest choice of the cell whose turn it is. Every second turn goes to the best cell. */
  take(): number {
    const cells = this.#cells;
    if (!this.#best?.choices.size) this.#findBest();
    if (!this.#best) return ABSENT;
    if (++this.#turn % 2 === 0) return this.#best.choices.pop();
    do this.#rotation = (this.#rotation + 1) % cells.length; while (
      cells[this.#rotation].choices.size === 0
    );
    return cells[this.#rotation].choices.pop();
  }

  #findBest(): void {
    this.#best = undefined;
    for (const cell of this.#cells) {
      if (cell.choices.size === 0) continue;
      if (!this.#best || cell.coarseScore < this.#best.coarseScore) this.#best = cell;
    }
    this.#budget.spend(this.#cells.length >> 2);
  }
}
