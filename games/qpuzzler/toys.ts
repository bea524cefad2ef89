import type { Board } from "./board.ts";
import { BOARDS } from "./geometry/mod.ts";
import { STANDARD_SET } from "./piece_sets.ts";

/** The boards that the toys are sold with, each with its pieces, by the name of its series. */
export const TOYS: Readonly<Record<string, { readonly board: Board; readonly set: string }>> = {
  "flat": { board: BOARDS.standard, set: STANDARD_SET },
  "pyramid": { board: BOARDS.pyramid, set: STANDARD_SET },
  "iq-pyramid": { board: BOARDS.pyramid, set: "iq-puzzler-pro" },
  "triangle": { board: BOARDS.triangle, set: STANDARD_SET },
  "diagonal": { board: BOARDS.diagonal, set: "iq-puzzler-pro" },
};

/** A level's `variant` for a set of pieces. The standard set needs none. */
export function variantFor(set: string): string | undefined {
  return set === STANDARD_SET ? undefined : set;
}
