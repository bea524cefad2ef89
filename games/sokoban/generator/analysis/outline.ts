import { floorAround, type Spot, STEPS, STRIDE } from "../floor_plan.ts";

const WITH_DIAGONALS = [...STEPS, -STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1];

/** How many separate groups some spots form, joined by their sides. */
export function countGroups(spots: Iterable<Spot>, steps = STEPS): number {
  const left = new Set(spots);
  let groups = 0;
  for (const first of left) {
    groups++;
    left.delete(first);
    const queue = [first];
    for (const spot of queue) {
      for (const step of steps) if (left.delete(spot + step)) queue.push(spot + step);
    }
  }
  return groups;
}

/** A room is a group of overlapping squares of two by two floor cells. */
export function countRooms(floor: ReadonlySet<Spot>): number {
  return countGroups(squaresOf(floor), WITH_DIAGONALS);
}

/** Walls that can be walked round, in a floor that is of one piece. Euler's formula counts them. */
export function countPillars(floor: ReadonlySet<Spot>): number {
  let joints = 0;
  for (const spot of floor) {
    joints += Number(floor.has(spot + 1)) + Number(floor.has(spot + STRIDE));
  }
  return joints - floor.size + 1 - squaresOf(floor).length;
}

/** One room without a pillar. */
export function isPlainRoom(floor: ReadonlySet<Spot>): boolean {
  return countPillars(floor) === 0 && countRooms(floor) < 2;
}

export function isOfOnePiece(floor: ReadonlySet<Spot>): boolean {
  const [first] = floor;
  return floorAround(first, floor).size === floor.size;
}

function squaresOf(floor: ReadonlySet<Spot>): Spot[] {
  return [...floor].filter((spot) =>
    floor.has(spot + 1) && floor.has(spot + STRIDE) && floor.has(spot + STRIDE + 1)
  );
}
