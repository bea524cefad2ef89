import type { Random } from "../../../../core/api/mod.ts";
import { type Spot, spotAt, STEPS } from "../floor_plan.ts";
import { between, pick } from "../random_choice.ts";
import { type Block, type Blueprint, HEIGHT, planOf, type Symmetry, WIDTH } from "./blueprint.ts";

type Layout = (random: Random) => Pick<Blueprint, "blocks" | "pillars">;

const LAYOUTS: readonly Layout[] = [twoRooms, twoRooms, loop, threeRooms, pillaredHall];

/** A first sketch. It may be in pieces or of the wrong size, which the caller finds out. */
export function sketch(boxes: number, symmetry: Symmetry | undefined, random: Random): Blueprint {
  const empty = { ...pick(LAYOUTS, random)(random), symmetry, goals: [] };
  const floor = [...planOf(empty).floor];
  let goals: Spot[] = [];
  for (let tries = 0; tries < 20 && planOf({ ...empty, goals }).goals.length < boxes; tries++) {
    const isApart = goals.length === 0 || random(4) === 0;
    const goal = isApart ? pick(floor, random) : pick(goals, random) + pick(STEPS, random);
    if (floor.includes(goal) && !goals.includes(goal)) goals = [...goals, goal];
  }
  return { ...empty, goals };
}

function twoRooms(random: Random): ReturnType<Layout> {
  const one = room(random), other = roomBeside(one, random);
  return { blocks: [one, other, ...corridor(one, other, random)], pillars: [] };
}

/** Two rooms with two ways between them. */
function loop(random: Random): ReturnType<Layout> {
  const { blocks } = twoRooms(random);
  return { blocks: [...blocks, ...corridor(blocks[1], blocks[0], random)], pillars: [] };
}

function threeRooms(random: Random): ReturnType<Layout> {
  const { blocks } = twoRooms(random);
  const middle = blocks[random(2)], third = roomBeside(middle, random);
  return { blocks: [...blocks, third, ...corridor(middle, third, random)], pillars: [] };
}

function pillaredHall(random: Random): ReturnType<Layout> {
  const hall = nearMiddle(between(3, 6, random), between(3, 5, random), random);
  const inside = { x: hall.x + 1, y: hall.y + 1, width: hall.width - 2, height: hall.height - 2 };
  const annex = roomBeside(hall, random);
  return {
    blocks: [hall, annex, ...corridor(hall, annex, random)],
    pillars: Array.from({ length: between(1, 3, random) }, () => spotIn(inside, random)),
  };
}

function room(random: Random): Block {
  return nearMiddle(between(2, 4, random), between(2, 4, random), random);
}

function nearMiddle(width: number, height: number, random: Random): Block {
  const x = ((WIDTH - width) >> 1) + between(-2, 3, random);
  return { x, y: ((HEIGHT - height) >> 1) + between(0, 2, random), width, height };
}

/** With a wall or two between them. */
function roomBeside(other: Block, random: Random): Block {
  const { width, height } = room(random), gap = between(1, 2, random);
  const x = other.x + between(-1, 1, random), y = other.y + between(-2, 2, random);
  const left = { x: other.x - gap - width, y }, right = { x: other.x + other.width + gap, y };
  const above = { x, y: other.y - 1 - height }, below = { x, y: other.y + other.height + 1 };
  return { ...pick([left, left, right, right, above, below], random), width, height };
}

/** Straight, or with one bend. */
function corridor(from: Block, to: Block, random: Random): Block[] {
  const anywhere = ({ x, y, width, height }: Block) => [x + random(width), y + random(height)];
  const [x, y] = anywhere(from), [toX, toY] = anywhere(to);
  return [
    { x: Math.min(x, toX), y, width: Math.abs(x - toX) + 1, height: 1 },
    { x: toX, y: Math.min(y, toY), width: 1, height: Math.abs(y - toY) + 1 },
  ];
}

function spotIn({ x, y, width, height }: Block, random: Random): Spot {
  return spotAt(x + random(width), y + random(height));
}
