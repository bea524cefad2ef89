import { assert } from "@std/assert";
import type { Order } from "../../../../core/api/mod.ts";
import {
  apply,
  boardFromRows,
  boxCells,
  DIRECTIONS,
  isWon,
  type Position,
  start,
} from "../../../../games/sokoban/rules.ts";

export function order(seed: string, difficulty: number, more: Partial<Order> = {}): Order {
  return { seed, difficulty, shouldStop: () => false, report: () => {}, ...more };
}

/** Plays moves by the game's own rules, and gives every position on the way. */
export function replay(rows: readonly string[], moves: Iterable<string>): Position[] {
  const positions = [start(boardFromRows(rows))];
  for (const move of moves) {
    const outcome = apply(positions.at(-1)!, move);
    assert("state" in outcome, `move ${positions.length} is refused`);
    positions.push(outcome.state);
  }
  return positions;
}

/** The best score by a plain forward search that shares no code with the generator. */
export function bestScore(rows: readonly string[]): { pushes: number; moves: number } | undefined {
  const seen = new Set<string>();
  // One layer for each number of pushes; within it, a list for each number of moves.
  for (let layer = [[start(boardFromRows(rows))]]; layer.length > 0;) {
    const nextLayer: Position[][] = [];
    for (let moves = 0; moves < layer.length; moves++) {
      for (const position of layer[moves] ?? []) {
        if (isWon(position)) return { pushes: position.pushes, moves };
        const key = `${position.player} ${boxCells(position)}`;
        if (seen.has(key)) continue;
        seen.add(key);
        for (const letter of DIRECTIONS) {
          const outcome = apply(position, letter);
          if ("refusal" in outcome) continue;
          const home = outcome.move === letter ? layer : nextLayer;
          (home[moves + 1] ??= []).push(outcome.state);
        }
      }
    }
    layer = nextLayer;
  }
}
