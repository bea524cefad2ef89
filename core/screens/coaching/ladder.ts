import { reasonFor } from "../../coaching/wording.ts";
import type { Game } from "../../game.ts";
import type { Role } from "../../look.ts";
import { type Message, message } from "../../messages.ts";
import { type Line, lineOf, waysAlong } from "../../play/known_lines.ts";
import type { Grid, Mark } from "../../scene.ts";
import type { Remark, Step } from "../../search.ts";

export const WHERE = 1, WHY = 2, WHAT = 3;

const VACANT: readonly Role[] = ["floor", "goal", "slot"];
const PLAYER: readonly Role[] = ["player", "playerOnGoal"];

/** One rung of the hint for one step. It stays up while the player carries the step out. */
export class Ladder {
  readonly state: unknown;
  readonly step: Step;
  readonly rung: number;
  readonly #game: Game;
  readonly #line: Line;
  readonly #board: Grid;

  /** The rung after `climbed`. A game that gives no reasons has no second one. */
  constructor(game: Game, state: unknown, step: Step, climbed: number) {
    this.state = state;
    this.step = step;
    this.rung = climbed === WHERE && !hasWhy(game, step) ? WHAT : climbed + 1;
    this.#game = game;
    this.#line = lineOf(game, state, step.moves);
    this.#board = game.view(state, { line: "" }).board;
  }

  /** The rung's sentence alone. */
  get remark(): Remark {
    const { step, rung } = this;
    if (rung !== WHERE) return rung === WHY ? reasonFor(step) : step;
    const { where } = step;
    return {
      message: where
        ? message("coach.winnable", { where: where.message })
        : message("coach.justWinnable"),
      marks: where?.marks,
    };
  }

  /** The sentence, and what asking again will bring. */
  get said(): Message {
    const first = hasWhy(this.#game, this.step) ? "why" : "move";
    const next = [first, "what", "play"][this.rung - 1];
    return message(`coach.next.${next}`, { text: this.remark.message });
  }

  /** Whether a position is on the way through the step. */
  leadsThrough(state: unknown): boolean {
    return !waysAlong(this.#game, this.#line, state).next().done;
  }

  /** The marks, without those that would hide what has moved or stand for what has gone. */
  marksOn(board: Grid): Mark[] {
    return (this.remark.marks ?? []).filter(({ x, y }) => {
      const then = this.#board[y]?.[x], now = board[y]?.[x];
      if (!then || !now || then.role === now.role) return true;
      return VACANT.includes(now.role) && PLAYER.includes(then.role);
    });
  }
}

function hasWhy(game: Game, step: Step): boolean {
  return Boolean(game.teach || step.why);
}
