import { Heap, type SearchBudget } from "../model/budget.ts";
import { ABSENT, type BoxLayout, type LayoutSnapshot, Regions } from "../model/layout.ts";
import { WALL } from "../model/maze.ts";
import type { MacroMove } from "../model/routes.ts";
import type { SearchSpace } from "../model/search_space.ts";
import { type DeadlockDetector, DeepDeadlockCheck } from "./deadlocks.ts";
import { coarseScoreOf } from "./features.ts";
import { Advisors, Explorer, type FeatureConfig, MacroMoves } from "./macro_moves.ts";
import type { SearchStrategy, SearchTree, SolutionPath } from "./search.ts";

/** A position has hundreds of moves and few are ever tried, so they are queued a few at a time. */
const BATCH = 10;

/** A move of the explorer adds this weight, which is less than any that nobody nominated. */
const EXPLORING = 4;

interface SearchGoal {
  readonly tree: SearchTree;
  readonly deadlocks?: DeadlockDetector;
  /** This may change a layout that has just come about, before it is judged. */
  settle?(layout: BoxLayout): void;
  /** Gives the whole path, if the search ends with this layout, one move on from `parent`. */
  finish(layout: BoxLayout, parent: number): SolutionPath | undefined;
}

/** This makes a choice's weight count for more than any difference in score. */
const PER_WEIGHT = 1e8;

/** A cell holds the untried moves of all positions that look alike. */
interface FeatureCell {
  readonly choices: Heap;
  readonly coarseScore: number;
}

/**
 * This is feature-space search (FESS, after Shoham and Schaeffer). A position weighs more for each
 * move on the way to it that no advisor nominated. Each cell plays its lightest move in turn.
 */
export class FeatureSearch implements SearchStrategy {
  #bestScore = Infinity;
  #workAtBest: number;
  readonly #space: SearchSpace;
  readonly #layout: BoxLayout;
  readonly #regions: Regions;
  readonly #moves: MacroMoves;
  readonly #advisors: Advisors;
  readonly #explorer: Explorer;
  readonly #deepCheck?: DeepDeadlockCheck;
  readonly #queued: QueuedMoves;
  readonly #featureSpace: FeatureSpace;
  readonly #batch = new Int32Array(BATCH + 1);
  #weights = new Int32Array();
  /** Each node was reached by this choice. */
  #arrivals = new Int32Array();
  #cells = new Int32Array();
  /** Each node keeps the lowest coarse score, and the most steps, of itself and its ancestors. */
  #bestOnPath = new Float64Array();
  #stepsOnPath = new Int32Array();
  readonly #goal: SearchGoal;
  readonly #config: FeatureConfig;

  constructor(goal: SearchGoal, config: FeatureConfig) {
    this.#goal = goal;
    this.#config = config;
    const { tree, deadlocks } = goal, space = this.#space = tree.space;
    this.#workAtBest = space.budget.work;
    this.#layout = tree.blankLayout();
    this.#regions = new Regions(space.maze, space.budget);
    this.#moves = new MacroMoves(space, this.#regions, config, this.#layout);
    this.#advisors = new Advisors(this.#moves, this.#layout, this.#regions, tree, deadlocks);
    this.#explorer = new Explorer(space);
    this.#deepCheck = deadlocks && new DeepDeadlockCheck(tree, deadlocks);
    this.#queued = new QueuedMoves(space.budget);
    this.#featureSpace = new FeatureSpace(space.budget);

    const cell = this.#featureSpace.locate(Infinity);
    for (const root of space.roots.keys()) {
      this.#featureSpace.offer(cell, this.#queued.add(ABSENT, WALL, root, 0), 0, 0);
    }
  }

  /** Counts the work since the coarse score was last bettered. */
  get workInVain(): number {
    return this.#space.budget.work - this.#workAtBest;
  }

