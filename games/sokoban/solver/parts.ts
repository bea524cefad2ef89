import { Heap, type SearchBudget } from "../model/budget.ts";
import { BoxLayout, FREE, type LayoutSnapshot, REACHED, Regions } from "../model/layout.ts";
import { type Maze, mazeOf, WALL } from "../model/maze.ts";
import type { SearchSpace } from "../model/search_space.ts";
import { boardFromRows, start } from "../rules.ts";
import type { SearchStrategy, SolutionPath, StepOutcome, Steps } from "./search.ts";

/** A part may take this work for each of its boxes, before it is joined with its neighbours. */
const WORK_PER_BOX = 1_000_000;

/** The path holds only the part's own boxes. */
interface SolvedPart {
  readonly part: LevelPart;
  readonly path: SolutionPath;
}

/** A part has some boxes, as many goals, and the cells on the ways between them. */
interface LevelPart {
  readonly cells: readonly number[];
  readonly boxes: readonly number[];
}

/** A part gets this much floor around its own cells, for each of its boxes and once more. */
const FLOOR_PER_BOX = 40;

/** An excerpt makes a level of a part and the floor around it. All other boxes are walls. */
interface Excerpt {
  readonly maze: Maze;
  /** Each of its cells has this number in the whole level. */
  readonly cells: readonly number[];
}

/**
 * A large level is solved as many small ones, while the boxes of the others stand still. A part
 * that fails is joined with its neighbours, and what was solved since the first of those is taken
 * back.
 */
export class PartByPart implements SearchStrategy {
  /** This is the most parts that were solved at one time. */
  gains = 0;
  readonly #solved: SolvedPart[] = [];
  readonly #layout: BoxLayout;
  readonly #regions: Regions;
  readonly #steps = this.#solveAll();
  readonly #space: SearchSpace;
  readonly #searchOf: (maze: Maze, budget: SearchBudget) => SearchStrategy;

  constructor(space: SearchSpace, searchOf: (maze: Maze, budget: SearchBudget) => SearchStrategy) {
    this.#space = space;
    this.#searchOf = searchOf;
    this.#layout = new BoxLayout(space.maze);
    this.#regions = new Regions(space.maze, space.budget);
  }

  step(): StepOutcome {
    return this.#steps.next().value;
  }

  *#solveAll(): Steps<SolutionPath | "resigned"> {
    const { maze } = this.#space, partition = new Partition(this.#space), solved = this.#solved;
    for (;;) {
      const done = new Set(solved.map(({ part }) => part));
      const parts = partition.unsolved().filter((part) => !done.has(part));
      if (parts.length === 0) return solved.length > 0 ? this.#wholePath() : "resigned";
      const failed = yield* this.#solveEach(parts);
      if (!failed) continue;
      const joined = partition.grow(failed);
      // The other strategies are at work on the whole level already.
      if (partition.partAt(failed.cells[0]).boxes.length * 2 > maze.starts.length) {
        return "resigned";
      }
      const first = solved.findIndex(({ part }) => joined.includes(part));
      if (first >= 0) solved.length = first;
    }
  }

  /** Stops at a part that needs its neighbours, and gives that. Some may be left for another round. */
  *#solveEach(parts: readonly LevelPart[]): Steps<LevelPart | undefined> {
    const layout = this.#layout, regions = this.#regions, solved = this.#solved;
    const { boxes, player } = this.#space.roots[0], before = solved.length;
    layout.set(boxes, player);
    for (const { part, path } of solved) play(layout, part, path.at(-1)!);
    for (const [index, part] of parts.entries()) {
      regions.reach(layout);
      const excerpt = excerptOf(part, layout, regions), area = regions.ends[REACHED];
      if (!excerpt) continue;
      const isLast = index === parts.length - 1 && solved.length - before === index;
      const back = isLast ? undefined : yield* this.#solve(excerpt, true);
      const path = back ?? (yield* this.#solve(excerpt, false));
      if (!path) return part;
      const previous = layout.snapshot();
      regions.reach(play(layout, part, path.at(-1)!));
      // A part that shuts the player in has to wait until it is the last.
      if (back || isLast || regions.ends[REACHED] * 2 > area) solved.push({ part, path });
      else layout.set(previous.boxes, previous.player);
      this.gains = Math.max(this.gains, solved.length);
    }
    return solved.length === before ? parts.at(-1) : undefined;
  }

  *#solve({ maze, cells }: Excerpt, isRoundTrip: boolean): Steps<SolutionPath | undefined> {
    if (maze.stranded.length > 0 || (isRoundTrip && maze.isGoal[maze.player])) return undefined;
    const budget = this.#space.budget.branch();
    const search = this.#searchOf({ ...maze, isRoundTrip }, budget);
    let outcome: StepOutcome;
    while (budget.work < WORK_PER_BOX * maze.starts.length && !(outcome = search.step())) yield;
    budget.close();
    if (typeof outcome !== "object") return undefined;
    return outcome.filter(endsMoveOfBox).map(({ boxes, player }) => ({
      boxes: boxes.map((box) => cells[box]),
      player: cells[player],
    }));
  }

  #wholePath(): SolutionPath {
    const whole = [this.#space.roots[0]];
    for (const { part, path } of this.#solved) {
      const own = new Set(part.boxes), others = whole.at(-1)!.boxes.filter((box) => !own.has(box));
      for (const { boxes, player } of path) whole.push({ boxes: [...others, ...boxes], player });
    }
    return whole;
  }
}

