import type { SearchBudget } from "../model/budget.ts";
import { BipartiteMatching, type JobTable } from "../model/frozen.ts";
import { BOX, type BoxLayout, FREE, REACHED, type Regions } from "../model/layout.ts";
import { type Maze, WALL } from "../model/maze.ts";
import { type Islands, piecesOf } from "../model/routes.ts";
import {
  BiconnectedBlocks,
  LoneBox,
  type SearchSpace,
  UNREACHABLE,
} from "../model/search_space.ts";
import { MinCostMatching } from "./min_cost_matching.ts";

export type FeatureWeights = Readonly<Features>;

/** A box is guessed to close off so many cells. Only a move that opens others is worth a count. */
const CLOSED_OFF = 8;

/** Walking round a pillar takes no more steps than this. */
const SHORT_DETOUR = 8;
/** A dead end with fewer cells is a niche, not a room. */
const SMALLEST_ROOM = 4;

/** The table grows with the square of the cells, so larger levels do without. */
const MOST_CELLS = 700;

/** This stands for a position in which some box has no target. */
const FAR = 10_000;

/** A job is one box's part in a plan. It has several steps if the box is parked on the way. */
export interface PlanStep {
  readonly job: number;
  readonly to: number;
}

export interface PackingPlan {
  /** The steps of one stage may be done in any order. The last stage leaves all targets filled. */
  readonly stages: readonly (readonly PlanStep[])[];
  /** This says where each job's box can come from. Without it, no box is in the plan's way. */
  readonly supply?: JobTable;
}

const NO_JOB = -1;

/** A few numbers sum up a position. All but `steps` are better when small. */
export class Features {
  /** So many steps of the plan are done. */
  steps = 0;
  /** So many boxes are in the plan's way. */
  outOfPlan = 0;
  regions = 0;
  /** This counts the loops of the floor that boxes cut, and the doorways that they stand in. */
  cuts = 0;
  /** So often one box hinders another. */
  hotspots = 0;
  /** So many moves would take each box to a target of its own. */
  travel = 0;
  /** So many free cells are out of the player's reach. */
  closed = 0;
  /** This sums the boxes' distances to their nearest targets. */
  distance = 0;
}

/** A lower score is better. Positions with the same one share a cell of the feature space. */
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

/** The floor tells how freely the player gets about, wherever one lifted box is put. */
export class Floor {
  #doors = 0;
  #closed = 0;
  #lifted = WALL;
  /** The lifted box kept `#joined` regions apart. Some cells are still closed without it. */
  #joined = 0;
  #closedWithout = 0;
  #hasBlocks = false;
  readonly #blocks: BiconnectedBlocks;
  readonly #layout: BoxLayout;
  readonly #regions: Regions;
  readonly #islands: Islands;
  readonly #doorways: Uint8Array;

  constructor(
    { maze, budget }: SearchSpace,
    layout: BoxLayout,
    regions: Regions,
    islands: Islands,
    doorways: Uint8Array = new Uint8Array(maze.size),
  ) {
    this.#layout = layout;
    this.#regions = regions;
    this.#islands = islands;
    this.#doorways = doorways;
    this.#blocks = new BiconnectedBlocks(maze, budget);
  }

  /** Sets the layout's own `regions`, `cuts` and `closed`. All regions must be labelled. */
  analyse(here: Features): void {
    const { boxes, count } = this.#layout;
    this.#doors = 0;
    for (let i = 0; i < count; i++) this.#doors += this.#doorways[boxes[i]];
    this.#islands.survey(this.#layout);
    here.regions = this.#regions.count;
    here.cuts = this.#islands.cuts + this.#doors;
    here.closed = this.#closed = this.#freeCells() - this.#regions.ends[REACHED];
  }

  /** The box must have been lifted from the islands too. */
  lift(box: number): void {
    this.#lifted = box;
    this.#joined = this.#regions.around(box);
    this.#closedWithout = this.#freeCells() - this.#regions.areaAround(box);
    this.#hasBlocks = false;
  }

