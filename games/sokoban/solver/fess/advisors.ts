import type { DeadlockDetector } from "../../model/deadlocks/detector.ts";
import type { Layout } from "../../model/layout.ts";
import { ABSENT } from "../../model/position_table.ts";
import type { Regions } from "../../model/regions.ts";
import type { SearchTree } from "../search/tree.ts";
import type { MacroMoves } from "./macro_moves.ts";

/** How often an advisor may pick, while its moves turn out to lose or to lead nowhere new. */
const PICKS = 2;

/** Each advisor nominates the best of the moves that it approves of, if that does not lose. */
export class Advisors {
  readonly #moves: MacroMoves;
  readonly #layout: Layout;
  readonly #regions: Regions;
  readonly #tree: SearchTree;
  readonly #deadlocks?: DeadlockDetector;

  constructor(
    moves: MacroMoves,
    layout: Layout,
    regions: Regions,
    tree: SearchTree,
    deadlocks?: DeadlockDetector,
  ) {
    this.#moves = moves;
    this.#layout = layout;
    this.#regions = regions;
    this.#tree = tree;
    this.#deadlocks = deadlocks;
  }

  /** Of the moves that were last listed. */
  nominate(): number[] {
    const { count, approvals } = this.#moves, nominated: number[] = [];
    let undecided = 0;
    for (let move = 0; move < count; move++) undecided |= approvals[move];
    for (let advisor = 1; advisor <= undecided; advisor <<= 1) {
      for (let picks = 0; picks < PICKS && (undecided & advisor);) {
        const move = this.#favouriteOf(advisor);
        if (move === ABSENT) break;
        const verdict = this.#judge(move);
        if (verdict !== "plainly lost") picks++;
        if (verdict !== "open") approvals[move] = 0;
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
    this.#tree.space.budget.spend(count >> 3);
    return best;
  }

  /** What is plain costs so little to find that it uses up no pick. */
  #judge(move: number): "plainly lost" | "lost or known" | "open" {
    const layout = this.#layout, deadlocks = this.#deadlocks, { player } = layout;
    if (!deadlocks) return "open";
    const box = this.#moves.boxes[move], stop = this.#moves.stops[move], to = stop >> 2;
    layout.move(box, to, layout.maze.next[stop]);
    const isPlain = deadlocks.isPlainlyLost(layout, to);
    const isOpen = !isPlain && this.#isOpen(deadlocks, to);
    layout.move(to, box, player);
    return isPlain ? "plainly lost" : isOpen ? "open" : "lost or known";
  }

  #isOpen(deadlocks: DeadlockDetector, moved: number): boolean {
    const layout = this.#layout, regions = this.#regions;
    regions.reach(layout);
    if (this.#tree.positions.find(layout) !== ABSENT) return false;
    regions.labelRest(layout);
    return !deadlocks.isLost(layout, regions, moved);
  }
}
