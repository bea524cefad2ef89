// These contracts serve a game that is also sold as a toy.
import type { Sketch } from "./editor.ts";
import type { Message } from "./messages.ts";
import type { Remark } from "./search.ts";

/** A picture for paper. It has no words, and does not depend on colour. */
export interface Figure {
  /** The elements inside an `<svg>` whose unit is a millimetre. */
  readonly svg: string;
  /** In millimetres. A line of a page holds one figure of 186, two of 89, three of 57 or four of 41. */
  readonly width: number;
  /** In millimetres, and at most 220. */
  readonly height: number;
}

/** One puzzle of a booklet. */
export interface Printout {
  /** What the reader sets up. */
  readonly puzzle: Figure;
  /** What the back of the booklet shows. There is none if the search was stopped first. */
  readonly answer?: Figure;
  /** Whether there are other answers too. */
  readonly hasOthers?: boolean;
  /** From 1 to 5, on the scale of `Order.difficulty`. */
  readonly difficulty?: number;
  /** All the pieces, to head the first page. */
  readonly pieces?: Figure;
  /** How to read and play it. Each different sentence is printed once, on the first page. */
  readonly instructions: readonly Message[];
}

/** An empty board of a toy. The player chooses the toy first, and then one of its boards. */
export interface ToyBoard extends Sketch {
  /** It is stored with the player's puzzles, and so must never change. */
  readonly id: string;
  /** What the toy is sold as. Boards with the same key here belong to one toy. */
  readonly make: Message;
  /** What the board is called. */
  readonly name: Message;
}

/** What looks wrong with a puzzle that was copied. */
export interface Doubt extends Remark {
  /** It has no solution, so there is no use in going on. */
  readonly isHopeless?: boolean;
}
