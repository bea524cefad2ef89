import { type Order, seededRandom, splitSeed } from "../../../core/api/mod.ts";
import { boardFields } from "../formats/write.ts";
import { isPyramid } from "../geometry/mod.ts";
import { PIECE_SETS } from "../piece_sets.ts";
import { TOYS, variantFor } from "../toys.ts";
import { carvePuzzle, type Carving } from "./carve.ts";
import { DEPTH_GRADES, EFFORT_GRADES, PYRAMID_GRADES } from "./grades.ts";

/** The puzzle that a seed stands for at a difficulty. */
export function puzzleFor(seed: string, difficulty: number): Carving {
  const { series = "flat", code } = splitSeed(seed), { board, set } = toyOf(seed);
  const isClassic = series === "classic";
  const grades = isClassic ? EFFORT_GRADES : isPyramid(board) ? PYRAMID_GRADES : DEPTH_GRADES;
  const random = seededRandom(`${difficulty}/${isClassic ? code : `${series}_${code}`}`);
  return carvePuzzle(board, PIECE_SETS.get(set)!, grades[difficulty - 1], random);
}

function toyOf(seed: string): typeof TOYS[string] {
  const { series = "flat" } = splitSeed(seed);
  return Object.hasOwn(TOYS, series) ? TOYS[series] : TOYS.flat;
}

/** It is over too soon to need a progress display or a way to cancel. */
export function generate({ seed, difficulty }: Pick<Order, "seed" | "difficulty">): string {
  const { board } = puzzleFor(seed, difficulty), { set } = toyOf(seed);
  return [
    "Format: 1",
    ...boardFields({ board, variant: variantFor(set) }),
    `Title: Seed ${seed}, difficulty ${difficulty}`,
    `Title-hu: Kód: ${seed}, nehézség: ${difficulty}`,
    ...board.map((row) => row.trimEnd()),
    "",
  ].join("\n");
}
