import { Freeze } from "../model/frozen.ts";
import { BOX, BoxLayout, FREE, Walks } from "../model/layout.ts";
import { WALL } from "../model/maze.ts";
import type { SearchSpace } from "../model/search_space.ts";
import { type Aim, costOf, FIRST_SCORE, PushPrices } from "./pushes.ts";
import { HashIndex, PLAYER_WORD, type Reach, Vicinity } from "./vicinity.ts";

// A node is these fields in a row.
const PARENT = 0, PUSH = 1, MOVES = 2, PUSHES = 3, LOW = 4, HIGH = 5, FREE_A = 6, FREE_B = 7;
const MARGIN = 8, STEP = 9, BOXES_AT = 10, DEADLINE = 11, SIZE = 12;

/**
 * This search finds the cheapest way through the vicinity of a solution, cheapest positions first.
 * The old line lies inside, so the result is never worse, and a pass that is stopped keeps the lead
 * that it has gained. That lead also narrows the search: what cannot catch up with it is dropped.
 */
export class VicinitySearch {
  readonly #space: SearchSpace;
  readonly #aim: Aim;
  readonly #end?: number;
  readonly #walks: Walks;
  readonly #vicinity: Vicinity;
  readonly #prices: PushPrices;
  readonly #freeze: Freeze;
  readonly #known: HashIndex;
  readonly #grid: Uint8Array;
  #nodes = new Int32Array();
  /** Only the nodes that were followed up have their boxes here. */
  #boxes = new Int32Array();
  #count = 0;
  #boxesUsed = 0;
  #byCost: number[][] = [];
  #old: readonly number[] = [];
  #hasTwoFree = false;
  #span = 0;
  /** The leader is the node on the old line that is furthest ahead of it. */
  #leader = 0;
  #lead = 0;
  #movesSaved = 0;

  /** With `end`, the player has to walk on to that cell after the last push. */
  constructor(space: SearchSpace, aim: Aim, end?: number) {
    this.#end = end;
    this.#walks = new Walks(space.maze, space.budget);
    this.#space = space;
    this.#aim = aim;
    this.#vicinity = new Vicinity(space);
    this.#prices = new PushPrices(space);
    this.#freeze = new Freeze(space);
    this.#known = new HashIndex(space.budget);
    this.#grid = new BoxLayout(space.maze).grid;
  }

