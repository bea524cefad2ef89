import { type Mark, type Message, message, type Scene, type Warning } from "../api/mod.ts";
import type { LevelPlay } from "../play/level_play.ts";
import type { Match } from "../play/match.ts";
import { countJob } from "../search/jobs.ts";
import type { Session } from "../session/session.ts";
import type { Hints } from "./hints.ts";

const COUNT_MS = 30_000;

/**
 * The coach warns and counts the ways left in one match. Hints are loaded when they are asked for.
 */
export class Coach {
  readonly #session: Session;
  readonly #play: LevelPlay;
  readonly #match: Match;
  #hints?: Hints;
  #warning?: Warning;
  #stopCounting?: () => void;
  #ways?: Message;

  constructor(session: Session, play: LevelPlay) {
    this.#session = session;
    this.#play = play;
    this.#match = play.match;
  }

  get isAdvising(): boolean {
    return this.#hints?.isAdvising ?? false;
  }

  dismiss(): void {
    this.#hints?.dismiss();
  }

  drawOn(scene: Scene): Scene {
    const advised = this.#hints?.drawOn(scene) ?? scene;
    const dangers = this.#warning?.cells.map((cell): Mark => ({ ...cell, kind: "danger" }));
    return {
      ...advised,
      marks: [...dangers ?? [], ...advised.marks ?? []],
      status: [...scene.status, ...this.#ways ? [this.#ways, message("count.helped")] : []],
    };
  }

  /** The play screen calls this whenever the position or a setting has changed. */
  reassess(): void {
    const session = this.#session;
    const { game, level, history, state, isWon } = this.#match;
    const { warnings, count } = session.runtime.settings.current;
    const wasLost = this.#warning !== undefined;
    this.#ways = undefined;
    this.#hints?.reassess();
    // A game's first look for a loss is slow, and a level that brings a solution starts without one.
    const isSafe = isWon || history.here.length === 0 && level.solutions !== undefined;
    this.#warning = warnings && !isSafe ? game.warning?.(state) : undefined;
    if (this.#warning && !wasLost) {
      session.say(this.#isHopeless() ? message("hint.hopeless") : this.#warning.message, "bad");
    }
    this.close();
    if (count && game.count && !isWon) this.#countWays();
  }

  /** With `toMove`, the hint skips the rungs below the move. */
  async hint(toMove: boolean): Promise<void> {
    await (await this.#loadHints()).hint(toMove);
  }

  async solve(): Promise<void> {
    await (await this.#loadHints()).solve();
  }

  close(): void {
    this.#stopCounting?.();
    this.#stopCounting = undefined;
  }

  async #loadHints(): Promise<Hints> {
    const { Hints } = await import("./hints.ts");
    return this.#hints ??= new Hints(this.#session, this.#play, this.#match);
  }

  /** A warning advises undo, which is no use if the level was lost before the first move. */
  #isHopeless(): boolean {
    const { game, history } = this.#match;
    return this.#hints?.isHopeless || game.warning?.(history.start) !== undefined;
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
