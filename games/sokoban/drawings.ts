// Files draw one puzzle in many ways: with other decoration, turned, mirrored, or with the player
// somewhere else.
import type { Drawings, Fit, Point } from "../../core/api/mod.ts";
import { walkTo } from "./model/search_space.ts";
import {
  boardFromRows,
  cellAt,
  DIRECTIONS,
  isWall,
  neighbour,
  OFF_BOARD,
  pointOf,
  type SokobanBoard,
  start,
} from "./rules.ts";

/** With this many boxes to deliver, they and the goals are enough to know a level by. */
const TELLING_BOXES = 8;

/** Copies of such levels go about with a wall more or less. With more, it is a level remodelled. */
const STRAY_CELLS = 3;

/** These are the steps of `DIRECTIONS`. */
const STEPS: readonly Point[] = [{ x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }];

type Turn = (point: Point) => Point;

/** The first leaves a board as it is. */
const TURNS: readonly Turn[] = [false, true].flatMap((swaps) =>
  [[1, 1], [-1, 1], [1, -1], [-1, -1]].map(([across, down]): Turn => ({ x, y }) =>
    swaps ? { x: y * across, y: x * down } : { x: x * across, y: y * down }
  )
);

export const drawings: Drawings<SokobanBoard> = {
  family: ({ board }) => fingerprint(boardFromRows(board)),
  fits: (from, to) => fits(boardFromRows(from.board), boardFromRows(to.board)),
  puzzleOf: ({ board }) => boardFromRows(board),
};

/** Each landmark counts by its distances from the middle of them all, which no turn changes. */
function fingerprint(board: SokobanBoard): string {
  const cells = landmarks(board), { width } = board, count = cells.length;
  let sumX = 0, sumY = 0, hash = 0;
  for (const cell of cells) {
    sumX += cell % width;
    sumY += Math.floor(cell / width);
  }
  for (const cell of cells) {
    const across = Math.abs(count * (cell % width) - sumX);
    const down = Math.abs(count * Math.floor(cell / width) - sumY);
    let mixed = Math.imul(Math.min(across, down) + 1, 0x9e3779b1) ^ Math.max(across, down);
    mixed = Math.imul(mixed ^ mixed >>> 15, 0x85ebca6b) + contentOf(board, cell).charCodeAt(0);
    mixed = Math.imul(mixed ^ mixed >>> 13, 0xc2b2ae35);
    hash = hash + (mixed ^ mixed >>> 16) | 0;
  }
  return `${count} ${hash}`;
}

/** Two drawings of one puzzle agree on these cells. */
function landmarks(board: SokobanBoard): number[] {
  const { cells } = board, loose: number[] = [];
  for (const sign of "$.+") {
    for (let at = -1; (at = cells.indexOf(sign, at + 1)) >= 0;) loose.push(at);
  }
  if (loose.length >= 2 * TELLING_BOXES) return loose;
  const floor = floorInPlay(board);
  return floor.concat(loose.filter((cell) => !floor.includes(cell)));
}

function contentOf({ cells }: SokobanBoard, cell: number): string {
  return cells[cell] === "@" ? " " : cells[cell] === "+" ? "." : cells[cell];
}

function playerOf({ cells }: SokobanBoard): number {
  return cells.search(/[@+]/);
}

/** Finds the floor that hangs together with the player's cell, short of boxes that are ornaments. */
function floorInPlay(board: SokobanBoard): number[] {
  const { cells, width } = board, seen = ornaments(board), floor: number[] = [];
  // This runs for every level of a menu before the code is warm, so it makes few calls.
  for (const open = [playerOf(board)]; open.length > 0;) {
    const cell = open.pop()!, x = cell % width;
    if (seen[cell] !== 0 || cells[cell] === "#") continue;
    seen[cell] = 1;
    floor.push(cell);
    open.push(cell - width, cell + width, x > 0 ? cell - 1 : cell, x < width - 1 ? cell + 1 : cell);
  }
  return floor;
}

/** Marks the boxes on goals that walls and other such boxes hold on both axes for good. */
function ornaments(board: SokobanBoard): Uint8Array {
  const held = new Uint8Array(board.cells.length), doubtful: number[] = [];
  for (let at = -1; (at = board.cells.indexOf("*", at + 1)) >= 0; held[at] = 1) doubtful.push(at);
  const isSolid = (cell: number): boolean => isWall(board, cell) || held[cell] === 1;
  for (const box of doubtful) {
    if (!held[box]) continue;
    const around = STEPS.map((_, direction) => neighbour(board, box, direction));
    const [left, up, right, down] = around.map(isSolid);
    if ((left || right) && (up || down)) continue;
    held[box] = 0;
    doubtful.push(...around.filter((cell) => held[cell]));
  }
  return held;
}

function fits(from: SokobanBoard, to: SokobanBoard): Fit[] {
  const marks = landmarks(from), targets = landmarks(to), found: Fit[] = [];
  if (marks.length !== targets.length) return found;
  for (const turn of TURNS) {
    const place = placing(from, marks, turn, to, targets);
    const differences = (cells: readonly number[], others: readonly number[]): number => {
      const wanted = new Set(others);
      const shared = cells.filter((cell) =>
        wanted.has(place(cell)) && contentOf(from, cell) === contentOf(to, place(cell))
      );
      return Math.max(cells.length, others.length) - shared.length;
    };
    if (differences(marks, targets) > 0) continue;
    const strays = differences(floorInPlay(from), floorInPlay(to));
    if (strays > STRAY_CELLS) continue;
    const moves = lettersAfter(turn), player = place(playerOf(from));
    if (strays === 0 && player === playerOf(to)) return [{ moves }];
    found.push({ moves, adapt: (solution) => joined(to, player, solution) });
  }
  return found;
}

/** Gives the cell of `to` on which a cell of `from` comes to lie, once the landmarks are lined up. */
function placing(
  from: SokobanBoard,
  marks: readonly number[],
  turn: Turn,
  to: SokobanBoard,
  targets: readonly number[],
): (cell: number) => number {
  const corner = (points: readonly Point[]): Point =>
    points.reduce((a, b) => ({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) }));
  const here = corner(marks.map((cell) => turn(pointOf(from, cell))));
  const there = corner(targets.map((cell) => pointOf(to, cell)));
  return (cell) => {
    const turned = turn(pointOf(from, cell));
    const x = turned.x - here.x + there.x, y = turned.y - here.y + there.y;
    return x < 0 || x >= to.width || y < 0 || y >= to.height ? OFF_BOARD : cellAt(to, { x, y });
  };
}

function lettersAfter(turn: Turn): Record<string, string> {
  return Object.fromEntries(
    STEPS.map(turn).flatMap(({ x, y }, direction) => {
      const old = DIRECTIONS[direction];
      const turned = DIRECTIONS[STEPS.findIndex((step) => step.x === x && step.y === y)];
      return [[old, turned], [old.toUpperCase(), turned.toUpperCase()]];
    }),
  );
}

/** A solution that began on another cell gets the shortest walk to its first push. */
function joined(
  board: SokobanBoard,
  origin: number,
  solution: readonly string[],
): readonly string[] | undefined {
  if (origin === playerOf(board)) return solution;
  const firstPush = solution.findIndex((move) => !DIRECTIONS.includes(move));
  const cell = solution.slice(0, firstPush)
    .reduce((cell, move) => neighbour(board, cell, DIRECTIONS.indexOf(move)), origin);
  const walk = isWall(board, cell) ? undefined : walkTo(start(board), cell);
  return walk?.concat(solution.slice(firstPush));
}
