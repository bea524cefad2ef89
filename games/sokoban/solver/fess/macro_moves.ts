import { PiCorral } from "../../model/deadlocks/pi_corral.ts";
import type { Layout } from "../../model/layout.ts";
import type { Regions } from "../../model/regions.ts";
import { BoxRoutes } from "../../model/routes.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import { Features, type FeatureWeights, scoreOf } from "../features/features.ts";
import { Floor } from "../features/floor.ts";
import { Hotspots } from "../features/hotspots.ts";
import { PlanProgress } from "../features/plan_progress.ts";
import { Travel } from "../features/travel.ts";
import type { PackingPlan } from "../packing/plan.ts";
import { approvalsOf } from "./approvals.ts";

/** What a feature search goes by. */
export interface FeatureConfig {
  readonly plan: PackingPlan;
  readonly featureWeights: FeatureWeights;
  readonly doorways?: Uint8Array;
  readonly hindrances?: Uint8Array;
  /** What a box on each cell adds to the score, so that searches settle their ties differently. */
  readonly taste?: readonly number[];
}

/** Between moves that are otherwise equal, the shorter wins. */
const PER_PUSH = 0.01;

/** Lists every place that a box can be taken, and rates each without making the move. */
export class MacroMoves {
  /** Of the layout itself. */
  readonly here = new Features();
  count = 0;
  boxes = new Int32Array();
  /** As in `BoxRoutes`. */
  stops = new Int32Array();
  scores = new Float64Array();
  approvals = new Uint8Array();
  readonly #after = new Features();
  readonly #progress: PlanProgress;
  readonly #floor: Floor;
  readonly #hotspots?: Hotspots;
  readonly #travel?: Travel;
  readonly #routes: BoxRoutes;
  readonly #corral: PiCorral;
  #distance = 0;
  #removed = 0;
  readonly #space: SearchSpace;
  readonly #config: FeatureConfig;

  constructor(space: SearchSpace, regions: Regions, config: FeatureConfig, layout: Layout) {
    this.#space = space;
    this.#config = config;
    this.#routes = new BoxRoutes(space.maze, space.budget);
    this.#corral = new PiCorral(space, regions);
    this.#progress = new PlanProgress(space, config.plan, layout);
    this.#floor = new Floor(space, layout, regions, this.#routes.islands, config.doorways);
    if (config.hindrances) this.#hotspots = new Hotspots(space, config.hindrances);
    if (config.featureWeights.travel > 0 && space.distances) this.#travel = new Travel(space);
  }

  /** Of all boxes but one. All regions must be labelled. */
  list(layout: Layout, skipped: number): void {
    this.#analyse(layout);
    this.count = 0;
    const count = this.#corral.choose(layout), { pushes } = this.#corral;
    for (let i = 0; i < count; i++) {
      const box = pushes[i] >> 2;
      if (box !== skipped && (i === 0 || box !== pushes[i - 1] >> 2)) {
        this.#listBox(layout, pushes[i]);
      }
    }
  }

  #analyse(layout: Layout): void {
    const { nearest, targets } = this.#space, { boxes, count } = layout;
    this.#distance = 0;
    this.#removed = targets.length - count;
    for (let i = 0; i < count; i++) this.#distance += nearest[boxes[i]];
    this.#floor.analyse(this.here);
    this.#hotspots?.analyse(layout);
    this.#travel?.analyse(layout);
    this.#progress.analyse();
    this.#progress.lift(boxes[0]);
    this.#measure(this.here, boxes[0], boxes[0]);
    this.#progress.putBack();
  }

  #listBox(layout: Layout, origin: number): void {
    const here = this.here, after = this.#after, routes = this.#routes, floor = this.#floor;
    const { motion, budget } = this.#space, { featureWeights, taste } = this.#config;
    const box = origin >> 2, count = routes.explore(layout, motion, origin);
    this.#makeRoom(this.count + count);
    const { boxes, stops, scores, approvals } = this;
    this.#progress.lift(box);
    floor.lift(box);
    for (let at = 1; at < count; at++) {
      const stop = routes.stops[at], to = stop >> 2, move = this.count++;
      const breaksIn = floor.measure(after, stop, routes.sides[at]);
      this.#measure(after, box, to);
      boxes[move] = box;
      stops[move] = stop;
      scores[move] = scoreOf(after, featureWeights) + routes.lengths[at] * PER_PUSH +
        (taste ? taste[to] - taste[box] : 0);
      approvals[move] = approvalsOf(here, after, breaksIn);
    }
    this.#progress.putBack();
    budget.spend(count * 5 + layout.count);
  }

  #measure(features: Features, from: number, to: number): void {
    const progress = this.#progress, { nearest } = this.#space;
    progress.measure(to);
    features.steps = this.#config.featureWeights.steps > 0 ? progress.steps + this.#removed : 0;
    features.outOfPlan = progress.outOfPlan;
    features.hotspots = this.#hotspots?.after(from, to) ?? 0;
    features.travel = this.#travel?.after(from, to) ?? 0;
    features.distance = this.#distance - nearest[from] + nearest[to];
  }

  #makeRoom(length: number): void {
    if (length <= this.boxes.length) return;
    const { budget } = this.#space;
    this.boxes = budget.grow(this.boxes, length);
    this.stops = budget.grow(this.stops, length);
    this.scores = budget.grow(this.scores, length);
    this.approvals = budget.grow(this.approvals, length);
  }
}
