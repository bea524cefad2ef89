import { seededRandom } from "../../../../core/api/mod.ts";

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

/** An open hall, where boxes were pulled a few steps off their goals in random directions. */
export function hall(boxes: number, seed = "hall"): string[] {
  const side = Math.ceil(Math.sqrt(boxes * 9)) + 4, random = seededRandom(seed);
  const inner = () => (2 + random(side - 4)) * side + 2 + random(side - 4);
  const goals = new Set<number>();
  while (goals.size < boxes) {
    const cell = inner();
    const near = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => cell + y * side + x));
    if (!near.some((other) => goals.has(other))) goals.add(cell);
  }
  const filled = new Set(goals), isInside = (at: number) => at > 1 && at < side - 2;
  const isFree = (cell: number) =>
    !filled.has(cell) && isInside(cell % side) && isInside(Math.floor(cell / side));
  for (let box of goals) {
    for (let pulls = 2 + random(4); pulls > 0; pulls--) {
      const step = [1, -1, side, -side][random(4)];
      if (!isFree(box + step) || !isFree(box + 2 * step)) continue;
      filled.delete(box);
      filled.add(box += step);
    }
  }
  const glyph = (x: number, y: number) =>
    Math.min(x, y) === 0 || Math.max(x, y) === side - 1
      ? "#"
      : (x + y === 2 ? "@" : filled.has(y * side + x) ? "$*" : " .")[+goals.has(y * side + x)];
  const all = [...Array(side).keys()];
  return all.map((y) => all.map((x) => glyph(x, y)).join(""));
}

/** In each of these, the box that is nearest to a goal must not be the first to go there. */
const ROOMS = [
  ["#######", "#..#  #", "#  $  #", "# $#  #", "#     #", "#  #  #", "#### ##"],
  ["#######", "#.##  #", "#.. $ #", "# #$$ #", "#     #", "###   #", "#### ##"],
  ["#######", "#   ###", "# $$..#", "#  #$.#", "#     #", "##    #", "#### ##"],
];

/** Small rooms side by side, each with a door to one long street. */
export function street(rooms: number): string[] {
  const row = (y: number) =>
    Array.from({ length: rooms }, (_, room) => ROOMS[room % ROOMS.length][y]).join("");
  const width = rooms * 7;
  return [...ROOMS[0].map((_, y) => row(y)), "#@".padEnd(width - 1) + "#", "#".repeat(width)];
}