function play(layout: BoxLayout, part: LevelPart, end: LayoutSnapshot): BoxLayout {
  for (const box of part.boxes) layout.remove(box);
  for (const box of end.boxes) layout.add(box);
  layout.player = end.player;
  return layout;
}

/** Tells whether the box that has just moved comes to rest in this position. */
function endsMoveOfBox({ boxes }: LayoutSnapshot, at: number, path: SolutionPath): boolean {
  if (at === 0 || at === path.length - 1) return at > 0;
  const arrived = boxes.find((box) => !path[at - 1].boxes.includes(box));
  return arrived === undefined || path[at + 1].boxes.includes(arrived);
}

/** A level is divided into parts, which grow together wherever they need each other. */
class Partition {
  readonly #partAt = new Map<number, LevelPart>();
  readonly #maze: Maze;

  /** Starts with a part for each set of ways that cross. It has none if some box has no way. */
  constructor(space: SearchSpace) {
    const { next, starts, isGoal } = this.#maze = space.maze, flow = new BoxFlow(space);
    if (!starts.every((box) => isGoal[box] || flow.add(box))) return;
    const isStart = new Set(starts);
    for (const start of starts) {
      if (this.#partAt.has(start)) continue;
      const cells = new Set([start]);
      for (const cell of cells) {
        for (let side = 0; side < 4; side++) {
          const beside = next[cell * 4 + side];
          if (flow.pushes[beside * 4 + side] + flow.pushes[cell * 4 + (side ^ 2)] > 0) {
            cells.add(beside);
          }
        }
      }
      this.#enter({ cells: [...cells], boxes: [...cells].filter((cell) => isStart.has(cell)) });
    }
  }

  /** The parts farthest from the player come first, as they block the least. */
  unsolved(): LevelPart[] {
    const { isGoal } = this.#maze;
    return [...new Set(this.#partAt.values())]
      .filter(({ boxes }) => boxes.some((box) => !isGoal[box]))
      .map((part) => ({ part, distance: Math.min(...part.cells) }))
      .sort((a, b) => b.distance - a.distance).map(({ part }) => part);
  }

  /** Joins a part with the nearest others until it has half as many boxes again, and lists them. */
  grow(part: LevelPart): LevelPart[] {
    const { next } = this.#maze, near = new Set([WALL, ...part.cells]), joined = new Set([part]);
    let boxes = part.boxes.length;
    for (const cell of near) {
      const other = this.#partAt.get(cell);
      if (other && !joined.has(other)) {
        joined.add(other);
        boxes += other.boxes.length;
        if (boxes >= part.boxes.length * 1.5) break;
      }
      for (let link = cell * 4; link < cell * 4 + 4; link++) near.add(next[link]);
    }
    const parts = [...joined];
    this.#enter({
      cells: parts.flatMap(({ cells }) => cells),
      boxes: parts.flatMap(({ boxes }) => boxes),
    });
    return parts;
  }

  partAt(cell: number): LevelPart {
    return this.#partAt.get(cell)!;
  }

  #enter(part: LevelPart): void {
    for (const cell of part.cells) this.#partAt.set(cell, part);
  }
}

/**
 * This is the cheapest flow of boxes to goals, as if they could pass through each other. Each box
 * looks only as far as it must, so the work follows the lengths of the ways and not the size of the
 * level.
 */
