// This module sketches and alters the floor plans of the series `rooms`.
import type { Random } from "../../../core/api/mod.ts";
import {
  columnOf,
  type FloorPlan,
  imageIn,
  rowOf,
  type Spot,
  spotAt,
  STEPS,
  type Symmetry,
} from "./floor_plan.ts";
import { between, pick } from "./recipe.ts";

/** No more floor fits a terminal of 80 by 24 in large tiles. Both are odd, to have a middle. */
const WIDTH = 13, HEIGHT = 7;

/** A rectangle is a room or, when it is one cell wide, a corridor. */
interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Changing a part keeps walls straight, as changing cells would not. */
export interface Blueprint {
  readonly blocks: readonly Rectangle[];
  /** These walls are put back into the blocks. */
  readonly pillars: readonly Spot[];
  readonly goals: readonly Spot[];
  /** Every part is there twice: as given, and as its image. */
  readonly symmetry: Symmetry;
}

type Shell = Pick<Blueprint, "blocks" | "pillars">;

const SHELLS: readonly ((random: Random) => Shell)[] = [
  twoRooms,
  twoRooms,
  loop,
  threeRooms,
  pillaredHall,
];

export function planOf({ blocks, pillars, goals, symmetry }: Blueprint): FloorPlan {
  const floor = new Set<Spot>();
  for (const block of blocks) {
    const right = Math.min(block.x + block.width - 1, WIDTH);
    const bottom = Math.min(block.y + block.height - 1, HEIGHT);
    for (let y = Math.max(block.y, 1); y <= bottom; y++) {
      for (let x = Math.max(block.x, 1); x <= right; x++) {
        floor.add(spotAt(x, y)).add(imageOf(spotAt(x, y), symmetry));
      }
    }
  }
  const doubled = (spots: readonly Spot[]): Spot[] =>
    spots.flatMap((spot) => [spot, imageOf(spot, symmetry)]);
  for (const pillar of doubled(pillars)) floor.delete(pillar);
  return { floor, goals: [...new Set(doubled(goals))] };
}

export function imageOf(spot: Spot, symmetry: Symmetry): Spot {
  return imageIn(WIDTH, HEIGHT, symmetry, spot);
}

/** A sketch may be in pieces or of the wrong size, which the caller finds out. */
export function sketch(boxes: number, symmetry: Symmetry, random: Random): Blueprint {
  const empty = { ...pick(SHELLS, random)(random), symmetry, goals: [] };
  const floor = [...planOf(empty).floor];
  let goals: Spot[] = [];
  for (let tries = 0; tries < 20 && planOf({ ...empty, goals }).goals.length < boxes; tries++) {
    const isApart = goals.length === 0 || random(4) === 0;
    const goal = isApart ? pick(floor, random) : pick(goals, random) + pick(STEPS, random);
    if (floor.includes(goal) && !goals.includes(goal)) goals = [...goals, goal];
  }
  return { ...empty, goals };
}

function twoRooms(random: Random): Shell {
  const one = room(random), other = roomBeside(one, random);
  return { blocks: [one, other, ...corridor(one, other, random)], pillars: [] };
}

function loop(random: Random): Shell {
  const { blocks } = twoRooms(random);
  return { blocks: [...blocks, ...corridor(blocks[1], blocks[0], random)], pillars: [] };
}

function threeRooms(random: Random): Shell {
  const { blocks } = twoRooms(random);
  const middle = blocks[random(2)], third = roomBeside(middle, random);
  return { blocks: [...blocks, third, ...corridor(middle, third, random)], pillars: [] };
}

function pillaredHall(random: Random): Shell {
  const hall = nearMiddle(between(3, 6, random), between(3, 5, random), random);
  const inside = { x: hall.x + 1, y: hall.y + 1, width: hall.width - 2, height: hall.height - 2 };
  const annex = roomBeside(hall, random);
  return {
    blocks: [hall, annex, ...corridor(hall, annex, random)],
    pillars: Array.from({ length: between(1, 3, random) }, () => spotIn(inside, random)),
  };
}

