import type { Game } from "../../game.ts";

/** However far the way, it is over within a third of a second. */
const MOST_FRAMES = 12;
const FRAME_MS = 25;

/** Shows the positions on the way, after a click has made many moves at once. */
export class Travel {
  #states: unknown[] = [];

  /** The position to show in place of the real one, while there is one. */
  get state(): unknown {
    return this.#states[0];
  }

  get nextTick(): number | undefined {
    return this.#states.length > 0 ? FRAME_MS : undefined;
  }

  begin(game: Game, state: unknown, moves: readonly string[]): void {
    const stride = Math.ceil(moves.length / MOST_FRAMES);
    this.#states = [];
    for (const [index, move] of moves.slice(0, -1).entries()) {
      const outcome = game.apply(state, move);
      if ("refusal" in outcome) return this.end();
      state = outcome.state;
      if (index % stride === 0) this.#states.push(state);
    }
  }

  tick(): void {
    this.#states.shift();
  }

  end(): void {
    this.#states = [];
  }
}
