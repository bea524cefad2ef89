import type { Random } from "../../../core/api/mod.ts";
import { chooseStyle, draft, revise } from "./builder.ts";
import { bestStart, type LevelCandidate } from "./candidate.ts";
import type { FloorPlan, Setup } from "./floor_plan.ts";
import { between } from "./random_choice.ts";
import type { Recipe } from "./recipes.ts";
import type { WinnablePositions } from "./winnable_positions.ts";

// Work is counted in positions. These are what the other steps cost in the same time.
const WORK_TO_DRAW = 80;
const WORK_TO_RATE = 600;

/**
 * Drafts rooms in one style, then keeps revising the best until the recipe's work is used up or
 * its rooms rate too low. `onProgress` gets the share of the work done, and can end it early.
 */
export function hillClimb(
  recipe: Recipe,
  winnable: WinnablePositions,
  random: Random,
  onProgress: (share: number) => boolean,
): Setup | undefined {
  const style = chooseStyle(recipe, random);
  const aim = between(recipe.rating[0] + 2, recipe.rating[1], random);
  const tried = new Map<string, LevelCandidate | undefined>();
  let current: LevelCandidate | undefined, best: LevelCandidate | undefined;

  for (let work = 0; work < recipe.work && onProgress(work / recipe.work); work += WORK_TO_DRAW) {
    const lagging = 4 * (best?.rating ?? 0) < 3 * recipe.rating[0];
    if (lagging && work > recipe.work / 3) break;
    const drafting = work < recipe.work / 8;
    const plan = drafting || !current ? draft(style, random) : revise(current.setup, style, random);
    if (!plan) continue;
    const key = keyOf(plan);
    if (!tried.has(key)) {
      tried.set(key, bestStart(plan, aim, recipe, winnable));
      work += WORK_TO_RATE + winnable.size;
    }
    const candidate = tried.get(key);
    if (!candidate) continue;

    // Early on, a worse room is accepted now and then, as the way to a much better one.
    const slack = drafting ? 0 : random(aim * Math.max(0, 1 - work / recipe.work) / 2);
    if (!current || candidate.fitness + slack >= current.fitness) current = candidate;
    if (!best || candidate.fitness > best.fitness) best = candidate;
  }
  return best?.setup;
}

function keyOf({ floor, goals }: FloorPlan): string {
  return String.fromCharCode(...Uint16Array.from(floor).sort(), ...Uint16Array.from(goals).sort());
}
