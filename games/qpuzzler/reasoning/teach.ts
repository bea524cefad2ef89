import {
  type Mark,
  type Message,
  message,
  type Reason,
  type Remark,
  type Search,
  type Step,
} from "../../../core/api/mod.ts";
import { coveredBy, glyphAt, type State } from "../board.ts";
import { formatPlacement, parseMove } from "../notation.ts";
import type { Pieces } from "../pieces.ts";
import { apply } from "../rules.ts";
import { adviceFor, complete, solve } from "../solver/mod.ts";
import { beadCell, hint } from "../view.ts";
import { type Choice, easiestChoice, type Refutation, refute } from "./deduce.ts";
import { type Pocket, TrialBoard } from "./trial_board.ts";

const CANDIDATES_OFFERED = 3;

/** A longer proof would not fit in a sentence. */
const MOST_TRIES = 2;

/** Turns the easiest deduction into the rungs of a hint, or else offers an honest guess. */
export function teach(state: State, search: Search): Step[] | undefined {
  const board = new TrialBoard(state.board, state.puzzle.pieces, () => search.shouldStop());
  if (board.openItems().length === 0) return [];
  const choice = easiestChoice(board);
  if (!choice) return undefined;
  // A deduction holds for every solution, but there has to be one, and a guess has to meet it.
  const verdict = solve(state, search);
  if (verdict.status !== "solved") return verdict.status === "unsolvable" ? [] : undefined;
  const full = verdict.moves.reduce((now, move) => {
    const outcome = apply(now, move);
    return "state" in outcome ? outcome.state : now;
  }, state).board;
  const { cells, placements } = board.options;
  const right = choice.left.find((way) =>
    placements[way].cells.every((cell) => glyphAt(full, cells[cell].at) === placements[way].letter)
  )!;

  const lesson = new Lesson(board, new Narrator(board, state.puzzle.pieces), choice, right);
  return [{
    ...hint(state, state, placements[right].move)!,
    where: lesson.where(),
    why: lesson.why(),
    depth: choice.left.length === 1 ? choice.depth : undefined,
  }];
}

/** A lesson words the first two rungs for one choice, whose `right` placement is known. */
class Lesson {
  readonly #board: TrialBoard;
  readonly #narrator: Narrator;
  readonly #choice: Choice;
  readonly #right: number;
  /** The sentences speak of this cell: the choice's own, or the piece's most tucked away. */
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

/** Says why a board cannot be filled or, without a short proof, which piece to take back. */
export function blame(state: State, shouldStop: () => boolean): Reason[] | undefined {
  const proofs = shortProofs(state, shouldStop);
  if (proofs?.length !== 0) return proofs;
  const completion = complete(state.board, state.puzzle.pieces, shouldStop);
  if (completion !== "impossible") return completion === "stopped" ? undefined : [];
  const advice = adviceFor(state, shouldStop);
  // That a puzzle never had a solution is no reason, and the coach says it by itself.
  return advice.key === "qpuzzler.advice.hopeless" ? [] : [{ id: "advice", message: advice }];
}

/** Says why a board cannot be filled, if that can be seen within a few placements. */
export function shortProofs(state: State, shouldStop: () => boolean): Reason[] | undefined {
  const board = new TrialBoard(state.board, state.puzzle.pieces, shouldStop);
  const narrator = new Narrator(board, state.puzzle.pieces);
  const found = board.pocket();
  if (found) {
    const { message: pocket, marks } = narrator.pocket(found);
    return [{ id: "pocket", message: message("qpuzzler.lost.pocket", { pocket }), marks }];
  }
  const refutation = refute(board, MOST_TRIES);
  if (board.shouldStop()) return undefined;
  if (!refutation) return [];
  const { message: failure, marks } = narrator.failure(refutation);
  const id = refutation.size > 0
    ? "deadEnd"
    : board.isCell(refutation.item)
    ? "bareCell"
    : "noRoom";
  return [{ id, message: message("qpuzzler.lost.failure", { failure }), marks }];
}

export function nameMove({ puzzle }: State, text: string): Remark | undefined {
  const move = parseMove(text, puzzle);
  if (!("placement" in move)) return undefined;
  const { placement } = move;
  return {
    message: message("qpuzzler.lost.move", { move: formatPlacement(placement) }),
    marks: coveredBy(placement, puzzle.pieces).map((at) => ({ ...at, kind: "selected" })),
  };
}

/** A narrator puts what goes wrong into clauses and marks, for hints and post-mortems alike. */
class Narrator {
  readonly #board: TrialBoard;
  readonly #pieces: Pieces;

  constructor(board: TrialBoard, pieces: Pieces) {
    this.#board = board;
    this.#pieces = pieces;
  }

  /** Words a message for a cell or for a piece, as the item is. */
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

  /** The message is a noun phrase. */
  pocket({ cells, fault }: Pocket): Required<Remark> {
    const params = { size: cells.length, cell: this.#board.options.cells[cells[0]].name };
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
