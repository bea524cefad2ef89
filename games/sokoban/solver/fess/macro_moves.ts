import { PiCorral } from "../../model/deadlocks/pi_corral.ts";
import { Features, type FeatureWeights, scoreOf } from "../features/features.ts";
import { type Blocking, Hotspots } from "../features/hotspots.ts";
import { NextDelivery } from "../features/next_delivery.ts";
import type { PackingPlan } from "../packing/plan.ts";
import { PlanProgress } from "../features/plan_progress.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import type { Layout } from "../../model/layout.ts";
import { REACHED, type Regions } from "../../model/regions.ts";
import { BoxRoutes } from "../../model/routes.ts";
import { approvalsOf } from "./approvals.ts";

/** What a feature search goes by. */
export interface FeatureConfig {
  readonly plan: PackingPlan;
  readonly featureWeights: FeatureWeights;
  readonly doorways: Uint8Array;
  readonly blocking?: Blocking;
  /** Whether a position that opens a better cell is rid of the weight that it took to get there. */
  readonly resetsWeight: boolean;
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
  readonly #hotspots: Hotspots;
  readonly #delivery: NextDelivery;
  readonly #routes: BoxRoutes;
  readonly #corral: PiCorral;
  #doors = 0;
  #distance = 0;
  #removed = 0;
  readonly #space: SearchSpace;
  readonly #regions: Regions;
  readonly #config: FeatureConfig;

  constructor(
    space: SearchSpace,
    regions: Regions,
    config: FeatureConfig,
    layout: Layout,
  ) {
    this.#space = space;
    this.#regions = regions;
    this.#config = config;
    this.#progress = new PlanProgress(space, config.plan, layout);
    this.#hotspots = new Hotspots(config.blocking);
    this.#delivery = new NextDelivery(space);
    this.#routes = new BoxRoutes(space.maze, space.budget);
    this.#corral = new PiCorral(space, regions);
  }

  /** All regions must be labelled. */
  list(layout: Layout): void {
    const corral = this.#corral;
    this.#analyse(layout);
    this.count = 0;
    const pushes = corral.choose(layout);
    for (let i = 0; i < pushes; i++) {
      if (i > 0 && corral.pushes[i] >> 2 === corral.pushes[i - 1] >> 2) continue;
      this.#listBox(layout, corral.pushes[i]);
    }
  }

  #analyse(layout: Layout): void {
    const here = this.here, regions = this.#regions, { maze, nearest, targets } = this.#space;
    const { doorways } = this.#config;
    const { boxes, count } = layout;
    this.#doors = this.#distance = 0;
    this.#removed = targets.length - count;
    for (let i = 0; i < count; i++) {
      this.#doors += doorways[boxes[i]];
      this.#distance += nearest[boxes[i]];
    }
    this.#progress.analyse();
    this.#delivery.find(layout, this.#progress);
    this.#progress.lift(boxes[0]);
    this.#hotspots.lift(layout, boxes[0]);
    this.#measure(here, boxes[0], boxes[0]);
    this.#progress.putBack();
    here.regions = regions.count;
    here.closed = maze.size - 1 - count - regions.ends[REACHED];
  }

  #listBox(layout: Layout, origin: number): void {
    const here = this.here, after = this.#after, routes = this.#routes;
    const { maze, motion, budget } = this.#space, { featureWeights } = this.#config;
    const { blocks } = routes, box = origin >> 2, joined = this.#regions.around(box);
    const stops = routes.explore(layout, motion, origin);
    this.#makeRoom(this.count + stops);
    this.#progress.lift(box);
    this.#hotspots.lift(layout, box);
    for (let at = 1; at < stops; at++) {
      const stop = routes.stops[at], to = stop >> 2, side = blocks.sideOf(to, maze.next[stop]);
      this.#measure(after, box, to);
      after.regions = here.regions - joined + blocks.pieces[to];
      after.closed = maze.size - 1 - layout.count - blocks.area(to, side);
      const breaksIn = joined > 1 && blocks.facesRoot(to, side) && after.closed < here.closed;
      this.boxes[this.count] = box;
      this.stops[this.count] = stop;
      this.scores[this.count] = scoreOf(after, featureWeights) + routes.lengths[at] * PER_PUSH;
      this.approvals[this.count++] = approvalsOf(here, after, breaksIn);
    }
    this.#progress.putBack();
    budget.spend(stops * 5 + layout.count);
  }

  #measure(features: Features, from: number, to: number): void {
    const progress = this.#progress, delivery = this.#delivery, { nearest } = this.#space;
    const { doorways } = this.#config;
    progress.measure(to);
    features.steps = progress.steps + this.#removed;
    features.outOfPlan = progress.outOfPlan;
    features.doors = this.#doors - doorways[from] + doorways[to];
    features.hotspots = this.#hotspots.countWith(to);
    features.obstacles = delivery.obstacles - delivery.needed[from] + delivery.needed[to];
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
