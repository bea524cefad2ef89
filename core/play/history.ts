import type { Game } from "../game.ts";
import type { Change } from "../storage/journal.ts";
import { playMoves, type Run } from "./moves.ts";

/** A position is kept once in this many moves; those between are replayed when wanted. */
const CHECKPOINT_MOVES = 128;

/** One step of undo: a gesture, or the start of an attempt. */
interface Entry {
  readonly moves: readonly string[];
  /** The index of the entry that began this attempt. */
  readonly attempt: number;
  /** Moves made in this attempt up to here. */
  readonly length: number;
  /** Those of them that count towards the score. */
  readonly moveCount: number;
  /** The index of the nearest entry, this one or an earlier one, that has a `state`. */
  readonly checkpoint: number;
  readonly state?: unknown;
  /** On the first entry of an attempt: help was taken, which no undo takes back. */
  helped?: boolean;
}

/** Unlimited undo and redo for any game. A restart is a step like any other. */
export class History {
  readonly #game: Game;
  readonly #entries: Entry[] = [];
  #index = -1;
  #state: unknown;

  constructor(game: Game, start: unknown) {
    this.#game = game;
    this.#beginAttempt(start);
  }

  /** Rebuilds a history from `changes()`. Throws if the rules do not allow them. */
  static restore(game: Game, start: unknown, changes: readonly Change[]): History {
    const history = new History(game, start);
    for (const change of changes) {
      if ("help" in change) history.markHelped();
      else if ("restart" in change) history.restart();
      else if ("seek" in change) {
        if (!history.seek(change.seek)) throw new RangeError(`no step ${change.seek}`);
      } else {
        const run = playMoves(game, history.state, change.play);
        if (run.refusal) throw new RangeError(run.refusal.key);
        history.push(run);
      }
    }
    return history;
  }

  get state(): unknown {
    return this.#state;
  }

  /** How many steps can be undone. */
  get index(): number {
    return this.#index;
  }

  /** The index at which the present attempt began. */
  get attempt(): number {
    return this.#entries[this.#index].attempt;
  }

  get moveCount(): number {
    return this.#entries[this.#index].moveCount;
  }

  get helped(): boolean {
    return this.#entries[this.attempt].helped ?? false;
  }

  /** The moves from the start to the present position. */
  moves(): string[] {
    return this.#movesBetween(this.attempt, this.#index);
  }

  /** Records moves played from the present position, and forgets what could have been redone. */
  push(
    { moves, state, counted = moves.length }: Partial<Run> & Pick<Run, "moves" | "state">,
  ): void {
    const last = this.#entries[this.#index];
    const entry = {
      moves,
      attempt: last.attempt,
      moveCount: last.moveCount + counted,
      length: last.length + moves.length,
    };
    const due = entry.length - this.#entries[last.checkpoint].length >= CHECKPOINT_MOVES;
    const kept = due ? { checkpoint: this.#index + 1, state } : { checkpoint: last.checkpoint };
    this.#add({ ...entry, ...kept }, state);
  }

  restart(): void {
    this.#beginAttempt(this.stateAt(0));
  }

  markHelped(): void {
    this.#entries[this.attempt].helped = true;
  }

  /** Undoes or redoes up to an index. False if there is no such step. */
  seek(index: number): boolean {
    if (index < 0 || index >= this.#entries.length) return false;
    this.#state = this.stateAt(index);
    this.#index = index;
    return true;
  }

  stateAt(index: number): unknown {
    const { checkpoint } = this.#entries[index];
    const moves = this.#movesBetween(checkpoint, index);
    return playMoves(this.#game, this.#entries[checkpoint].state, moves).state;
  }

  /** The shortest list of changes that leads to this history. */
  changes(): Change[] {
    const changes: Change[] = [];
    this.#entries.forEach(({ moves, attempt, helped }, index) => {
      if (index > 0) changes.push(attempt === index ? { restart: true } : { play: [...moves] });
      if (helped) changes.push({ help: true });
    });
    if (this.#index < this.#entries.length - 1) changes.push({ seek: this.#index });
    return changes;
  }

  #beginAttempt(state: unknown): void {
    const index = this.#index + 1;
    this.#add(
      { moves: [], attempt: index, length: 0, moveCount: 0, checkpoint: index, state },
      state,
    );
  }

  #add(entry: Entry, state: unknown): void {
    this.#entries.length = ++this.#index;
    this.#entries.push(entry);
    this.#state = state;
  }

  #movesBetween(from: number, to: number): string[] {
    return this.#entries.slice(from + 1, to + 1).flatMap(({ moves }) => moves);
  }
}
