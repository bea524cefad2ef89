import type { Message } from "./messages.ts";
import type { Mark } from "./scene.ts";

/** The limits of one search. It runs in a worker, which stops only if it asks `shouldStop`. */
export interface Search {
  /** True once time is up or the player has cancelled. Ask at least every 20 ms; it is cheap. */
  shouldStop(): boolean;
  /** Tells the progress display how many positions were tried so far. It is cheap too. */
  report(positions: number): void;
  /** Milliseconds until `shouldStop` turns true by itself, for sharing out time. May be infinite. */
  readonly timeLimit: number;
  /** Bytes that this search may hold. */
  readonly memoryLimit: number;
  /** Whether the shortest solution is wanted, rather than a quick one. */
  readonly optimal: boolean;
  /** The score that `optimal` and `Game.optimize` keep low first: `moves`, or one of `metrics`. */
  readonly by?: string;
  /** The only moves that `Game.optimize` may change. A version that changes others is dropped. */
  readonly stretch?: Stretch;
  /** This worker's number, from 0. Workers that race on one position should differ in strategy. */
  readonly worker: number;
  /** How many workers race. */
  readonly workers: number;
  /** In `Game.optimize`, gives a better solution that another worker has found since the last call. */
  news?(): readonly string[] | undefined;
}

/** A part of a solution. */
export interface Stretch {
  /** The index of its first move, from 0. */
  readonly from: number;
  /** The index after its last move. */
  readonly to: number;
}

/** A sentence, and what it points at. */
export interface Remark {
  /** Says it in words. */
  readonly message: Message;
  /** Shows it on the board. */
  readonly marks?: readonly Mark[];
}

/** A fact about a position, to be said and shown. It must be true. */
export interface Reason extends Remark {
  /** Its kind, for scripts: a short name such as `corner`. `guess` admits that nothing is forced. */
  readonly id: string;
  /** The rest of a reason that is too long for one picture. Each part is shown when it is asked for. */
  readonly more?: readonly Remark[];
  /** It says nothing that the board does not show, so hearing it does not count as help. */
  readonly isFree?: boolean;
}

/**
 * A stretch of a solution that a player would think of as one step. It holds the four rungs of a
 * hint: `where`, `why`, its own `message` and `marks`, and its `moves`.
 */
export interface Step extends Hint {
  /** Where to look. It gives no move away. */
  readonly where?: Remark;
  /** Why it is right. Where no reason is known, there is none. */
  readonly why?: Reason;
  /** Said in place of a reason where there is none: what to aim for, short of the moves. */
  readonly aim?: Remark;
  /** How far one has to look ahead to see `why`: 0 for a direct deduction. */
  readonly depth?: number;
}

/** A step whose reason the player has heard. It may have been undone since. */
export interface Told<State = unknown> {
  /** The position that the step was for. */
  readonly state: State;
  /** What was said, unless no reason was known. */
  readonly why?: Reason;
}

/** How a search ended. `unsolvable` needs proof, and `Game.blame` may then say why. */
export type Verdict =
  | {
    readonly status: "solved";
    readonly moves: readonly string[];
    /** The best was asked for, and time ran out before this was proved to be it. */
    readonly unproved?: boolean;
  }
  | { readonly status: "unsolvable" }
  | { readonly status: "timeout" | "memory" };

/** The next thing worth doing. */
export interface Hint extends Remark {
  /** Played when the player asks again. */
  readonly moves: readonly string[];
}

/** An order for a new level. Equal seed and difficulty must give an equal level on any machine. */
export interface Order {
  /**
   * A code of letters, digits, dots and dashes. In a game that has `series`, the name of one and `_`
   * stand before it; Kirakó adds the first name to a code that is typed alone.
   */
  readonly seed: string;
  /** From 1 to 5. */
  readonly difficulty: number;
  /** True once the player has cancelled. The result is then thrown away. */
  shouldStop(): boolean;
  /** Tells the progress display the share of the work done, from 0 to 1. */
  report(share: number): void;
}
