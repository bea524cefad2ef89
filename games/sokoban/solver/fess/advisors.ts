import type { DeadlockDetector } from "../../model/deadlocks/detector.ts";
import type { Layout } from "../../model/layout.ts";
import type { Regions } from "../../model/regions.ts";
import type { SearchBudget } from "../../model/budget.ts";
import { ABSENT } from "../../model/position_table.ts";
import type { MacroMoves } from "./macro_moves.ts";

/** How often an advisor may pick, while its moves turn out to lose. */
const PICKS = 2;

/** Each advisor nominates the best of the moves that it approves of, if that does not lose. */
export class Advisors {
  readonly #moves: MacroMoves;
  readonly #layout: Layout;
  readonly #regions: Regions;
  readonly #budget: SearchBudget;
  readonly #deadlocks?: DeadlockDetector;

  constructor(
    moves: MacroMoves,
    layout: Layout,
    regions: Regions,
    budget: SearchBudget,
    deadlocks?: DeadlockDetector,
  ) {
    this.#moves = moves;
    this.#layout = layout;
    this.#regions = regions;
    this.#budget = budget;
    this.#deadlocks = deadlocks;
  }

  /** Of the moves that were last listed. */
  nominate(): number[] {
    const { count, approvals } = this.#moves, nominated: number[] = [];
    let undecided = 0;
    for (let move = 0; move < count; move++) undecided |= approvals[move];
    for (let advisor = 1; advisor <= undecided; advisor <<= 1) {
      for (let picks = 0; picks < PICKS && (undecided & advisor); picks++) {
        const move = this.#favouriteOf(advisor);
        if (move === ABSENT) break;
        if (this.#loses(move)) approvals[move] = 0;
        else {
          undecided &= ~approvals[move];
          nominated.push(move);
        }
      }
    }
    return nominated;
  }

  #favouriteOf(advisor: number): number {
    const { count, scores, approvals } = this.#moves;
    let best = ABSENT;
    for (let move = 0; move < count; move++) {
      if ((approvals[move] & advisor) === 0) continue;
      if (best === ABSENT || scores[move] < scores[best]) best = move;
    }
    this.#budget.spend(count >> 1);
    return best;
  }

  #loses(move: number): boolean {
    const layout = this.#layout, regions = this.#regions, deadlocks = this.#deadlocks;
    const { boxes, stops } = this.#moves, { player } = layout;
    if (!deadlocks) return false;
    const box = boxes[move], stop = stops[move];
    layout.move(box, stop >> 2, layout.maze.next[stop]);
    regions.labelAll(layout);
    const isLost = deadlocks.isLost(layout, regions, stop >> 2);
    layout.move(stop >> 2, box, player);
    return isLost;
  }
}
