/** A position summed up in a few numbers. All but `steps` are better when small. */
export class Features {
  /** Of the plan, done. */
  steps = 0;
  /** Boxes in the plan's way. */
  outOfPlan = 0;
  /** Separate areas of free floor. */
  regions = 0;
  /** Boxes in doorways. */
  doors = 0;
  /** Boxes that block another. */
  hotspots = 0;
  /** Boxes in the way of the plan's next step. */
  obstacles = 0;
  /** Sum of the boxes' distances to their nearest targets. */
  distance = 0;
  /** Free cells out of the player's reach. */
  closed = 0;
}

/** What a unit of each feature counts for. */
export type FeatureWeights = Readonly<Features>;

/** Lower is better. Positions of equal coarse score share a cell of the feature space. */
export function coarseScoreOf(features: Features, featureWeights: FeatureWeights): number {
  return features.outOfPlan * featureWeights.outOfPlan - features.steps * featureWeights.steps +
    features.regions * featureWeights.regions + features.doors * featureWeights.doors +
    features.hotspots * featureWeights.hotspots + features.obstacles * featureWeights.obstacles +
    (features.closed >> 4) * featureWeights.closed;
}

/** Adds the fine differences, which in the coarse score would give every move a new cell. */
export function scoreOf(features: Features, featureWeights: FeatureWeights): number {
  return coarseScoreOf(features, featureWeights) + features.distance * featureWeights.distance +
    features.obstacles * 10 + features.closed;
}
