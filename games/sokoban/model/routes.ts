import type { SearchBudget } from "./budget.ts";
import { BOX, type BoxLayout, FREE, Regions } from "./layout.ts";
import { type Maze, type Motion, WALL } from "./maze.ts";
import type { SearchSpace } from "./search_space.ts";

/** A macro move takes one box from a cell to a stop. */
export interface MacroMove {
  readonly from: number;
  readonly stop: number;
}

/** Most moves are short, and a large level has far more stops than this. */
const NEAR_STOPS = 200;

/** These pair up a cell's four corners. Corner `k` lies between the sides `k` and `k + 1`. */
const PAIRS = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

/** The ring around a cell runs clockwise from its left, so that side `k` is at `2 * k`. */
const RING = [[-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1]];

const ringsByMaze = new WeakMap<Maze, { rings: Int32Array; count: number }>();

/**
 * The routes lead everywhere that one box can be taken while the others stay. A stop is a cell for
 * the box with a region for the player. Stop 0 is where both are now; the rest follow nearest
 * first.
 */
export class BoxRoutes {
  /** Each stop is `box * 4 + side`, with the side that the player is on. */
  readonly stops: Int32Array;
  readonly previous: Int32Array;
  readonly lengths: Int32Array;
  /** Each stop keeps what `Islands.sidesOf` says of its cell. */
  readonly sides: Int32Array;
  readonly islands: Islands;
  /** Each cell has a bit for each side that the player has been on. */
  readonly #seen: Uint8Array;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#budget = budget;
    this.stops = budget.allocate(Int32Array, maze.size * 4);
    this.previous = budget.allocate(Int32Array, maze.size * 4);
    this.lengths = budget.allocate(Int32Array, maze.size * 4);
    this.sides = budget.allocate(Int32Array, maze.size * 4);
    this.#seen = budget.allocate(Uint8Array, maze.size);
    this.islands = new Islands(maze, budget);
  }

  /**
   * Counts the stops, up to about `most`. `origin` is `box * 4 + side`, for any side that the player
   * can reach.
   */
  explore(layout: BoxLayout, { boxTo, needs }: Motion, origin: number, most = 1 << 29): number {
    const stops = this.stops, previous = this.previous, lengths = this.lengths, seen = this.#seen;
    const sides = this.sides, islands = this.islands, { grid } = layout, box = origin >> 2;
    islands.lift(layout, box);
    grid[box] = FREE;
    let count = 1;
    stops[0] = origin;
    seen[box] = sidesFrom(sides[0] = islands.sidesOf(box), origin & 3);
    for (let at = 0; at < count && count < most; at++) {
      const first = stops[at] & ~3;
      for (let rest = sidesFrom(sides[at], stops[at] & 3); rest !== 0; rest &= rest - 1) {
        const side = 31 - Math.clz32(rest & -rest), to = boxTo[first + side];
        if (grid[needs[first + side]] !== FREE || seen[to] & (1 << side)) continue;
        seen[to] |= sidesFrom(sides[count] = islands.sidesOf(to), side);
        stops[count] = to * 4 + side;
        previous[count] = at;
        lengths[count++] = lengths[at] + 1;
      }
    }
    for (let at = 0; at < count; at++) seen[stops[at] >> 2] = 0;
    grid[box] = BOX;
    this.#budget.spend(count * 2 + 4);
    return count;
  }

  /** Gives the index, past 0, of the stop with the same box and region as `stop`, or else -1. */
  find(stop: number, count: number): number {
    const stops = this.stops, sides = this.sides;
    for (let at = 1; at < count; at++) {
      if (stops[at] >> 2 !== stop >> 2) continue;
      if (sidesFrom(sides[at], stops[at] & 3) & (1 << (stop & 3))) return at;
    }
    return -1;
  }
}

/** The macro moves that it is given need not be possible. */
export class MacroPlayer {
  readonly #regions: Regions;
  readonly #routes: BoxRoutes;
  readonly #space: SearchSpace;

  constructor(space: SearchSpace) {
    this.#space = space;
    this.#regions = new Regions(space.maze, space.budget);
    this.#routes = new BoxRoutes(space.maze, space.budget);
  }

