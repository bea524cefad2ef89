import { type Order, seededRandom } from "../../../core/api/mod.ts";
import { hillClimb } from "./hill_climb.ts";
import { type RatedLevel, rateLevel } from "./rated_level.ts";
import { outside, type Recipe, RECIPES } from "./recipes.ts";
import { trim } from "./trim.ts";
import { WinnablePositions } from "./winnable_positions.ts";

/** A miss is followed by another attempt, until the work of this many whole ones is spent. */
const MAX_ATTEMPTS = 3;

/** Makes the level for an order. Nothing if the order was cancelled. */
export function design(order: Order): RatedLevel | undefined {
  const recipe = RECIPES[order.difficulty - 1];
  if (!recipe) throw new RangeError(`Difficulty must be from 1 to 5, not ${order.difficulty}`);
  const random = seededRandom(`sokoban ${order.difficulty} ${order.seed}`);
  const winnable = new WinnablePositions(recipe.positions);

  let best: RatedLevel | undefined;
  for (let spent = 0; !best || (spent < MAX_ATTEMPTS && distanceFromRecipe(best, recipe) > 0);) {
    const before = spent;
    const setup = hillClimb(recipe, winnable, random, (share) => {
      spent = before + share;
      // Many orders need only one attempt, so that one gets half of the progress bar.
      order.report(spent / (spent + 1));
      return !order.shouldStop();
    });
    if (order.shouldStop()) return undefined;
    const rough = setup && rateLevel(setup, winnable);
    const level = rough && trim(rough, winnable);
    if (level && (!best || distanceFromRecipe(level, recipe) < distanceFromRecipe(best, recipe))) {
      best = level;
    }
  }
  order.report(1);
  return best;
}

function distanceFromRecipe(level: RatedLevel, recipe: Recipe): number {
  return outside(level.rating, recipe.rating) + 3 * outside(level.pushes, recipe.pushes);
}
