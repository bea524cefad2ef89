import type { SearchBudget } from "../model/budget.ts";
import { ABSENT, BoxLayout, type LayoutSnapshot, PositionTable } from "../model/layout.ts";
import type { SearchSpace } from "../model/search_space.ts";

/**
 * A step gives nothing while its search goes on. `exhausted` is a proof that there is no solution; `resigned` only
 * says that this search has no more ideas.
 */
export type StepOutcome = SolutionPath | "exhausted" | "resigned" | undefined;

export interface SearchStrategy {
  /** This rises with each gain that the search will keep, and a race then renews its head start. */
  readonly gains?: number;
  step(): StepOutcome;
}

/** A search yields between its steps. */
export type Steps<Result> = Generator<undefined, Result>;

/** A path runs from the start to the solved level. One box moves between two positions. */
export type SolutionPath = readonly LayoutSnapshot[];

/** A strategy is built when its first turn comes. */
export interface PortfolioEntry {
  /** The share of the work is relative to the others. With none, only the head start is run. */
  readonly share: number;
  /** It may do this much work before those that come after it begin. */
  readonly headStart?: number;
  start(): SearchStrategy;
}

/** A turn takes about a millisecond. */
const TURN_WORK = 40_000;

/** The briefest attempts may do this much work in vain, which is a few thousand positions. */
const LEAST_PATIENCE = 5_000_000;

/** Such a search gives up after so much work without progress, and then has no outcome. */
type PatientSearch = (budget: SearchBudget, patience: number) => Steps<StepOutcome>;

export class SearchTree {
  readonly positions: PositionTable;
  #parents = new Int32Array();
  readonly #spareBits: number;

  constructor(readonly space: SearchSpace, spareBits = 0) {
    this.#spareBits = spareBits;
    this.positions = new PositionTable(this.blankLayout(), space.budget);
  }

  blankLayout(): BoxLayout {
    return new BoxLayout(this.space.maze, this.#spareBits);
  }

  /** A root has `ABSENT` for its parent. */
  add(layout: BoxLayout, parent: number): number {
    const node = this.positions.add(layout);
    this.#parents = this.space.budget.grow(this.#parents, node + 1);
    this.#parents[node] = parent;
    this.space.budget.positions++;
    return node;
  }

  parentOf(node: number): number {
    return this.#parents[node];
  }

  reparent(node: number, parent: number): void {
    this.#parents[node] = parent;
  }

  /** Lists the positions from the root down to a node. */
  pathTo(node: number): LayoutSnapshot[] {
    const layout = this.blankLayout(), path: LayoutSnapshot[] = [];
    for (let at = node; at !== ABSENT; at = this.#parents[at]) {
      this.positions.load(at, layout);
      path.push(layout.snapshot());
    }
    return path.reverse();
  }
}

/** A level is solved once a forward and a backward search share a position. */
export class MeetInTheMiddle {
  readonly #forward = new Set<SearchTree>();
  readonly #backward = new Set<SearchTree>();

  join(tree: SearchTree): void {
    (tree.space.motion.pulls ? this.#backward : this.#forward).add(tree);
  }

  leave(tree: SearchTree): void {
    (tree.space.motion.pulls ? this.#backward : this.#forward).delete(tree);
  }

  /** Gives the solution through a layout that is one move on from `parent`, if one is known. */
  pathThrough(layout: BoxLayout, tree: SearchTree, parent: number): SolutionPath | undefined {
    if (parent === ABSENT) return undefined;
    const { maze, motion: { pulls } } = tree.space;
    // The start has the lowest number, so it stands for its region.
    const mayEnd = !maze.isRoundTrip || layout.player === maze.player;
    if (!pulls && mayEnd && layout.allOnGoals()) return [...tree.pathTo(parent), layout.snapshot()];
    for (const other of pulls ? this.#forward : this.#backward) {
      const met = other.positions.find(layout);
      if (met === ABSENT) continue;
      const path = [...tree.pathTo(parent), ...other.pathTo(met).reverse()];
      return pulls ? path.reverse() : path;
    }
  }
}

/** Each turn goes to the entrant that is furthest behind its share. */
export class Race implements SearchStrategy {
  readonly #strategies: SearchStrategy[] = [];
  readonly #work: number[];
  readonly #entries: readonly PortfolioEntry[];
  readonly #budget: SearchBudget;

  constructor(entries: readonly PortfolioEntry[], budget: SearchBudget) {
    this.#entries = entries;
    this.#budget = budget;
    this.#work = entries.map(({ headStart = 0 }) => -headStart);
  }

  step(): StepOutcome {
    const budget = this.#budget, before = budget.work;
    const leads = this.#work.map((work, at) =>
      work < 0 ? -1 : (work + 1) / this.#entries[at].share
    );
    const turn = leads.indexOf(Math.min(...leads));
    if (leads[turn] === Infinity) return "resigned";
    const strategy = this.#strategies[turn] ??= this.#entries[turn].start();
    const { gains } = strategy;
    let outcome: StepOutcome;
    do outcome = strategy.step(); while (!outcome && budget.work < before + TURN_WORK);
    if (strategy.gains !== gains) this.#work[turn] = -(this.#entries[turn].headStart ?? 0);
    this.#work[turn] += outcome === "resigned" ? Infinity : budget.work - before;
    return outcome === "resigned" ? undefined : outcome;
  }
}

export function outcomeOf(search: SearchStrategy): NonNullable<StepOutcome> {
  for (;;) {
    const outcome = search.step();
    if (outcome) return outcome;
  }
}

/**
 * A feature search that has stalled seldom recovers, while another may walk straight through. So
 * attempts follow each other, most of them brief and a few ever more patient.
 */
export function restarts(budget: SearchBudget, attempt: PatientSearch): SearchStrategy {
  const steps = (function* (): Steps<StepOutcome> {
    for (let count = 1;; count++) {
      const own = budget.branch();
      const outcome = yield* attempt(own, LEAST_PATIENCE * luby(count));
      own.close();
      if (outcome) return outcome;
      yield;
    }
  })();
  return { step: () => steps.next().value };
}

/** The sequence of Luby, Sinclair and Zuckerman, 1 1 2 1 1 2 4…, spends alike on each length. */
function luby(index: number): number {
  const half = 2 ** (31 - Math.clz32(index));
  return index === half * 2 - 1 ? half : luby(index - half + 1);
}
