import type { SearchSpace } from "../search_space.ts";
import { BOX, FREE, Layout, type LayoutSnapshot } from "../layout.ts";
import { WALL } from "../maze.ts";
import { REACHED, Regions } from "../regions.ts";
import { Heap } from "../heap.ts";
import { ABSENT, PositionTable } from "../position_table.ts";
import { Freeze } from "./freeze.ts";
import type { DeadlockPatterns } from "./patterns.ts";
import { PiCorral } from "./pi_corral.ts";

/** How hard to look before giving up. */
export interface CorralLimits {
  readonly positions: number;
  readonly boxes: number;
}

/** Cheap enough for every position. */
export const QUICK_LIMITS: CorralLimits = { positions: 60, boxes: 14 };

/** For each try at proving the same with a box less. */
const MOST_POSITIONS_TO_LEARN = 300;

const DEAD = -1, OPEN = 2 ** 30;

/**
 * Proves that an area closed to the player can be neither opened nor finished. It searches with
 * only the boxes around that area: taking boxes away never makes a level harder.
 */
export class CorralSearch {
  /** A spare bit marks an empty goal in the corral, until the player has been able to get there. */
  readonly #part: Layout;
  readonly #regions: Regions;
  readonly #corral: PiCorral;
  readonly #freeze: Freeze;
  readonly #tried: PositionTable;
  readonly #open: Heap;
  readonly #known: PositionTable;
  /** `DEAD`, `OPEN`, or how many positions were tried without an answer. */
  #verdicts = new Int32Array();
  readonly #inCorral: Float64Array;
  readonly #patterns?: DeadlockPatterns;
  #stamp = 0;
  #lastDepth = 1;
  #emptyGoal = WALL;
  readonly #space: SearchSpace;

  /** With `patterns`, what it proves is kept there, and shortens later proofs. */
  constructor(space: SearchSpace, patterns?: DeadlockPatterns) {
    this.#space = space;
    this.#patterns = patterns;
    const { maze, budget } = space;
    this.#part = new Layout(maze, maze.goals.length);
    this.#regions = new Regions(maze, budget);
    this.#corral = new PiCorral(space, this.#regions);
    this.#freeze = new Freeze(space);
    this.#tried = new PositionTable(this.#part, budget);
    this.#known = new PositionTable(this.#part, budget);
    this.#open = new Heap(budget);
    this.#inCorral = budget.allocate(Float64Array, maze.size);
  }

