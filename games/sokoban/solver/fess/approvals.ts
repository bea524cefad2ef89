import type { Features } from "../features/features.ts";

/** A bit for each advisor that likes a move. `breaksIn` lets the player into a closed area. */
export function approvalsOf(before: Features, after: Features, breaksIn: boolean): number {
  const nears = after.travel < before.travel && after.regions <= before.regions;
  const connects = after.regions < before.regions;
  // A move that undoes a step would never be the favourite among those that do not.
  if (after.steps < before.steps && after.outOfPlan >= before.outOfPlan) {
    return +nears | +connects << 1;
  }
  const harmless = after.regions <= before.regions && after.outOfPlan <= before.outOfPlan;
  const packs = after.steps > before.steps;
  const rescues = after.outOfPlan < before.outOfPlan;
  const reopens = harmless && after.cuts < before.cuts;
  const unblocks = harmless && after.cuts <= before.cuts && after.hotspots < before.hotspots;
  return +nears | +packs << 2 | +rescues << 3 | +connects << 4 | +reopens << 5 | +unblocks << 6 |
    +breaksIn << 7;
}
