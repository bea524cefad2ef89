import { message, type Reason, type Remark } from "../../../core/api/mod.ts";
import type { Choice } from "./deduce.ts";
import type { Narrator } from "./narrator.ts";
import type { TrialBoard } from "./trial_board.ts";

const CANDIDATES_OFFERED = 3;

/** The first two rungs for one choice, whose `right` placement is known. */
export class Lesson {
  readonly #board: TrialBoard;
  readonly #narrator: Narrator;
  readonly #choice: Choice;
  readonly #right: number;
  /** The cell that the sentences speak of: the choice's own, or the piece's most tucked away. */
  readonly #cell: number;

  constructor(board: TrialBoard, narrator: Narrator, choice: Choice, right: number) {
    this.#board = board;
    this.#narrator = narrator;
    this.#choice = choice;
    this.#right = right;
    const { cells, placements } = board.options;
    this.#cell = board.isCell(choice.item) ? choice.item : placements[right].cells
      .toSorted((a, b) => cells[a].neighbours.length - cells[b].neighbours.length)[0];
  }

  where(): Remark {
    const board = this.#board;
    const { item } = this.#choice;
    if (!board.isCell(item)) {
      return {
        message: this.#narrator.about(item, "where"),
        marks: this.#narrator.marks(board.regionOf(this.#cell), "option"),
      };
    }
    return {
      message: message(`qpuzzler.where.${this.#kindOfCell()}`, { cell: this.#names().cell }),
      marks: this.#narrator.marks([item], "hint"),
    };
  }

  why(): Reason {
    const board = this.#board;
    const { item, left, failed, fitting } = this.#choice;
    if (left.length > 1) return this.#guess();
    if (failed.length > 0) return this.#whatIf();
    const region = board.regionOf(this.#cell);
    if (region.length === board.options.placements[this.#right].cells.length) {
      const id = board.options.letters.length === 1 ? "lastPiece" : "exactFit";
      return this.#direct(id, region);
    }
    if (fitting > 1) return this.#pocket();
    return this.#direct(board.isCell(item) ? "forcedCell" : "forcedPiece", [this.#cell]);
  }

  #names(): { cell: string; piece: string } {
    const { cells, placements } = this.#board.options;
    return { cell: cells[this.#cell].name, piece: placements[this.#right].letter };
  }

  #kindOfCell(): "deadEnd" | "corner" | "cell" {
    const { cells } = this.#board.options;
    const [first, second, third] = cells[this.#cell].neighbours.map((next) => cells[next].at);
    if (!second) return "deadEnd";
    const isBend = Math.abs(first.x - second.x) === 1 && Math.abs(first.y - second.y) === 1;
    return isBend && !third ? "corner" : "cell";
  }

  #direct(id: string, cells: readonly number[]): Reason {
    return {
      id,
      message: message(`qpuzzler.why.${id}`, this.#names()),
      marks: this.#narrator.marks(cells, "hint"),
    };
  }

  /** Shows the wrong way whose pocket is the smallest, and so the easiest to see. */
  #pocket(): Reason {
    const board = this.#board;
    const { item } = this.#choice;
    const [wrong] = board.fitting(item).filter((way) => way !== this.#right)
      .map((way) => ({ way, pocket: board.pocketLeftBy(way)! }))
      .sort((a, b) => a.pocket.cells.length - b.pocket.cells.length);
    const pocket = this.#narrator.pocket(wrong.pocket);
    const { move } = board.options.placements[wrong.way];
    return {
      id: "pocket",
      message: this.#narrator.about(item, "why.pocket", {
        ...this.#names(),
        move,
        pocket: pocket.message,
        others: this.#choice.fitting - 2,
      }),
      marks: [...this.#narrator.ghost(wrong.way), ...pocket.marks],
    };
  }

  /** Shows the wrong way that fails soonest. */
  #whatIf(): Reason {
    const board = this.#board;
    const { item, failed, fitting } = this.#choice;
    const [{ placement, because }] = failed.toSorted((a, b) => a.because.size - b.because.size);
    const failure = board.trying(placement, () => this.#narrator.failure(because));
    return {
      id: "whatIf",
      message: this.#narrator.about(item, "why.whatIf", {
        ...this.#names(),
        move: board.options.placements[placement].move,
        then: failure.message,
        others: fitting - 2,
      }),
      marks: [...this.#narrator.ghost(placement), ...failure.marks],
    };
  }

  #guess(): Reason {
    const { placements } = this.#board.options;
    const { item, left } = this.#choice;
    // They stay in their own order, so that the right one is not always the first.
    const others = left.filter((way) => way !== this.#right).slice(0, CANDIDATES_OFFERED - 1);
    const offered = left.filter((way) => way === this.#right || others.includes(way))
      .map((way) => placements[way]);
    const moves = offered.map(({ move }) => move);
    const key = offered.length < left.length ? "why.wideGuess" : "why.guess";
    return {
      id: "guess",
      message: this.#narrator.about(item, key, {
        moves: moves.slice(0, -1).join(", "),
        last: moves.at(-1)!,
      }),
      marks: [
        ...this.#narrator.marks([...new Set(offered.flatMap(({ cells }) => cells))], "option"),
        ...this.#narrator.marks(this.#board.isCell(item) ? [item] : [], "hint"),
      ],
    };
  }
}
