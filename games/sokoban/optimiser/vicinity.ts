import { seededRandom } from "../../../core/api/mod.ts";
import type { SearchBudget } from "../model/budget.ts";
import { BoxLayout, Walks } from "../model/layout.ts";
import { WALL } from "../model/maze.ts";
import type { SearchSpace } from "../model/search_space.ts";

/** With this many boxes, only those that are pushed within `HORIZON` steps may be free. */
const MANY_BOXES = 30;
const HORIZON = 400;
/** A detour may lose so many moves on its way. */
const SLACK = 2;

export const PLAYER_WORD = 0x2545f491;

/** One pass looks this far from the old line. */
export interface Reach {
  readonly freeBoxes: 1 | 2;
  /** A detour may take so many moves before it is back on the old line. */
  readonly span: number;
}

/**
 * A position is near a solution if it equals one of the solution's own, but for one or two free
 * boxes. None is listed. A position belongs if its hash without its free boxes is known.
 */
export class Vicinity {
  /** A box on each cell has two random words. Those of `WALL` are 0, so it stands for no box. */
  readonly low: Int32Array;
  readonly high: Int32Array;
  /** The hash of the other boxes gives a limit on the moves plus the free boxes' distances. */
  readonly allowance: HashIndex;
  /** A hash of all the boxes and the player gives the step of the old line. */
  readonly steps: HashIndex;
  /** This is the first word of the hash of the boxes where the old line leaves them. */
  last = 0;
  /** So many moves lead to each step of the old line. */
  moves: number[] = [];
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    const { maze, budget } = this.#space = space, random = seededRandom("vicinity");
    const words = (): Int32Array =>
      Int32Array.from({ length: maze.size }, (_, cell) => cell === WALL ? 0 : random(2 ** 32));
    this.low = words();
    this.high = words();
    this.allowance = new HashIndex(budget);
    this.steps = new HashIndex(budget);
  }

  /** The line goes on to the cell `end`, if one is given. */
  surround(pushes: readonly number[], { freeBoxes }: Reach, end?: number): void {
    const { maze, budget, nearest } = this.#space, { low, high, allowance, steps } = this;
    const { moves, savings, movers } = chargesOf(pushes, this.#space, end);
    const boxes = [...maze.starts],
      owed = boxes.map(() => 0),
      lastPushed = boxes.map(() => -Infinity);
    movers.forEach((box, step) => owed[box] += savings[step]);
    this.moves = moves;
    allowance.clear();
    steps.clear();
    for (let step = 0, player = maze.player;; step++) {
      let a = 0, b = 0;
      const free = [{ cell: WALL, worth: 0 }];
      const coming = boxes.length < MANY_BOXES
        ? undefined
        : new Set(movers.slice(step, step + HORIZON));
      boxes.forEach((cell, box) => {
        a ^= low[cell];
        b ^= high[cell];
        if (coming && !coming.has(box) && lastPushed[box] < step - HORIZON) return;
        free.push({ cell, worth: Math.max(nearest[cell], owed[box]) });
      });
      steps.set(a ^ Math.imul(player, PLAYER_WORD), b, step);
      for (let i = 0; i < free.length; i++) {
        for (let j = 0; j < (freeBoxes > 1 ? Math.max(1, i) : 1); j++) {
          const x = free[i], y = free[j];
          const keyA = a ^ low[x.cell] ^ low[y.cell], keyB = b ^ high[x.cell] ^ high[y.cell];
          const most = Math.round(moves[step] + x.worth + y.worth + SLACK);
          if (most > allowance.get(keyA, keyB)) allowance.set(keyA, keyB, most);
        }
      }
      budget.spend(free.length ** freeBoxes + boxes.length);
      this.last = a;
      if (step === pushes.length) return;
      const box = movers[step];
      player = boxes[box];
      boxes[box] = maze.next[pushes[step] ^ 2];
      owed[box] -= savings[step];
      lastPushed[box] = step;
    }
  }
}

/** Gives each step's moves so far, its box, and about how many moves would go if that box did. */
function chargesOf(
  pushes: readonly number[],
  { maze, budget }: SearchSpace,
  end?: number,
): { moves: number[]; movers: number[]; savings: number[] } {
  const layout = new BoxLayout(maze).set(maze.starts, maze.player), walks = new Walks(maze, budget);
  const floor = new BoxLayout(maze).grid;
  const moves = [0], movers: number[] = [], savings: number[] = [];
  let origin = maze.player;
  pushes.forEach((push, step) => {
    const walk = walks.shortest(layout.grid, layout.player, maze.next[push])!.length;
    movers.push(layout.boxes.indexOf(push >> 2));
    moves.push(moves[step] + walk + 1);
    savings.push(walk + 1);
    if (step > 0 && movers[step] !== movers[step - 1]) {
      // Without the journey that has just ended, the player would have come here directly.
      savings[step - 1] += walk - walks.shortest(floor, origin, maze.next[push])!.length;
      origin = layout.player;
    }
    layout.move(push >> 2, maze.next[push ^ 2], push >> 2);
  });
  if (end) moves[pushes.length] += walks.shortest(layout.grid, layout.player, end)!.length;
  return { moves, movers, savings };
}

/** A key is a hash of two words. A collision only costs a chance, since results are replayed. */
export class HashIndex {
  /** A slot has three places: both words, and the number plus one. */
  #slots: Int32Array;
  #mask = 1023;
  #count = 0;
  readonly #budget: SearchBudget;

  constructor(budget: SearchBudget) {
    this.#budget = budget;
    this.#slots = budget.allocate(Int32Array, 3 * 1024);
  }

  /** Gives -1 for a key that was never set. */
  get(low: number, high: number): number {
    return this.#slots[this.#find(low, high) + 2] - 1;
  }

  set(low: number, high: number, value: number): void {
    if (this.#count * 2 > this.#mask) this.#grow();
    const slots = this.#slots, slot = this.#find(low, high);
    if (slots[slot + 2] === 0) this.#count++;
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = value + 1;
  }

  clear(): void {
    this.#slots.fill(0);
    this.#count = 0;
  }

  #find(low: number, high: number): number {
    const slots = this.#slots, mask = this.#mask;
    for (let at = low & mask;; at = (at + 1) & mask) {
      const slot = at * 3;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = this.#budget.allocate(Int32Array, old.length * 2);
    this.#mask = this.#mask * 2 + 1;
    this.#count = 0;
    for (let slot = 0; slot < old.length; slot += 3) {
      if (old[slot + 2] !== 0) this.set(old[slot], old[slot + 1], old[slot + 2] - 1);
    }
    this.#budget.free(old);
  }
}
