import { type Order, splitSeed } from "../../../core/api/mod.ts";
import { designClassic } from "./classic.ts";
import { drawSetup } from "./floor_plan.ts";
import { sokFooter } from "./rating.ts";
import { designRooms, ROOMS_RECIPES } from "./rooms.ts";

/** Makes one level, as SOK text. A cancelled order gives no text. */
export function generate(order: Order): string {
  const { seed, difficulty } = order, { series, code } = splitSeed(seed);
  if (!ROOMS_RECIPES[difficulty - 1]) {
    throw new RangeError(`Difficulty must be from 1 to 5, not ${difficulty}`);
  }
  const level = (series === "classic" ? designClassic : designRooms)(code, difficulty, order);
  if (!level) return "";
  return [
    ...drawSetup(level.setup),
    `Title: Seed ${seed}, difficulty ${difficulty}`,
    `Title-hu: Kód: ${seed}, nehézség: ${difficulty}`,
    ...sokFooter(level),
    "",
  ].join("\n");
}
