import type { Random } from "../../../core/api/mod.ts";
import { columnOf, rowOf, type Spot, spotAt } from "./floor_plan.ts";
import { between, pick } from "./random_choice.ts";

/** The cells that a room may use. It is fixed for an attempt, so the outline survives revisions. */
export interface Footprint {
  readonly spots: readonly Spot[];
  /** The spot that has to match another for the room's symmetry. In most rooms, the spot itself. */
  counterpart(spot: Spot): Spot;
}

type Symmetry = "none" | "mirror" | "flip" | "halfTurn";

interface Outline {
  readonly symmetries: readonly Symmetry[];
  /** `x` and `y` count from 0. */
  covers(x: number, y: number, width: number, height: number): boolean;
}

// With its walls a room is at most 14 by 9, which a terminal of 80 by 24 draws large.
const MAX_WIDTH = 12;
const MAX_HEIGHT = 7;

const OUTLINES: Readonly<Record<string, Outline>> = {
  hall: { symmetries: ["none", "mirror", "halfTurn"], covers: () => true },
  elbow: { symmetries: ["none"], covers: (x, y, w, h) => x < w / 2 || y >= h >> 1 },
  tee: {
    symmetries: ["none", "mirror"],
    covers: (x, y, w, h) => y < h / 2 || inset(x, w) >= w >> 2,
  },
  horseshoe: {
    symmetries: ["none", "mirror"],
    covers: (x, y, w, h) => y >= h >> 1 || inset(x, w) < (w - 1) >> 1,
  },
  cross: {
    symmetries: ["none", "mirror", "flip", "halfTurn"],
    covers: (x, y, w, h) => inset(x, w) >= w >> 2 || inset(y, h) >= (h - 1) / 3,
  },
  diamond: {
    symmetries: ["none", "mirror", "halfTurn"],
    covers: (x, y, w, h) => inset(x, w) + inset(y, h) >= 2,
  },
  courtyard: {
    symmetries: ["none", "mirror", "halfTurn"],
    covers: (x, y, w, h) => inset(x, w) < Math.min(3, (w - 1) >> 1) || inset(y, h) < 2,
  },
  twoRooms: {
    symmetries: ["none", "flip"],
    covers: (x, y, w, h) => x !== w >> 1 || inset(y, h) === (h - 1) >> 1,
  },
  twoDoors: {
    symmetries: ["none", "flip"],
    covers: (x, y, w, h) => x !== w >> 1 || inset(y, h) === 1,
  },
  zigzag: {
    symmetries: ["none", "halfTurn"],
    covers: (x, y, w, h) => !(x < w / 3 && y < h / 3) && !(w - 1 - x < w / 3 && h - 1 - y < h / 3),
  },
  stairs: { symmetries: ["none"], covers: (x, y, w, h) => x * h < (y + 3) * w },
  pillars: { symmetries: ["none", "mirror"], covers: (x, y) => x % 2 === 0 || y % 3 !== 2 },
};

/** Picks an outline and stretches it until it covers about `area` spots. */
export function chooseFootprint(area: number, random: Random): Footprint {
  const outline = pick(Object.values(OUTLINES), random);
  const height = between(4, Math.min(MAX_HEIGHT, Math.floor(area / 5)), random);
  const mirrored = random(2) === 0, flipped = random(2) === 0;
  const symmetry = pick(outline.symmetries, random);

  let width = 4, spots: Spot[] = [];
  const mirror = (spot: Spot): Spot => spotAt(width + 1 - columnOf(spot), rowOf(spot));
  const flip = (spot: Spot): Spot => spotAt(columnOf(spot), height + 1 - rowOf(spot));
  while (spots.length < area && width < MAX_WIDTH) {
    width++;
    spots = cover(outline, width, height);
  }
  if (mirrored) spots = spots.map(mirror);
  if (flipped) spots = spots.map(flip);
  const counterparts = {
    none: (spot: Spot) => spot,
    mirror,
    flip,
    halfTurn: (spot: Spot) => flip(mirror(spot)),
  };
  return { spots, counterpart: counterparts[symmetry] };
}

function cover(outline: Outline, width: number, height: number): Spot[] {
  const spots: Spot[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (outline.covers(x, y, width, height)) spots.push(spotAt(x + 1, y + 1));
    }
  }
  return spots;
}

/** How far a coordinate is from the nearer end. */
function inset(at: number, length: number): number {
  return Math.min(at, length - 1 - at);
}
