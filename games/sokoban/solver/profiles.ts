import type { Random } from "../../../core/api/mod.ts";
import type { Maze } from "../model/maze.ts";
import { Features, type FeatureWeights } from "./features/features.ts";
import type { PackingOptions } from "./packing/unpacking.ts";

/** How one feature search rates its positions. */
export interface SearchProfile {
  readonly featureWeights: FeatureWeights;
  /** The longest detour that one box may cause another without hindering it. */
  readonly slack: number;
  readonly mindsDoorways: boolean;
  /** Whether a box has to leave early from a cell that the goals will wall in. */
  readonly avoidsEnclosed: boolean;
}

/** With more, putting the goals in order one by one would take most of the time. */
const MANY_BOXES = 50;

const chooser = (random: Random) => <T>(...values: T[]): T => values[random(values.length)];

/**
 * No profile suits most levels, and small changes decide whether a search finds its way, so each is
 * drawn anew. A value that is listed twice solved more. A negative `distance` makes room.
 */
export function drawProfile(isPlanned: boolean, random: Random): SearchProfile {
  const any = chooser(random);
  return {
    slack: any(1, 7, 7, 15),
    mindsDoorways: any(true, true, false),
    avoidsEnclosed: any(true, false),
    featureWeights: Object.assign(new Features(), {
      steps: isPlanned ? 1e5 : any(1e5, 1e5, 1e4, 0),
      outOfPlan: any(5e4, 1e6),
      regions: any(4e4, 2e5),
      cuts: any(1e3, 3e4),
      hotspots: any(1e3, 1e4),
      travel: isPlanned ? 0 : any(5e3, 5e3, 3e4),
      closed: any(0, 3e4),
      distance: any(-20, isPlanned ? -2 : 10),
    }),
  };
}

export function drawPacking({ size, starts }: Maze, random: Random): PackingOptions {
  const any = chooser(random), whim = any(10, 1000);
  return {
    counted: any(true, true, false),
    clearsGoals: any(true, false),
    layered: starts.length > MANY_BOXES || any(true, false, false),
    perPull: any(100, 100, 0),
    taste: Array.from({ length: size }, () => random(whim)),
  };
}
