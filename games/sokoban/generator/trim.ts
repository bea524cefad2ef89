import { DIRECTIONS } from "../board.ts";
import type { WinnablePositions } from "./winnable_positions.ts";
import { type Spot, STEPS } from "./floor_plan.ts";
import { type RatedLevel, rateLevel } from "./rated_level.ts";

/** Walls up the floor that the solution does not use, and with it any box that never moves. */
export function trim(level: RatedLevel, winnable: WinnablePositions): RatedLevel | undefined {
  const { setup } = level;
  const floor = usedFloor(level);
  if (floor.size === setup.floor.size) return level;
  const isKept = (spot: Spot): boolean => floor.has(spot);
  const goals = setup.goals.filter(isKept), boxes = setup.boxes.filter(isKept);
  // The smaller room may have another solution as short, which leaves other floor unused.
  const trimmed = rateLevel({ floor, goals, boxes, player: setup.player }, winnable);
  return trimmed && trim(trimmed, winnable);
}

/** Where the player walks, or a box is pushed to. */
export function usedFloor({ setup, solution }: RatedLevel): Set<Spot> {
  let { player } = setup;
  const used = new Set([player]);
  for (const letter of solution) {
    const step = STEPS[DIRECTIONS.indexOf(letter.toLowerCase())];
    player += step;
    used.add(player);
    if (!DIRECTIONS.includes(letter)) used.add(player + step);
  }
  return used;
}
