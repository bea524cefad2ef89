import { type Mark, type Message, message, type Remark } from "../../../core/api/mod.ts";
import type { Pieces } from "../piece_sets.ts";
import { beadCell } from "../view.ts";
import type { Refutation } from "./refute.ts";
import type { Pocket, TrialBoard } from "./trial_board.ts";

/** Puts what goes wrong on a board into clauses and marks, for hints and post-mortems alike. */
export class Narrator {
  readonly #board: TrialBoard;
  readonly #pieces: Pieces;

  constructor(board: TrialBoard, pieces: Pieces) {
    this.#board = board;
    this.#pieces = pieces;
  }

  /** A message that is worded for a cell or for a piece, as the item is. */
  about(item: number, key: string, params?: Message["params"]): Message {
    const board = this.#board;
    return board.isCell(item)
      ? message(`qpuzzler.${key}.cell`, { cell: board.options.cells[item].name, ...params })
      : message(`qpuzzler.${key}.piece`, { piece: board.letterOf(item), ...params });
  }

  marks(cells: readonly number[], kind: Mark["kind"]): Mark[] {
    return cells.map((cell) => ({ ...this.#board.options.cells[cell].at, kind }));
  }

  ghost(placement: number): Mark[] {
    const { cells, letter } = this.#board.options.placements[placement];
    const cell = beadCell(letter, this.#pieces);
    return this.marks(cells, "ghost").map((mark) => ({ ...mark, cell }));
  }

  /** A noun phrase. */
  pocket({ cells, fault }: Pocket): Required<Remark> {
    const params = { size: cells.length, cell: this.#board.options.cells[cells[0]].name };
    return {
      message: message(`qpuzzler.pocket.${fault}`, params),
      marks: this.marks(cells, "danger"),
    };
  }

  /** A clause: the placements that are forced, and the dead end that they lead to. */
  failure({ item, tries }: Refutation): Required<Remark> {
    const board = this.#board;
    if (tries.length === 1) {
      const [{ placement, because }] = tries;
      const rest = board.trying(placement, () => this.failure(because));
      const { move } = board.options.placements[placement];
      return {
        message: message("qpuzzler.failure.forced", { move, then: rest.message }),
        marks: [...this.ghost(placement), ...rest.marks],
      };
    }
    const marks = this.marks(board.isCell(item) ? [item] : [], "danger");
    if (tries.length > 1) return { message: this.about(item, "failure.allFail"), marks };
    const kind = board.fitting(item).length === 0 ? "noFit" : "allPockets";
    return { message: this.about(item, `failure.${kind}`), marks };
  }
}
