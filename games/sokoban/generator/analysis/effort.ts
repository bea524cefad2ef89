import { seededRandom } from "../../../../core/api/mod.ts";
import type { BitMaze } from "../bit_maze.ts";
import { directPushes } from "../rating.ts";
import type { PositionGraph } from "./position_graph.ts";

/** A power of two, so that the mean needs only square roots, which are equal on every machine. */
const HALVINGS = 4;
const STEPS_PER_PUSH = 8;
/** The model player misjudges a position by up to three pushes. */
const NOISE = 3 * STEPS_PER_PUSH;

/**
 * How many positions a model player looks at before winning: the geometric mean of 16 tries. The
 * player can undo, and always goes on from the position whose boxes seem nearest to the goals.
 * The level must be solvable.
 */
export function measureEffort({ boxes, successors }: PositionGraph, maze: BitMaze): number {
  const random = seededRandom("effort");
  const distances: number[] = new Array(boxes.length);
  let product = 1;
  for (let run = 0; run < 1 << HALVINGS; run++) {
    const seen = new Uint8Array(boxes.length).fill(1, 0, 1);
    const waiting: number[][] = [[0]];
    let looked = 0;
    for (let nearest = 0;; looked++) {
      while (!waiting[nearest]?.length) nearest++;
      const position = waiting[nearest].pop()!;
      if (boxes[position] === maze.goals) break;
      for (const next of successors[position]) {
        if (seen[next]) continue;
        seen[next] = 1;
        distances[next] ??= directPushes(boxes[next], maze);
        const guess = distances[next] * STEPS_PER_PUSH + random(NOISE);
        (waiting[guess] ??= []).push(next);
        nearest = Math.min(nearest, guess);
      }
    }
    product *= looked;
  }
  for (let i = 0; i < HALVINGS; i++) product = Math.sqrt(product);
  return Math.round(product);
}
