import { Heap, type SearchBudget } from "./budget.ts";
import { Freeze } from "./frozen.ts";
import {
  ABSENT,
  BOX,
  BoxLayout,
  FREE,
  type LayoutSnapshot,
  PositionTable,
  REACHED,
  Regions,
} from "./layout.ts";
import { type Maze, WALL } from "./maze.ts";
import type { SearchSpace } from "./search_space.ts";

interface CorralLimits {
  readonly positions: number;
  readonly boxes: number;
}

/** These limits are cheap enough for every position. */
export const QUICK_LIMITS: CorralLimits = { positions: 60, boxes: 14 };

/** Each try at proving the same with a box less gets this many positions. */
const MOST_POSITIONS_TO_LEARN = 300;

const DEAD = -1, OPEN = 2 ** 30;

/** A pattern holds its goal, its count of boxes, those boxes, and then bits for its cells. */
const GOAL = 0, COUNT = 1, BOXES = 2;

/**
 * This search proves that an area closed to the player can be neither opened nor finished. It
 * searches with only the boxes around that area: taking boxes away never makes a level harder.
 */
export class CorralSearch {
  /** A spare bit marks an empty goal in the corral, until the player has been able to get there. */
  readonly #part: BoxLayout;
  readonly #regions: Regions;
  readonly #corral: PiCorral;
  readonly #freeze: Freeze;
  readonly #tried: PositionTable;
  readonly #open: Heap;
  readonly #known: PositionTable;
  /** A verdict is `DEAD`, `OPEN`, or how many positions were tried without an answer. */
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
    this.#part = new BoxLayout(maze, maze.goals.length);
    this.#regions = new Regions(maze, budget);
    this.#corral = new PiCorral(space, this.#regions);
    this.#freeze = new Freeze(space);
    this.#tried = new PositionTable(this.#part, budget);
    this.#known = new PositionTable(this.#part, budget);
    this.#open = new Heap(budget);
    this.#inCorral = budget.allocate(Float64Array, maze.size);
  }

  /** Looks at the corrals beside a box that has just moved. All regions must be labelled. */
  isFatal(layout: BoxLayout, regions: Regions, box: number, limits: CorralLimits): boolean {
    if (regions.count === 1) return false;
    this.#gather(layout, regions, box, this.#lastDepth = 1, limits);
    const few = this.#part.count;
    if (this.#proves(limits)) return true;
    this.#gather(layout, regions, box, this.#lastDepth = Infinity, limits);
    return this.#part.count > few && this.#proves(limits);
  }

  /** Gives the boxes that the last proof of `isFatal` needed. It takes the same arguments. */
  fence(layout: BoxLayout, regions: Regions, box: number, limits: CorralLimits): readonly number[] {
    this.#gather(layout, regions, box, this.#lastDepth, limits);
    return this.#part.snapshot().boxes;
  }

  /** Takes the boxes that touch each other or a corral, through up to `depth` corrals. */
  #gather(
    layout: BoxLayout,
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

/**
 * This class chooses the pushes worth trying. If a closed area still needs work, its fence can only
 * be pushed inwards, and the player can make all those pushes now, then one of them may as well
 * come first.
 */
export class PiCorral {
  /** The last call of `choose` leaves its pushes here, as `box * 4 + side`. */
  readonly pushes: Int32Array;
  readonly #candidates: Int32Array;
  readonly #fence: Int32Array;
  readonly #inFence: Float64Array;
  readonly #inCorral: Float64Array;
  #stamp = 0;
  #fenceLength = 0;
  #needsWork = false;
  readonly #space: SearchSpace;
  readonly #regions: Regions;

  constructor(space: SearchSpace, regions: Regions) {
    this.#space = space;
    this.#regions = regions;
    const { size, goals } = space.maze;
    this.pushes = space.budget.allocate(Int32Array, goals.length * 4);
    this.#candidates = space.budget.allocate(Int32Array, goals.length * 4);
    this.#fence = space.budget.allocate(Int32Array, goals.length);
    this.#inFence = space.budget.allocate(Float64Array, size);
    this.#inCorral = space.budget.allocate(Float64Array, size);
  }

  /**
   * Fills `pushes` and says how many there are. All regions must be labelled. An empty goal counts
   * as work only if the layout has all its boxes.
   */
  choose(layout: BoxLayout): number {
    let fewest = this.#listAll(layout);
    if (this.#space.motion.pulls) return fewest;
    for (let region = REACHED + 1; region <= this.#regions.count && fewest > 0; region++) {
      const count = this.#listInward(layout, region);
      if (count >= fewest) continue;
      fewest = count;
      for (let i = 0; i < count; i++) this.pushes[i] = this.#candidates[i];
    }
    return fewest;
  }

  #listAll({ grid, boxes, count }: BoxLayout): number {
    const { label } = this.#regions, { maze: { next }, motion: { needs } } = this.#space;
    let found = 0;
    for (let i = 0; i < count; i++) {
      for (let link = boxes[i] * 4, last = link + 4; link < last; link++) {
        if (label[next[link]] === REACHED && grid[needs[link]] === FREE) {
          this.pushes[found++] = link;
        }
      }
    }
    return found;
  }

  /** Grows the corral by whatever is in its fence's way. Gives infinity if it is no PI-corral. */
  #listInward(layout: BoxLayout, region: number): number {
    const fence = this.#fence, inFence = this.#inFence, inCorral = this.#inCorral;
    const { label } = this.#regions, { maze, motion } = this.#space;
    const { grid } = layout, stamp = ++this.#stamp;
    let found = 0;
    this.#fenceLength = 0;
    this.#needsWork = false;
    this.#addRegion(layout, region);
    for (let at = 0; at < this.#fenceLength; at++) {
      for (let link = fence[at] * 4, last = link + 4; link < last; link++) {
        const from = maze.next[link], to = motion.boxTo[link];
        if (to === WALL || inFence[to] === stamp || inFence[from] === stamp) continue;
        if (inCorral[label[from]] === stamp) continue;
        if (grid[from] === BOX) this.#addBox(from);
        else if (label[from] !== REACHED) this.#addRegion(layout, label[from]);
        else if (grid[to] === BOX) this.#addBox(to);
        else if (label[to] === REACHED) return Infinity;
        else {
          this.#addRegion(layout, label[to]);
          this.#candidates[found++] = link;
        }
      }
    }
    return this.#needsWork ? found : Infinity;
  }

  #addRegion({ grid, count }: BoxLayout, region: number): void {
    if (this.#inCorral[region] === this.#stamp) return;
    this.#inCorral[region] = this.#stamp;
    const { cells, ends } = this.#regions, { maze: { next, isGoal, goals }, budget } = this.#space;
    for (let at = ends[region - 1]; at < ends[region]; at++) {
      if (isGoal[cells[at]] && count === goals.length) this.#needsWork = true;
      for (let link = cells[at] * 4, last = link + 4; link < last; link++) {
        if (grid[next[link]] === BOX) this.#addBox(next[link]);
      }
    }
    budget.spend(ends[region] - ends[region - 1] + 4);
  }

  #addBox(box: number): void {
    if (this.#inFence[box] === this.#stamp) return;
    this.#inFence[box] = this.#stamp;
    this.#fence[this.#fenceLength++] = box;
    if (!this.#space.maze.isGoal[box]) this.#needsWork = true;
  }
}

/**
 * A pattern is a group of boxes that was proved lost. More boxes only make a level harder, so a
 * group is lost wherever it turns up again with the player on the same side of it.
 */
export class DeadlockPatterns {
  #fields = new Int32Array();
  #length = 0;
  /** Each cell lists where the patterns begin that have a box there. */
  readonly #byCell: (number[] | undefined)[] = [];
  readonly #words: number;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#words = (maze.size + 31) >> 5;
    this.#budget = budget;
  }

  /** `regions` has the player's reach. If the proof needs a goal to be empty, that is `goal`. */
  add({ boxes, count }: BoxLayout, { cells, ends }: Regions, goal: number): void {
    const start = this.#length, reach = start + BOXES + count;
    this.#length = reach + this.#words;
    const fields = this.#fields = this.#budget.grow(this.#fields, this.#length);
    this.#budget.claim(count * 8);
    fields[start + GOAL] = goal;
    fields[start + COUNT] = count;
    for (let i = 0; i < count; i++) {
      fields[start + BOXES + i] = boxes[i];
      (this.#byCell[boxes[i]] ??= []).push(start);
    }
    for (let i = 0; i < ends[REACHED]; i++) fields[reach + (cells[i] >> 5)] |= 1 << cells[i];
  }

  /** Tells whether `box` is in a lost group. If the layout lacks boxes, no goal counts as empty. */
  match({ grid, player, count, maze }: BoxLayout, box: number): boolean {
    const fields = this.#fields, starts = this.#byCell[box];
    if (!starts) return false;
    this.#budget.spend(starts.length >> 2);
    for (let i = 0; i < starts.length; i++) {
      const start = starts[i], reach = start + BOXES + fields[start + COUNT];
      let at = start + BOXES;
      while (at < reach && grid[fields[at]] === BOX) at++;
      if (at < reach || (fields[reach + (player >> 5)] & (1 << player)) === 0) continue;
      const goal = fields[start + GOAL];
      if (goal === WALL || (count === maze.goals.length && grid[goal] !== BOX)) return true;
    }
    return false;
  }
}