  step(): SolutionPath | "exhausted" | undefined {
    const choice = this.#featureSpace.take();
    if (choice === ABSENT) return "exhausted";
    const layout = this.#layout, regions = this.#regions, queued = this.#queued;
    const { tree } = this.#goal, { maze, roots } = this.#space;
    const node = queued.nodeOf(choice), box = queued.boxOf(choice), stop = queued.stopOf(choice);
    if (node === ABSENT) {
      layout.set(roots[stop].boxes, roots[stop].player);
      return this.#arrive(choice);
    }

    if (this.#deepCheck?.isBelowDeadlock(node)) return;
    tree.positions.load(node, layout);
    if (box !== WALL) {
      layout.move(box, stop >> 2, maze.next[stop]);
      if (this.#goal.deadlocks?.isPlainlyLost(layout, stop >> 2)) return;
      return this.#arrive(choice);
    }
    regions.labelAll(layout);
    this.#moves.list(layout, this.#justMoved(node));
    this.#queueBatch(node, stop);
  }

  /** Gives the root that a node comes from, and the moves from there. */
  movesTo(node: number): { root: LayoutSnapshot; moves: MacroMove[] } {
    const queued = this.#queued, arrivals = this.#arrivals, moves: MacroMove[] = [];
    for (let at = node; at !== ABSENT; at = queued.nodeOf(arrivals[at])) {
      moves.unshift({ from: queued.boxOf(arrivals[at]), stop: queued.stopOf(arrivals[at]) });
    }
    return { root: this.#space.roots[moves.shift()!.stop], moves };
  }

  #arrive(choice: number): SolutionPath | undefined {
    const layout = this.#layout, regions = this.#regions, goal = this.#goal, queued = this.#queued;
    const moves = this.#moves, { budget } = this.#space;
    const parent = queued.nodeOf(choice), weight = queued.weightOf(choice);
    goal.settle?.(layout);
    regions.reach(layout);
    if (goal.tree.positions.find(layout) !== ABSENT) return;
    // The moves must have the same numbers at every listing.
    layout.sort();
    regions.labelRest(layout);
    // The advisors have checked their own moves, which add no weight.
    const isUnadvised = parent !== ABSENT && weight > this.#weights[parent];
    if (isUnadvised && goal.deadlocks?.isLost(layout, regions, queued.stopOf(choice) >> 2)) return;

    const node = goal.tree.add(layout, parent);
    this.#arrivals = budget.grow(this.#arrivals, node + 1);
    this.#arrivals[node] = choice;
    const path = goal.finish(layout, parent);
    if (path) return path;
    moves.list(layout, this.#justMoved(node));
    this.#assignCell(node, parent, weight);
    const novel = this.#explorer.nominate(moves, this.#cells[node]);
    if (parent !== ABSENT && this.#cells[node] === this.#cells[parent]) {
      this.#weights[node] += this.#explorer.staleness;
    }
    this.#queueBatch(node, ABSENT);
    for (const move of this.#advisors.nominate()) this.#queue(node, move, this.#weights[node]);
    for (const move of novel) {
      this.#queue(node, move, this.#weights[node] + EXPLORING);
    }
  }

  /** All the moves of that box were moves of the node's parent, unless something else changed. */
  #justMoved(node: number): number {
    const choice = this.#arrivals[node];
    if (this.#goal.settle || this.#queued.nodeOf(choice) === ABSENT) return WALL;
    return this.#queued.stopOf(choice) >> 2;
  }

  /** A position no better than an ancestor stays in that one's cell, which keeps the cells few. */
  #assignCell(node: number, parent: number, weight: number): void {
    const { here } = this.#moves, { featureWeights } = this.#config;
    const { budget } = this.#space;
    const weights = this.#weights = budget.grow(this.#weights, node + 1);
    const cells = this.#cells = budget.grow(this.#cells, node + 1);
    const bestOnPath = this.#bestOnPath = budget.grow(this.#bestOnPath, node + 1);
    const coarseScore = coarseScoreOf(here, featureWeights);
    const stepsOnPath = this.#stepsOnPath = budget.grow(this.#stepsOnPath, node + 1);
    const improves = parent === ABSENT || coarseScore < bestOnPath[parent] ||
      here.steps > stepsOnPath[parent];
    stepsOnPath[node] = Math.max(here.steps, parent === ABSENT ? 0 : stepsOnPath[parent]);
    bestOnPath[node] = improves ? coarseScore : bestOnPath[parent];
    cells[node] = improves ? this.#featureSpace.locate(coarseScore) : cells[parent];
    weights[node] = improves ? 0 : weight;
    if (coarseScore >= this.#bestScore) return;
    this.#bestScore = coarseScore;
    this.#workAtBest = budget.work;
  }

  /** Queues the best moves of those that rank after move `last`, and one entry for the rest. */
  #queueBatch(node: number, last: number): void {
    const batch = this.#batch, { count, scores } = this.#moves;
    const floor = last === ABSENT ? -Infinity : scores[last];
    let size = 0, rank = 0, weight = 0;
    for (let move = 0; move < count; move++) {
      const score = scores[move];
      if (score < floor || (score === floor && move <= last)) {
        rank++;
        continue;
      }
      let at = size;
      for (; at > 0 && scores[batch[at - 1]] > score; at--) batch[at] = batch[at - 1];
      batch[at] = move;
      if (size < BATCH) size++;
    }
    for (let i = 0; i < size; i++) {
      weight = this.#weights[node] + penaltyFor(rank + i);
      this.#queue(node, batch[i], weight);
    }
    this.#space.budget.spend(count + size * 8);
    if (size < BATCH) return;
    const end = batch[BATCH - 1], continuation = this.#queued.add(node, WALL, end, weight);
    this.#featureSpace.offer(this.#cells[node], continuation, weight + 1, scores[end]);
  }

  #queue(node: number, move: number, weight: number): void {
    const { boxes, stops, scores } = this.#moves;
    const choice = this.#queued.add(node, boxes[move], stops[move], weight);
    this.#featureSpace.offer(this.#cells[node], choice, weight, scores[move]);
  }
}

/** An unadvised move adds more weight the further down its position's list it is. */
function penaltyFor(rank: number): number {
  return 16 + Math.round(8 * Math.log2(rank + 1));
}

/** Turns are shared out between kinds of position, so that a lost branch cannot take them all. */
class FeatureSpace {
  readonly #byCoarseScore = new Map<number, number>();
  readonly #cells: FeatureCell[] = [];
  /** This cell has the lowest coarse score. It is looked for again when it runs empty. */
  #best?: FeatureCell;
  #turn = 0;
  #rotation = 0;
  readonly #budget: SearchBudget;

  constructor(budget: SearchBudget) {
    this.#budget = budget;
  }

  /** Gives the index of a cell, which is made if it is new. */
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

  /** Takes the lightest choice of the cell whose turn it is. The best gets every second turn. */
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

/**
 * A queued move is called a choice, and is known by its number. A choice with `ABSENT` for its node
 * is the root whose index is its stop. One with `WALL` for its box stands for the node's moves that
 * rank after the one whose index is its stop.
 */
class QueuedMoves {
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
