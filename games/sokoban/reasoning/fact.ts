import type { Position } from "../rules.ts";
import type { Journey } from "./journeys.ts";
import type { Questions } from "./questions.ts";

/** The kinds of reason for a journey. Each finder says exactly what its kind claims. */
export type ReasonId =
  | "farGoal"
  | "wrongWay"
  | "lastBox"
  | "onlyBox"
  | "onlyGoal"
  | "harmless"
  | "door"
  | "otherSide"
  | "getBehind"
  | "inTheWay"
  | "letPass"
  | "order"
  | "onlyPush";

/** Something true about the journey of box A to cell X. Its cells are the maze's. */
export interface Fact {
  readonly id: ReasonId;
  /** Box B. */
  readonly other?: number;
  /** Cell Y. */
  readonly spot?: number;
  /** Marked, without a letter. */
  readonly cells?: readonly number[];
}

/** A journey that wants a reason. */
export interface Case {
  readonly position: Position;
  readonly ask: Questions;
  readonly journey: Journey;
  /** The rest of the solution. */
  readonly later: readonly Journey[];
}

/** Proves one kind of fact, or gives nothing. */
export type Finder = (subject: Case) => Fact | undefined;
