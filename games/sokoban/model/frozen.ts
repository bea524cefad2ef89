import type { SearchBudget } from "./budget.ts";
import { ABSENT, BOX, BoxLayout, FREE, PositionTable } from "./layout.ts";
import { WALL } from "./maze.ts";
import { LoneBox, type SearchSpace, UNREACHABLE } from "./search_space.ts";

const OBJECT_BYTES = 200;

/** A box is frozen for good when walls and other frozen boxes hold it on both axes. */
export class Freeze {
  /** The last call leaves the boxes that it found in the first `count` places. */
  readonly frozen: Int32Array;
  count = 0;
  readonly #held: Uint8Array;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    this.frozen = space.budget.allocate(Int32Array, space.maze.size);
    this.#held = space.budget.allocate(Uint8Array, space.maze.size);
  }

  /** Tells whether the box that just arrived on a cell froze any box off a goal. */
  isFatal(grid: Uint8Array, box: number): boolean {
    const frozen = this.frozen, held = this.#held, { maze: { next } } = this.#space;
    this.count = 0;
    if (!this.#isHeld(grid, box)) return false;
    held[box] = 1;
    frozen[this.count++] = box;
    for (let at = 0; at < this.count; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const beside = next[frozen[at] * 4 + direction];
        if (grid[beside] !== BOX || held[beside] || !this.#isHeld(grid, beside)) continue;
        held[beside] = 1;
        frozen[this.count++] = beside;
      }
    }
    return this.#dropMovable();
  }

  /** Looks at every box, and tells whether any is frozen off a goal. */
  findAll({ boxes, count }: BoxLayout): boolean {
    for (let i = 0; i < count; i++) this.#held[this.frozen[i] = boxes[i]] = 1;
    this.count = count;
    return this.#dropMovable();
  }

  /** Drops the candidates that could move, until those left hold each other. */
  #dropMovable(): boolean {
    const frozen = this.frozen, held = this.#held, { maze: { isGoal }, budget } = this.#space;
    for (let before = -1; before !== this.count;) {
      before = this.count;
      budget.spend(before);
      for (let at = before - 1; at >= 0; at--) {
        if (this.#isHeld(held, frozen[at])) continue;
        held[frozen[at]] = 0;
        frozen[at] = frozen[--this.count];
      }
    }
    let fatal = false;
    for (let at = 0; at < this.count; at++) {
      held[frozen[at]] = 0;
      if (!isGoal[frozen[at]]) fatal = true;
    }
    return fatal;
  }

  #isHeld(obstacles: Uint8Array, box: number): boolean {
    const { maze: { next }, motion: { boxTo } } = this.#space;
    for (let link = box * 4; link < box * 4 + 2; link++) {
      if (boxTo[link] === WALL && boxTo[link + 2] === WALL) continue;
      if (!obstacles[next[link]] && !obstacles[next[link + 2]]) return false;
    }
    return true;
  }
}

/** Boxes frozen on goals are walls from now on. Between them, every box needs a goal of its own. */
export class FrozenWalls {
  readonly #walls: BoxLayout;
  readonly #known: PositionTable;
  /** Each known set of walls has a table of the cells that each goal can be filled from. */
  readonly #tables: JobTable[] = [];
  readonly #matching: BipartiteMatching;
  readonly #loneBox: LoneBox;
  readonly #distances: Uint16Array;
  readonly #space: SearchSpace;
  #lastBox = WALL;

  constructor(space: SearchSpace) {
    this.#space = space;
    const { maze, budget } = space;
    this.#walls = new BoxLayout(maze);
    this.#known = new PositionTable(this.#walls, budget);
    this.#matching = new BipartiteMatching(maze.goals.length, budget);
    this.#loneBox = new LoneBox(maze, budget);
    this.#distances = budget.allocate(Uint16Array, maze.size);
  }

