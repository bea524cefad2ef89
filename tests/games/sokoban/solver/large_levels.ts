import { seededRandom } from "../../../../core/mod.ts";

/** The largest board allowed, open, with boxes all over it and their goals in one corner. */
export function hugeYard(boxes: number): string[] {
  const side = 256, random = seededRandom("yard");
  const cells = Array.from({ length: side }, () => new Array<string>(side).fill(" "));
  for (let at = 0; at < side; at++) {
    cells[0][at] =
      cells[side - 1][at] =
      cells[at][0] =
      cells[at][side - 1] =
        "#";
  }
  for (let goal = 0; goal < boxes; goal++) cells[1 + (goal >> 5)][1 + (goal & 31)] = ".";
  for (let placed = 0; placed < boxes;) {
    const x = 40 + 2 * random(105), y = 40 + 2 * random(105);
    if (cells[y][x] === " ") placed++;
    cells[y][x] = "$";
  }
  cells[side - 2][side - 2] = "@";
  return cells.map((row) => row.join(""));
}
