import type { SearchBudget } from "./budget.ts";

/** Whole numbers, taken out lowest priority first. */
export class Heap {
  size = 0;
  #items = new Int32Array();
  #priorities = new Float64Array();
  readonly #budget: SearchBudget;

  constructor(budget: SearchBudget) {
    this.#budget = budget;
  }

  push(item: number, priority: number): void {
    if (this.size === this.#items.length) {
      this.#items = this.#budget.grow(this.#items, this.size + 1);
      this.#priorities = this.#budget.grow(this.#priorities, this.size + 1);
    }
    const items = this.#items, priorities = this.#priorities;
    let at = this.size++;
    for (
      let above = (at - 1) >> 1;
      at > 0 && priorities[above] >= priority;
      above = (at - 1) >> 1
    ) {
      items[at] = items[above];
      priorities[at] = priorities[above];
      at = above;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  pop(): number {
    const items = this.#items, priorities = this.#priorities;
    const top = items[0], size = --this.size, priority = priorities[size];
    let at = 0;
    for (let below = 1; below < size; below = at * 2 + 1) {
      if (below + 1 < size && priorities[below + 1] < priorities[below]) below++;
      if (priorities[below] >= priority) break;
      items[at] = items[below];
      priorities[at] = priorities[below];
      at = below;
    }
    items[at] = items[size];
    priorities[at] = priority;
    return top;
  }
}
