import type { SearchSpace } from "../../model/search_space.ts";
import type { MacroMoves } from "./macro_moves.ts";

const MOST_NOMINATED = 4;

/** What a position weighs more if it offers only known stops, and if only known moves. */
const OLD_STOPS = 5, OLD_MOVES = 16;

/** Moves are known by a hash of this many bits. A clash only makes one seem older than it is. */
const HASH_BITS = 17;

/**
 * Looks for moves that no position in the same cell of the feature space has offered. Where nothing
 * improves, that follows the moves which make others possible, and not every order of idle ones.
 */
export class Explorer {
  /** What the position that was last looked at should weigh more, for offering nothing new. */
  staleness = 0;
  /** For each cell of the feature space, flags the stops that were offered. */
  readonly #stops: Uint8Array[] = [];
  readonly #moves: Uint8Array;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    this.#moves = space.budget.allocate(Uint8Array, 1 << HASH_BITS);
  }

  /** Each box's best move to a new stop, best first. */
  nominate({ count, boxes, stops, scores }: MacroMoves, cell: number): number[] {
    const { maze, budget } = this.#space, knownMoves = this.#moves, novel: number[] = [];
    const knownStops = this.#stops[cell] ??= budget.allocate(Uint8Array, maze.size * 4);
    const scope = Math.imul(cell + 1, 0x9e3779b1);
    let areAllKnown = 1;
    for (let move = 0; move < count; move++) {
      const stop = stops[move], last = novel.length - 1;
      const hash = (scope ^ Math.imul(stop << 12 ^ boxes[move], 0x85ebca6b)) >>> (32 - HASH_BITS);
      areAllKnown &= knownMoves[hash];
      knownMoves[hash] = 1;
      if (knownStops[stop]) continue;
      knownStops[stop] = 1;
      if (last < 0 || boxes[novel[last]] !== boxes[move]) novel.push(move);
      else if (scores[move] < scores[novel[last]]) novel[last] = move;
    }
    this.staleness = novel.length > 0 ? 0 : areAllKnown ? OLD_MOVES : OLD_STOPS;
    return novel.sort((a, b) => scores[a] - scores[b]).slice(0, MOST_NOMINATED);
  }
}
