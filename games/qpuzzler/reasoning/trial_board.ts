import type { Point } from "../../../core/api/mod.ts";
import type { Board, Placement } from "../board.ts";
import { cellName, neighboursOf } from "../geometry.ts";
import { formatPlacement } from "../notation.ts";
import { beadsOf, type Pieces } from "../pieces.ts";
import { coverOf } from "../solver/search.ts";

/** The options of a position are told the same way on a board of any geometry. */
interface Options {
  /** Everything else names a cell by its index in this list. */
  readonly cells: readonly EmptyCell[];
  readonly letters: readonly string[];
  readonly placements: readonly OpenPlacement[];
}

interface EmptyCell {
  readonly at: Point;
  readonly name: string;
  /** A piece could join the cell to these empty ones. */
  readonly neighbours: readonly number[];
}

export interface OpenPlacement {
  readonly letter: string;
  readonly cells: readonly number[];
  readonly move: string;

  readonly placement: Placement;
}

/** A pocket is cut off from the other empty cells, and the pieces left cannot fill it. */
export interface Pocket {
  readonly cells: readonly number[];
  /** Either no pieces add up to its size, or it takes one piece and none has its shape. */
  readonly fault: "size" | "shape";
}

/** `isSum` flags the numbers of cells that some of the pieces can fill. */
interface Sizes {
  readonly isSum: Uint8Array;
  /** Fewer cells than this have no room for two pieces. */
  readonly smallestPair: number;
}

export function optionsOf(board: Board, pieces: Pieces): Options {
  const { cells, letters, placements, items, starts } = coverOf(board, pieces);
  const key = ({ x, y }: Point): number => y * board[0].length + x;
  const numbers = new Map(cells.map((cell, number) => [key(cell), number]));
  return {
    cells: cells.map((at) => ({
      at,
      name: cellName(board, at),
      neighbours: neighboursOf(board, at).flatMap((cell) => numbers.get(key(cell)) ?? [])
        .sort((a, b) => a - b),
    })),
    letters,
    placements: placements.map((placement, p) => ({
      letter: placement.letter,
      cells: [...items.subarray(starts[p], starts[p + 1] - 1)],
      move: formatPlacement(placement),
      placement,
    })),
  };
}

/**
 * Placements are tried and taken back on this board, which tells what a player sees at a glance. An
 * *item* is something to be used once: the empty cells come first, and then the pieces. A placement
 * is known by its index in `options.placements`.
 */
export class TrialBoard {
  readonly options: Options;
  /** Reasoning on a large board asks this between items, and what it gives after a stop is void. */
  readonly shouldStop: () => boolean;
  readonly #itemsOf: readonly (readonly number[])[];
  readonly #placementsOf: number[][];
  readonly #pieceSizes: number[];
  readonly #isUsed: Uint8Array;
  readonly #sizes = new Map<number, Sizes>();
  /** A bit is set for each piece that is down. */
  #usedPieces = 0;
  readonly #visited: Uint32Array;
  readonly #region: Int32Array;
  #visit = 0;

