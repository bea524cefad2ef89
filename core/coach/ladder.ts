import {
  type Game,
  type Grid,
  type Mark,
  type Message,
  message,
  type Remark,
  type Role,
  type Step,
} from "../api/mod.ts";
import { lineOf, type PlayedLine } from "../play/moves.ts";
import { waysAlong } from "./analysis.ts";
import { reasonFor } from "./walkthrough.ts";

/** The rungs come in this order. Above the last, the step is played. */
const KINDS = ["verdict", "where", "why", "more", "move"] as const;

export interface Rung extends Remark {
  readonly kind: typeof KINDS[number];
  /** Hearing it marks the attempt as helped. */
  readonly isHelp: boolean;
}

/**
 * A step that has neither a reason nor an aim has no rung for them. A gentle ladder says that the
 * level can be won a rung before it says where to look.
 */
function rungsOf(step: Step, isGentle: boolean): Rung[] {
  const { where, why, aim, marks } = step;
  const winnable = where
    ? message("coach.winnable", { where: where.message })
    : message("coach.justWinnable");
  const reasons = why || aim ? [reasonFor(step), ...why?.more ?? []] : [];
  return [
    ...isGentle
      ? [{ kind: "verdict", message: message("coach.canBeFinished"), isHelp: false } as const]
      : [],
    {
      kind: "where",
      message: isGentle && where?.message || winnable,
      marks: where?.marks,
      isHelp: false,
    },
    ...reasons.map(({ message, marks }, at): Rung => (
      { kind: at === 0 ? "why" : "more", message, marks, isHelp: !why?.isFree }
    )),
    { kind: "move", message: step.message, marks, isHelp: true },
  ];
}

const VACANT: readonly Role[] = ["floor", "goal", "slot"];
const PLAYER: readonly Role[] = ["player", "playerOnGoal"];

/** A ladder holds the hints for one step, and stays up while the player carries that step out. */
export class Ladder {
  readonly state: unknown;
  readonly step: Step;
  readonly #game: Game;
  readonly #rungs: readonly Rung[];
  readonly #line: PlayedLine;
  readonly #board: Grid;
  #height: number;

  /** It starts at the lowest rung or, for a player who has heard `heard`, at the next kind. */
  constructor(game: Game, state: unknown, step: Step, heard?: Rung, isGentle = false) {
    this.state = state;
    this.step = step;
    this.#game = game;
    this.#rungs = rungsOf(step, isGentle);
    this.#line = lineOf(game, state, step.moves);
    this.#board = game.view(state, { line: "" }).board;
    const passed = heard ? KINDS.indexOf(heard.kind) : -1;
    this.#height = this.#rungs.findIndex(({ kind }) =>
      kind === "move" || KINDS.indexOf(kind) > passed
    );
  }

  get rung(): Rung {
    return this.#rungs[this.#height];
  }

  climb(): void {
    this.#height++;
  }

  skipToMove(): void {
    this.#height = this.#rungs.length - 1;
  }

  /** This says what asking again will bring, and warns before the first rung that is help. */
  said(wasHelped: boolean): Message {
    const next = this.#rungs.at(this.#height + 1);
    return message(next?.isHelp && !wasHelped ? "coach.nextIsHelp" : "coach.next", {
      text: this.rung.message,
      next: message(`coach.next.${next?.kind ?? "play"}`),
    });
  }

  leadsThrough(state: unknown): boolean {
    return !waysAlong(this.#game, this.#line, state).next().done;
  }

  /** A mark is left out if it would hide what has moved, or stand for what has gone. */
  marksOn(board: Grid): Mark[] {
    return (this.rung.marks ?? []).filter(({ x, y }) => {
      const then = this.#board[y]?.[x], now = board[y]?.[x];
      if (!then || !now || then.role === now.role) return true;
      return VACANT.includes(now.role) && PLAYER.includes(then.role);
    });
  }
}
