import type { Point } from "../../../core/api/mod.ts";
import { type Board, EMPTY, type Lying, unplacedLetters, waysToLie } from "../board.ts";
import { geometryOf } from "../geometry.ts";
import type { Pieces } from "../pieces.ts";

/**
 * A cover is a position as an exact cover problem. The items to cover are the empty cells, in the
 * geometry's order, and then the unplaced pieces. Each placement covers its cells and its piece.
 */
export interface Cover {
  readonly cells: readonly Point[];
  readonly letters: readonly string[];
  readonly cellCount: number;
  readonly pieceCount: number;
  readonly placements: readonly Lying[];
  /** Placement `p` covers `items[starts[p]]` up to `items[starts[p + 1]]`, with its piece last. */
  readonly items: Int32Array;
  readonly starts: Int32Array;
}

/** It is asked every few milliseconds, with the work and the placements tried since it was last asked. */
export type ShouldStop = (work: number, tried: number) => boolean;

interface SearchOptions {
  /** The search ends when it has found this many solutions. */
  readonly enough: number;
  readonly shouldStop?: ShouldStop;
  /** Only the placements with these numbers are tried, in this order. By default all are. */
  readonly order?: readonly number[];
  /** A solution counts as many times as the product of its placements' weights. */
  readonly weights?: readonly number[];
  /** The list is reused from one solution to the next. */
  onSolution?(placements: Int32Array): void;
  /** Each piece names an equal one to be used first, or -1, so that a swap is no new solution. */
  readonly twins?: readonly number[];
}

interface Findings {
  readonly solutions: number;
  /** The placements of the first solution are listed most constrained first. */
  readonly first?: readonly number[];
  readonly tried: number;
  /** It was told to stop, so there may be more solutions. */
  readonly stopped: boolean;
}

/** Work is counted in placements looked at, which follows time on boards of any size. */
const WORK_BETWEEN_POLLS = 200_000;

export function coverOf(board: Board, pieces: Pieces): Cover {
  const width = board[0].length;
  const isEmpty = ({ x, y }: Point): boolean => board[y][x] === EMPTY;
  const cells = geometryOf(board).cells.filter(isEmpty);
  const numbers = new Int32Array(width * board.length);
  cells.forEach(({ x, y }, number) => numbers[y * width + x] = number);

  const letters = unplacedLetters(board, pieces);
  const placements: Lying[] = [];
  const items: number[] = [];
  const starts = [0];
  letters.forEach((letter, piece) => {
    for (const way of waysToLie(board, letter, pieces[letter], isEmpty)) {
      for (const { x, y } of way.cells) items.push(numbers[y * width + x]);
      starts.push(items.push(cells.length + piece));
      placements.push(way);
    }
  });
  return {
    cells,
    letters,
    cellCount: cells.length,
    pieceCount: letters.length,
    placements,
    items: new Int32Array(items),
    starts: new Int32Array(starts),
  };
}

/** Stops at the same point on every machine. Searches that share it share the allowance. */
export function workBound(allowance: number): ShouldStop {
  return (work) => (allowance -= work) < 0;
}

/** Backtracks, always branching on the cell or piece that has the fewest placements left. */
export function backtrack(cover: Cover, options: SearchOptions): Findings {
  return new Backtracker(cover, options).run();
}

class Backtracker {
  readonly #cover: Cover;
  readonly #options: SearchOptions;
  /** A bitboard has a bit for each item, in so many words. They are read three at a time. */
  readonly #words: number;
  /** Each placement has a bitboard here. */
  readonly #masks: Int32Array;
  /** This bitboard holds the items that are not yet covered. */
  readonly #open: Int32Array;
  /** Each depth stacks a list here of the placements that still fit. */
  readonly #fitting: Int32Array;
  readonly #tally: Int32Array;
  readonly #chosen: Int32Array;
  #solutions = 0;
  #first?: number[];
  #tried = 0;
  #triedAtPoll = 0;
  #work = 0;
  #stopped = false;

  constructor(cover: Cover, options: SearchOptions) {
    const { cellCount, pieceCount, placements: { length }, items, starts } = cover;
    const itemCount = cellCount + pieceCount;
    const words = this.#words = 3 * Math.ceil(itemCount / 96);
    this.#cover = cover;
    this.#options = options;
    this.#masks = new Int32Array(length * words);
    this.#open = new Int32Array(words);
    this.#fitting = new Int32Array(length * (pieceCount + 1));
    this.#tally = new Int32Array(itemCount);
    this.#chosen = new Int32Array(pieceCount);
    for (let item = 0; item < itemCount; item++) this.#open[item >> 5] |= 1 << item;
    for (let p = 0; p < length; p++) {
      this.#fitting[p] = options.order?.[p] ?? p;
      for (let i = starts[p]; i < starts[p + 1]; i++) {
        this.#masks[p * words + (items[i] >> 5)] |= 1 << items[i];
      }
    }
  }

