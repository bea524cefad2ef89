import { type FloorPlan, type Spot, STEPS, STRIDE } from "./floor_plan.ts";

/** Stands for a wall where a cell is expected. */
export const NO_CELL = -1;

/** More pushes than any box needs. */
export const FAR = 99;

// All boxes fit into one 32-bit number, and the player's whole range into two.
const MAX_BOX_CELLS = 32;
const MAX_CELLS = 64;

/**
 * A floor plan numbered for searching with bit sets. The cells from which a box can reach a goal
 * come first. Seeds depend on this numbering and on these distances, which ignore where the player
 * can walk, so the model's `Maze` cannot take its place.
 */
export interface BitMaze {
  /** Where each cell lies. */
  readonly spots: readonly Spot[];
  /** How many cells may hold a box. */
  readonly boxCells: number;
  /** The neighbour at `cell * 4 + direction`, or `NO_CELL`. */
  readonly next: Int8Array;
  /** A bit for each goal. */
  readonly goals: number;
  /** For each goal, the pushes that a lone box needs to it from each cell, or `FAR`. */
  readonly distances: readonly (readonly number[])[];
}

/** Numbers a plan, unless it is too roomy. */
export function bitMazeOf({ floor, goals }: FloorPlan): BitMaze | undefined {
  if (floor.size > MAX_CELLS) return undefined;
  const ranges = goals.map((goal) => pullDistances(goal, floor));
  const holdsBox = (spot: Spot): boolean => ranges.some((range) => range.has(spot));
  const ordered = [...floor].sort((a, b) => a - b);
  const boxSpots = ordered.filter(holdsBox);
  if (boxSpots.length > MAX_BOX_CELLS) return undefined;

  const spots = [...boxSpots, ...ordered.filter((spot) => !holdsBox(spot))];
  const cells = new Int8Array(ordered[ordered.length - 1] + STRIDE + 1).fill(NO_CELL);
  spots.forEach((spot, cell) => cells[spot] = cell);
  const next = new Int8Array(spots.length * 4);
  for (let i = 0; i < next.length; i++) next[i] = cells[spots[i >> 2] + STEPS[i & 3]];
  return {
    spots,
    boxCells: boxSpots.length,
    next,
    goals: goals.reduce((bits, goal) => bits | (1 << cells[goal]), 0),
    distances: ranges.map((range) => boxSpots.map((spot) => range.get(spot) ?? FAR)),
  };
}

/** Whether a set of box cells holds a cell. */
export function hasCell(boxes: number, cell: number): boolean {
  return cell >= 0 && cell < MAX_BOX_CELLS && (boxes & (1 << cell)) !== 0;
}

/** The lowest cell of a set that is not empty. */
export function firstCell(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function cellsOf(bits: number): number[] {
  const cells: number[] = [];
  for (; bits !== 0; bits &= bits - 1) cells.push(firstCell(bits));
  return cells;
}

export function countCells(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

function pullDistances(goal: Spot, floor: ReadonlySet<Spot>): Map<Spot, number> {
  const distances = new Map([[goal, 0]]);
  for (const [spot, distance] of distances) {
    for (const step of STEPS) {
      const to = spot + step;
      if (floor.has(to) && floor.has(to + step) && !distances.has(to)) {
        distances.set(to, distance + 1);
      }
    }
  }
  return distances;
}
