import type { Game } from "../game.ts";
import type { Level } from "../level.ts";
import type { Change, Journal, SavedGame } from "../storage/journal.ts";
import { History } from "./history.ts";
import type { Attempt, TreeNode } from "./move_tree.ts";
import { playMoves, type Run, type Scores, scoresOf } from "./moves.ts";
import { Stopwatch } from "./stopwatch.ts";
import { helpChange } from "./tree_changes.ts";

/** One level being played: its history and its clock, saved at every change. */
export class Match {
  readonly game: Game;
  readonly level: Level;
  readonly history: History;
  readonly stopwatch: Stopwatch;
  readonly #journal?: Journal;
  #isClosed = false;
  #hasMoved = false;

  /** Takes up where the journal left off. Without one it starts afresh and saves nothing. */
  constructor(game: Game, level: Level, now: () => number, journal?: Journal) {
    this.game = game;
    this.level = level;
    this.#journal = journal;
    const start = game.start(level.puzzle);
    const saved = journal?.open(level.title ?? "", ({ changes, ms }) => ({
      history: History.restore(game, start, changes),
      ms,
    }));
    this.history = saved?.history ?? new History(game, start);
    this.stopwatch = new Stopwatch(now, saved?.ms ?? 0);
  }

  get state(): unknown {
    return this.history.state;
  }

  get isWon(): boolean {
    return this.game.isWon(this.state);
  }

  /** The time spent on the present attempt. */
  get attemptMs(): number {
    return Math.max(0, this.stopwatch.ms - this.history.here.attempt.ms);
  }

  get scores(): Scores {
    return scoresOf(this.game, this.state, this.history.moveCount);
  }

  /** Plays as many of the moves as the rules allow, as one step of history. */
  play(moves: readonly string[]): Run {
    return this.commit(playMoves(this.game, this.state, moves, { stopAtWin: true }));
  }

  /** Takes what was played from the present position elsewhere, such as in a worker. */
  commit(run: Run): Run {
    if (run.assisted) this.markHelped();
    if (run.moves.length > 0) {
      this.history.push(run);
      this.#record({ play: run.moves });
    }
    return run;
  }

  go(node: TreeNode): void {
    this.history.go(node);
    this.#record({ go: node.id });
  }

  mark(name: string): void {
    this.history.tree.marks.set(name, this.history.here);
    this.#record({ mark: name });
  }

  /** False if the level is at its start already. */
  restart(): boolean {
    if (this.history.here.length === 0) return false;
    // A level that was left won is restarted on opening, which is no move of the player's.
    const isOpening = this.isWon && !this.#hasMoved, { ms } = this.stopwatch;
    this.history.restart(ms);
    if (!isOpening) this.#record({ restart: true, ms });
    return true;
  }

  markHelped(help: NonNullable<Attempt["help"]> = "hinted"): void {
    const { attempt } = this.history.here;
    if (attempt.help === help || attempt.help === "shown") return;
    attempt.help = help;
    this.stopwatch.touch();
    this.#note(helpChange(help));
  }

  /** Goes on saving after `close`. */
  reopen(): void {
    this.#isClosed = false;
  }

  /** Saves the time spent thinking since the last move, and lets go of the file. */
  close(): void {
    if (this.stopwatch.isRunning) this.#note({ go: this.history.here.id });
    this.stopwatch.pause();
    this.#journal?.close();
    this.#isClosed = true;
  }

  #record(change: Change): void {
    this.#hasMoved = true;
    this.stopwatch.touch();
    if (!this.#isClosed) this.#journal?.append(change, this.stopwatch.ms, () => this.#whole());
  }

  #note(change: Change): void {
    if (!this.#isClosed) this.#journal?.note(change, this.stopwatch.ms, () => this.#whole());
  }

  #whole(): SavedGame {
    return {
      title: this.level.title ?? "",
      ms: this.stopwatch.ms,
      changes: this.history.changes(),
    };
  }
}
