import { JobTable } from "../model/frozen.ts";
import { type BoxLayout, FREE, type LayoutSnapshot, REACHED, Regions } from "../model/layout.ts";
import { WALL } from "../model/maze.ts";
import { BoxRoutes, type MacroMove, MacroPlayer } from "../model/routes.ts";
import { LoneBox, type SearchSpace, UNREACHABLE } from "../model/search_space.ts";
import { FeatureSearch } from "./feature_search.ts";
import {
  anyOrder,
  Features,
  type FeatureWeights,
  type PackingPlan,
  type PlanStep,
} from "./features.ts";
import { SearchTree, type StepOutcome, type Steps } from "./search.ts";
import { pathsWithout } from "./solution.ts";

/** Getting boxes off the board comes first, then off the goals, then keeping the floor open. */
const FEATURE_WEIGHTS: FeatureWeights = Object.assign(new Features(), {
  steps: 1e6,
  regions: 3e4,
  closed: 3e4,
  outOfPlan: 1e5,
  cuts: 1e3,
});

export interface PackingOptions {
  /** If starts are counted, each takes only one box. */
  readonly counted: boolean;
  /** If so, a start on a goal takes a box like any other. If not, a box has to stay there. */
  readonly clearsGoals: boolean;
  /** In layers, all the boxes that can leave do so together, which leaves their order open. */
  readonly layered: boolean;
  /** Without layers, the box that leaves first is the cheapest: this per pull, plus its cell's taste. */
  readonly perPull: number;
  readonly taste: readonly number[];
}

/** A box leaves the board by `start`. `distance` counts the pulls to the nearest start. */
interface BoxExit {
  readonly box: number;
  readonly start: number;
  readonly distance: number;
}

/** Parking gets no more than this, because no other strategy has a turn meanwhile. */
const MOST_WORK = 3_000_000;

/**
 * Finds the order in which to fill the targets of `forward`, by taking the solved level apart. It
 * gives up after as much work in vain as `patience` allows.
 */
export function* packingOrder(
  forward: SearchSpace,
  backward: SearchSpace,
  doorways: Uint8Array,
  options: PackingOptions,
  patience: number,
): Steps<PackingPlan["stages"] | undefined> {
  const { maze, budget } = backward, unpacker = new Unpacker(backward, forward, options);
  const tree = new SearchTree(backward, maze.goals.length);
  // A box that is still on a goal counts as out of plan, unless it started there.
  const supply = new JobTable(maze.size, maze.goals.length, budget);
  for (const job of maze.goals.keys()) supply.open(job, (cell) => !forward.isTarget[cell]);
  const staying = backward.targets.filter((cell) => forward.isTarget[cell] && !options.clearsGoals);
  const plan = { ...anyOrder(staying), supply };
  const search = new FeatureSearch({
    tree,
    settle: (layout) => unpacker.strip(layout),
    finish: (layout) => unpacker.workLeft(layout) === 0 ? [] : undefined,
  }, { plan, featureWeights: FEATURE_WEIGHTS, doorways, taste: options.taste });

  let outcome: StepOutcome;
  while (!(outcome = search.step()) && search.workInVain < patience) yield;
  if (typeof outcome !== "object") return undefined;
  const { root, moves } = search.movesTo(tree.positions.count - 1);
  return new Parking(backward, unpacker, tree.blankLayout(), root).stagesOf(moves);
}

/**
 * An unpacker pulls boxes out of the solved level. One that can get to a start is removed from the
 * board. For a search that runs backwards all is the other way round: pushes take the boxes to the
 * goals.
 */
class Unpacker {
  readonly #regions: Regions;
  readonly #routes: BoxRoutes;
  /** Each start that takes a box has a spare bit in a layout, which is set once it is used. */
  readonly #startBits: Int32Array;
  readonly #startsOnGoal: Uint8Array;
  readonly #isGoal: Uint8Array;
  /** Each start can serve so many goals. The starts that serve fewest are used first. */
  readonly #reach: Int32Array;
  readonly #backward: SearchSpace;
  readonly #options: PackingOptions;

