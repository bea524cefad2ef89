import { type Order, splitSeed } from "../../../core/api/mod.ts";
import { design } from "./design.ts";
import { drawSetup } from "./floor_plan.ts";
import { sokFooter } from "./rated_level.ts";
import { designRooms } from "./rooms/design.ts";

/** Makes one level, as SOK text. A cancelled order gives no text. */
export function generate(order: Order): string {
  const { series = "rooms", code } = splitSeed(order.seed);
  const level = series === "classic"
    ? design({ ...order, seed: code })
    : designRooms({ ...order, seed: `${series}_${code}` });
  if (!level) return "";
  return [
    ...drawSetup(level.setup),
    `Title: Seed ${order.seed}, difficulty ${order.difficulty}`,
    `Title-hu: Kód: ${order.seed}, nehézség: ${order.difficulty}`,
    ...sokFooter(level),
    "",
  ].join("\n");
}
