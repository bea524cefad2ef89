/** A spot is `y * STRIDE + x`. Both count from 1, so that a wall fits all round. */
export type Spot = number;

export const STRIDE = 32;

/** The offsets to a spot's neighbours follow the order of `DIRECTIONS`. */
export const STEPS: readonly number[] = [-1, -STRIDE, 1, STRIDE];
export const DIAGONALS: readonly number[] = [-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1];

export interface FloorPlan {
  readonly floor: ReadonlySet<Spot>;
  readonly goals: readonly Spot[];
}

export interface Setup extends FloorPlan {
  readonly boxes: readonly Spot[];
  readonly player: Spot;
}

/** A room may match itself left to right, top to bottom, or after half a turn. */
export type Symmetry = "none" | "mirror" | "flip" | "halfTurn";

export function spotAt(x: number, y: number): Spot {
  return y * STRIDE + x;
}

export function columnOf(spot: Spot): number {
  return spot % STRIDE;
}

export function rowOf(spot: Spot): number {
  return Math.floor(spot / STRIDE);
}

/** Mirrors or turns a spot within a room of this size. */
export function imageIn(width: number, height: number, symmetry: Symmetry, spot: Spot): Spot {
  if (symmetry === "none") return spot;
  const x = columnOf(spot), y = rowOf(spot);
  return spotAt(
    symmetry === "flip" ? x : width + 1 - x,
    symmetry === "mirror" ? y : height + 1 - y,
  );
}

/** Equal plans have equal keys. */
export function planKey({ floor, goals }: FloorPlan): string {
  return String.fromCharCode(...Uint16Array.from(floor).sort(), ...Uint16Array.from(goals).sort());
}

export function floorAround(start: Spot, floor: ReadonlySet<Spot>): Set<Spot> {
  const found = new Set([start]);
  for (const spot of found) {
    for (const step of STEPS) if (floor.has(spot + step)) found.add(spot + step);
  }
  return found;
}

export function isDeadEnd(spot: Spot, floor: ReadonlySet<Spot>): boolean {
  return STEPS.filter((step) => floor.has(spot + step)).length <= 1;
}

/** Counts the dead ends that hold no goal. */
export function countNooks({ floor, goals }: FloorPlan): number {
  return [...floor].filter((spot) => isDeadEnd(spot, floor) && !goals.includes(spot)).length;
}

/** Counts the bends in the walls. Walls that touch only at a corner look worst, and count most. */
export function raggedness(floor: ReadonlySet<Spot>): number {
  let bends = 0;
  for (const spot of floor) {
    for (let side = 0; side < 4; side++) {
      const one = STEPS[side], other = STEPS[(side + 1) % 4];
      const open = Number(floor.has(spot + one)) + Number(floor.has(spot + other));
      const across = floor.has(spot + one + other);
      if (open === 0) bends += across ? 2 : 1;
      else if (open === 2 && !across) bends++;
    }
  }
  return bends;
}

/** Draws a level in the standard characters, with only the walls that touch its floor. */
export function drawSetup({ floor, goals, boxes, player }: Setup): string[] {
  const columns = [...floor].map(columnOf), lines = [...floor].map(rowOf);
  const glyph = (spot: Spot): string => {
    if (!floor.has(spot)) {
      const near = STEPS.flatMap((step, side) => [step, step + STEPS[(side + 1) % 4]]);
      return near.some((step) => floor.has(spot + step)) ? "#" : " ";
    }
    const choices = spot === player ? "@+" : boxes.includes(spot) ? "$*" : " .";
    return choices[Number(goals.includes(spot))];
  };
  const rows: string[] = [];
  for (let y = Math.min(...lines) - 1; y <= Math.max(...lines) + 1; y++) {
    let row = "";
    for (let x = Math.min(...columns) - 1; x <= Math.max(...columns) + 1; x++) {
      row += glyph(spotAt(x, y));
    }
    rows.push(row.trimEnd());
  }
  return rows;
}

/** Reverses `drawSetup`, for a board that is closed by walls. It may lack a player. */
export function setupOf(rows: readonly string[]): Setup {
  const spotsOf = (glyphs: string): Spot[] =>
    rows.flatMap((row, y) =>
      [...row].flatMap((glyph, x) => glyphs.includes(glyph) ? spotAt(x, y) : [])
    );
  const [player] = [...spotsOf("@+"), ...spotsOf("$*.")];
  const floor = floorAround(player, new Set(spotsOf(" .$*@+")));
  return { floor, goals: spotsOf(".*+"), boxes: spotsOf("$*"), player };
}

/** Two spots are in one group if any of the `steps` leads from one to the other. */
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
function countRooms(floor: ReadonlySet<Spot>): number {
  return countGroups(squaresOf(floor), [...STEPS, ...DIAGONALS]);
}

/** A pillar is a wall that can be walked round. Euler's formula needs a connected floor. */
export function countPillars(floor: ReadonlySet<Spot>): number {
  let joints = 0;
  for (const spot of floor) {
    joints += Number(floor.has(spot + 1)) + Number(floor.has(spot + STRIDE));
  }
  return joints - floor.size + 1 - squaresOf(floor).length;
}

export function isPlainRoom(floor: ReadonlySet<Spot>): boolean {
  return countPillars(floor) === 0 && countRooms(floor) < 2;
}

function squaresOf(floor: ReadonlySet<Spot>): Spot[] {
  return [...floor].filter((spot) =>
    floor.has(spot + 1) && floor.has(spot + STRIDE) && floor.has(spot + STRIDE + 1)
  );
}