  constructor(backward: SearchSpace, forward: SearchSpace, options: PackingOptions) {
    this.#backward = backward;
    this.#options = options;
    const { maze, budget } = backward, count = maze.goals.length;
    this.#regions = new Regions(maze, budget);
    this.#routes = new BoxRoutes(maze, budget);
    this.#startBits = budget.allocate(Int32Array, maze.size);
    this.#startsOnGoal = budget.allocate(Uint8Array, maze.size);
    this.#reach = budget.allocate(Int32Array, maze.size);
    this.#isGoal = forward.isTarget;
    backward.targets.forEach((start, index) => {
      if (forward.isTarget[start] && !options.clearsGoals) this.#startsOnGoal[start] = 1;
      else this.#startBits[start] = maze.size + index;
      const row = forward.distances?.subarray(start * count, (start + 1) * count);
      this.#reach[start] = row?.filter((distance) => distance !== UNREACHABLE).length ?? 0;
    });
  }

  /** The figure grows with the boxes that have to leave, and a little more for those on goals. */
  workLeft({ boxes, count }: BoxLayout): number {
    let left = 0;
    for (let i = 0; i < count; i++) {
      if (!this.#startsOnGoal[boxes[i]]) left += 100 + this.#isGoal[boxes[i]];
    }
    return left;
  }

  /** Takes away all the boxes that can leave, and calls `onStage` after each round. */
  strip(layout: BoxLayout, onStage?: () => void): void {
    for (let exits = this.#nextExits(layout); exits.length > 0; exits = this.#nextExits(layout)) {
      for (const { box } of exits) layout.remove(box);
      onStage?.();
    }
  }

  /** The starts of the exits that it gives are marked as used. */
  #nextExits(layout: BoxLayout): BoxExit[] {
    const { counted, layered, perPull, taste } = this.#options, exits: BoxExit[] = [];
    const use = (exit: BoxExit): BoxExit => {
      if (counted) layout.flip(this.#startBits[exit.start]);
      return exit;
    };
    layout.sort();
    this.#regions.reach(layout);
    for (const box of layout.boxes.subarray(0, layout.count)) {
      const exit = counted && this.#startsOnGoal[box] ? undefined : this.#exitOf(layout, box);
      if (exit) exits.push(layered ? use(exit) : exit);
    }
    if (layered || exits.length === 0) return exits;
    const turnOf = ({ box, distance }: BoxExit): number => distance * perPull + taste[box];
    return [use(exits.reduce((best, exit) => turnOf(exit) < turnOf(best) ? exit : best))];
  }

  #exitOf(layout: BoxLayout, box: number): BoxExit | undefined {
    const regions = this.#regions, routes = this.#routes, startBits = this.#startBits;
    const reach = this.#reach, { motion } = this.#backward;
    if ((!startBits[box] || this.#isGoal[box]) && !this.#canMove(layout, box)) return undefined;
    const origin = regions.reachedSide(box);
    const count = origin === WALL ? 0 : routes.explore(layout, motion, origin);
    let start = WALL, distance = Infinity;
    for (let at = 0; at < count; at++) {
      const cell = routes.stops[at] >> 2;
      if (startBits[cell] === 0) continue;
      distance = Math.min(distance, routes.lengths[at]);
      if (layout.has(startBits[cell])) continue;
      if (start === WALL || reach[cell] <= reach[start]) start = cell;
    }
    return start === WALL ? undefined : { box, start, distance };
  }

  #canMove({ grid }: BoxLayout, box: number): boolean {
    const { label } = this.#regions, { maze: { next }, motion: { needs } } = this.#backward;
    for (let link = box * 4; link < box * 4 + 4; link++) {
      if (label[next[link]] === REACHED && grid[needs[link]] === FREE) return true;
    }
    return false;
  }
}

/**
 * This class turns a way of taking the solved level apart into the stages of a plan. A box that was
 * pulled aside to let others out is, played forwards, parked there to wait for its turn.
 */
class Parking {
  readonly #macroPlayer: MacroPlayer;
  readonly #backward: SearchSpace;
  readonly #unpacker: Unpacker;
  readonly #layout: BoxLayout;
  readonly #root: LayoutSnapshot;

