import type { Game } from "../game.ts";
import type { Message } from "../messages.ts";
import { glyphsOf, type Guidance, KnownLines } from "../play/known_lines.ts";
import { playMoves, winningRun } from "../play/moves.ts";
import type { Reason, Search, Step, Verdict } from "../search.ts";
import type { JobMaker, SearchLimits } from "../solving/job.ts";
import blameJob from "../solving/jobs/blame.ts";
import solveJob from "../solving/jobs/solve.ts";
import streamlineJob from "../solving/jobs/streamline.ts";
import teachJob from "../solving/jobs/teach.ts";

/** Of the solutions that a level comes with, only the shortest few are worth keeping at hand. */
const SOLUTIONS_KEPT = 3;

/** Gets a job done, on this thread or in a worker. */
export type Runner = <Input, Result>(
  maker: JobMaker<Input, Result>,
  input: Input & SearchLimits,
) => Promise<Result>;

/** Does every job on this thread, all within one search. */
export function runningOn(game: Game, search: Search): Runner {
  return async ({ kind }, input) => await kind.perform(game, input, { ...search, offer() {} });
}

/** A position that no solution was found for. */
export type Failure = Exclude<Verdict, { status: "solved" }>;

/** All that is known about winning one level. It has no screen, and does not care where jobs run. */
export class Adviser {
  readonly game: Game;
  /** Whether the level came with a solution, or the player has one. */
  readonly hasSolution: boolean;
  readonly #lines: KnownLines;
  /** The steps that the game has given, by the board that they start from. */
  readonly #steps = new Map<string, Step>();

  /** `solutions` are texts that may or may not win from `start`. */
  constructor(game: Game, start: unknown, solutions: readonly string[]) {
    this.game = game;
    this.#lines = new KnownLines(game);
    const winning = solutions.flatMap((text) => winningRun(game, start, text) ?? [])
      .map(({ moves }) => moves).sort((a, b) => a.length - b.length).slice(0, SOLUTIONS_KEPT);
    for (const moves of winning.reverse()) this.#lines.add(start, moves);
    this.hasSolution = winning.length > 0;
  }

  /** A way to win that takes no search. */
  known(state: unknown): Guidance | undefined {
    return this.#lines.guide(state);
  }

  /** A way to win, by search if none is known. */
  async solve(run: Runner, state: unknown, timeLimit?: number): Promise<Guidance | Failure> {
    const { game } = this, known = this.known(state);
    if (known) return known;
    if (game.teach && game.warning?.(state)) return { status: "unsolvable" };
    const verdict = await run(solveJob, { state, timeLimit, explain: true });
    if (verdict.status !== "solved") return verdict;
    this.#lines.add(state, verdict.moves);
    this.#keep(state, verdict.plan ?? []);
    return this.known(state) ?? { status: "timeout" };
  }

  /** A short way to win. */
  async guide(run: Runner, state: unknown, timeLimit?: number): Promise<Guidance | Failure> {
    const found = await this.solve(run, state, timeLimit);
    if ("status" in found || found.isStreamlined || !this.game.streamline) return found;
    const moves = await run(streamlineJob, { state, solution: found.moves, timeLimit });
    if (moves) this.#lines.add(state, moves, true);
    return this.known(state) ?? found;
  }

  /** The next step, with whatever reason the game has for it. */
  async step(run: Runner, state: unknown, timeLimit?: number): Promise<Step | Failure> {
    const found = await this.guide(run, state, timeLimit);
    if ("status" in found) return found;
    if (this.game.teach) {
      // A step that was kept for this board may belong to a solution that has since been left.
      this.#steps.clear();
      const steps = await run(teachJob, { state, solution: found.moves, timeLimit });
      if (!steps) return { status: "timeout" };
      this.#keep(state, steps.slice(0, 1));
    }
    return this.#steps.get(String(glyphsOf(this.game, state))) ?? found.hint;
  }

  /** Why a lost position is lost: the game's own reason, or else what its solver said. */
  async blame(
    run: Runner,
    state: unknown,
    { reasons = [], advice }: { reasons?: readonly Reason[]; advice?: Message },
    timeLimit?: number,
  ): Promise<Reason | undefined> {
    const own = this.game.blame ? await run(blameJob, { state, timeLimit }) : null;
    return own?.[0] ?? reasons[0] ?? (advice && { id: "advice", message: advice });
  }

  #keep(state: unknown, steps: readonly Step[]): void {
    for (const step of steps) {
      const run = playMoves(this.game, state, step.moves);
      if (run.refusal || run.moves.length === 0) {
        throw new Error(`${this.game.id} gave a step that cannot be played`);
      }
      this.#steps.set(String(glyphsOf(this.game, state)), step);
      state = run.state;
    }
  }
}
