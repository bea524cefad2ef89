import { PiCorral } from "../model/corrals.ts";
import { ABSENT, type BoxLayout, type Regions } from "../model/layout.ts";
import { BoxRoutes } from "../model/routes.ts";
import type { SearchSpace } from "../model/search_space.ts";
import type { DeadlockDetector } from "./deadlocks.ts";
import {
  Features,
  type FeatureWeights,
  Floor,
  Hotspots,
  type PackingPlan,
  PlanProgress,
  scoreOf,
  Travel,
} from "./features.ts";
import type { SearchTree } from "./search.ts";

export interface FeatureConfig {
  readonly plan: PackingPlan;
  readonly featureWeights: FeatureWeights;
  readonly doorways?: Uint8Array;
  readonly hindrances?: Uint8Array;
  /** A box on each cell adds this to the score, so that searches settle their ties differently. */
  readonly taste?: readonly number[];
}

/** Between moves that are otherwise equal, the shorter wins. */
const PER_PUSH = 0.01;

/** An advisor may pick so often, while its moves turn out to lose or to lead nowhere new. */
const PICKS = 2;

const MOST_NOMINATED = 4;

/** A position weighs this much more if it offers only known stops, or only known moves. */
const OLD_STOPS = 5, OLD_MOVES = 16;

/** Moves are known by a hash of this many bits. A clash only makes one seem older than it is. */
const HASH_BITS = 17;

/** Every place that a box can be taken is listed, and rated without making the move. */
export class MacroMoves {
  /** These features belong to the layout itself, before any move. */
  readonly here = new Features();
  count = 0;
  boxes = new Int32Array();
  /** The stops are numbered as in `BoxRoutes`. */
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

  constructor(space: SearchSpace, regions: Regions, config: FeatureConfig, layout: BoxLayout) {
    this.#space = space;
    this.#config = config;
    this.#routes = new BoxRoutes(space.maze, space.budget);
    this.#corral = new PiCorral(space, regions);
    this.#progress = new PlanProgress(space, config.plan, layout);
    this.#floor = new Floor(space, layout, regions, this.#routes.islands, config.doorways);
    if (config.hindrances) this.#hotspots = new Hotspots(space, config.hindrances);
    if (config.featureWeights.travel > 0 && space.distances) this.#travel = new Travel(space);
  }

  /** Lists the moves of all boxes but one. All regions must be labelled. */
  list(layout: BoxLayout, skipped: number): void {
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

  #analyse(layout: BoxLayout): void {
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

  #listBox(layout: BoxLayout, origin: number): void {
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

/** Sets a bit for each advisor that likes a move. `breaksIn` means it opens a closed area. */
function approvalsOf(before: Features, after: Features, breaksIn: boolean): number {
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

/** Each advisor nominates the best of the moves that it approves of, if that does not lose. */
export class Advisors {
  readonly #moves: MacroMoves;
  readonly #layout: BoxLayout;
  readonly #regions: Regions;
  readonly #tree: SearchTree;
  readonly #deadlocks?: DeadlockDetector;

  constructor(
    moves: MacroMoves,
    layout: BoxLayout,
    regions: Regions,
    tree: SearchTree,
    deadlocks?: DeadlockDetector,
  ) {
    this.#moves = moves;
    this.#layout = layout;
    this.#regions = regions;
    this.#tree = tree;
    this.#deadlocks = deadlocks;
  }

  /** Chooses among the moves that were last listed. */
  nominate(): number[] {
    const { count, approvals } = this.#moves, nominated: number[] = [];
    let undecided = 0;
    for (let move = 0; move < count; move++) undecided |= approvals[move];
    for (let advisor = 1; advisor <= undecided; advisor <<= 1) {
      for (let picks = 0; picks < PICKS && (undecided & advisor);) {
        const move = this.#favouriteOf(advisor);
        if (move === ABSENT) break;
        const verdict = this.#judge(move);
        if (verdict !== "plainly lost") picks++;
        if (verdict !== "open") approvals[move] = 0;
        else {
          undecided &= ~approvals[move];
          nominated.push(move);
        }
      }
    }
    return nominated;
  }

  #favouriteOf(advisor: number): number {
    const { count, scores, approvals } = this.#moves;
    let best = ABSENT;
    for (let move = 0; move < count; move++) {
      if ((approvals[move] & advisor) === 0) continue;
      if (best === ABSENT || scores[move] < scores[best]) best = move;
    }
    this.#tree.space.budget.spend(count >> 3);
    return best;
  }

  /** What is plain costs so little to find that it uses up no pick. */
  #judge(move: number): "plainly lost" | "lost or known" | "open" {
    const layout = this.#layout, deadlocks = this.#deadlocks, { player } = layout;
    if (!deadlocks) return "open";
    const box = this.#moves.boxes[move], stop = this.#moves.stops[move], to = stop >> 2;
    layout.move(box, to, layout.maze.next[stop]);
    const isPlain = deadlocks.isPlainlyLost(layout, to);
    const isOpen = !isPlain && this.#isOpen(deadlocks, to);
    layout.move(to, box, player);
    return isPlain ? "plainly lost" : isOpen ? "open" : "lost or known";
  }

  #isOpen(deadlocks: DeadlockDetector, moved: number): boolean {
    const layout = this.#layout, regions = this.#regions;
    regions.reach(layout);
    if (this.#tree.positions.find(layout) !== ABSENT) return false;
    regions.labelRest(layout);
    return !deadlocks.isLost(layout, regions, moved);
  }
}

/**
 * The explorer looks for moves that no position in the same cell of the feature space has offered.
 * Where nothing improves, that follows the moves which make others possible, and not every order of
 * idle ones.
 */
export class Explorer {
  /** The position that was last looked at should weigh this much more for offering nothing new. */
  staleness = 0;
  /** Each cell of the feature space flags the stops that were offered. */
  readonly #stops: Uint8Array[] = [];
  readonly #moves: Uint8Array;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    this.#moves = space.budget.allocate(Uint8Array, 1 << HASH_BITS);
  }

  /** Picks each box's best move to a new stop, best first. */
  nominate({ count, boxes, stops, scores }: MacroMoves, cell: number): number[] {
    const { maze, budget } = this.#space, knownMoves = this.#moves, novel: number[] = [];
    const knownStops = this.#stops[cell] ??= budget.allocate(Uint8Array, maze.size * 4);
    const scope = Math.imul(cell + 1, 0x9e3779b1);
    let areAllKnown = 1;
    for (let move = 0; move < count; move++) {
      const stop = stops[move], last = novel.length - 1;
      const hash = (scope ^ Math.imul(stop << 12 ^ boxes[move], 0x85ebca6b)) >>> (32 - HASH_BITS);
      areAllKnown &= knownMoves[hash];
      knownMoves[hash] = 1;
      if (knownStops[stop]) continue;
      knownStops[stop] = 1;
      if (last < 0 || boxes[novel[last]] !== boxes[move]) novel.push(move);
      else if (scores[move] < scores[novel[last]]) novel[last] = move;
    }
    this.staleness = novel.length > 0 ? 0 : areAllKnown ? OLD_MOVES : OLD_STOPS;
    return novel.sort((a, b) => scores[a] - scores[b]).slice(0, MOST_NOMINATED);
  }
}
