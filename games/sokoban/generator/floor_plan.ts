/** A place on the drawing grid: `y * STRIDE + x`, both from 1, so that a wall fits all round. */
export type Spot = number;

export const STRIDE = 32;

/** The offsets to a spot's neighbours, in the order of `DIRECTIONS`. */
export const STEPS: readonly number[] = [-1, -STRIDE, 1, STRIDE];

/** A warehouse with nothing in it yet. */
export interface FloorPlan {
  readonly floor: ReadonlySet<Spot>;
  readonly goals: readonly Spot[];
}

/** A warehouse as a level starts. */
export interface Setup extends FloorPlan {
  readonly boxes: readonly Spot[];
  readonly player: Spot;
}

export function spotAt(x: number, y: number): Spot {
  return y * STRIDE + x;
}

export function columnOf(spot: Spot): number {
  return spot % STRIDE;
}

export function rowOf(spot: Spot): number {
  return Math.floor(spot / STRIDE);
}

/** The floor that is joined to a spot. */
export function floorAround(start: Spot, floor: ReadonlySet<Spot>): Set<Spot> {
  const found = new Set([start]);
  for (const spot of found) {
    for (const step of STEPS) if (floor.has(spot + step)) found.add(spot + step);
  }
  return found;
}

/** Whether there is only one way out of a spot. */
export function isDeadEnd(spot: Spot, floor: ReadonlySet<Spot>): boolean {
  return STEPS.filter((step) => floor.has(spot + step)).length <= 1;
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

/** The reverse of `drawSetup`, for a board that is closed by walls. It may lack a player. */
export function setupOf(rows: readonly string[]): Setup {
  const spotsOf = (glyphs: string): Spot[] =>
    rows.flatMap((row, y) =>
      [...row].flatMap((glyph, x) => glyphs.includes(glyph) ? spotAt(x, y) : [])
    );
  const [player] = [...spotsOf("@+"), ...spotsOf("$*.")];
  const floor = floorAround(player, new Set(spotsOf(" .$*@+")));
  return { floor, goals: spotsOf(".*+"), boxes: spotsOf("$*"), player };
}
