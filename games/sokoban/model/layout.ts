import type { SearchBudget } from "./budget.ts";
import { type Maze, WALL } from "./maze.ts";

export const FREE = 0;
export const BOX = 1;
const SOLID = 2;

export interface LayoutSnapshot {
  readonly boxes: readonly number[];
  readonly player: number;
}

/** The player's region has this label. */
export const REACHED = 1;

export const ABSENT = -1;

/** Searches change one layout in place, to allocate nothing. */
export class BoxLayout {
  /** Each cell is `FREE`, `BOX` or `SOLID`. */
  readonly grid: Uint8Array;
  /** Positions are stored in this form, with a bit for each cell that has a box. */
  readonly bits: Int32Array;
  /** The first `count` places hold the cells with a box. */
  readonly boxes: Int32Array;
  count = 0;
  player = WALL;

  /** `spareBits` follow those of the cells. They belong to the position but mean no box. */
  constructor(readonly maze: Maze, spareBits = 0) {
    this.grid = new Uint8Array(maze.size);
    this.grid[WALL] = SOLID;
    this.bits = new Int32Array((maze.size + spareBits + 31) >> 5);
    this.boxes = new Int32Array(Math.max(maze.goals.length, maze.starts.length));
  }

  set(boxes: Iterable<number>, player: number): this {
    this.clear();
    for (const box of boxes) this.add(box);
    this.player = player;
    return this;
  }

  /** Takes the bits, and after them the player, from `words` at `offset`. */
  load(words: Int32Array, offset: number): void {
    const bits = this.bits, boxes = this.boxes, grid = this.grid;
    this.clear();
    for (let i = 0; i < bits.length; i++) {
      bits[i] = words[offset + i];
      for (let rest = bits[i]; rest !== 0; rest &= rest - 1) {
        const cell = i * 32 + 31 - Math.clz32(rest & -rest);
        if (cell >= grid.length) break;
        grid[cell] = BOX;
        boxes[this.count++] = cell;
      }
    }
    this.player = words[offset + bits.length];
  }

  clear(): void {
    for (let i = 0; i < this.count; i++) this.grid[this.boxes[i]] = FREE;
    for (let i = 0; i < this.bits.length; i++) this.bits[i] = 0;
    this.count = 0;
  }

  add(cell: number): void {
    this.boxes[this.count++] = cell;
    this.grid[cell] = BOX;
    this.flip(cell);
  }

  remove(cell: number): void {
    this.boxes[this.#indexOf(cell)] = this.boxes[--this.count];
    this.grid[cell] = FREE;
    this.flip(cell);
  }

  /** Leaves the box at its index in `boxes`. */
  move(from: number, to: number, player: number): void {
    this.boxes[this.#indexOf(from)] = to;
    this.grid[from] = FREE;
    this.grid[to] = BOX;
    this.flip(from);
    this.flip(to);
    this.player = player;
  }

  /** Puts the boxes in the order that `load` gives, for whatever must not depend on history. */
  sort(): void {
    this.boxes.subarray(0, this.count).sort();
  }

  flip(bit: number): void {
    this.bits[bit >> 5] ^= 1 << bit;
  }

  has(bit: number): boolean {
    return (this.bits[bit >> 5] & (1 << bit)) !== 0;
  }

  allOnGoals(): boolean {
    for (let i = 0; i < this.count; i++) if (!this.maze.isGoal[this.boxes[i]]) return false;
    return true;
  }

  snapshot(): LayoutSnapshot {
    return { boxes: [...this.boxes.subarray(0, this.count)], player: this.player };
  }

  #indexOf(cell: number): number {
    let index = 0;
    while (this.boxes[index] !== cell) index++;
    return index;
  }
}

/** A region is a connected area of free floor. */
export class Regions {
  /** Regions count from 1. Boxes, walls and cells not yet looked at have 0. */
  readonly label: Int32Array;
  /** The cells of region `r` are `cells[ends[r - 1]]` up to `cells[ends[r]]`. */
  readonly cells: Int32Array;
  readonly ends: Int32Array;
  count = 0;
  readonly #maze: Maze;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    this.label = budget.allocate(Int32Array, maze.size);
    this.cells = budget.allocate(Int32Array, maze.size + 1);
    this.ends = budget.allocate(Int32Array, maze.size + 1);
  }

  /** Labels the player's region, and moves the player to its lowest cell: walking is free. */
  reach(layout: BoxLayout): void {
    this.label.fill(0);
    this.count = 0;
    layout.player = this.#flood(layout.grid, layout.player);
  }

  labelAll(layout: BoxLayout): void {
    this.reach(layout);
    this.labelRest(layout);
  }

  /** After `reach`, labels the other regions. Each of them touches a box. */
  labelRest({ grid, boxes, count }: BoxLayout): void {
    const label = this.label, { next } = this.#maze;
    for (let i = 0; i < count; i++) {
      for (let direction = 0; direction < 4; direction++) {
        const cell = next[boxes[i] * 4 + direction];
        if (grid[cell] === FREE && label[cell] === 0) this.#flood(grid, cell);
      }
    }
  }

