/** A position summed up in a few numbers. All but `steps` are better when small. */
export class Features {
  /** Of the plan, done. */
  steps = 0;
  /** Boxes in the plan's way. */
  outOfPlan = 0;
  /** Separate areas of free floor. */
  regions = 0;
  /** Loops of the floor that boxes cut, and doorways that they stand in. */
  cuts = 0;
  /** How often one box hinders another. */
  hotspots = 0;
  /** Moves that would take each box to a target of its own. */
  travel = 0;
  /** Free cells out of the player's reach. */
  closed = 0;
  /** Sum of the boxes' distances to their nearest targets. */
  distance = 0;
}

/** What a unit of each feature counts for. */
export type FeatureWeights = Readonly<Features>;

/** Lower is better. Positions of equal coarse score share a cell of the feature space. */
export function coarseScoreOf(features: Features, weights: FeatureWeights): number {
  return features.outOfPlan * weights.outOfPlan - features.steps * weights.steps +
    features.regions * weights.regions + features.cuts * weights.cuts +
    features.hotspots * weights.hotspots + features.travel * weights.travel +
    (features.closed >> 4) * weights.closed;
}

/** Adds the fine differences, which in the coarse score would give every move a new cell. */
export function scoreOf(features: Features, weights: FeatureWeights): number {
  return coarseScoreOf(features, weights) + features.distance * weights.distance + features.closed;
}