  /** Sets the same features for the lifted box at a stop, and says whether that opens an area. */
  measure(after: Features, stop: number, sides: number): boolean {
    const islands = this.#islands, doorways = this.#doorways, to = stop >> 2;
    const pieces = piecesOf(sides);
    after.regions = this.#regions.count - this.#joined + pieces;
    after.cuts = islands.cuts + islands.cutsAt(to) + this.#doors - doorways[this.#lifted] +
      doorways[to];
    after.closed = this.#closedWithout + (pieces - 1) * CLOSED_OFF;
    if (this.#joined === 1 || pieces === 1) return this.#joined > 1;

    const blocks = this.#blocksWithoutLifted();
    const side = blocks.sideOf(to, this.#layout.maze.next[stop]);
    after.closed = this.#freeCells() - blocks.area(to, side);
    return blocks.facesRoot(to, side) && after.closed < this.#closed;
  }

  #blocksWithoutLifted(): BiconnectedBlocks {
    if (this.#hasBlocks) return this.#blocks;
    const { grid } = this.#layout;
    grid[this.#lifted] = FREE;
    this.#blocks.analyse(grid, this.#lifted);
    grid[this.#lifted] = BOX;
    this.#hasBlocks = true;
    return this.#blocks;
  }

  #freeCells(): number {
    return this.#layout.maze.size - 1 - this.#layout.count;
  }
}

/** Flags the cells, goals aside, where a box parts two rooms, or makes the way between long. */
export function doorwaysOf({ size, next, isGoal }: Maze, budget: SearchBudget): Uint8Array {
  const doorways = budget.allocate(Uint8Array, size),
    seenFor = budget.allocate(Int32Array, size),
    steps = budget.allocate(Int32Array, size);
  for (let box = 1; box < size; box++) {
    if (isGoal[box]) continue;
    let rooms = 0;
    seenFor[box] = seenFor[WALL] = box;
    for (const side of next.subarray(box * 4, box * 4 + 4)) {
      if (seenFor[side] === box) continue;
      const near = [side];
      seenFor[side] = box;
      steps[side] = 0;
      for (const cell of near) {
        for (let link = cell * 4; link < cell * 4 + 4 && steps[cell] < SHORT_DETOUR; link++) {
          if (seenFor[next[link]] === box) continue;
          seenFor[next[link]] = box;
          steps[next[link]] = steps[cell] + 1;
          near.push(next[link]);
        }
      }
      budget.spend(near.length);
      if (near.length >= SMALLEST_ROOM) rooms++;
    }
    doorways[box] = Number(rooms > 1);
  }
  return doorways;
}

/**
 * For boxes on two cells, the entry at `one * size + other` tells how many of them lengthen the
 * other's way to the nearest target by more than `slack` moves, or block it.
 */
export function hindrancesOf(space: SearchSpace, slack: number): Uint8Array | undefined {
  const { maze, budget, reverse, targets, nearest } = space, { size } = maze;
  if (size > MOST_CELLS) return undefined;
  const hindrances = budget.allocate(Uint8Array, size * size);
  const loneBox = new LoneBox(maze, budget), distances = new Uint16Array(size);
  for (let blocker = 1; blocker < size; blocker++) {
    if (nearest[blocker] === UNREACHABLE || nearest[blocker] === 0) continue;
    loneBox.among([blocker]).distances(reverse, targets, distances);
    for (let cell = 1; cell < size; cell++) {
      if (cell === blocker || distances[cell] <= nearest[cell] + slack) continue;
      hindrances[blocker * size + cell]++;
      hindrances[cell * size + blocker]++;
    }
  }
  return hindrances;
}

/** A hotspot is one box hindering another. Only the boxes that have moved are looked at again. */
export class Hotspots {
  #total = 0;
  /** A box on each cell would add this to the count. */
  readonly #added: Int32Array;
  readonly #counted = new Set<number>();
  readonly #hindrances: Uint8Array;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace, hindrances: Uint8Array) {
    this.#space = space;
    this.#hindrances = hindrances;
    this.#added = space.budget.allocate(Int32Array, space.maze.size);
  }

  analyse({ grid, boxes, count }: BoxLayout): void {
    const counted = this.#counted;
    for (const box of counted) {
      if (grid[box] === BOX) continue;
      counted.delete(box);
      this.#count(box, -1);
    }
    for (let i = 0; i < count && counted.size < count; i++) {
      if (counted.has(boxes[i])) continue;
      counted.add(boxes[i]);
      this.#count(boxes[i], 1);
    }
  }

  after(from: number, to: number): number {
    const added = this.#added;
    return this.#total - added[from] + added[to] - this.#hindrances[from * added.length + to];
  }

  #count(box: number, change: number): void {
    const added = this.#added, hindrances = this.#hindrances, row = box * added.length;
    this.#total += change * added[box];
    for (let cell = 1; cell < added.length; cell++) added[cell] += change * hindrances[row + cell];
    this.#space.budget.spend(added.length >> 3);
  }
}

/** Travel is the moves that take each box to its own target. After a move it is estimated. */
export class Travel {
  #total = 0;
  readonly #matching: MinCostMatching;
  /** Each cell has the index of its nearest target, and of the one that its box is matched with. */
  readonly #nearest: Int32Array;
  readonly #matched: Int32Array;
  readonly #distances: Uint16Array;
  readonly #targets: number;