  /** Gives the better pushes that the last pass found, if any, even if it was stopped. */
  get improved(): number[] | undefined {
    if (this.#lead === 0) return undefined;
    const nodes = this.#nodes, pushes: number[] = [];
    for (let node = this.#leader; node > 0; node = nodes[node + PARENT]) {
      pushes.push(nodes[node + PUSH]);
    }
    return pushes.reverse().concat(this.#old.slice(nodes[this.#leader + STEP]));
  }

  run(pushes: readonly number[], reach: Reach): void {
    this.#lead = this.#movesSaved = this.#boxesUsed = 0;
    this.#old = pushes;
    this.#span = reach.span;
    this.#hasTwoFree = reach.freeBoxes > 1;
    this.#vicinity.surround(pushes, reach, this.#end);
    this.#known.clear();
    this.#addRoot();
    const whole = this.#aim === "moves" ? this.#vicinity.moves.at(-1)! : pushes.length;
    for (let cost = 0; cost <= whole + Math.floor(this.#lead / FIRST_SCORE) + 1; cost++) {
      for (const node of this.#byCost[cost] ?? []) {
        const nodes = this.#nodes;
        const isWanted = nodes[node + MARGIN] >= this.#movesSaved || node === this.#leader;
        const isLate = nodes[node + MOVES] > nodes[node + DEADLINE];
        if (isWanted && !isLate && nodes[node + PARENT] >= 0) this.#expand(node);
      }
      this.#byCost[cost] = [];
    }
  }

  #addRoot(): void {
    const { maze: { starts }, budget } = this.#space, { low, high } = this.#vicinity;
    const nodes = this.#nodes = budget.grow(this.#nodes, SIZE).fill(0, 0, SIZE);
    nodes[LOW] = starts.reduce((hash, box) => hash ^ low[box], 0);
    nodes[HIGH] = starts.reduce((hash, box) => hash ^ high[box], 0);

    nodes[DEADLINE] = this.#span;
    this.#count = SIZE;
    this.#leader = 0;
    this.#byCost = [[0]];
  }

  #expand(node: number): void {
    const { maze, budget, motion: { boxTo } } = this.#space, { length } = maze.starts;
    const grid = this.#grid, prices = this.#prices, first = this.#boxesUsed;
    const boxes = this.#boxes = budget.grow(this.#boxes, this.#boxesUsed += length);
    const nodes = this.#nodes = budget.grow(this.#nodes, this.#count + 4 * length * SIZE);
    const push = nodes[node + PUSH], before = nodes[nodes[node + PARENT] + BOXES_AT];
    for (let i = 0; i < length; i++) {
      const box = node === 0 ? maze.starts[i] : boxes[before + i];
      grid[boxes[first + i] = box === push >> 2 ? boxTo[push] : box] = BOX;
    }
    nodes[node + BOXES_AT] = first;
    budget.positions++;
    try {
      const count = prices.list(grid, node === 0 ? maze.player : push >> 2);
      for (let i = 0; i < count; i++) this.#offer(node, prices.pushes[i], prices.moves[i]);
    } finally {
      for (let i = 0; i < length; i++) grid[boxes[first + i]] = FREE;
    }
  }

  /** Builds the child in the next free place, and keeps it if it is near and new. */
  #offer(parent: number, push: number, price: number): void {
    const nodes = this.#nodes, child = this.#count, vicinity = this.#vicinity;
    const { motion } = this.#space, from = push >> 2, to = motion.boxTo[push];
    const low = nodes[child + LOW] = nodes[parent + LOW] ^ vicinity.low[from] ^ vicinity.low[to];
    const high = nodes[child + HIGH] = nodes[parent + HIGH] ^ vicinity.high[from] ^
      vicinity.high[to];
    const walk = low === vicinity.last ? this.#walkToEnd(from, to) : undefined;
    const moves = nodes[parent + MOVES] + price + (walk ?? 0),
      pushes = nodes[parent + PUSHES] + 1,
      aim = this.#aim;
    const margin = this.#chooseFreeBoxes(parent, child, from, to) - moves;
    if (margin < this.#movesSaved) return;
    const key = low ^ Math.imul(from, PLAYER_WORD), cost = costOf(aim, moves, pushes);
    const rival = this.#known.get(key, high);
    if (rival >= 0 && costOf(aim, nodes[rival + MOVES], nodes[rival + PUSHES]) <= cost) return;
    if (rival >= 0) nodes[rival + PARENT] = -1;
    else if (this.#jams(from, to)) return;
    const isLast = walk !== undefined;
    const step = isLast ? this.#old.length : vicinity.steps.get(key, high);
    nodes[child + MARGIN] = margin;
    nodes[child + DEADLINE] = step < 0 ? nodes[parent + DEADLINE] : moves + this.#span;
    nodes[child + PARENT] = parent;
    nodes[child + PUSH] = push;
    nodes[child + MOVES] = moves;
    nodes[child + PUSHES] = pushes;

    nodes[child + STEP] = step;
    this.#count += SIZE;
    this.#known.set(key, high, child);
    if (!isLast) (this.#byCost[aim === "moves" ? moves : pushes] ??= []).push(child);
    const lead = step < 0 ? 0 : cost - costOf(aim, vicinity.moves[step], step);
    if (step < 0 || lead > this.#lead) return;
    this.#lead = lead;
    this.#leader = child;
    this.#movesSaved = vicinity.moves[step] - moves;
  }

  /** Frees the boxes that allow the child most moves, and gives those; -1 if it is not near at all. */
  #chooseFreeBoxes(parent: number, child: number, from: number, to: number): number {
    const nodes = this.#nodes, a = nodes[parent + FREE_A], b = nodes[parent + FREE_B];
    const isTwo = this.#hasTwoFree;
    if (a === from || b === from) {
      const other = a === from ? b : a;
      return this.#tryFree(child, to, other, isTwo ? this.#tryFree(child, to, WALL, -1) : -1);
    }
    let best = this.#tryFree(child, to, WALL, -1);
    best = this.#tryFree(child, a, b, best);
    if (isTwo) best = this.#tryFree(child, to, b, this.#tryFree(child, to, a, best));
    return best;
  }

  #tryFree(child: number, a: number, b: number, best: number): number {
    const nodes = this.#nodes, { low, high, allowance } = this.#vicinity, { nearest } = this.#space;
    const most = allowance.get(
      nodes[child + LOW] ^ low[a] ^ low[b],
      nodes[child + HIGH] ^ high[a] ^ high[b],
    );
    if (most < 0) return best;
    const moves = most - (a === WALL ? 0 : nearest[a]) - (b === WALL ? 0 : nearest[b]);
    if (moves <= best) return best;
    nodes[child + FREE_A] = a;
    nodes[child + FREE_B] = b;
    return moves;
  }

  #jams(from: number, to: number): boolean {
    this.#shift(from, to);
    const isFatal = this.#freeze.isFatal(this.#grid, to);
    this.#shift(to, from);
    return isFatal;
  }

  /** Counts the moves that are left after a push that puts the last box in place, if any do. */
  #walkToEnd(from: number, to: number): number | undefined {
    if (this.#end === undefined) return 0;
    this.#shift(from, to);
    try {
      return this.#walks.shortest(this.#grid, from, this.#end)?.length;
    } finally {
      this.#shift(to, from);
    }
  }

  #shift(from: number, to: number): void {
    this.#grid[from] = FREE;
    this.#grid[to] = BOX;
  }
}
