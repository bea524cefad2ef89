import type { Features } from "../features/features.ts";

/** A bit for each advisor that likes a move. `breaksIn` lets the player into a closed area. */
export function approvalsOf(before: Features, after: Features, breaksIn: boolean): number {
  if (after.steps < before.steps && after.outOfPlan >= before.outOfPlan) return 0;
  const harmless = after.regions <= before.regions && after.outOfPlan <= before.outOfPlan;
  const packs = after.steps > before.steps;
  const rescues = after.outOfPlan < before.outOfPlan;
  const connects = after.regions < before.regions;
  const clearsDoor = harmless && after.doors < before.doors;
  const unblocks = harmless && after.doors <= before.doors && after.hotspots < before.hotspots;
  const clearsWay = harmless && after.obstacles < before.obstacles;
  return +packs | +rescues << 1 | +connects << 2 | +clearsDoor << 3 | +unblocks << 4 |
    +breaksIn << 5 | +clearsWay << 6;
}
