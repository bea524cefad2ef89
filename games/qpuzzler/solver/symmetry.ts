import type { Point } from "../../../core/api/mod.ts";
import type { Board } from "../board.ts";
import { geometryOf } from "../geometry/mod.ts";
import type { Cover } from "./cover.ts";

/**
 * For each placement, how many it stands for. Those of one piece fall into groups that symmetries
 * of the empty cells map onto each other. All of a group lead to equally many tilings, so its first
 * stands for them all, and the rest for none.
 */
export function weightsOf(board: Board, { cells, placements, letters }: Cover): number[] {
  const keyOf = (points: readonly Point[]): string =>
    points.map(({ x, y }) => `${x} ${y}`).sort().join();
  const symmetries = geometryOf(board).symmetries.filter((move) =>
    keyOf(cells.map(move)) === keyOf(cells)
  );
  const weights = placements.map(() => 1);
  if (symmetries.length === 0) return weights;
  const leastImage = (number: number): string =>
    [placements[number].cells, ...symmetries.map((move) => placements[number].cells.map(move))].map(
      keyOf,
    ).sort()[0];
  const byPiece = letters.map((
    letter,
  ) => [
    ...Map.groupBy(
      [...placements.keys()].filter((number) => placements[number].letter === letter),
      leastImage,
    ).values(),
  ]);
  // A large piece rules out most, and one with no symmetry of its own saves most.
  const saving = (groups: number[][]): number =>
    groups.length === 0
      ? 0
      : placements[groups[0][0]].cells.length * groups.flat().length / groups.length;
  for (const group of byPiece.sort((a, b) => saving(b) - saving(a))[0] ?? []) {
    group.forEach((placement, index) => weights[placement] = index === 0 ? group.length : 0);
  }
  return weights;
}