  /** The space must have `distances`. */
  constructor(space: SearchSpace) {
    const { maze, budget, nearest } = space;
    const distances = this.#distances = space.distances!;
    const targets = this.#targets = space.targets.length;
    this.#matching = new MinCostMatching(space);
    this.#matched = budget.allocate(Int32Array, maze.size);
    this.#nearest = budget.allocate(Int32Array, maze.size).map((_, cell) =>
      Math.max(0, distances.subarray(cell * targets, (cell + 1) * targets).indexOf(nearest[cell]))
    );
  }

  analyse(layout: BoxLayout): void {
    this.#total = Math.min(FAR, this.#matching.cost(layout));
    const { boxOf } = this.#matching;
    for (let target = 0; target < this.#targets; target++) this.#matched[boxOf[target]] = target;
  }

  /** The box keeps its target, or trades it for the one nearest to where it goes. */
  after(from: number, to: number): number {
    const distances = this.#distances, targets = this.#targets;
    const own = this.#matched[from], other = this.#nearest[to];
    const partner = this.#matching.boxOf[other] * targets;
    const kept = distances[to * targets + own];
    const traded = own === other
      ? kept
      : distances[to * targets + other] + distances[partner + own] - distances[partner + other];
    return this.#total - distances[from * targets + own] + Math.min(kept, traded, 100);
  }
}

export function anyOrder(targets: readonly number[]): PackingPlan {
  return { stages: [targets.map((to, job) => ({ job, to }))] };
}

/** This class tells how far a plan has come, wherever one lifted box is put. */
export class PlanProgress {
  steps = 0;
  /** The plan has no job left for so many boxes, as of the last `measure`. */
  outOfPlan = 0;
  /** The count includes an empty stage for the finished plan. */
  readonly #stages: number;
  /** The job whose box is on a cell when a stage begins is at `cell * stages + stage`. */
  readonly #held: Int32Array;
  /** The job whose box that stage brings is at the same index. */
  readonly #brought: Int32Array;
  readonly #planned: Uint8Array;
  readonly #sizes: Int32Array;
  readonly #stepsBefore: Int32Array;
  /** Each stage counts the missing boxes of those that it begins with, and those it brought. */
  readonly #missing: Int32Array;
  readonly #filled: Int32Array;
  /** These match the boxes that are not lifted: in the stage without the lifted one, and in a later one. */
  readonly #matching: BipartiteMatching;
  readonly #laterMatching: BipartiteMatching;

  #stageWithout = 0;
  #lifted = WALL;
  readonly #plan: PackingPlan;
  readonly #layout: BoxLayout;

