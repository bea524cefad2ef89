import { seededRandom } from "../../../core/api/mod.ts";
import {
  type BitMaze,
  cellsOf,
  firstCell,
  hasCell,
  jams,
  LOST,
  NO_CELL,
  type PossiblePush,
  pushesIn,
  type Start,
  type WinnablePositions,
} from "./positions.ts";
import { directPushes } from "./rating.ts";

/**
 * A restriction on how to play remembers one number, 0 at first. Boxes are numbered in the order of
 * the cells that they start on.
 */
interface Restriction {
  /** Gives what to remember after a push, or nothing if the push is not allowed. */
  push?(memory: number, box: number, push: PossiblePush): number | undefined;
  /** Tells whether a win counts. `cells` has the place of each box. */
  wins?(memory: number, cells: readonly number[]): boolean;
}

const WON = -1;

/**
 * The graph holds the positions that a player can get into without an obvious blunder, won or lost.
 * A blunder is a push onto a cell from which no goal can be reached, or into a jammed square. The
 * start is 0.
 */
interface PositionGraph {
  readonly boxes: readonly number[];
  /** Each position lists those that lie one push on. */
  readonly successors: readonly (readonly number[])[];
}

const queue = new Uint8Array(64);

/** There are 2⁴ tries, so the mean needs only square roots, which are equal on every machine. */
const HALVINGS = 4;
const STEPS_PER_PUSH = 8;
/** The model player misjudges a position by up to three pushes. */
const NOISE = 3 * STEPS_PER_PUSH;

export function canWinWith({ maze, winnable, position }: Start, restriction: Restriction): boolean {
  const { push: step = () => 0, wins = () => true } = restriction;
  const waiting = [{ position, cells: cellsOf(winnable.boxes[position]), memory: 0 }];
  const seen = new Set<string>();
  while (waiting.length > 0) {
    const { position, cells, memory: before } = waiting.pop()!;
    if (winnable.pushes[position] === 0) {
      if (wins(before, cells)) return true;
      continue;
    }
    const pushes = pushesIn(position, maze, winnable).filter(({ outcome }) => outcome !== LOST);
    // The push that wins soonest is tried first.
    pushes.sort((a, b) => winnable.pushes[b.outcome] - winnable.pushes[a.outcome]);
    for (const push of pushes) {
      const box = cells.indexOf(push.from), memory = step(before, box, push);
      if (memory === undefined) continue;
      const after = cells.with(box, push.to), key = `${push.outcome} ${memory} ${after}`;
      if (seen.has(key)) continue;
      seen.add(key);
      waiting.push({ position: push.outcome, cells: after, memory });
    }
  }
  return false;
}

/**
 * Boxes are entangled if, however they are split into halves, the player has to go from one half to
 * the other at least three times.
 */
export function isEntangled(start: Start): boolean {
  const count = cellsOf(start.maze.goals).length;
  for (let half = 0; half < 1 << count; half++) {
    if (Math.abs(2 * cellsOf(half).length - count) > 1) continue;
    const push = (changes: number, box: number): number | undefined => {
      const after = changes + ((half >> box & 1) ^ (changes & 1));
      return after < 3 ? after : undefined;
    };
    if (canWinWith(start, { push })) return false;
  }
  return true;
}

/**
 * Counts for each winnable position the others that every solution from it has to pass, the win
 * apart. That is its depth in the dominator tree of the backward search, so one pass serves all
 * starts. `links` comes from `WinnablePositions.build`.
 */
export function countBottlenecks(
  { size, pushes }: WinnablePositions,
  links: readonly number[],
): Uint16Array {
  // A gate is the nearest position that cannot be avoided. Found earlier, it has a lower number.
  const gate = new Int32Array(size).fill(size);
  for (let changed = true; changed;) {
    changed = false;
    for (let i = 0; i < links.length; i += 2) {
      const before = links[i];
      if (pushes[before] === 0) continue;
      let one = pushes[links[i + 1]] === 0 ? WON : links[i + 1];
      for (let other = gate[before]; other !== size && one !== other;) {
        if (one > other) one = gate[one];
        else other = gate[other];
      }
      if (one !== gate[before]) changed = true;
      gate[before] = one;
    }
  }
  const counts = new Uint16Array(size);
  for (let position = 0; position < size; position++) {
    if (pushes[position] > 0 && gate[position] !== WON) {
      counts[position] = counts[gate[position]] + 1;
    }
  }
  return counts;
}

/** Gives nothing if the graph has more positions than `limit`. */
export function explore(
  maze: BitMaze,
  start: number,
  player: number,
  limit: number,
): PositionGraph | undefined {
  const boxes: number[] = [], successors: number[][] = [];
  const numbers = new Map<number, number[]>();
  const areas: Uint8Array[] = [];
  const numberOf = (placed: number, cell: number): number => {
    const alike = numbers.get(placed) ?? [];
    for (const position of alike) if (areas[position][cell]) return position;
    numbers.set(placed, [...alike, boxes.length]);
    areas.push(walkingDistances(maze, placed, cell));
    return boxes.push(placed) - 1;
  };

  numberOf(start, player);
  for (let position = 0; position < boxes.length; position++) {
    if (boxes.length > limit) return undefined;
    const before = boxes[position], found: number[] = [];
    for (let rest = before === maze.goals ? 0 : before; rest !== 0; rest &= rest - 1) {
      const from = firstCell(rest);
      for (let direction = 0; direction < 4; direction++) {
        const to = maze.next[from * 4 + direction], stand = maze.next[from * 4 + (direction ^ 2)];
        if (to === NO_CELL || to >= maze.boxCells || hasCell(before, to)) continue;
        if (stand === NO_CELL || !areas[position][stand]) continue;
        const after = before ^ (1 << from) ^ (1 << to);
        if (!jams({ to, boxes: after }, maze)) found.push(numberOf(after, from));
      }
    }
    successors.push(found);
  }
  return { boxes, successors };
}

/** Each cell gets the steps to it plus one, or 0 if the player cannot get there. */
function walkingDistances(
  { next, spots }: BitMaze,
  boxes: number,
  player: number,
): Uint8Array {
  const distances = new Uint8Array(spots.length);
  distances[queue[0] = player] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let direction = 0; direction < 4; direction++) {
      const to = next[cell * 4 + direction];
      if (to === NO_CELL || distances[to] !== 0 || hasCell(boxes, to)) continue;
      distances[queue[tail++] = to] = distances[cell] + 1;
    }
  }
  return distances;
}

/**
 * Counts the positions that a model player looks at before winning, as the geometric mean of 16
 * tries. The player can undo, and always goes on from the position whose boxes seem nearest to the
 * goals. The level must be solvable.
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
