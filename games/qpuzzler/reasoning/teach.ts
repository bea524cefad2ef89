import {
  message,
  type Reason,
  type Remark,
  type Search,
  type Step,
  type Text,
} from "../../../core/api/mod.ts";
import { coveredBy, glyphAt, type State } from "../board.ts";
import { formatPlacement, parseMove } from "../notation.ts";
import { apply } from "../rules.ts";
import { adviceFor, complete, solve } from "../solver/mod.ts";
import { hint } from "../view.ts";
import { type Choice, plainestChoice, refute } from "./deduce.ts";
import { joined, Narrator } from "./narrator.ts";
import { TrialBoard } from "./trial_board.ts";

const CANDIDATES_OFFERED = 3;

/** A longer proof would not fit in a sentence. */
const MOST_TRIES = 2;

/** Turns the plainest deduction into the rungs of a hint, or else offers an honest guess. */
export function teach(state: State, search: Search): Step[] | undefined {
  const board = new TrialBoard(state.board, state.puzzle.pieces, () => search.shouldStop());
  if (board.openItems().length === 0) return [];
  const choice = plainestChoice(board);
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

  const narrator = new Narrator(board, state), lesson = new Lesson(board, narrator, choice, right);
  return [{
    ...hint(state, state, placements[right].move)!,
    message: narrator.advice(right),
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
      if (board.options.letters.length > 1) return this.#direct("exactFit", region);
      return { ...this.#direct("lastPiece", region), isFree: true };
    }
    if (fitting > 1) return this.#pocket();
    return this.#direct(board.isCell(item) ? "forcedCell" : "forcedPiece", [this.#cell]);
  }

  #names(): { cell: Text; piece: Text } {
    const { piece } = this.#narrator.placement(this.#right);
    return { cell: this.#narrator.cell(this.#cell), piece };
  }

  #kindOfCell(): "deadEnd" | "corner" | "cell" {
    const { cells } = this.#board.options;
    const [first, second, third] = cells[this.#cell].neighbours.map((next) => cells[next].at);
    if (!second) return "deadEnd";
    if (this.#narrator.isPile) return "cell";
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
    const { piece, move } = this.#narrator.placement(wrong.way);
    return {
      id: "pocket",
      message: this.#narrator.about(item, "why.pocket", {
        ...this.#names(),
        wrong: piece,
        move,
        pocket: pocket.message,
        others: this.#choice.fitting - 2,
      }),
      marks: [...this.#narrator.ghost(wrong.way), ...pocket.marks],
    };
  }

  /** Counts the ways, and then follows each wrong one to its dead end, the shortest first. */
  #whatIf(): Reason {
    const narrator = this.#narrator, { item, failed, fitting } = this.#choice;
    const more = failed.toSorted((a, b) => a.because.size - b.because.size).flatMap((tried, at) =>
      narrator.slides(
        tried,
        message("qpuzzler.whatIf.try", {
          ...narrator.placement(tried.placement),
          number: at + 1,
        }),
      )
    );
    const last = more.pop()!, conclusion = narrator.about(item, "whatIf.so", this.#names());
    const left = failed.length + 1;
    return {
      id: "whatIf",
      message: narrator.about(item, "why.whatIf", {
        fitting,
        pockets: message("qpuzzler.whatIf.pockets", { pockets: fitting - left, left }),
      }),
      marks: narrator.marks(this.#board.isCell(item) ? [item] : [], "hint"),
      more: [...more, { ...last, message: joined(last.message, conclusion) }],
    };
  }

  #guess(): Reason {
    const { placements } = this.#board.options;
    const { item, left } = this.#choice;
    // They stay in their own order, so that the right one is not always the first.
    const others = left.filter((way) => way !== this.#right).slice(0, CANDIDATES_OFFERED - 1);
    const offered = left.filter((way) => way === this.#right || others.includes(way));
    const moves = offered.map((way) => this.#narrator.candidate(way));
    const key = offered.length < left.length ? "why.wideGuess" : "why.guess";
    return {
      id: "guess",
      message: this.#narrator.about(item, key, {
        moves: moves.slice(0, -1).reduce((first, second) =>
          message("text.list", { first, second })
        ),
        last: moves.at(-1)!,
      }),
      marks: [
        ...this.#narrator.marks(
          [...new Set(offered.flatMap((way) => placements[way].cells))],
          "option",
        ),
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
  const narrator = new Narrator(board, state);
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
    message: message("qpuzzler.lost.move", {
      piece: placement.letter,
      move: formatPlacement(placement),
    }),
    marks: coveredBy(placement, puzzle.pieces).map((at) => ({ ...at, kind: "selected" })),
  };
}
