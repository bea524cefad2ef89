import { type Order, seededRandom, splitSeed } from "../../../core/mod.ts";
import { emptyBoard, STANDARD_SIZE } from "../board.ts";
import { PIECE_SETS, STANDARD_SET } from "../piece_sets.ts";
import { carvePuzzle, type Carving } from "./carve.ts";
import { GRADES, REASONED_GRADES } from "./grades.ts";

/** The standard puzzle that a seed stands for at a difficulty. */
export function puzzleFor(seed: string, difficulty: number): Carving {
  return carvePuzzle(
    emptyBoard(STANDARD_SIZE.width, STANDARD_SIZE.height),
    PIECE_SETS.get(STANDARD_SET)!,
    (splitSeed(seed).series ? REASONED_GRADES : GRADES)[difficulty - 1],
    seededRandom(`${difficulty}/${seed}`),
  );
}

/** It is over too soon to need a progress display or a way to cancel. */
export function generate({ seed, difficulty }: Pick<Order, "seed" | "difficulty">): string {
  return [
    "Format: 1",
    `Title: Seed ${seed}, difficulty ${difficulty}`,
    `Title-hu: Kód: ${seed}, nehézség: ${difficulty}`,
    ...puzzleFor(seed, difficulty).board,
    "",
  ].join("\n");
}