  constructor(board: Board, pieces: Pieces, shouldStop: () => boolean = () => false) {
    this.shouldStop = shouldStop;
    const { cells, letters, placements } = this.options = optionsOf(board, pieces);
    this.#isUsed = new Uint8Array(cells.length + letters.length);
    this.#visited = new Uint32Array(cells.length);
    this.#region = new Int32Array(cells.length);
    this.#placementsOf = Array.from(this.#isUsed, () => []);
    this.#pieceSizes = letters.map((letter) => beadsOf(pieces[letter]).length);
    this.#itemsOf = placements.map((placement, number) => {
      const piece = letters.indexOf(placement.letter);
      const items = [...placement.cells, cells.length + piece];
      for (const item of items) this.#placementsOf[item].push(number);
      return items;
    });
  }

  isCell(item: number): boolean {
    return item < this.options.cells.length;
  }

  letterOf(item: number): string {
    return this.options.letters[item - this.options.cells.length];
  }

  openItems(): number[] {
    const items: number[] = [];
    for (let item = 0; item < this.#isUsed.length; item++) {
      if (!this.#isUsed[item]) items.push(item);
    }
    return items;
  }

  /** Puts a placement down, or takes it back if it is down. */
  toggle(placement: number): void {
    const items = this.#itemsOf[placement];
    for (const item of items) this.#isUsed[item] ^= 1;
    this.#usedPieces ^= 1 << items[items.length - 1] - this.options.cells.length;
  }

  /** Looks at the board with one more placement on it. */
  trying<T>(placement: number, look: () => T): T {
    this.toggle(placement);
    const seen = look();
    this.toggle(placement);
    return seen;
  }

  fitting(item: number): number[] {
    return this.#placementsOf[item].filter((placement) => this.#fits(placement));
  }

  /** Lists the fitting placements that leave no impossible pocket, up to `enough` of them. */
  sensible(item: number, enough = Infinity): number[] {
    const found: number[] = [];
    for (const placement of this.#placementsOf[item]) {
      if (!this.#fits(placement) || this.pocketLeftBy(placement)) continue;
      if (found.push(placement) >= enough) break;
    }
    return found;
  }

  pocketLeftBy(placement: number): Pocket | undefined {
    return this.trying(placement, () => this.pocket());
  }

  pocket(): Pocket | undefined {
    const { isSum, smallestPair } = this.#sizesLeft();
    let smallest: Pocket | undefined;
    this.#visit++;
    for (let cell = 0; cell < this.#visited.length; cell++) {
      if (this.#isUsed[cell] || this.#visited[cell] === this.#visit) continue;
      const size = this.#flood(cell);
      if (smallest && smallest.cells.length <= size) continue;
      if (isSum[size] && (size >= smallestPair || this.#hasPieceFor(cell, size))) continue;
      smallest = { cells: this.#flooded(size), fault: isSum[size] ? "shape" : "size" };
    }
    return smallest;
  }

  regionOf(cell: number): number[] {
    this.#visit++;
    return this.#flooded(this.#flood(cell));
  }

  #fits(placement: number): boolean {
    const items = this.#itemsOf[placement];
    for (let i = items.length - 1; i >= 0; i--) if (this.#isUsed[items[i]]) return false;
    return true;
  }

  #hasPieceFor(cell: number, size: number): boolean {
    return this.#placementsOf[cell].some((placement) =>
      this.#itemsOf[placement].length === size + 1 && this.#fits(placement)
    );
  }

  #flood(start: number): number {
    const { cells } = this.options;
    const region = this.#region, visited = this.#visited, visit = this.#visit;
    let size = 0;
    visited[region[size++] = start] = visit;
    for (let i = 0; i < size; i++) {
      for (const next of cells[region[i]].neighbours) {
        if (!this.#isUsed[next] && visited[next] !== visit) visited[region[size++] = next] = visit;
      }
    }
    return size;
  }

  #flooded(size: number): number[] {
    const cells: number[] = [];
    for (let i = 0; i < size; i++) cells.push(this.#region[i]);
    return cells;
  }

  #sizesLeft(): Sizes {
    let known = this.#sizes.get(this.#usedPieces);
    if (known) return known;
    const sizes = this.#pieceSizes.filter((_, piece) => !(this.#usedPieces >> piece & 1));
    const isSum = new Uint8Array(this.#visited.length + 1);
    isSum[0] = 1;
    for (const size of sizes) {
      for (let sum = isSum.length - 1; sum >= size; sum--) isSum[sum] |= isSum[sum - size];
    }
    const [first = Infinity, second = Infinity] = sizes.sort((a, b) => a - b);
    this.#sizes.set(this.#usedPieces, known = { isSum, smallestPair: first + second });
    return known;
  }
}
