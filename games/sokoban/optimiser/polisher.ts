import { type Random, type Search, seededRandom, shuffled } from "../../../core/api/mod.ts";
import { SearchBudget, withinBudget } from "../model/budget.ts";
import { BoxLayout } from "../model/layout.ts";
import type { SearchSpace } from "../model/search_space.ts";
import { Line } from "./line.ts";
import { Reorderer } from "./reorderer.ts";
import { type Pass, Rerouter } from "./rerouter.ts";

/** The passes go from near to far. Each is repeated for as long as it gains. */
const PASSES: readonly Pass[] = [{ reach: 3 }, { reach: 12 }, { reach: 60, isFine: true }];

const SHAKE_REACH = 20;
const HIGHEST_TOLL = 60;
/** The next shake starts from a line that is up to this share worse than the best. */
const TOLERANCE = 0.1;

/** A line that the solver found may always settle for this much work, which is about 0.1 s. */
const LEAST_WORK = 4_000_000;
/** It may be shaken, or settle for longer, until this share of the solver's own work is spent. */
const SHARE = 1 / 10;

/**
 * Shortens the pushes that a search has found, in proportion to the work that it took. They never
 * become more, so that the fewest stay the fewest.
 */
export function polished(
  pushes: readonly number[],
  space: SearchSpace,
  search: Search,
): readonly number[] {
  const share = space.budget.work * SHARE;
  let most = Math.max(share, LEAST_WORK), polisher: Polisher | undefined;
  const shouldStop = (): boolean => budget.work > most || search.shouldStop();
  const budget = new SearchBudget({ shouldStop, report() {}, memoryLimit: search.memoryLimit });
  withinBudget(() => {
    const line = new Line({ ...space, budget }, "moves", pushes, undefined, pushes.length);
    polisher = new Polisher(line, seededRandom("solver"));
    Array.from(polisher.settle());
    for (most = share; budget.work < most;) polisher.shake();
  });
  return polisher?.best ?? pushes;
}

/** A polisher improves a line by cheap passes over whole journeys, and keeps the best that it saw. */
export class Polisher {
  best: readonly number[];
  #bestCost: number;
  readonly #line: Line;
  readonly #reorderer: Reorderer;
  readonly #rerouter: Rerouter;
  readonly #random: Random;

  constructor(line: Line, random: Random) {
    this.#line = line;
    this.#random = random;
    this.#reorderer = new Reorderer(line);
    this.#rerouter = new Rerouter(line);
    this.best = line.pushes;
    this.#bestCost = this.#cost();
  }

  /** Goes on from a line that was found elsewhere, if it is better. */
  adopt(pushes: readonly number[]): void {
    const line = this.#line, own = line.pushes;
    line.pushes = pushes;
    if (!this.#keep()) line.pushes = own;
  }

  /** Improves the best line until no pass gains. It yields after each round of the boxes. */
  *settle(): Generator<undefined> {
    const line = this.#line;
    line.pushes = this.best;
    try {
      // On a large level this gains most for its work.
      while (this.#reorderer.sweep(2 * PASSES[0].reach));
      for (const pass of PASSES) {
        for (let before = Infinity; this.#bestCost < before; yield) {
          before = this.#bestCost;
          for (const box of this.#boxes()) this.#rerouter.reroute(box, pass);
          this.#reorderer.sweep(2 * pass.reach);
          this.#keep();
        }
      }
    } finally {
      // Settling never loses, so a round that was stopped halfway still counts.
      this.best = line.pushes;
    }
  }

  /** Unsettles every box with random tolls, lets the line recover, and says whether it gained. */
  shake(): boolean {
    const line = this.#line, random = this.#random, before = line.pushes, reach = SHAKE_REACH;
    const boxes = this.#boxes(), most = 1 + random(HIGHEST_TOLL);
    const tolls = { most, draw: () => random(most) };
    for (const box of boxes) this.#rerouter.reroute(box, { reach, tolls });
    this.#reorderer.sweep(2 * reach);
    for (const box of boxes) this.#rerouter.reroute(box, { reach, isFine: random(3) === 0 });
    this.#reorderer.sweep(2 * reach);
    if (this.#keep()) return true;
    if (this.#cost() > this.#bestCost * (1 + TOLERANCE)) line.pushes = before;
    return false;
  }

  #boxes(): number[] {
    return shuffled([...this.#line.space.maze.starts.keys()], this.#random);
  }

  #keep(): boolean {
    const cost = this.#cost();
    if (cost >= this.#bestCost) return false;
    this.best = this.#line.pushes;
    this.#bestCost = cost;
    return true;
  }

  #cost(): number {
    const line = this.#line, { maze } = line.space;
    const { grid } = new BoxLayout(maze).set(maze.starts, maze.player);
    return line.price(grid, 0, line.pushes.length);
  }
}
