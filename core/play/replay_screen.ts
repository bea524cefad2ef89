import { type Game, message, type Remark, type Text } from "../api/mod.ts";
import { type Action, bind, LIST, PLAY, REPLAY } from "../keys/actions.ts";
import type { Input, Screen, View } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { History } from "./history.ts";
import { formatMoves, playMoves } from "./moves.ts";

/** The speeds are in moves a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 256, 1024];
const FASTEST_FRAME_MS = 30;
const JUMPS: Readonly<Record<string, number>> = {
  pageUp: -10,
  pageDown: 10,
  first: -Infinity,
  last: Infinity,
};

/** The first speed is the slowest that gets through in about this time, up to a watchable limit. */
const COMFORTABLE_SECONDS = 8;
const WATCHABLE = 32;

export interface Replay {
  readonly title: readonly Text[];
  readonly game: Game;
  readonly start: unknown;
  readonly moves: readonly string[];
  /** The replay pauses at each of these, which are keyed by the number of moves before them. */
  readonly notes?: ReadonlyMap<number, readonly Remark[]>;
  /** Line mode calls this in place of the screen. By default it says the moves. */
  readonly print?: () => void;
  /** With this the player can play on. It is given the moves that were watched. */
  readonly takeOver?: (moves: readonly string[]) => void;
  /** With this the replay closes at its end, and a key skips to there. */
  readonly onEnd?: () => void;
}

/** Plays moves back, with pause, step and speed. */
export class ReplayScreen implements Screen {
  readonly #session: Session;
  readonly #replay: Replay;
  /** The moves are played into it as they are reached, so that a long replay opens at once. */
  readonly #history: History;
  #length: number;
  #speed: number;
  #isPaused = false;
  /** Of the notes before the next move, this one is shown. */
  #slide = 0;

  constructor(session: Session, replay: Replay) {
    this.#session = session;
    this.#replay = replay;
    this.#history = new History(replay.game, replay.start);
    this.#length = replay.moves.length;
    this.#isPaused = replay.notes !== undefined;
    this.#speed = SPEEDS.findIndex((speed) =>
      speed >= Math.min(WATCHABLE, replay.moves.length / COMFORTABLE_SECONDS) && speed > 1
    );
  }

  view(): View {
    const { title, game } = this.#replay, note = this.#slides.at(this.#slide);
    const scene = game.view(this.#history.state, { line: "" });
    const at = { move: this.made, count: this.#length, speed: SPEEDS[this.#speed] };
    return {
      screen: "replay",
      title,
      description: message(this.#isPaused ? "replay.paused" : "replay.playing", at),
      scene: note ? { ...scene, marks: note.marks, note: note.message } : scene,
    };
  }

  actions(): Action[] {
    const leave = (): void => this.#session.remove(this);
    const skip = bind(PLAY.solve, () => this.#finish(), { label: "key.skip", confirm: undefined });
    const speedUp = (step: number): void => {
      this.#speed = Math.max(0, Math.min(SPEEDS.length - 1, this.#speed + step));
    };
    return [
      bind(REPLAY.pause, () => this.#togglePause(), this.#isPaused ? { label: "key.resume" } : {}),
      bind(REPLAY.stepBack, () => this.#turnPage(-1)),
      bind(REPLAY.step, () => this.#turnPage(1)),
      bind(REPLAY.jump, (way) => this.#step(JUMPS[way])),
      ...this.#replay.onEnd ? [skip] : [],
      ...this.#replay.takeOver ? [bind(REPLAY.takeOver, () => this.#takeOver())] : [],
      bind(REPLAY.faster, () => speedUp(1)),
      bind(REPLAY.slower, () => speedUp(-1)),
      bind(LIST.back, leave),
      bind(PLAY.quit, leave, { label: undefined }),
    ];
  }

  handle(input: Input): void {
    if (input.type !== "mouse" || input.action === "move") return;
    if (input.action === "click") this.#togglePause();
    else if (input.action === "wheelDown") this.#step(1);
    else if (input.action === "wheelUp") this.#step(-1);
  }

  print(): void {
    const { game, moves, onEnd, print = onEnd } = this.#replay;
    if (print) print();
    else this.#session.say(formatMoves(game, moves));
  }

  nextTick(): number | undefined {
    return this.#isPaused ? undefined : this.#frameMs();
  }

  tick(): void {
    const moves = Math.round(SPEEDS[this.#speed] * this.#frameMs() / 1000);
    this.#goTo(this.made + Math.min(moves, this.#toNote(1) ?? moves));
    this.#isPaused = this.#replay.notes?.has(this.made) ?? false;
    if (this.made === this.#length) this.#isPaused = true;
  }

  protected get made(): number {
    return this.#history.here.length;
  }

  get #slides(): readonly Remark[] {
    return this.#replay.notes?.get(this.made) ?? [];
  }

  /** Goes to the next or the previous note or, in a replay without notes, move. */
  #turnPage(way: 1 | -1): void {
    if (this.#slides[this.#slide + way]) this.#slide += way;
    else this.#step(this.#toNote(way) ?? way);
  }

  /** This gives nothing for a replay without notes. */
  #toNote(way: 1 | -1): number | undefined {
    const { notes } = this.#replay;
    let at = this.made + way;
    while (notes && at > 0 && at < this.#length && !notes.has(at)) at += way;
    return notes && at - this.made;
  }

  #takeOver(): void {
    this.#session.remove(this);
    this.#replay.takeOver!(this.#history.moves());
  }

  #frameMs(): number {
    return Math.max(FASTEST_FRAME_MS, 1000 / SPEEDS[this.#speed]);
  }

  #togglePause(): void {
    if (this.#slides[this.#slide + 1]) return this.#turnPage(1);
    if (this.made === this.#length) this.#goTo(0);
    this.#isPaused = !this.#isPaused;
  }

  #step(moves: number): void {
    this.#isPaused = true;
    this.#goTo(this.made + moves);
  }

  #goTo(wanted: number): void {
    const history = this.#history;
    const index = Math.max(0, Math.min(this.#length, wanted));
    if (index === this.#length && this.#replay.onEnd) return this.#finish();
    this.#slide = 0;
    history.go(history.tree.afterMoves(index));
    while (this.made < index) {
      const run = playMoves(this.#replay.game, history.state, [this.#replay.moves[this.made]]);
      if (run.refusal) {
        this.#length = this.made;
        const illegal = { move: this.made + 1, cause: run.refusal };
        return this.#session.say(message("replay.illegal", illegal), "bad");
      }
      history.push(run);
    }
  }

  #finish(): void {
    this.#session.remove(this);
    this.#replay.onEnd?.();
  }
}