  /**
   * Takes the shortest route, and gives its pushes or pulls, each as `box * 4 + side` with the side
   * that the player is on. Gives nothing, and moves no box, if there is no route.
   */
  make(layout: BoxLayout, { from, stop }: MacroMove): number[] | undefined {
    const regions = this.#regions, routes = this.#routes, { maze, motion } = this.#space;
    if (layout.grid[from] !== BOX) return undefined;
    regions.reach(layout);
    const origin = regions.reachedSide(from);
    if (origin === WALL) return undefined;
    let end = routes.find(stop, routes.explore(layout, motion, origin, NEAR_STOPS));
    if (end < 0) end = routes.find(stop, routes.explore(layout, motion, origin));
    if (end < 0) return undefined;
    const { stops, previous } = routes, route: number[] = [];
    for (let at = end; at > 0; at = previous[at]) {
      route.push((stops[previous[at]] & ~3) + (stops[at] & 3));
    }
    layout.move(from, stop >> 2, maze.next[stop]);
    return route.reverse();
  }
}

/** Works out `Islands.sidesOf` from which sides are free and which corners share an island. */
function sidesFor(key: number): number {
  const parted = (low: number, high: number): boolean =>
    PAIRS.some((pair, bit) =>
      key & (16 << bit) && pair.filter((corner) => corner >= low && corner < high).length === 1
    );
  const free = [0, 1, 2, 3].filter((side) => key & (1 << side));
  let sides = 0;
  for (const side of free) {
    const joined = free.filter((to) => !parted(Math.min(side, to), Math.max(side, to)));
    for (const to of joined) sides |= 1 << (side * 4 + to);
    if (joined[0] === side) sides += 1 << 16;
  }
  return sides;
}

/** The first `Islands` makes this table, so that no start of the game waits for it. */
let sidesByKey: Int32Array | undefined;

/** Reads from `sidesOf` a bit for each side that the player can walk to from this one. */
export const sidesFrom = (sides: number, side: number): number => (sides >> (side * 4)) & 15;

/** Reads from `sidesOf` into how many pieces the box parts the floor around it. */
export const piecesOf = (sides: number): number => sides >> 16;

/**
 * An island is a group of walls and boxes that touch, if only at a corner. A box parts the floor
 * exactly where it joins an island to itself, so its eight neighbours tell which of its sides are
 * connected.
 */