function room(random: Random): Rectangle {
  return nearMiddle(between(2, 4, random), between(2, 4, random), random);
}

function nearMiddle(width: number, height: number, random: Random): Rectangle {
  const x = ((WIDTH - width) >> 1) + between(-2, 3, random);
  return { x, y: ((HEIGHT - height) >> 1) + between(0, 2, random), width, height };
}

/** Leaves a wall or two between the rooms. */
function roomBeside(other: Rectangle, random: Random): Rectangle {
  const { width, height } = room(random), gap = between(1, 2, random);
  const x = other.x + between(-1, 1, random), y = other.y + between(-2, 2, random);
  const left = { x: other.x - gap - width, y }, right = { x: other.x + other.width + gap, y };
  const above = { x, y: other.y - 1 - height }, below = { x, y: other.y + other.height + 1 };
  return { ...pick([left, left, right, right, above, below], random), width, height };
}

/** A corridor is straight, or has one bend. */
function corridor(from: Rectangle, to: Rectangle, random: Random): Rectangle[] {
  const anywhere = ({ x, y, width, height }: Rectangle) => [x + random(width), y + random(height)];
  const [x, y] = anywhere(from), [toX, toY] = anywhere(to);
  return [
    { x: Math.min(x, toX), y, width: Math.abs(x - toX) + 1, height: 1 },
    { x: toX, y: Math.min(y, toY), width: 1, height: Math.abs(y - toY) + 1 },
  ];
}

function spotIn({ x, y, width, height }: Rectangle, random: Random): Spot {
  return spotAt(x + random(width), y + random(height));
}

export function altered(blueprint: Blueprint, floor: readonly Spot[], random: Random): Blueprint {
  const { blocks, pillars, goals } = blueprint;
  const change = <T>(items: readonly T[], how: (item: T) => T): T[] => {
    const index = random(items.length);
    return items.map((item, i) => i === index ? how(item) : item);
  };
  const lessOne = <T>(items: readonly T[]): T[] => items.toSpliced(random(items.length), 1);
  const nudged = (spot: Spot): Spot => spot + pick(STEPS, random);
  const alcove = (spot: Spot): Rectangle => {
    const width = between(1, 2, random), height = between(1, 2, random);
    return { x: columnOf(spot) - random(width), y: rowOf(spot) - random(height), width, height };
  };
  const changes: (() => Partial<Blueprint>)[] = [
    () => ({ blocks: change(blocks, (block) => resized(block, random)) }),
    () => ({ blocks: change(blocks, (block) => resized(block, random)) }),
    () => ({ blocks: change(blocks, (block) => shifted(block, random)) }),
    () => ({ blocks: [...blocks, alcove(nudged(pick(floor, random)))] }),
    () => ({ blocks: lessOne(blocks) }),
    () => ({ pillars: [...pillars, pick(floor, random)] }),
    () => ({ pillars: lessOne(pillars) }),
    () => ({ pillars: change(pillars, nudged) }),
    () => ({ goals: change(goals, nudged) }),
    () => ({ goals: change(goals, () => nudged(pick(goals, random))) }),
    () => ({ goals: change(goals, () => pick(floor, random)) }),
    () => ({ goals: [...goals, nudged(pick(goals, random))] }),
    () => ({ goals: lessOne(goals) }),
  ];
  return { ...blueprint, ...pick(changes, random)() };
}

function resized({ x, y, width, height }: Rectangle, random: Random): Rectangle {
  const growth = pick([-1, 1], random), shift = pick([0, -growth], random);
  return random(2) === 0
    ? { x: x + shift, y, width: Math.max(1, width + growth), height }
    : { x, y: y + shift, width, height: Math.max(1, height + growth) };
}

function shifted(block: Rectangle, random: Random): Rectangle {
  const step = pick([-1, 1], random);
  return random(2) === 0 ? { ...block, x: block.x + step } : { ...block, y: block.y + step };
}
