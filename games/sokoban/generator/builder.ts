import type { Random } from "../../../core/api/mod.ts";
import { floorAround, type FloorPlan, type Spot, STEPS } from "./floor_plan.ts";
import { chooseFootprint, type Footprint } from "./footprint.ts";
import { GOAL_LAYOUTS, type GoalLayout, scattered } from "./goal_layouts.ts";
import { between, pick } from "./random_choice.ts";
import type { Recipe } from "./recipes.ts";

/** What stays the same while a level is worked on, so that two seeds end far apart. */
export interface RoomStyle {
  readonly footprint: Footprint;
  readonly layout: GoalLayout;
  readonly boxes: number;
}

const GOAL_TRIES = 30;

export function chooseStyle(recipe: Recipe, random: Random): RoomStyle {
  const [boxes, area] = pick(recipe.sizes, random);
  return { footprint: chooseFootprint(area, random), layout: pick(GOAL_LAYOUTS, random), boxes };
}

/** A first draft: the footprint with some walls thrown in. Nothing if that went wrong. */
export function draft(style: RoomStyle, random: Random): FloorPlan | undefined {
  const { footprint } = style;
  const floor = new Set(footprint.spots);
  const walls = between(footprint.spots.length >> 3, footprint.spots.length >> 2, random);
  while (floor.size > footprint.spots.length - walls) {
    toggle(pick([...floor], random), floor, footprint);
  }
  return withNewGoals(floor, style, random);
}

/** A plan that differs a little. Nothing if the change spoilt it. */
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
