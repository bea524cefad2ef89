import { BOX, BoxLayout, FREE } from "../model/layout.ts";
import { LoneBox, type SearchSpace, UNREACHABLE } from "../model/search_space.ts";
import { type Aim, costOf } from "./pushes.ts";

/** So many distances are kept, which is all of them in most levels. */
const MOST_DISTANCES = 1 << 21;
const MANY_STEPS = 1 << 29;

/** A line is a solution that is being improved, as its pushes alone. The walks are the shortest. */
export class Line {
  /** A step of the player costs `walk`, or `push` if it takes a box along. */
  readonly prices: { readonly walk: number; readonly push: number };
  readonly ruler: Ruler;
  /** Each push moves the box with this index in `maze.starts`. */
  movers: readonly number[] = [];
  /** A journey is a run of pushes of one box. They begin at these steps, and the last is the end. */
  journeys: readonly number[] = [];
  #pushes: readonly number[] = [];

  /** With `end`, the player has to walk on to that cell. No change may exceed `mostPushes`. */
  constructor(
    readonly space: SearchSpace,
    aim: Aim,
    pushes: readonly number[],
    readonly end?: number,
    readonly mostPushes = Infinity,
  ) {
    this.prices = { walk: costOf(aim, 1, 0), push: costOf(aim, 1, 1) };
    this.ruler = new Ruler(space);
    this.pushes = pushes;
  }

  /** Each is `box * 4 + side`, with the side that the player is on. */
  get pushes(): readonly number[] {
    return this.#pushes;
  }

  set pushes(pushes: readonly number[]) {
    const { next, starts, size } = this.space.maze, boxOn = new Int32Array(size);
    const movers: number[] = [], journeys: number[] = [];
    starts.forEach((cell, box) => boxOn[cell] = box);
    for (let step = 0; step < pushes.length; step++) {
      movers.push(boxOn[next[pushes[step] ^ 2]] = boxOn[pushes[step] >> 2]);
      if (step === 0 || movers[step] !== movers[step - 1]) journeys.push(step);
    }
    journeys.push(pushes.length);
    this.#pushes = pushes;
    this.movers = movers;
    this.journeys = journeys;
  }

  /** Takes other pushes for the steps `from` up to `to`, if the result is allowed. */
  replace(from: number, to: number, pushes: readonly number[]): boolean {
    const whole = this.#pushes.slice(0, from).concat(pushes, this.#pushes.slice(to));
    // A level that starts with its boxes at home is not won without a push.
    if (whole.length === 0 || whole.length > this.mostPushes) return false;
    this.pushes = whole;
    return true;
  }

  /** Gives the cell of each box before a step. */
  boxesAt(step: number): number[] {
    const { maze: { next, starts }, budget } = this.space, boxes = starts.slice();
    for (let at = 0; at < step; at++) boxes[this.movers[at]] = next[this.#pushes[at] ^ 2];
    budget.spend((step + boxes.length) >> 2);
    return boxes;
  }

  /** The player sets out from this cell for a step. */
  playerAt(step: number): number {
    return step === 0 ? this.space.maze.player : this.#pushes[step - 1] >> 2;
  }

  /** The player walks to this cell for a step. After the last there may be none. */
  standAt(step: number): number | undefined {
    return step < this.#pushes.length ? this.space.maze.next[this.#pushes[step]] : this.end;
  }

  /** Prices the steps `from` up to `to` and the walk on to the next, by playing them on their grid. */
  price(grid: Uint8Array, from: number, to: number): number {
    const stand = this.standAt(to), walked = this.play(grid, this.playerAt(from), from, to);
    const onward = stand === undefined ? 0 : this.ruler.walk(grid, this.playerAt(to), stand);
    return (walked + onward) * this.prices.walk + (to - from) * this.prices.push;
  }

  /**
   * Plays the steps `from` up to `to` on a grid that need not be the line's own, and counts the
   * steps walked. It gives infinity if they cannot be played within `most`, and stops halfway.
   */
  play(grid: Uint8Array, player: number, from: number, to: number, most = MANY_STEPS): number {
    const { next } = this.space.maze, pushes = this.#pushes;
    let walked = 0;
    for (let step = from; step < to; step++) {
      const push = pushes[step], box = push >> 2, ahead = next[push ^ 2];
      if (grid[box] !== BOX || grid[ahead] !== FREE) return Infinity;
      if (player !== next[push]) {
        walked += this.ruler.walk(grid, player, next[push], most - walked);
        if (walked > most) return Infinity;
      }
      grid[player = box] = FREE;
      grid[ahead] = BOX;
    }
    this.space.budget.spend(to - from);
    return walked;
  }
}

/** A ruler measures walks, and keeps the distances of the empty level, which guide it. */
export class Ruler {
  readonly #space: SearchSpace;
  readonly #floor: Uint8Array;
  readonly #loneBox: LoneBox;
  readonly #steps: (Uint16Array | undefined)[];
  readonly #pushes: (Uint16Array | undefined)[];
  #kept = 0;
  #claimed = 0;
  /** Each cell keeps the number of the walk that last reached it, so nothing needs clearing. */
  readonly #reachedIn: Int32Array;
  #walks = 0;
  readonly #now: Int32Array;
  readonly #later: Int32Array;

