import type { Game } from "../game.ts";
import type { Level } from "../level.ts";
import type { Change, Journal, SavedGame } from "../storage/journal.ts";
import { History } from "./history.ts";
import { playMoves, type Run, type Scores, scoresOf } from "./moves.ts";
import { Stopwatch } from "./stopwatch.ts";

/** One level being played: its history and its clock, saved at every change. */
export class Match {
  readonly game: Game;
  readonly level: Level;
  readonly history: History;
  readonly stopwatch: Stopwatch;
  readonly #journal?: Journal;

  /** Takes up where the journal left off. Without one it starts afresh and saves nothing. */
  constructor(game: Game, level: Level, now: () => number, journal?: Journal) {
    this.game = game;
    this.level = level;
    this.#journal = journal;
    const start = game.start(level.puzzle);
    const saved = journal?.read(({ changes, ms }) => ({
      history: History.restore(game, start, changes),
      ms,
    }));
    this.history = saved?.history ?? new History(game, start);
    this.stopwatch = new Stopwatch(now, saved?.ms ?? 0);
    this.reopen();
  }

  get state(): unknown {
    return this.history.state;
  }

  get isWon(): boolean {
    return this.game.isWon(this.state);
  }

  get scores(): Scores {
    return scoresOf(this.game, this.state, this.history.moveCount);
  }

  /** Plays as many of the moves as the rules allow, as one step of history. */
  play(moves: readonly string[]): Run {
    const run = playMoves(this.game, this.state, moves, { stopAtWin: true });
    if (run.assisted) this.markHelped();
    if (run.moves.length > 0) {
      this.history.push(run);
      this.#record({ play: run.moves });
    }
    return run;
  }

  seek(index: number): boolean {
    if (!this.history.seek(index)) return false;
    this.#record({ seek: index });
    return true;
  }

  /** False if the level is at its start already. */
  restart(): boolean {
    if (this.history.index === this.history.attempt) return false;
    this.history.restart();
    this.#record({ restart: true });
    return true;
  }

  markHelped(): void {
    if (this.history.helped) return;
    this.history.markHelped();
    this.#record({ help: true });
  }

  /** Takes the saved game over, also after `close`. */
  reopen(): void {
    this.#journal?.rewrite(this.#summary());
  }

  /** Saves the time spent thinking since the last move, and lets go of the file. */
  close(): void {
    if (this.stopwatch.isRunning) this.#record({ seek: this.history.index });
    this.stopwatch.pause();
    this.#journal?.close();
  }

  #record(change: Change): void {
    this.stopwatch.touch();
    this.#journal?.append(change, this.stopwatch.ms, () => this.#summary());
  }

  #summary(): SavedGame {
    return {
      title: this.level.title ?? "",
      ms: this.stopwatch.ms,
      changes: this.history.changes(),
    };
  }
}