  constructor(
    { maze, targets, budget }: SearchSpace,
    plan: PackingPlan,
    layout: BoxLayout,
  ) {
    this.#plan = plan;
    this.#layout = layout;
    const stages = this.#stages = plan.stages.length + 1;
    this.#held = budget.allocate(Int32Array, maze.size * stages).fill(NO_JOB);
    this.#brought = budget.allocate(Int32Array, maze.size * stages).fill(NO_JOB);
    this.#planned = budget.allocate(Uint8Array, maze.size);
    this.#sizes = budget.allocate(Int32Array, stages);
    this.#stepsBefore = budget.allocate(Int32Array, stages);
    this.#missing = budget.allocate(Int32Array, stages);
    this.#filled = budget.allocate(Int32Array, stages);
    this.#matching = new BipartiteMatching(targets.length, budget);
    this.#laterMatching = new BipartiteMatching(targets.length, budget);
    const cellOf = new Map<number, number>();
    plan.stages.forEach((steps, stage) => {
      for (const { job, to } of steps) {
        cellOf.set(job, to);
        this.#brought[to * stages + stage] = job;
        this.#planned[to] = 1;
      }
      for (const [job, cell] of cellOf) this.#held[cell * stages + stage + 1] = job;
      this.#sizes[stage + 1] = cellOf.size;
      this.#stepsBefore[stage + 1] = this.#stepsBefore[stage] + steps.length;
    });
  }

  analyse(): void {
    const { boxes, count } = this.#layout;
    this.#missing.set(this.#sizes);
    this.#filled.fill(0);
    for (let i = 0; i < count; i++) this.#count(boxes[i], 1);
  }

  lift(box: number): void {
    this.#count(this.#lifted = box, -1);
    this.#stageWithout = this.#stageWith(WALL);
    this.#match(this.#matching, this.#stageWithout);
  }

  putBack(): void {
    this.#count(this.#lifted, 1);
  }

  /** Sets `steps` and `outOfPlan` for the lifted box on `cell`. */
  measure(cell: number): void {
    const stage = this.#planned[cell] ? this.#stageWith(cell) : this.#stageWithout;
    const at = cell * this.#stages + stage;
    this.steps = this.#stepsBefore[stage] + this.#filled[stage] +
      Number(this.#brought[at] !== NO_JOB);
    if (!this.#plan.supply) return;
    const matching = stage === this.#stageWithout ? this.#matching : this.#laterMatching;
    if (matching === this.#laterMatching) this.#match(matching, stage);
    const job = this.#jobAt(cell, stage);
    const isMatched = job === NO_JOB ? matching.hasVacancyFor(cell) : matching.isVacant(job);
    this.outOfPlan = matching.unmatched + Number(!isMatched);
  }

  /** Finds the last stage that has all the boxes it begins with. Earlier ones may be skipped. */
  #stageWith(cell: number): number {
    const missing = this.#missing, held = this.#held, stages = this.#stages;
    let stage = stages - 1;
    while (missing[stage] !== Number(held[cell * stages + stage] !== NO_JOB)) stage--;
    return stage;
  }

  /** Gives the job of a box on that cell, whether the stage begins with it there or brings it. */
  #jobAt(cell: number, stage: number): number {
    const at = cell * this.#stages + stage;
    return Math.max(this.#held[at], this.#brought[at]);
  }

  #match(matching: BipartiteMatching, stage: number): void {
    const lifted = this.#lifted, { boxes, count } = this.#layout, { supply } = this.#plan;
    if (!supply) return;
    matching.reset(supply);
    for (let i = 0; i < count; i++) {
      const job = this.#jobAt(boxes[i], stage);
      if (boxes[i] !== lifted && job !== NO_JOB) matching.withdraw(job);
    }
    for (let i = 0; i < count; i++) {
      if (boxes[i] !== lifted && this.#jobAt(boxes[i], stage) === NO_JOB) matching.add(boxes[i]);
    }
    matching.vacateReplaceable();
  }

  #count(box: number, change: number): void {
    const stages = this.#stages, held = this.#held, brought = this.#brought;
    if (!this.#planned[box]) return;
    for (let stage = 0; stage < stages; stage++) {
      if (held[box * stages + stage] !== NO_JOB) this.#missing[stage] -= change;
      if (brought[box * stages + stage] !== NO_JOB) this.#filled[stage] += change;
    }
  }
}
