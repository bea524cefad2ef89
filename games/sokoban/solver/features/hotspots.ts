import type { SearchSpace } from "../../model/search_space.ts";
import type { Layout } from "../../model/layout.ts";
import { LoneBox, UNREACHABLE } from "../../model/lone_box.ts";

/** The table grows with the square of the cells, so larger levels do without. */
const MOST_CELLS = 700;

/** For each cell, a row of bits: the cells that a box there `blocks`, or is `blockedBy`. */
export interface Blocking {
  readonly blocks: Int32Array;
  readonly blockedBy: Int32Array;
  readonly words: number;
}

const NO_BLOCKING: Blocking = { blocks: new Int32Array(), blockedBy: new Int32Array(), words: 0 };

/** One box blocks another if the other has no way to a target while it stands there. */
export function blockingOf({ maze, budget, reverse, targets, nearest }: SearchSpace): Blocking {
  const words = maze.size > MOST_CELLS ? 0 : (maze.size + 31) >> 5;
  const blocks = new Int32Array(maze.size * words), blockedBy = new Int32Array(maze.size * words);
  const loneBox = new LoneBox(maze, budget);
  const distances = new Uint16Array(maze.size);
  for (let blocker = 1; blocker < maze.size && words > 0; blocker++) {
    if (nearest[blocker] === UNREACHABLE || nearest[blocker] === 0) continue;
    loneBox.among([blocker]).distances(reverse, targets, distances);
    for (let cell = 1; cell < maze.size; cell++) {
      if (cell === blocker || distances[cell] !== UNREACHABLE) continue;
      blocks[blocker * words + (cell >> 5)] |= 1 << cell;
      blockedBy[cell * words + (blocker >> 5)] |= 1 << blocker;
    }
  }
  return { blocks, blockedBy, words };
}

/** Counts the boxes that block another, for each place that one lifted box could be put. */
export class Hotspots {
  readonly #others: Int32Array;
  /** The other boxes that block nothing so far. */
  readonly #harmless: Int32Array;
  #blockers = 0;
  readonly #blocking: Blocking;

  constructor(blocking: Blocking = NO_BLOCKING) {
    this.#blocking = blocking;
    this.#others = new Int32Array(blocking.words);
    this.#harmless = new Int32Array(blocking.words);
  }

  lift({ bits, boxes, count }: Layout, box: number): void {
    const others = this.#others, harmless = this.#harmless;
    if (others.length === 0) return;
    for (let i = 0; i < others.length; i++) others[i] = bits[i];
    others[box >> 5] ^= 1 << box;
    for (let i = 0; i < others.length; i++) harmless[i] = others[i];
    this.#blockers = 0;
    for (let i = 0; i < count; i++) {
      if (boxes[i] === box || !this.#blocksAny(boxes[i])) continue;
      harmless[boxes[i] >> 5] ^= 1 << boxes[i];
      this.#blockers++;
    }
  }

  countWith(cell: number): number {
    const harmless = this.#harmless, { blockedBy, words } = this.#blocking;
    let count = this.#blockers + Number(this.#blocksAny(cell));
    for (let i = 0; i < words; i++) {
      for (let rest = blockedBy[cell * words + i] & harmless[i]; rest !== 0; rest &= rest - 1) {
        count++;
      }
    }
    return count;
  }

  #blocksAny(cell: number): boolean {
    const others = this.#others, { blocks, words } = this.#blocking;
    for (let i = 0; i < words; i++) if (blocks[cell * words + i] & others[i]) return true;
    return false;
  }
}
