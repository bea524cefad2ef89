import { type Mark, type Message, message, type Remark, type Text } from "../../../core/api/mod.ts";
import type { State } from "../board.ts";
import { isPyramid, pilePlaceOf } from "../geometry.ts";
import { pieceName, pieceNames } from "../toy/colors.ts";
import { beadCell } from "../view.ts";
import type { FailedTry, Refutation } from "./deduce.ts";
import type { Pocket, TrialBoard } from "./trial_board.ts";

/** A narrator puts what goes wrong into clauses and marks, for hints and post-mortems alike. */
export class Narrator {
  readonly isPile: boolean;
  readonly #board: TrialBoard;
  readonly #state: State;

  constructor(board: TrialBoard, state: State) {
    this.isPile = isPyramid(state.board);
    this.#board = board;
    this.#state = state;
  }

  /** A cell of a pile is named with its layer. */
  cell(cell: number): Text {
    const { name } = this.#board.options.cells[cell];
    if (!this.isPile) return name;
    return message("qpuzzler.cellInLayer", { cell: name, layer: this.#layerOf(cell) });
  }

  /** The owner of a toy has never typed a move, and hears of a piece's colour and holes instead. */
  placement(placement: number): { piece: Text; move: string } {
    const { cells, placements } = this.#board.options, way = placements[placement];
    const holes = way.cells.map((cell) => cells[cell].name).sort().join(" ");
    return { piece: this.#piece(way.letter), move: this.#state.puzzle.isOnToy ? holes : way.move };
  }

  /** Names a placement in a sentence that has not named its piece. */
  candidate(placement: number): Message {
    const { piece, move } = this.placement(placement);
    return this.#state.puzzle.isOnToy
      ? message("qpuzzler.toy.placement", { piece, cells: move })
      : message("qpuzzler.quotedMove", { move });
  }

  /** Tells the player to make a placement and, in a pile, which layers it takes. */
  advice(placement: number): Message {
    const { isOnToy, pieces } = this.#state.puzzle, { move } = this.placement(placement);
    const { letter, cells } = this.#board.options.placements[placement];
    const said = isOnToy
      ? message("qpuzzler.toy.hint", { piece: pieceNames([letter], pieces), cells: move })
      : message("qpuzzler.hint", { move });
    if (!this.isPile) return said;
    const layers = cells.map((cell) => this.#layerOf(cell));
    const low = Math.min(...layers), high = Math.max(...layers);
    return joined(
      said,
      low === high
        ? message("qpuzzler.liesIn", { layer: low })
        : message("qpuzzler.standsIn", { low, high }),
    );
  }

  /** Words a message for a cell or for a piece, as the item is. */
  about(item: number, key: string, params?: Message["params"]): Message {
    const board = this.#board;
    return board.isCell(item)
      ? message(`qpuzzler.${key}.cell`, { cell: this.cell(item), ...params })
      : message(`qpuzzler.${key}.piece`, { piece: this.#piece(board.letterOf(item)), ...params });
  }

  marks(cells: readonly number[], kind: Mark["kind"]): Mark[] {
    return cells.map((cell) => ({ ...this.#board.options.cells[cell].at, kind }));
  }

  ghost(placement: number): Mark[] {
    const { cells, letter } = this.#board.options.placements[placement];
    const cell = beadCell(letter, this.#state.puzzle.pieces);
    return this.marks(cells, "ghost").map((mark) => ({ ...mark, cell }));
  }

  /** The message is a noun phrase. */
  pocket({ cells, fault }: Pocket): Required<Remark> {
    const params = { size: cells.length, cell: this.cell(cells[0]) };
    return {
      message: message(`qpuzzler.pocket.${fault}`, params),
      marks: this.marks(cells, "danger"),
    };
  }

  /** The message is a clause that tells the forced placements and the dead end they lead to. */
  failure({ item, tries }: Refutation): Required<Remark> {
    const board = this.#board;
    if (tries.length === 1) {
      const [{ placement, because }] = tries;
      const rest = board.trying(placement, () => this.failure(because));
      return {
        message: message("qpuzzler.failure.forced", {
          ...this.placement(placement),
          then: rest.message,
        }),
        marks: [...this.ghost(placement), ...rest.marks],
      };
    }
    const marks = this.marks(board.isCell(item) ? [item] : [], "danger");
    if (tries.length > 1) return { message: this.about(item, "failure.allFail"), marks };
    const kind = board.fitting(item).length === 0 ? "noFit" : "allPockets";
    return { message: this.about(item, `failure.${kind}`), marks };
  }

  /**
   * Follows a try to its dead ends. Each slide adds one ghost to those `before` it, and `lead` says
   * why the first is put down.
   */
  slides({ placement, because }: FailedTry, lead: Message, before: readonly Mark[] = []): Remark[] {
    const marks = [...before, ...this.ghost(placement)], { item, tries } = because;
    return this.#board.trying(placement, () => {
      if (tries.length === 0) {
        const end = this.failure(because);
        const stuck = message("qpuzzler.whatIf.stuck", { failure: end.message });
        return [{ message: joined(lead, stuck), marks: [...marks, ...end.marks] }];
      }
      const rest = tries.flatMap((next, at) => {
        const params = { ...this.placement(next.placement), number: at + 1, count: tries.length };
        const key = tries.length === 1 ? "whatIf.forced" : "whatIf.either";
        return this.slides(next, this.about(item, key, params), marks);
      });
      return [{ message: lead, marks }, ...rest];
    });
  }

  #piece(letter: string): Text {
    return pieceName(letter, this.#state.puzzle);
  }

  #layerOf(cell: number): number {
    return pilePlaceOf(this.#board.options.cells[cell].at).z + 1;
  }
}

export function joined(first: Message, second: Message): Message {
  return message("text.sentences", { first, second });
}
