import type { Random } from "../../../core/api/mod.ts";
import { type Spot, STEPS, STRIDE } from "./floor_plan.ts";
import type { Footprint } from "./footprint.ts";
import { pick } from "./random_choice.ts";

/** Proposes where the goals go. A proposal may miss the floor or repeat a spot, and is then dropped. */
export type GoalLayout = (
  count: number,
  floor: readonly Spot[],
  footprint: Footprint,
  random: Random,
) => Spot[];

const row: GoalLayout = (count, floor, _site, random) => {
  const first = pick(floor, random), step = pick(STEPS, random);
  return Array.from({ length: count }, (_, i) => first + i * step);
};

const block: GoalLayout = (count, floor, _site, random) => {
  const first = pick(floor, random), side = random(4);
  const along = STEPS[side], across = STEPS[(side + pick([1, 3], random)) % 4];
  return Array.from({ length: count }, (_, i) => first + (i >> 1) * along + (i & 1) * across);
};

const twoDepots: GoalLayout = (count, floor, footprint, random) => [
  ...block(count >> 1, floor, footprint, random),
  ...row((count + 1) >> 1, floor, footprint, random),
];

const cluster = grownBy(STEPS);

const chequer = grownBy([-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1]);

/** Scatters the goals, in pairs if the room is symmetric. */
export const scattered: GoalLayout = (count, floor, footprint, random) => {
  const goals: Spot[] = [];
  while (goals.length < count) {
    const spot = pick(floor, random);
    goals.push(...new Set([spot, footprint.counterpart(spot)]));
  }
  return goals.slice(0, count);
};

export const GOAL_LAYOUTS: readonly GoalLayout[] = [
  row,
  block,
  twoDepots,
  cluster,
  chequer,
  scattered,
];

function grownBy(steps: readonly number[]): GoalLayout {
  return (count, floor, _site, random) => {
    const goals = new Set([pick(floor, random)]);
    while (goals.size < count) goals.add(pick([...goals], random) + pick(steps, random));
    return [...goals];
  };
}
