import { BOX, type BoxLayout } from "../model/layout.ts";
import { type SearchSpace, UNREACHABLE } from "../model/search_space.ts";

const NONE = -1;
/** No possible matching costs this much. */
const IMPOSSIBLE = 1e9;

/**
 * The Hungarian method finds the cheapest way to give every box a target of its own, which is a
 * lower bound on the moves left. Only boxes that moved since the last call are matched again.
 */
export class MinCostMatching {
  readonly #size: number;
  /** Each target has the cell of its box, or 0 for none. */
  readonly boxOf: Int32Array;
  readonly #matched: Uint8Array;
  readonly #boxPrice: Float64Array;
  readonly #targetPrice: Float64Array;
  readonly #slack: Float64Array;
  readonly #cameFrom: Int32Array;
  readonly #settled: Uint8Array;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    const size = this.#size = space.targets.length;
    this.boxOf = space.budget.allocate(Int32Array, size);
    this.#matched = space.budget.allocate(Uint8Array, space.maze.size);
    this.#boxPrice = space.budget.allocate(Float64Array, space.maze.size);
    this.#targetPrice = space.budget.allocate(Float64Array, size);
    this.#slack = space.budget.allocate(Float64Array, size);
    this.#cameFrom = space.budget.allocate(Int32Array, size);
    this.#settled = space.budget.allocate(Uint8Array, size);
  }

  /** The cost is infinite if some box is left without a target. */
  cost({ grid, boxes, count }: BoxLayout): number {
    const size = this.#size, boxOf = this.boxOf, matched = this.#matched;
    const { distances, nearest, budget } = this.#space;
    budget.spend(count);
    let total = 0;
    if (!distances) {
      for (let i = 0; i < count; i++) total += price(nearest[boxes[i]]);
    } else {
      for (let target = 0; target < size; target++) {
        if (grid[boxOf[target]] === BOX) continue;
        matched[boxOf[target]] = 0;
        boxOf[target] = 0;
      }
      for (let i = 0; i < count; i++) if (!matched[boxes[i]]) this.#insert(boxes[i], distances);
      for (let target = 0; target < size; target++) {
        total += price(distances[boxOf[target] * size + target]);
      }
    }
    return total < IMPOSSIBLE ? total : Infinity;
  }

  /** Matches one more box, along the cheapest chain of boxes that give up their targets. */
  #insert(box: number, distances: Uint16Array): void {
    const size = this.#size, boxOf = this.boxOf, boxPrice = this.#boxPrice;
    const targetPrice = this.#targetPrice, slack = this.#slack, cameFrom = this.#cameFrom;
    const settled = this.#settled;
    for (let target = 0; target < size; target++) {
      slack[target] = Infinity;
      settled[target] = 0;
    }
    boxPrice[box] = 0;
    let last = NONE, length = 0, rounds = 1;
    for (let cell = box; cell !== 0; cell = boxOf[last], rounds++) {
      const offset = length - boxPrice[cell], previous = last;
      length = Infinity;
      for (let target = 0; target < size; target++) {
        if (settled[target]) continue;
        const reduced = offset + price(distances[cell * size + target]) - targetPrice[target];
        if (reduced < slack[target]) {
          slack[target] = reduced;
          cameFrom[target] = previous;
        }
        if (slack[target] < length || (slack[target] === length && boxOf[target] === 0)) {
          length = slack[target];
          last = target;
        }
      }
      settled[last] = 1;
    }
    for (let target = 0; target < size; target++) {
      if (!settled[target] || target === last) continue;
      boxPrice[boxOf[target]] += length - slack[target];
      targetPrice[target] -= length - slack[target];
    }
    boxPrice[box] = length;
    for (; cameFrom[last] !== NONE; last = cameFrom[last]) boxOf[last] = boxOf[cameFrom[last]];
    boxOf[last] = box;
    this.#matched[box] = 1;
    this.#space.budget.spend((rounds * size) >> 1);
  }
}

function price(distance: number): number {
  return distance === UNREACHABLE ? IMPOSSIBLE : distance;
}
