import { type Maze, WALL } from "./maze.ts";

export const FREE = 0;
export const BOX = 1;
export const SOLID = 2;

/** Where the boxes and the player are. Searches change one layout in place, to allocate nothing. */
export class Layout {
  /** `FREE`, `BOX` or `SOLID` for each cell. */
  readonly grid: Uint8Array;
  /** A bit for each cell with a box: the form in which positions are stored. */
  readonly bits: Int32Array;
  /** The cells with a box, in the first `count` places. */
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

/** A layout to keep. */
export interface LayoutSnapshot {
  readonly boxes: readonly number[];
  readonly player: number;
}