  constructor(
    backward: SearchSpace,
    unpacker: Unpacker,
    layout: BoxLayout,
    root: LayoutSnapshot,
  ) {
    this.#backward = backward;
    this.#unpacker = unpacker;
    this.#layout = layout;
    this.#root = root;
    this.#macroPlayer = new MacroPlayer(backward);
  }

  /** Leaves out the pulls that the search made in vain. */
  stagesOf(pulls: readonly MacroMove[]): PlanStep[][] {
    let history = this.#replay(pulls)!;
    const left = this.#unpacker.workLeft(this.#layout);
    const { budget } = this.#backward, end = budget.work + MOST_WORK;
    for (let at = pulls.length - 1; at >= 0 && budget.work < end; at--) {
      for (const fewer of pathsWithout(pulls, at)) {
        const shorter = this.#replay(fewer);
        if (!shorter || this.#unpacker.workLeft(this.#layout) > left) continue;
        [pulls, history, at] = [fewer, shorter, fewer.length];
        break;
      }
    }
    return stagesBetween(history.reverse());
  }

  /** Lists where the boxes are after each change, unless one of the pulls cannot be made. */
  #replay(pulls: readonly MacroMove[]): (readonly number[])[] | undefined {
    const layout = this.#layout, unpacker = this.#unpacker, root = this.#root;
    const macroPlayer = this.#macroPlayer;
    const history = [root.boxes];
    const note = (): void => void history.push(layout.snapshot().boxes);
    unpacker.strip(layout.set(root.boxes, root.player), note);
    for (const pull of pulls) {
      if (layout.grid[pull.from] === FREE) continue;
      if (!macroPlayer.make(layout, pull)) return undefined;
      note();
      unpacker.strip(layout, note);
    }
    return history;
  }
}

function stagesBetween(history: readonly (readonly number[])[]): PlanStep[][] {
  const jobAt = new Map<number, number>();
  return history.map((cells) => {
    const kept = new Set(cells), vacated = [...jobAt.keys()].find((cell) => !kept.has(cell));
    return cells.filter((cell) => !jobAt.has(cell)).map((to) => {
      const job = jobAt.get(vacated ?? WALL) ?? jobAt.size;
      jobAt.delete(vacated ?? WALL);
      jobAt.set(to, job);
      return { job, to };
    });
  }).filter((steps) => steps.length > 0);
}

/**
 * Finds where each job's box can come from, once the earlier stages have filled their cells. With
 * `avoidsEnclosed` it also takes no box from a cell that the goals will wall in, which makes it
 * move out early.
 */
export function supplyOf(
  stages: PackingPlan["stages"],
  forward: SearchSpace,
  avoidsEnclosed: boolean,
): JobTable {
  const { maze, budget, reverse } = forward;
  const supply = new JobTable(maze.size, maze.goals.length, budget);
  const loneBox = new LoneBox(maze, budget);
  const allowed = avoidsEnclosed ? neverWalledIn(forward) : undefined;
  const row = new Uint16Array(maze.size), cellOf = new Map<number, number>();
  for (const steps of stages) {
    loneBox.among(cellOf.values());
    for (const { job, to } of steps) {
      if (!cellOf.has(job)) {
        const distances = loneBox.distances(reverse, [to], row);
        supply.open(job, (cell) => distances[cell] !== UNREACHABLE && allowed?.[cell] !== 0);
      }
      cellOf.set(job, to);
    }
  }
  return supply;
}

/** Flags the cells from which a box can get to some goal when all the others are filled. */
function neverWalledIn({ maze, budget, reverse, targets }: SearchSpace): Uint8Array {
  const flags = new Uint8Array(maze.size);
  const loneBox = new LoneBox(maze, budget);
  for (const goal of targets) {
    loneBox.among(targets.filter((other) => other !== goal));
    loneBox.distances(reverse, [goal]).forEach((distance, cell) => {
      if (distance !== UNREACHABLE && cell !== goal) flags[cell] = 1;
    });
  }
  return flags;
}