  /** Finds a side of the box that the player can walk to, as `box * 4 + side`, or else `WALL`. */
  reachedSide(box: number): number {
    for (let link = box * 4; link < box * 4 + 4; link++) {
      if (this.label[this.#maze.next[link]] === REACHED) return link;
    }
    return WALL;
  }

  /** Counts the cells of the regions that touch a cell. */
  areaAround(cell: number): number {
    const label = this.label, ends = this.ends, { next } = this.#maze;
    let area = 0;
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      const region = label[next[link]];
      let earlier = cell * 4;
      while (label[next[earlier]] !== region) earlier++;
      if (region !== 0 && earlier === link) area += ends[region] - ends[region - 1];
    }
    return area;
  }

  /** Counts the different regions that touch a cell. */
  around(cell: number): number {
    const label = this.label, { next } = this.#maze;
    const a = label[next[cell * 4]], b = label[next[cell * 4 + 1]];
    const c = label[next[cell * 4 + 2]], d = label[next[cell * 4 + 3]];
    return Number(a !== 0) + Number(b !== 0 && b !== a) + Number(c !== 0 && c !== a && c !== b) +
      Number(d !== 0 && d !== a && d !== b && d !== c);
  }

  #flood(grid: Uint8Array, origin: number): number {
    const label = this.label, cells = this.cells, { next } = this.#maze;
    const first = this.ends[this.count];
    const region = ++this.count;
    let end = first, lowest = origin;
    label[origin] = region;
    cells[end++] = origin;
    for (let at = first; at < end; at++) {
      const cell = cells[at];
      if (cell < lowest) lowest = cell;
      // The loop has no branches, since the processor could not foresee them.
      for (let link = cell * 4, last = link + 4; link < last; link++) {
        const beside = next[link], old = label[beside], isNew = ((grid[beside] | old) - 1) >> 31;
        label[beside] = old | (region & isNew);
        cells[end] = beside;
        end -= isNew;
      }
    }
    this.ends[region] = end;
    this.#budget.spend(end - first + 8);
    return lowest;
  }
}

export class Walks {
  readonly #maze: Maze;
  readonly #budget: SearchBudget;
  /** Each cell keeps the number of the search that last reached it, so nothing needs clearing. */
  readonly #reachedIn: Int32Array;
  readonly #enteredBy: Uint8Array;
  readonly #queue: Int32Array;
  #search = 0;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    this.#reachedIn = budget.allocate(Int32Array, maze.size);
    this.#enteredBy = budget.allocate(Uint8Array, maze.size);
    this.#queue = budget.allocate(Int32Array, maze.size);
  }

  /** Gives the directions of the steps from one cell to another, if there is a way. */
  shortest(grid: Uint8Array, from: number, to: number): number[] | undefined {
    const reachedIn = this.#reachedIn, enteredBy = this.#enteredBy, queue = this.#queue;
    const { next } = this.#maze, search = ++this.#search;
    let end = 0;
    reachedIn[queue[end++] = from] = search;
    for (let at = 0; at < end && reachedIn[to] !== search; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const beside = next[queue[at] * 4 + direction];
        if (grid[beside] !== FREE || reachedIn[beside] === search) continue;
        reachedIn[queue[end++] = beside] = search;
        enteredBy[beside] = direction;
      }
    }
    this.#budget.spend(end);
    if (reachedIn[to] !== search) return undefined;
    const steps: number[] = [];
    for (let cell = to; cell !== from; cell = next[cell * 4 + (enteredBy[cell] ^ 2)]) {
      steps.push(enteredBy[cell]);
    }
    return steps.reverse();
  }
}

/**
 * The table numbers distinct layouts in order of arrival. They are compared in full, never by hash
 * alone, so a search that runs out of positions has a proof.
 */
export class PositionTable {
  count = 0;
  readonly #stride: number;
  #words = new Int32Array();
  /** The slots use open addressing, in pairs: a hash, then its position's number plus one. */
  #slots: Int32Array;
  readonly #budget: SearchBudget;

  /** All layouts must have the same shape as `sample`. */
  constructor(sample: BoxLayout, budget: SearchBudget) {
    this.#budget = budget;
    this.#slots = budget.allocate(Int32Array, 128);
    this.#stride = sample.bits.length + 1;
  }

  find(layout: BoxLayout): number {
    return this.#slots[this.#slotOf(layout, hashOf(layout)) + 1] - 1;
  }

  /** The layout must be absent. */
  add(layout: BoxLayout): number {
    if (this.count * 4 > this.#slots.length) this.#rehash();
    const { bits } = layout, offset = this.count * this.#stride;
    const hash = hashOf(layout), slot = this.#slotOf(layout, hash);
    const words = this.#words = this.#budget.grow(this.#words, offset + this.#stride);
    for (let i = 0; i < bits.length; i++) words[offset + i] = bits[i];
    words[offset + bits.length] = layout.player;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = this.count + 1;
    return this.count++;
  }

  clear(): void {
    if (this.#slots.length > 4096) {
      this.#budget.free(this.#slots);
      this.#slots = this.#budget.allocate(Int32Array, 1024);
    }
    this.#slots.fill(0);
    this.count = 0;
  }

  load(position: number, into: BoxLayout): void {
    into.load(this.#words, position * this.#stride);
    this.#budget.spend(into.count + this.#stride);
  }

  #slotOf({ bits, player }: BoxLayout, hash: number): number {
    const slots = this.#slots, words = this.#words, stride = this.#stride, mask = slots.length - 2;
    for (let slot = hash & mask;; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === 0) return slot;
      if (slots[slot] !== hash) continue;
      const offset = (slots[slot + 1] - 1) * stride;
      let same = 0;
      while (same < bits.length && words[offset + same] === bits[same]) same++;
      if (same === bits.length && words[offset + same] === player) return slot;
    }
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = this.#budget.allocate(Int32Array, old.length * 2), mask = slots.length - 2;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = old[at] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
      this.#budget.spend(1);
    }
    this.#slots = slots;
    this.#budget.free(old);
  }
}

function hashOf({ bits, player }: BoxLayout): number {
  let hash = Math.imul(player, 0x27d4eb2f);
  for (let i = 0; i < bits.length; i++) {
    hash = Math.imul(hash ^ bits[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
