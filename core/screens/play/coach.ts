import type { Warning } from "../../game.ts";
import { type Message, message } from "../../messages.ts";
import { type Guidance, KnownLines } from "../../play/known_lines.ts";
import type { Match } from "../../play/match.ts";
import type { Mark } from "../../scene.ts";
import type { Hint, Verdict } from "../../search.ts";
import type { Session } from "../../session/session.ts";
import type { Task } from "../../session/task.ts";
import countJob from "../../solving/jobs/count.ts";
import solveJob from "../../solving/jobs/solve.ts";
import type { LevelPlay } from "./level_play.ts";

/** The time for each earlier position, when looking for one that can still be won. */
const PROBE_MS = 1500;
const COUNT_MS = 30_000;

/** Hints, warnings and the count of ways left, for one match. */
export class Coach {
  readonly #session: Session;
  readonly #play: Pick<LevelPlay, "play" | "seek" | "demonstrate">;
  readonly #match: Match;
  readonly #lines: KnownLines;
  /** Shown, and played if asked for again. */
  #hint?: Hint;
  /** The step of history that was offered as a way out of a lost position. */
  #retreat?: number;
  #warning?: Warning;
  #stopCounting?: () => void;
  #ways?: Message;

  constructor(session: Session, play: LevelPlay) {
    const { match } = play;
    this.#session = session;
    this.#play = play;
    this.#match = match;
    this.#lines = new KnownLines(match.game);
  }

  /** Whether a hint or an offer to go back is waiting for an answer. */
  get isAdvising(): boolean {
    return this.#hint !== undefined || this.#retreat !== undefined;
  }

  dismiss(): void {
    this.#hint = this.#retreat = undefined;
  }

  marks(): Mark[] {
    const dangers = this.#warning?.cells.map((cell): Mark => ({ ...cell, kind: "danger" }));
    return [...dangers ?? [], ...this.#hint?.marks ?? []];
  }

  status(): Message[] {
    return this.#ways ? [this.#ways] : [];
  }

  /** To be called whenever the position or a setting has changed. */
  reassess(): void {
    const session = this.#session;
    const { game, state, isWon } = this.#match;
    const { warnings, count } = session.runtime.settings.current;
    const wasLost = this.#warning !== undefined;
    this.#hint = this.#retreat = this.#ways = undefined;
    this.#warning = warnings && !isWon ? game.warning?.(state) : undefined;
    if (this.#warning && !wasLost) session.say(this.#warning.message, "bad");
    this.close();
    if (count && game.count && !isWon) this.#countWays();
  }

  hint(): void {
    if (this.#hint) return this.#play.play(this.#hint.moves);
    this.#whenGuided(({ hint }) => {
      this.#hint = hint;
      this.#session.say(message("hint.shown", { hint: hint.message }));
    });
  }

  solve(): void {
    this.#whenGuided(({ moves }) => this.#play.demonstrate(moves));
  }

  close(): void {
    this.#stopCounting?.();
    this.#stopCounting = undefined;
  }

  #whenGuided(use: (guidance: Guidance) => void): void {
    const session = this.#session;
    if (this.#retreat !== undefined) {
      return this.#play.seek(this.#retreat, message("hint.wentBack"));
    }
    const useKnown = (): boolean => {
      const guidance = this.#lines.guide(this.#match.state);
      if (!guidance) return false;
      this.#match.markHelped();
      use(guidance);
      return true;
    };
    if (useKnown()) return;
    session.start(async (task) => {
      const verdict = await this.#search(task, this.#match.state, session.mode.searchMs);
      if (!verdict || useKnown()) return;
      if (verdict.status === "unsolvable") return this.#offerRetreat(task, verdict.advice);
      session.say(message(verdict.status === "memory" ? "hint.memory" : "hint.timeout"), "bad");
    });
  }

  async #search(task: Task, state: unknown, timeLimit: number): Promise<Verdict | undefined> {
    const verdict = await task.run(this.#match.game, solveJob({ state, timeLimit }));
    if (verdict?.status === "solved") this.#lines.add(state, verdict.moves);
    return verdict;
  }

  /** Halves its way through history to the latest position that a solution is known for. */
  async #offerRetreat(task: Task, advice: Message | undefined): Promise<void> {
    const session = this.#session;
    const { history } = this.#match;
    let good = history.attempt - 1, lost = history.index;
    while (lost - good > 1) {
      const middle = Math.ceil((good + lost) / 2);
      const state = history.stateAt(middle);
      if (!this.#lines.guide(state) && !await this.#search(task, state, PROBE_MS)) return;
      if (this.#lines.guide(state)) good = middle;
      else lost = middle;
    }
    if (history.index === history.attempt) return session.say(message("hint.hopeless"), "bad");
    this.#match.markHelped();
    this.#retreat = Math.max(good, history.attempt);
    session.say(advice ?? message("hint.lost"), "bad");
    session.say(
      good < history.attempt
        ? message("hint.offerStart")
        : message("hint.offerBack", { steps: history.index - good }),
    );
  }

  #countWays(): void {
    const session = this.#session;
    const { game, state } = this.#match;
    const job = countJob({ state, timeLimit: COUNT_MS });
    const show = (count: number | undefined): void => {
      this.#ways = count === undefined
        ? message("count.unknown")
        : message("count.ways", { count });
    };
    show(undefined);
    // Watching the count fall tells good moves from bad ones.
    this.#match.markHelped();
    this.#stopCounting = session.startInBackground(async (task) => {
      const count = await task.run(game, job);
      if (count !== undefined) show(count);
    });
  }
}