class BoxFlow {
  /** The count of boxes pushed off a cell from one side is at `cell * 4 + side`. */
  readonly pushes: Int32Array;
  readonly #isWanted: Uint8Array;
  /** These keep the price of every step from being negative, as Dijkstra's search needs. */
  readonly #potentials: Int32Array;
  readonly #costs: Int32Array;
  /** Each cell is reached by this push. A negative one is taken back. */
  readonly #arrivals: Int32Array;
  readonly #seenFor: Int32Array;
  readonly #open: Heap;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    const { maze, budget } = space;
    this.pushes = budget.allocate(Int32Array, maze.size * 4);
    this.#potentials = budget.allocate(Int32Array, maze.size);
    this.#costs = budget.allocate(Int32Array, maze.size);
    this.#arrivals = budget.allocate(Int32Array, maze.size);
    this.#seenFor = budget.allocate(Int32Array, maze.size);
    this.#open = new Heap(budget);
    this.#isWanted = maze.isGoal.slice();
    for (const box of maze.starts) this.#isWanted[box] = 0;
  }

  /** Finds a goal for a box that is off one, and says if it could. Others may be sent elsewhere. */
  add(box: number): boolean {
    const costs = this.#costs, open = this.#open, settled = new Set<number>();
    const { maze: { next }, motion: { boxTo }, budget } = this.#space;
    const reach = (cell: number, cost: number, arrival: number): void => {
      cost -= this.#potentials[cell];
      if (cell === WALL || (this.#seenFor[cell] === box && costs[cell] <= cost)) return;
      this.#seenFor[cell] = box;
      this.#arrivals[cell] = arrival;
      open.push(cell, costs[cell] = cost);
    };
    open.size = 0;
    reach(box, 0, 0);
    while (open.size > 0) {
      const cell = open.pop(), cost = costs[cell] + this.#potentials[cell];
      if (settled.has(cell)) continue;
      settled.add(cell);
      budget.spend(12);
      if (this.#isWanted[cell]) {
        this.#send(cell, settled);
        return true;
      }
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const incoming = next[link] * 4 + (link & 3);
        if (this.pushes[incoming] > 0) reach(next[link], cost - 1, -incoming);
        reach(boxTo[link], cost + 1, link);
      }
    }
    return false;
  }

  #send(goal: number, settled: Iterable<number>): void {
    const { boxTo } = this.#space.motion;
    this.#isWanted[goal] = 0;
    for (const cell of settled) this.#potentials[cell] += this.#costs[cell] - this.#costs[goal];
    for (let push = this.#arrivals[goal]; push !== 0;) {
      this.pushes[Math.abs(push)] += Math.sign(push);
      push = this.#arrivals[push > 0 ? push >> 2 : boxTo[-push]];
    }
  }
}

/**
 * The player enters by the cell that is nearest to the level's start. There is no excerpt if the
 * part is out of reach. `regions` has the player's reach in the whole level.
 */
function excerptOf(
  part: LevelPart,
  layout: BoxLayout,
  regions: Regions,
): Excerpt | undefined {
  const { next, isGoal, width, boardCells, cellOf } = layout.maze;
  const own = new Set(part.cells), floor = new Set(own);
  for (const cell of floor) {
    if (floor.size >= own.size + FLOOR_PER_BOX * (part.boxes.length + 1)) break;
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      if (layout.grid[next[link]] === FREE) floor.add(next[link]);
    }
  }
  const entry = Math.min(...[...floor].filter((cell) => regions.label[cell] === REACHED));
  if (entry === Infinity) return undefined;

  const xs = [...floor].map((cell) => boardCells[cell] % width);
  const ys = [...floor].map((cell) => Math.floor(boardCells[cell] / width));
  const left = Math.min(...xs), top = Math.min(...ys), across = Math.max(...xs) - left + 1;
  const cellAt = (x: number, y: number): number => cellOf[(top + y) * width + left + x];
  const glyphOf = (cell: number): string => {
    if (!floor.has(cell)) return "#";
    const glyphs = cell === entry ? "@+" : layout.grid[cell] === FREE ? " ." : "$*";
    return glyphs[own.has(cell) ? isGoal[cell] : 0];
  };
  const rows = Array.from(
    { length: Math.max(...ys) - top + 1 },
    (_, y) => Array.from({ length: across }, (_, x) => glyphOf(cellAt(x, y))).join(""),
  );
  const maze = mazeOf(start(boardFromRows(rows)));
  const cells = maze.boardCells.map((cell) => cellAt(cell % across, Math.floor(cell / across)));
  return { maze, cells };
}