  /** Tells whether some box is left without a goal when the `frozen` ones count as walls. */
  areFatal({ boxes, count }: BoxLayout, frozen: Int32Array): boolean {
    const walls = this.#walls, known = this.#known, matching = this.#matching;
    let index = known.find(walls.set(frozen, WALL));
    if (index === ABSENT) this.#tables[index = known.add(walls)] = this.#tableFor(frozen);
    matching.reset(this.#tables[index]);
    for (let i = 0; i < count && matching.unmatched === 0; i++) {
      if (walls.grid[boxes[i]] === FREE) matching.add(this.#lastBox = boxes[i]);
    }
    return matching.unmatched > 0;
  }

  /** Gives the boxes that made `areFatal` true, and the fewer goals that they can reach. */
  shortage(): { boxes: number[]; goals: number[] } {
    const { jobs, boxes } = this.#matching.contested(), { goals } = this.#space.maze;
    return { boxes: [...boxes, this.#lastBox], goals: jobs.map((job) => goals[job]) };
  }

  #tableFor(frozen: Int32Array): JobTable {
    const walls = this.#walls, loneBox = this.#loneBox, distances = this.#distances;
    const { maze, budget, reverse } = this.#space;
    const table = new JobTable(maze.size, maze.goals.length, budget);
    loneBox.among(frozen);
    maze.goals.forEach((goal, job) => {
      if (walls.grid[goal] !== FREE) return;
      loneBox.distances(reverse, [goal], distances);
      table.open(job, (cell) => distances[cell] !== UNREACHABLE);
    });
    return table;
  }
}

/** Each cell has a row of bits for the jobs that a box there could do. */
export class JobTable {
  readonly #words: number;
  readonly rows: Int32Array;
  readonly #cells: number;
  readonly #budget: SearchBudget;

  constructor(cells: number, jobs: number, budget: SearchBudget) {
    this.#cells = cells;
    this.#budget = budget;
    this.#words = (jobs + 31) >> 5;
    budget.claim(OBJECT_BYTES);
    this.rows = budget.allocate(Int32Array, cells * this.#words);
  }

  open(job: number, isOpenTo: (cell: number) => boolean): void {
    for (let cell = 1; cell < this.#cells; cell++) {
      if (isOpenTo(cell)) this.rows[cell * this.#words + (job >> 5)] |= 1 << job;
    }
    this.#budget.spend(this.#cells >> 2);
  }
}

/** As many boxes as possible get a job of their own, by augmenting paths. */
export class BipartiteMatching {
  /** So many boxes were added and found no job. */
  unmatched = 0;
  #rows: Int32Array = new Int32Array();
  readonly #boxOf: Int32Array;
  readonly #offered: Int32Array;
  readonly #vacant: Int32Array;
  readonly #untried: Int32Array;
  readonly #jobs: number;
  readonly #budget: SearchBudget;

  constructor(jobs: number, budget: SearchBudget) {
    this.#jobs = jobs;
    this.#budget = budget;
    this.#boxOf = new Int32Array(jobs);
    [this.#offered, this.#vacant, this.#untried] = [0, 1, 2].map(() =>
      new Int32Array((jobs + 31) >> 5)
    );
  }

  reset({ rows }: JobTable): void {
    this.#rows = rows;
    this.unmatched = 0;
    for (let i = 0; i < this.#vacant.length; i++) this.#offered[i] = this.#vacant[i] = -1;
    for (let job = 0; job < this.#jobs; job++) this.#boxOf[job] = WALL;
    this.#budget.spend(this.#jobs);
  }

  /** Leaves a job out of the matching. Call it before adding any box. */
  withdraw(job: number): void {
    this.#offered[job >> 5] = this.#vacant[job >> 5] &= ~(1 << job);
  }

  add(box: number): void {
    for (let i = 0; i < this.#untried.length; i++) this.#untried[i] = this.#offered[i];
    if (!this.#augment(box)) this.unmatched++;
  }

  /** From now on, a job also counts as vacant if its box could take another. Add no more boxes. */
  vacateReplaceable(): void {
    const boxOf = this.#boxOf, vacant = this.#vacant;
    for (let changed = true; changed;) {
      changed = false;
      for (let job = this.#jobs - 1; job >= 0; job--) {
        if (boxOf[job] === WALL || !this.hasVacancyFor(boxOf[job])) continue;
        boxOf[job] = WALL;
        vacant[job >> 5] |= 1 << job;
        changed = true;
      }
      this.#budget.spend(this.#jobs >> 1);
    }
  }

  /** Gives the jobs that the last unmatched box could reach, and the boxes that hold them. */
  contested(): { jobs: number[]; boxes: number[] } {
    const tried = (job: number): number => ~this.#untried[job >> 5] & this.#offered[job >> 5];
    const jobs = [...this.#boxOf.keys()].filter((job) => tried(job) & (1 << job));
    return { jobs, boxes: jobs.map((job) => this.#boxOf[job]) };
  }

  isVacant(job: number): boolean {
    return (this.#vacant[job >> 5] & (1 << job)) !== 0;
  }

  hasVacancyFor(box: number): boolean {
    const rows = this.#rows, vacant = this.#vacant, words = vacant.length;
    for (let i = 0; i < words; i++) if (rows[box * words + i] & vacant[i]) return true;
    return false;
  }

  #augment(box: number): boolean {
    const rows = this.#rows, boxOf = this.#boxOf, vacant = this.#vacant, untried = this.#untried;
    const words = vacant.length;
    for (let i = words - 1; i >= 0; i--) {
      const open = rows[box * words + i] & vacant[i];
      if (open === 0) continue;
      const job = i * 32 + 31 - Math.clz32(open);
      vacant[i] ^= 1 << job;
      boxOf[job] = box;
      return true;
    }
    for (let i = 0; i < words; i++) {
      for (let open; (open = rows[box * words + i] & untried[i]) !== 0;) {
        const job = i * 32 + 31 - Math.clz32(open);
        untried[i] ^= 1 << job;
        this.#budget.spend(1);
        if (!this.#augment(boxOf[job])) continue;
        boxOf[job] = box;
        return true;
      }
    }
    return false;
  }
}
