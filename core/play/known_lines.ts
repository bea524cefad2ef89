import type { Game } from "../game.ts";
import { message } from "../messages.ts";
import type { Mark } from "../scene.ts";
import type { Hint } from "../search.ts";
import { formatMoves, playMoves } from "./moves.ts";

const LINES_KEPT = 8;

/** Moves in a row, each with the position before it. */
export type Line = readonly { readonly before: unknown; readonly move: string }[];

/** The next step towards a win, and all the moves to the win. */
export interface Guidance {
  readonly hint: Hint;
  readonly moves: readonly string[];
  /** The game has taken the detours out of these moves. */
  readonly isStreamlined: boolean;
}

/** The solutions found so far for one level, so that following one costs no new search. */
export class KnownLines {
  readonly #game: Game;
  readonly #lines: { line: Line; isStreamlined: boolean }[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  add(state: unknown, moves: readonly string[], isStreamlined = false): void {
    this.#lines.unshift({ line: lineOf(this.#game, state, moves), isStreamlined });
    // The oldest stays: it may be the level's own solution, which no search would find again.
    if (this.#lines.length > LINES_KEPT) this.#lines.splice(-2, 1);
  }

  /** Joins the newest line that can be joined, as near to its end as can be done. */
  guide(state: unknown): Guidance | undefined {
    const game = this.#game;
    for (const { line, isStreamlined } of this.#lines) {
      for (const { hint, moves } of waysAlong(game, line, state)) {
        if (game.isWon(playMoves(game, state, moves).state)) return { hint, moves, isStreamlined };
      }
    }
  }
}

export function lineOf(game: Game, state: unknown, moves: readonly string[]): Line {
  return moves.map((move) => {
    const before = state;
    state = playMoves(game, before, [move]).state;
    return { before, move };
  });
}

/** The ways from a position to the end of a line, the one that joins it latest first. */
export function* waysAlong(
  game: Game,
  line: Line,
  state: unknown,
): Generator<Omit<Guidance, "isStreamlined">> {
  for (let index = line.length - 1; index >= 0; index--) {
    const { before, move } = line[index];
    const hint = game.hint
      ? game.hint(state, before, move)
      : defaultHint(game, state, before, move);
    if (!hint) continue;
    yield { hint, moves: [...hint.moves, ...line.slice(index + 1).map((step) => step.move)] };
  }
}

/** The characters of a position's board, by which two positions are told to be alike. */
export function glyphsOf(game: Game, state: unknown): string[][] {
  return game.view(state, { line: "" }).board.map((row) => row.map(({ glyph }) => glyph));
}

/** Names the move, and marks the cells that it would change. */
function defaultHint(game: Game, state: unknown, before: unknown, move: string): Hint | undefined {
  const now = glyphsOf(game, state);
  if (String(now) !== String(glyphsOf(game, before))) return undefined;
  const marks = glyphsOf(game, playMoves(game, state, [move]).state).flatMap((row, y) =>
    row.flatMap((glyph, x): Mark[] => glyph === now[y]?.[x] ? [] : [{ x, y, kind: "hint" }])
  );
  return {
    moves: [move],
    marks,
    message: message("hint.move", { move: formatMoves(game, [move]) }),
  };
}
