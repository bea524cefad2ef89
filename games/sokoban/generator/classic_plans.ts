// This module drafts and revises the floor plans of the series `classic`.
import type { Random } from "../../../core/api/mod.ts";
import {
  DIAGONALS,
  floorAround,
  type FloorPlan,
  imageIn,
  type Spot,
  spotAt,
  STEPS,
  type Symmetry,
} from "./floor_plan.ts";
import { between, pick } from "./recipe.ts";

/** One of these pairs is drawn for each attempt. */
export type RoomSizes = readonly (readonly [boxes: number, area: number])[];

/** The style stays the same while a level is worked on, so that two seeds end far apart. */
interface RoomStyle {
  readonly footprint: Footprint;
  readonly layout: GoalLayout;
  readonly boxes: number;
}

const GOAL_TRIES = 30;

/** A room may use only these cells throughout an attempt, so its outline survives revisions. */
interface Footprint {
  readonly spots: readonly Spot[];
  /** Gives the spot that must match this one by symmetry. In most rooms it is the spot itself. */
  counterpart(spot: Spot): Spot;
}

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

/** A layout only proposes goals. One that misses the floor or repeats a spot is dropped. */
type GoalLayout = (
  count: number,
  floor: readonly Spot[],
  footprint: Footprint,
  random: Random,
) => Spot[];

export function chooseStyle(sizes: RoomSizes, random: Random): RoomStyle {
  const [boxes, area] = pick(sizes, random);
  return { footprint: chooseFootprint(area, random), layout: pick(GOAL_LAYOUTS, random), boxes };
}

/** Throws some walls into the footprint. It gives nothing if that went wrong. */
export function draft(style: RoomStyle, random: Random): FloorPlan | undefined {
  const { footprint } = style;
  const floor = new Set(footprint.spots);
  const walls = between(footprint.spots.length >> 3, footprint.spots.length >> 2, random);
  while (floor.size > footprint.spots.length - walls) {
    toggle(pick([...floor], random), floor, footprint);
  }
  return withNewGoals(floor, style, random);
}

/** Changes a plan a little. It gives nothing if the change spoilt it. */
export function revise(plan: FloorPlan, style: RoomStyle, random: Random): FloorPlan | undefined {
  const { footprint } = style;
  const floor = new Set(plan.floor);
  const change = random(10);
  if (change < 2) return withMovedGoals(plan, style, random);

  const spot = pick(footprint.spots, random);
  toggle(spot, floor, footprint);
  if (change < 7) {
    // Two changes at once let a wall slide or grow, which one change often cannot reach.
    const other = change < 5 ? spot + pick(STEPS, random) : pick(footprint.spots, random);
    if (footprint.spots.includes(other)) toggle(other, floor, footprint);
  }
  return checked(floor, plan.goals);
}

function withMovedGoals(plan: FloorPlan, style: RoomStyle, random: Random): FloorPlan | undefined {
  const { floor, goals } = plan;
  if (style.layout === scattered) {
    const moved = pick(goals, random);
    const kept = goals.filter((goal) =>
      goal !== moved && goal !== style.footprint.counterpart(moved)
    );
    const added = scattered(goals.length - kept.length, [...floor], style.footprint, random);
    return checked(floor, [...kept, ...added]);
  }
  if (random(2) === 0) return withNewGoals(floor, style, random);
  const step = pick(STEPS, random);
  return checked(floor, goals.map((goal) => goal + step));
}

function withNewGoals(
  floor: ReadonlySet<Spot>,
  style: RoomStyle,
  random: Random,
): FloorPlan | undefined {
  const spots = [...floor];
  for (let i = 0; i < GOAL_TRIES; i++) {
    const plan = checked(floor, style.layout(style.boxes, spots, style.footprint, random));
    if (plan) return plan;
  }
}

function toggle(spot: Spot, floor: Set<Spot>, footprint: Footprint): void {
  const wasFloor = floor.has(spot);
  for (const each of [spot, footprint.counterpart(spot)]) {
    if (wasFloor) floor.delete(each);
    else floor.add(each);
  }
}

/** Drops floor that is cut off, provided that the goals are distinct and lie in one room. */
function checked(floor: ReadonlySet<Spot>, goals: readonly Spot[]): FloorPlan | undefined {
  if (new Set(goals).size < goals.length || !goals.every((goal) => floor.has(goal))) {
    return undefined;
  }
  const room = floorAround(goals[0], floor);
  return goals.every((goal) => room.has(goal)) ? { floor: room, goals } : undefined;
}

/** Picks an outline and stretches it until it covers about `area` spots. */
function chooseFootprint(area: number, random: Random): Footprint {
  const outline = pick(Object.values(OUTLINES), random);
  const height = between(4, Math.min(MAX_HEIGHT, Math.floor(area / 5)), random);
  const mirrored = random(2) === 0, flipped = random(2) === 0;
  const symmetry = pick(outline.symmetries, random);

  let width = 4, spots: Spot[] = [];
  const image = (how: Symmetry) => (spot: Spot): Spot => imageIn(width, height, how, spot);
  while (spots.length < area && width < MAX_WIDTH) {
    width++;
    spots = cover(outline, width, height);
  }
  if (mirrored) spots = spots.map(image("mirror"));
  if (flipped) spots = spots.map(image("flip"));
  return { spots, counterpart: image(symmetry) };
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

/** Tells how far a coordinate is from the nearer end. */
function inset(at: number, length: number): number {
  return Math.min(at, length - 1 - at);
}

const row: GoalLayout = (count, floor, _footprint, random) => {
  const first = pick(floor, random), step = pick(STEPS, random);
  return Array.from({ length: count }, (_, i) => first + i * step);
};

const block: GoalLayout = (count, floor, _footprint, random) => {
  const first = pick(floor, random), side = random(4);
  const along = STEPS[side], across = STEPS[(side + pick([1, 3], random)) % 4];
  return Array.from({ length: count }, (_, i) => first + (i >> 1) * along + (i & 1) * across);
};

const twoDepots: GoalLayout = (count, floor, footprint, random) => [
  ...block(count >> 1, floor, footprint, random),
  ...row((count + 1) >> 1, floor, footprint, random),
];

const cluster = grownBy(STEPS);

const chequer = grownBy(DIAGONALS);

/** Scatters the goals, in pairs if the room is symmetric. */
const scattered: GoalLayout = (count, floor, footprint, random) => {
  const goals: Spot[] = [];
  while (goals.length < count) {
    const spot = pick(floor, random);
    goals.push(...new Set([spot, footprint.counterpart(spot)]));
  }
  return goals.slice(0, count);
};

const GOAL_LAYOUTS: readonly GoalLayout[] = [
  row,
  block,
  twoDepots,
  cluster,
  chequer,
  scattered,
];

function grownBy(steps: readonly number[]): GoalLayout {
  return (count, floor, _footprint, random) => {
    const goals = new Set([pick(floor, random)]);
    while (goals.size < count) goals.add(pick([...goals], random) + pick(steps, random));
    return [...goals];
  };
}