  run(): Findings {
    if (this.#cover.pieceCount > 0) {
      this.#branch(0, 0, (this.#options.order ?? this.#cover.placements).length);
    } else if (this.#cover.cellCount === 0) this.#record();
    const stopped = this.#stopped;
    return { solutions: this.#solutions, first: this.#first, tried: this.#tried, stopped };
  }

  /** Returns true when the whole search is over. */
  #branch(depth: number, from: number, to: number): boolean {
    const item = this.#scarcestItem(from, to);
    const isLast = depth + 1 === this.#cover.pieceCount;
    for (let i = from; i < to; i++) {
      const placement = this.#fitting[i];
      if ((this.#masks[placement * this.#words + (item >> 5)] & (1 << item)) === 0) continue;
      if (item < this.#cover.cellCount && this.#hasOpenTwin(placement)) continue;
      this.#tried++;
      if ((this.#work += to - from) > WORK_BETWEEN_POLLS && this.#poll()) return true;
      this.#chosen[depth] = placement;
      this.#toggle(placement);
      const end = this.#keepFitting(placement, from, to);
      if (end >= 0) {
        if (isLast ? this.#record() : this.#branch(depth + 1, to, end)) return true;
      }
      this.#toggle(placement);
    }
    return false;
  }

  #hasOpenTwin(placement: number): boolean {
    const { twins } = this.#options, { items, starts, cellCount } = this.#cover;
    const twin = twins ? twins[items[starts[placement + 1] - 1] - cellCount] : -1;
    return twin >= 0 && (this.#open[cellCount + twin >> 5] & 1 << cellCount + twin) !== 0;
  }

  #scarcestItem(from: number, to: number): number {
    const { items, starts } = this.#cover;
    const tally = this.#tally;
    for (let i = from; i < to; i++) {
      const placement = this.#fitting[i];
      for (let j = starts[placement]; j < starts[placement + 1]; j++) tally[items[j]]++;
    }
    let scarcest = 0;
    let fewest = to - from + 1;
    for (let word = 0; word < this.#words; word++) {
      for (let bits = this.#open[word]; bits !== 0; bits &= bits - 1) {
        const item = word * 32 + 31 - Math.clz32(bits & -bits);
        if (tally[item] < fewest) {
          fewest = tally[item];
          scarcest = item;
        }
        tally[item] = 0;
      }
    }
    return scarcest;
  }

  /**
   * Pushes the list of placements that share no item with this one, and returns its end. Most
   * positions die here, before the dearer tally: it returns -1 if an open item has no placement left.
   */
  #keepFitting(placement: number, from: number, to: number): number {
    const masks = this.#masks, fitting = this.#fitting, words = this.#words, open = this.#open;
    let end = to;
    for (let word = 0; word < words; word += 3) {
      const own = placement * words + word, a = masks[own], b = masks[own + 1], c = masks[own + 2];
      let kept = to;
      for (let i = from, last = end; i < last; i++) {
        // Writing first and counting after spares a branch that no processor can predict.
        const other = (fitting[kept] = fitting[i]) * words + word;
        kept += +((masks[other] & a | masks[other + 1] & b | masks[other + 2] & c) === 0);
      }
      from = to;
      end = kept;
    }
    for (let word = 0; word < words; word += 3) {
      let a = 0, b = 0, c = 0;
      for (let i = to; i < end; i++) {
        const other = fitting[i] * words + word;
        a |= masks[other];
        b |= masks[other + 1];
        c |= masks[other + 2];
      }
      if (a !== open[word] || b !== open[word + 1] || c !== open[word + 2]) return -1;
    }
    return end;
  }

  #toggle(placement: number): void {
    const words = this.#words;
    for (let word = 0; word < words; word++) {
      this.#open[word] ^= this.#masks[placement * words + word];
    }
  }

  #record(): boolean {
    this.#first ??= [...this.#chosen];
    const { weights, enough, onSolution } = this.#options;
    onSolution?.(this.#chosen);
    this.#solutions += weights
      ? this.#chosen.reduce((product, placement) => product * weights[placement], 1)
      : 1;
    return this.#solutions >= enough;
  }

  #poll(): boolean {
    this.#stopped = this.#options.shouldStop?.(this.#work, this.#tried - this.#triedAtPoll) ??
      false;
    this.#triedAtPoll = this.#tried;
    this.#work = 0;
    return this.#stopped;
  }
}