export class Islands {
  /** The boxes have cut so many loops around walls, by joining those walls to others. */
  cuts = 0;
  /** A ring starts at `cell * 8`. Groups of walls are numbered after the floor cells. */
  readonly #rings: Int32Array;
  readonly #sides = sidesByKey ??= Int32Array.from({ length: 1 << 10 }, (_, key) => sidesFor(key));
  /** Each of those numbers maps to one that stands for its island. Free floor has 0. */
  readonly #island: Int32Array;
  /** The boxes that were last surveyed are kept as a list and as bits. */
  readonly #boxes: Int32Array;
  readonly #bits: Int32Array;
  #count = 0;
  /** The lifted box is left out, and can return to its home island without a new survey. */
  #lifted = WALL;
  #home = 0;
  readonly #cells: number;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#cells = maze.size;
    this.#budget = budget;
    const { rings, count } = ringsOf(maze, budget);
    this.#rings = rings;
    this.#island = budget.allocate(Int32Array, count);
    this.#boxes = budget.allocate(Int32Array, maze.size);
    this.#bits = new Int32Array((maze.size + 31) >> 5);
  }

  survey(layout: BoxLayout): void {
    this.#survey(layout, this.#lifted = WALL);
    this.#home = this.#cells;
  }

  /** Tells how many more loops a box on a free cell would cut. */
  cutsAt(cell: number): number {
    const island = this.#island, rings = this.#rings, at = cell * 8, wall = this.#cells;
    const left = island[rings[at]], up = island[rings[at + 2]];
    const right = island[rings[at + 4]], down = island[rings[at + 6]];
    const a = left || up || island[rings[at + 1]], b = up || right || island[rings[at + 3]];
    const c = right || down || island[rings[at + 5]], d = down || left || island[rings[at + 7]];
    const walls = +(a >= wall) + +(b >= wall && b !== a) + +(c >= wall && c !== a && c !== b) +
      +(d >= wall && d !== a && d !== b && d !== c);
    return Math.max(0, walls - 1);
  }

  /** Takes in a layout without one of its boxes. For another box of the same layout it is quick. */
  lift(layout: BoxLayout, box: number): void {
    const island = this.#island;
    if (this.#home !== 0 && this.#knows(layout)) island[this.#lifted] = this.#home;
    else this.#survey(layout, WALL);
    this.#lifted = box;
    this.#home = this.#mayBridge(box) ? 0 : island[box];
    if (this.#home === 0) this.#survey(layout, box);
    island[box] = 0;
  }

  /** Tells how a box on a free cell would part the floor. `sidesFrom` and `piecesOf` read it. */
  sidesOf(cell: number): number {
    const island = this.#island, rings = this.#rings, at = cell * 8;
    const left = island[rings[at]], up = island[rings[at + 2]];
    const right = island[rings[at + 4]], down = island[rings[at + 6]];
    const a = left || up || island[rings[at + 1]] || -1;
    const b = up || right || island[rings[at + 3]] || -2;
    const c = right || down || island[rings[at + 5]] || -3;
    const d = down || left || island[rings[at + 7]] || -4;
    const free = +(left === 0) | +(up === 0) << 1 | +(right === 0) << 2 | +(down === 0) << 3;
    const shared = +(a === b) | +(a === c) << 1 | +(a === d) << 2 | +(b === c) << 3 |
      +(b === d) << 4 | +(c === d) << 5;
    return this.#sides[free | shared << 4];
  }

  #knows({ bits }: BoxLayout): boolean {
    const known = this.#bits;
    for (let i = 0; i < known.length; i++) if (known[i] !== bits[i]) return false;
    return true;
  }

  /** Tells whether obstacles lie around a box in separate arcs, which may touch only through it. */
  #mayBridge(box: number): boolean {
    const island = this.#island, rings = this.#rings;
    let arcs = 0;
    for (let side = 0; side < 8; side += 2) {
      if (island[rings[box * 8 + side]] !== 0) continue;
      if (island[rings[box * 8 + side + 1]] || island[rings[box * 8 + ((side + 2) & 7)]]) arcs++;
    }
    return arcs > 1;
  }

  #survey({ boxes, count, bits }: BoxLayout, without: number): void {
    const island = this.#island, rings = this.#rings, known = this.#boxes;
    for (let i = 0; i < this.#bits.length; i++) this.#bits[i] = bits[i];
    for (let i = 0; i < this.#count; i++) island[known[i]] = 0;
    for (let wall = this.#cells; wall < island.length; wall++) island[wall] = wall;
    this.#count = 0;
    for (let i = 0; i < count; i++) {
      const box = boxes[i];
      if (box === without) continue;
      let root = island[box] = known[this.#count++] = box;
      for (let link = box * 8, last = link + 8; link < last; link++) {
        let other = island[rings[link]];
        if (other === 0) continue;
        while (island[other] !== other) other = island[other];
        // The highest number wins, so an island with a wall in it has a wall's.
        if (other > root) root = island[root] = other;
        else island[other] = root;
      }
    }
    for (let i = 0; i < this.#count; i++) this.#pointAtRoot(known[i]);
    this.cuts = 0;
    for (let wall = this.#cells; wall < island.length; wall++) {
      this.#pointAtRoot(wall);
      if (island[wall] !== wall) this.cuts++;
    }
    this.#budget.spend(count * 2 + ((island.length - this.#cells) >> 1));
  }

  #pointAtRoot(member: number): void {
    const island = this.#island;
    while (island[island[member]] !== island[member]) island[member] = island[island[member]];
  }
}

/** Lists each cell's eight neighbours. Walls that touch share a number, from `maze.size` on. */
function ringsOf(maze: Maze, budget: SearchBudget): { rings: Int32Array; count: number } {
  const known = ringsByMaze.get(maze);
  if (known) return known;
  // A frame of walls stands for all that is off the board.
  const { size, width, boardCells, cellOf } = maze, stride = width + 2;
  const framed = (cell: number): number => cell + 2 * Math.floor(cell / width) + stride + 1;
  const numbers = new Int32Array(stride * (cellOf.length / width + 2));
  const offsets = RING.map(([x, y]) => y * stride + x);
  for (let cell = 1; cell < size; cell++) numbers[framed(boardCells[cell])] = cell;
  let count = size;
  for (let first = 0; first < numbers.length; first++) {
    if (numbers[first] !== 0) continue;
    const walls = [first];
    numbers[first] = count;
    for (const wall of walls) {
      for (const offset of offsets) {
        if (numbers[wall + offset] !== 0) continue;
        numbers[wall + offset] = count;
        walls.push(wall + offset);
      }
    }
    count++;
  }
  const rings = budget.allocate(Int32Array, size * 8);
  for (let link = 8; link < rings.length; link++) {
    rings[link] = numbers[framed(boardCells[link >> 3]) + offsets[link & 7]];
  }
  ringsByMaze.set(maze, { rings, count });
  return { rings, count };
}
