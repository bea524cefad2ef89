import {
  type Game,
  type Hint,
  type Level,
  type Mark,
  message,
  type Reason,
  type Search,
  type Step,
  type Told,
  type Verdict,
} from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import {
  formatMoves,
  glyphsOf,
  lineOf,
  type PlayedLine,
  playMoves,
  winningRun,
} from "../play/moves.ts";
import { type JobMaker, type SearchLimits, solveJob } from "../search/jobs.ts";
import { blameJob, streamlineJob, teachJob } from "./jobs.ts";

/** Of the solutions that a level comes with, only the shortest few are worth keeping at hand. */
const SOLUTIONS_KEPT = 3;

/** A reason that lies further back than this is worth hearing again. */
const TOLD_KEPT = 12;

/** A runner gets a job done, on this thread or in a worker. */
export type JobRunner = <Input, Result>(
  maker: JobMaker<Input, Result>,
  input: Input & SearchLimits,
) => Promise<Result>;

/** Does every job on this thread, all within one search. */
export function runningOn(game: Game, search: Search): JobRunner {
  return async ({ kind }, input) => await kind.perform(game, input, { ...search, offer() {} });
}

export type Failure = Exclude<Verdict, { status: "solved" }>;

/** An analysis keeps what is known about winning one level. It does not care where its jobs run. */
export class Analysis {
  readonly game: Game;
  readonly hasSolution: boolean;
  readonly #lines: KnownLines;
  #told: readonly Told[] = [];

  /** `solutions` are texts that may or may not win from `start`. */
  constructor(game: Game, start: unknown, solutions: readonly string[]) {
    this.game = game;
    this.#lines = new KnownLines(game);
    const winning = solutions.flatMap((text) => winningRun(game, start, text) ?? [])
      .map(({ moves }) => moves).sort((a, b) => a.length - b.length).slice(0, SOLUTIONS_KEPT);
    for (const moves of winning.reverse()) this.#lines.add(start, moves);
    this.hasSolution = winning.length > 0;
  }

  known(state: unknown): Guidance | undefined {
    return this.#lines.guide(state);
  }

  /** This searches only if no way to win is known. */
  async solve(run: JobRunner, state: unknown, timeLimit?: number): Promise<Guidance | Failure> {
    const { game } = this, known = this.known(state);
    if (known) return known;
    if (game.teach && game.warning?.(state)) return { status: "unsolvable" };
    const verdict = await run(solveJob, { state, timeLimit });
    if (verdict.status !== "solved") return verdict;
    this.#lines.add(state, verdict.moves);

    return this.known(state) ?? { status: "timeout" };
  }

  /** Unlike `solve`, this has the detours taken out. */
  async guide(run: JobRunner, state: unknown, timeLimit?: number): Promise<Guidance | Failure> {
    const found = await this.solve(run, state, timeLimit);
    if ("status" in found || found.isStreamlined || !this.game.streamline) return found;
    const moves = await run(streamlineJob, { state, solution: found.moves, timeLimit });
    if (moves) this.#lines.add(state, moves, true);
    return this.known(state) ?? found;
  }

  /** A game that does not teach gives a step without a reason. */
  async step(run: JobRunner, state: unknown, timeLimit?: number): Promise<Step | Failure> {
    const found = await this.guide(run, state, timeLimit);
    if ("status" in found) return found;
    if (!this.game.teach) return found.hint;
    const steps = await run(teachJob, {
      state,
      solution: found.moves,
      told: this.#told,
      timeLimit,
    });
    if (!steps) return { status: "timeout" };
    const [step = found.hint] = steps, { refusal, moves } = playMoves(this.game, state, step.moves);
    if (refusal || moves.length === 0) {
      throw new Error(`${this.game.id} gave a step that cannot be played`);
    }
    return step;
  }

  /** The player has heard this step's reason, and the game is told so with each later step. */
  noteTold(state: unknown, { why }: Step): void {
    this.#told = [...this.#told, { state, why }].slice(-TOLD_KEPT);
  }

  async blame(run: JobRunner, state: unknown, timeLimit?: number): Promise<Reason | undefined> {
    return this.game.blame && (await run(blameJob, { state, timeLimit }))?.[0];
  }
}

const LINES_KEPT = 8;

export interface Guidance {
  readonly hint: Hint;
  readonly moves: readonly string[];
  /** The game has taken the detours out of these moves. */
  readonly isStreamlined: boolean;
}

/** The solutions found so far are kept, so that following one costs no new search. */
class KnownLines {
  readonly #game: Game;
  readonly #lines: { line: PlayedLine; isStreamlined: boolean }[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  add(state: unknown, moves: readonly string[], isStreamlined = false): void {
    this.#lines.unshift({ line: lineOf(this.#game, state, moves), isStreamlined });
    // The oldest stays: it may be the level's own solution, which no search would find again.
    if (this.#lines.length > LINES_KEPT) this.#lines.splice(-2, 1);
  }

  /** The newest line that can be joined is taken, as near to its end as can be. */
  guide(state: unknown): Guidance | undefined {
    const game = this.#game;
    for (const { line, isStreamlined } of this.#lines) {
      for (const { hint, moves } of waysAlong(game, line, state)) {
        if (game.isWon(playMoves(game, state, moves).state)) return { hint, moves, isStreamlined };
      }
    }
  }
}

/** The way that joins the line latest comes first. */
export function* waysAlong(
  game: Game,
  line: PlayedLine,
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

/** The solutions in the level's file and in the store spare a search. */
export function solutionsFor({ progress }: Runtime, game: Game, level: Level): string[] {
  return [...level.solutions ?? [], ...progress.solutions(game, level)].map(({ moves }) => moves);
}
