import { walkTo } from "../model/level_model.ts";
import type { Position } from "../rules.ts";

/** Finds shortest walks among the boxes of one position. */
export class Walker {
  readonly #position: Position;

  constructor(position: Position) {
    this.#position = position;
  }

  path(from: number, to: number): string[] | undefined {
    return walkTo({ ...this.#position, player: from }, to);
  }
}
