import type { Random } from "../../../../core/api/mod.ts";
import { columnOf, rowOf, type Spot, STEPS } from "../floor_plan.ts";
import { between, pick } from "../random_choice.ts";
import type { Block, Blueprint } from "./blueprint.ts";

/** The blueprint with one part changed. */
export function altered(blueprint: Blueprint, floor: readonly Spot[], random: Random): Blueprint {
  const { blocks, pillars, goals } = blueprint;
  const change = <T>(items: readonly T[], how: (item: T) => T): T[] => {
    const index = random(items.length);
    return items.map((item, i) => i === index ? how(item) : item);
  };
  const lessOne = <T>(items: readonly T[]): T[] => items.toSpliced(random(items.length), 1);
  const nudged = (spot: Spot): Spot => spot + pick(STEPS, random);
  const alcove = (spot: Spot): Block => {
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

function resized({ x, y, width, height }: Block, random: Random): Block {
  const growth = pick([-1, 1], random), shift = pick([0, -growth], random);
  return random(2) === 0
    ? { x: x + shift, y, width: Math.max(1, width + growth), height }
    : { x, y: y + shift, width, height: Math.max(1, height + growth) };
}

function shifted(block: Block, random: Random): Block {
  const step = pick([-1, 1], random);
  return random(2) === 0 ? { ...block, x: block.x + step } : { ...block, y: block.y + step };
}