  constructor(space: SearchSpace) {
    const { maze, budget } = this.#space = space;
    this.#floor = new BoxLayout(maze).grid;
    this.#loneBox = new LoneBox(maze, budget).among([]);
    this.#steps = new Array(maze.size).fill(undefined);
    this.#pushes = new Array(maze.size).fill(undefined);
    this.#reachedIn = budget.allocate(Int32Array, maze.size);
    this.#now = budget.allocate(Int32Array, maze.size + 1);
    this.#later = budget.allocate(Int32Array, maze.size * 4);
  }

  /** Gives the steps between a cell and each other, with no box in the way. */
  stepsTo(cell: number): Uint16Array {
    return this.#steps[cell] ??= this.survey(this.#floor, cell, this.#newRow());
  }

  /** Gives the pushes that take a lone box from each cell to this one. */
  pushesTo(cell: number): Uint16Array {
    const { reverse } = this.#space;
    return this.#pushes[cell] ??= this.#loneBox.distances(reverse, [cell], this.#newRow());
  }

  /** Fills `steps` with those between a cell and each other. */
  survey(grid: Uint8Array, origin: number, steps: Uint16Array): Uint16Array {
    const { maze: { next }, budget } = this.#space, queue = this.#now;
    let end = 1;
    steps.fill(UNREACHABLE)[queue[0] = origin] = 0;
    for (let at = 0; at < end; at++) {
      const cell = queue[at], further = steps[cell] + 1;
      // The loop has no branches, since the processor could not foresee them.
      for (let link = cell * 4, last = link + 4; link < last; link++) {
        const beside = next[link], old = steps[beside];
        const isNew = ((grid[beside] | old ^ UNREACHABLE) - 1) >> 31;
        steps[beside] = old + (further - old & isNew);
        queue[end] = beside;
        end -= isNew;
      }
    }
    budget.spend(end + (steps.length >> 5));
    return steps;
  }

  /** Counts the steps of the shortest walk, or gives infinity if that takes more than `most`. */
  walk(grid: Uint8Array, from: number, to: number, most = UNREACHABLE): number {
    return grid[to] === FREE ? this.descend(grid, from, this.stepsTo(to), 0, most) : Infinity;
  }

  /**
   * Walks by A* to where `guide` is 0. The guide is a survey with fewer boxes, none of which is
   * missing nearer than `clear`. On a grid, each step that does not follow it costs two more.
   */
  descend(grid: Uint8Array, from: number, guide: Uint16Array, clear: number, most: number): number {
    let length = guide[from];
    if (length > most || length === UNREACHABLE) return Infinity;
    if (length <= clear) return length;
    const { maze: { next }, budget } = this.#space, reachedIn = this.#reachedIn;
    if (this.#walks > 2 ** 30) reachedIn.fill(this.#walks = 0);
    const now = this.#now, later = this.#later, walk = ++this.#walks;
    let top = 1, waiting = 0, work = 2;
    reachedIn[now[0] = from] = walk;
    for (; top > 0 && length <= most; length += 2) {
      while (top > 0) {
        const cell = now[--top], left = guide[cell];
        if (left <= clear) {
          budget.spend(work);
          return length;
        }
        work++;
        for (let link = cell * 4, last = link + 4; link < last; link++) {
          const beside = next[link];
          if (grid[beside] !== FREE || reachedIn[beside] === walk) continue;
          if (guide[beside] < left) reachedIn[now[top++] = beside] = walk;
          else later[waiting++] = beside;
        }
      }
      while (waiting > 0) {
        const cell = later[--waiting];
        if (reachedIn[cell] !== walk) reachedIn[now[top++] = cell] = walk;
      }
    }
    budget.spend(work);
    return Infinity;
  }

  #newRow(): Uint16Array {
    const { maze: { size }, budget } = this.#space;
    if ((this.#kept += size) > MOST_DISTANCES) {
      this.#steps.fill(undefined);
      this.#pushes.fill(undefined);
      this.#kept = size;
    }
    if (this.#kept > this.#claimed) {
      this.#claimed = this.#kept;
      budget.claim(size * Uint16Array.BYTES_PER_ELEMENT);
    }
    return new Uint16Array(size);
  }
}