  /** Looks at the corrals beside a box that has just moved. All regions must be labelled. */
  isFatal(layout: Layout, regions: Regions, box: number, limits: CorralLimits): boolean {
    if (regions.count === 1) return false;
    this.#gather(layout, regions, box, this.#lastDepth = 1, limits);
    const few = this.#part.count;
    if (this.#proves(limits)) return true;
    this.#gather(layout, regions, box, this.#lastDepth = Infinity, limits);
    return this.#part.count > few && this.#proves(limits);
  }

  /** After `isFatal` said so, and with the same arguments: the boxes that the proof needed. */
  fence(layout: Layout, regions: Regions, box: number, limits: CorralLimits): readonly number[] {
    this.#gather(layout, regions, box, this.#lastDepth, limits);
    return this.#part.snapshot().boxes;
  }

  /** Takes the boxes that touch each other or a corral, through up to `depth` corrals. */
  #gather(
    layout: Layout,
    regions: Regions,
    box: number,
    depth: number,
    limits: CorralLimits,
  ): void {
    const part = this.#part, inCorral = this.#inCorral;
    const { maze: { next, isGoal }, budget } = this.#space;
    const { label, cells, ends } = regions, stamp = ++this.#stamp;
    part.set([box], layout.player);
    this.#emptyGoal = WALL;
    const take = (cell: number): void => {
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        if (layout.grid[next[link]] === BOX && part.grid[next[link]] === FREE) part.add(next[link]);
      }
    };
    take(box);
    for (let at = 0, round = 0; round <= depth && at < part.count; round++) {
      for (const last = part.count; at < last && part.count <= limits.boxes; at++) {
        take(part.boxes[at]);
        for (let side = 0; side < 4 && round < depth; side++) {
          const region = label[next[part.boxes[at] * 4 + side]];
          if (region <= REACHED || inCorral[region] === stamp) continue;
          inCorral[region] = stamp;
          for (let i = ends[region - 1]; i < ends[region]; i++) {
            if (isGoal[cells[i]]) this.#emptyGoal = cells[i];
            take(cells[i]);
          }
          budget.spend(ends[region] - ends[region - 1]);
        }
      }
      if (part.count > limits.boxes) return part.clear();
    }
  }

  #proves({ positions }: CorralLimits): boolean {
    if (!this.#patterns) return this.#isDead(positions);
    const lost = this.#part.snapshot();
    if (!this.#isDead(positions)) return false;
    this.#learn(lost, this.#patterns);
    return true;
  }

  /** Leaves out every box that the proof can do without, so that the pattern turns up more often. */
  #learn({ boxes, player }: LayoutSnapshot, patterns: DeadlockPatterns): void {
    const part = this.#part, goal = this.#emptyGoal;
    const limit = Math.min(MOST_POSITIONS_TO_LEARN, this.#tried.count * 2 + 20);
    let needed = boxes, neededGoal = goal;
    const isDead = (some: readonly number[], emptyGoal: number): boolean => {
      part.set(some, player);
      this.#emptyGoal = emptyGoal;
      return this.#isDead(limit);
    };
    if (goal !== WALL && isDead(boxes, WALL)) neededGoal = WALL;
    for (const box of boxes.toReversed()) {
      const fewer = needed.filter((other) => other !== box);
      if (isDead(fewer, neededGoal)) needed = fewer;
    }
    this.#regions.reach(part.set(needed, player));
    patterns.add(part, this.#regions, neededGoal);
  }

  #isDead(limit: number): boolean {
    const part = this.#part, known = this.#known, { maze, budget } = this.#space;
    if (part.count === 0 || (this.#emptyGoal === WALL && part.allOnGoals())) return false;
    this.#regions.reach(part);
    if (this.#regions.ends[REACHED] + part.count === maze.size - 1) return false;
    if (this.#regions.label[this.#emptyGoal] === REACHED) return false;
    if (this.#emptyGoal !== WALL) part.flip(this.#goalBit());
    let index = known.find(part);
    if (index === ABSENT) {
      index = known.add(part);
      this.#verdicts = budget.grow(this.#verdicts, index + 1);
    }
    const verdict = this.#verdicts[index];
    if (verdict !== DEAD && verdict < limit) this.#verdicts[index] = this.#search(limit);
    return this.#verdicts[index] === DEAD;
  }

  #search(limit: number): number {
    const part = this.#part, regions = this.#regions, corral = this.#corral, tried = this.#tried;
    const open = this.#open, { maze, motion } = this.#space;
    tried.clear();
    open.size = 0;
    open.push(tried.add(part), 0);
    while (open.size > 0) {
      const position = open.pop();
      tried.load(position, part);
      regions.labelAll(part);
      const count = corral.choose(part), { pushes } = corral;
      for (let i = 0; i < count; i++) {
        const from = pushes[i] >> 2, to = motion.boxTo[pushes[i]];
        if (i > 0) tried.load(position, part);
        part.move(from, to, from);
        if (this.#freeze.isFatal(part.grid, to) || this.#patterns?.match(part, to)) continue;
        if (this.#dropLooseBoxes()) return OPEN;
        if (tried.count > limit) return limit;
        if (tried.find(part) !== ABSENT) continue;
        open.push(tried.add(part), part.count * maze.size - regions.ends[REACHED]);
      }
    }
    return DEAD;
  }

  /** Drops the boxes that no longer close anything off, and tells whether the rest are finished. */
  #dropLooseBoxes(): boolean {
    const part = this.#part, regions = this.#regions, emptyGoal = this.#emptyGoal;
    const { maze: { size } } = this.#space;
    regions.reach(part);
    if (regions.ends[REACHED] + part.count === size - 1) return true;
    let goalIsPending = emptyGoal !== WALL && part.has(this.#goalBit());
    if (goalIsPending && (regions.label[emptyGoal] === REACHED || part.grid[emptyGoal] === BOX)) {
      part.flip(this.#goalBit());
      goalIsPending = false;
    }
    const before = part.count;
    for (let i = before - 1; i >= 0; i--) {
      if (this.#isLoose(part.boxes[i])) part.remove(part.boxes[i]);
    }
    if (part.count < before) regions.reach(part);
    return !goalIsPending && part.allOnGoals();
  }

  #isLoose(box: number): boolean {
    const { label } = this.#regions, { maze: { next } } = this.#space;
    for (let link = box * 4; link < box * 4 + 4; link++) {
      if (next[link] !== WALL && label[next[link]] !== REACHED) return false;
    }
    return true;
  }

  #goalBit(): number {
    const { size, goals } = this.#space.maze;
    return size + goals.indexOf(this.#emptyGoal);
  }
}
