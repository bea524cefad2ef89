import type { FeatureConfig } from "./fess/macro_moves.ts";

/**
 * How a feature search goes about a level. The figures come from a random search, keeping the
 * profiles that together solved most. A negative `distance` backs boxes away, which makes room.
 */
export type SearchProfile = Pick<FeatureConfig, "featureWeights" | "resetsWeight">;

/** Packs what it can, and heads for the goals. */
export const PACK_FIRST: SearchProfile = {
  resetsWeight: true,
  featureWeights: {
    steps: 1e5,
    outOfPlan: 5e4,
    regions: 1e4,
    doors: 1e3,
    hotspots: 3e3,
    obstacles: 0,
    closed: 0,
    distance: 20,
  },
};

/** Weighs a clear floor nearly as high as a packed box. */
export const CLEAR_FLOOR: SearchProfile = {
  resetsWeight: true,
  featureWeights: {
    steps: 1e5,
    outOfPlan: 5e4,
    regions: 4e4,
    doors: 3e4,
    hotspots: 3e4,
    obstacles: 0,
    closed: 500,
    distance: -5,
  },
};

/** Never lets the plan cut a box off, and opens up the level as it goes. */
export const STAY_IN_PLAN: SearchProfile = {
  resetsWeight: true,
  featureWeights: {
    steps: 1e5,
    outOfPlan: 1e6,
    regions: 4e4,
    doors: 3e4,
    hotspots: 3e4,
    obstacles: 0,
    closed: 3e4,
    distance: -1,
  },
};

/** Clears the way for the next box, and keeps the others well back. */
export const MAKE_ROOM: SearchProfile = {
  resetsWeight: false,
  featureWeights: {
    steps: 1e5,
    outOfPlan: 1e6,
    regions: 1e4,
    doors: 3e4,
    hotspots: 0,
    obstacles: 3e4,
    closed: 0,
    distance: -20,
  },
};
