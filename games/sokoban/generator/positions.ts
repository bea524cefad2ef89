import { type FloorPlan, type Spot, STEPS, STRIDE } from "./floor_plan.ts";

/** This stands for a wall where a cell is expected. */
export const NO_CELL = -1;

/** No box needs this many pushes. */
export const FAR = 99;

// All boxes fit into one 32-bit number, and the player's whole range into two.
const MAX_BOX_CELLS = 32;
const MAX_CELLS = 64;

/**
 * The cells of a floor plan are numbered for searching with bit sets. The cells from which a box
 * can reach a goal come first. Seeds depend on this numbering and on these distances, which ignore
 * where the player can walk, so the model's `Maze` cannot take its place.
 */
export interface BitMaze {
  readonly spots: readonly Spot[];
  /** So many cells may hold a box. */
  readonly boxCells: number;
  /** A cell's neighbour is at `cell * 4 + direction`, and may be `NO_CELL`. */
  readonly next: Int8Array;
  /** A bit is set for each goal. */
  readonly goals: number;
  /** Each goal lists the pushes that a lone box needs to it from each cell, or `FAR`. */
  readonly distances: readonly (readonly number[])[];
}

/** This takes the place of a number for a position that cannot be won. */
export const LOST = -1;

/** A start is one of the winnable positions of its maze. */
export interface Start {
  readonly maze: BitMaze;
  readonly winnable: WinnablePositions;
  readonly position: number;
}

export interface PossiblePush {
  /** The box stands here, so the player ends up here. `boxes` and `outcome` hold after the push. */
  readonly from: number;
  readonly to: number;
  readonly direction: number;
  /** The player has to stand here. */
  readonly stand: number;
  readonly boxes: number;
  readonly outcome: number;
}

/** Numbers a plan, unless it is too roomy. */
export function bitMazeOf({ floor, goals }: FloorPlan): BitMaze | undefined {
  if (floor.size > MAX_CELLS) return undefined;
  const ranges = goals.map((goal) => pullDistances(goal, floor));
  const holdsBox = (spot: Spot): boolean => ranges.some((range) => range.has(spot));
  const ordered = [...floor].sort((a, b) => a - b);
  const boxSpots = ordered.filter(holdsBox);
  if (boxSpots.length > MAX_BOX_CELLS) return undefined;

  const spots = [...boxSpots, ...ordered.filter((spot) => !holdsBox(spot))];
  const cells = new Int8Array(ordered[ordered.length - 1] + STRIDE + 1).fill(NO_CELL);
  spots.forEach((spot, cell) => cells[spot] = cell);
  const next = new Int8Array(spots.length * 4);
  for (let i = 0; i < next.length; i++) next[i] = cells[spots[i >> 2] + STEPS[i & 3]];
  return {
    spots,
    boxCells: boxSpots.length,
    next,
    goals: goals.reduce((bits, goal) => bits | (1 << cells[goal]), 0),
    distances: ranges.map((range) => boxSpots.map((spot) => range.get(spot) ?? FAR)),
  };
}

export function hasCell(boxes: number, cell: number): boolean {
  return cell >= 0 && cell < MAX_BOX_CELLS && (boxes & (1 << cell)) !== 0;
}

/** The set must not be empty. */
export function firstCell(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function cellsOf(bits: number): number[] {
  const cells: number[] = [];
  for (; bits !== 0; bits &= bits - 1) cells.push(firstCell(bits));
  return cells;
}

export function countCells(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

function pullDistances(goal: Spot, floor: ReadonlySet<Spot>): Map<Spot, number> {
  const distances = new Map([[goal, 0]]);
  for (const [spot, distance] of distances) {
    for (const step of STEPS) {
      const to = spot + step;
      if (floor.has(to) && floor.has(to + step) && !distances.has(to)) {
        distances.set(to, distance + 1);
      }
    }
  }
  return distances;
}

/**
 * Every position of a maze that can still be won is found by pulling the boxes off their goals
 * breadth first. A position is the boxes and the area that the player can walk in, and is known by
 * its number. One instance is reused for every maze, so that its memory is allocated once.
 */
export class WinnablePositions {
  size = 0;
  /** Each position has a bit for each box. */
  readonly boxes: Int32Array;
  /** So many pushes are the fewest that win. */
  readonly pushes: Uint16Array;
  /** This is the least among the solutions with the fewest pushes. The first box counts too. */
  readonly boxChanges: Uint16Array;
  /** A bit is set for each box with which such a solution can begin. */
  readonly firstBoxes: Int32Array;

  // Sets of cells have 64 bits, and are stored as a low and a high half.
  readonly #areas: Int32Array;
  // Each value of each byte of a set maps to the cells next to those. A flood reads eight a step.
  readonly #neighbours = new Int32Array(8 * 256 * 2);
  // Slots hold position numbers plus one. Small mazes use only the first, which stay cached.
  readonly #slots: Int32Array;
  #slotBits = 0;

  constructor(readonly capacity: number) {
    this.boxes = new Int32Array(capacity);
    this.pushes = new Uint16Array(capacity);
    this.boxChanges = new Uint16Array(capacity);
    this.firstBoxes = new Int32Array(capacity);
    this.#areas = new Int32Array(capacity * 2);
    this.#slots = new Int32Array(1 << slotBitsFor(capacity));
  }

  /**
   * Replaces the contents with the positions of this maze. It returns false if the maze has more
   * positions than fit. `links` is given every push between them, as the position before it and the
   * one after.
   */
  build(maze: BitMaze, links?: number[]): boolean {
    this.size = 0;
    this.#rehash();
    this.#tabulateNeighbours(maze);
    for (let cell = 0; cell < maze.spots.length; cell++) {
      if (hasCell(maze.goals, cell) || this.find(maze.goals, cell) !== LOST) continue;
      if (this.size === this.capacity) return false;
      this.#add(maze.goals, cell, 0, 0, 0);
    }
    for (let position = 0; position < this.size; position++) {
      if (!this.#pullFrom(position, maze.next, links)) return false;
    }
    return true;
  }

  /** Gives the number of a position, or `LOST`. */
  find(boxes: number, player: number): number {
    const mask = (1 << this.#slotBits) - 1;
    for (let slot = this.#home(boxes);; slot = (slot + 1) & mask) {
      const position = this.#slots[slot] - 1;
      if (position === LOST) return LOST;
      if (this.boxes[position] === boxes && this.reaches(position, player)) return position;
    }
  }

  reaches(position: number, cell: number): boolean {
    return cell !== NO_CELL && (this.#areas[position * 2 + (cell >> 5)] & (1 << cell)) !== 0;
  }

  #tabulateNeighbours({ next, spots }: BitMaze): void {
    const table = this.#neighbours;
    for (let cell = 0; cell < spots.length; cell++) {
      let low = 0, high = 0;
      for (let direction = 0; direction < 4; direction++) {
        const to = next[cell * 4 + direction];
        if (to >= 32) high |= 1 << to;
        else if (to !== NO_CELL) low |= 1 << to;
      }
      const first = (cell >> 3) * 512, span = 2 << (cell & 7);
      for (let at = first; at < first + span; at += 2) {
        table[at + span] = table[at] | low;
        table[at + span + 1] = table[at + 1] | high;
      }
    }
  }

  #pullFrom(position: number, next: Int8Array, links?: number[]): boolean {
    const boxes = this.boxes[position], pushes = this.pushes[position] + 1;
    for (let rest = boxes; rest !== 0; rest &= rest - 1) {
      const box = firstCell(rest);
      const boxChanges = this.boxChanges[position] +
        (hasCell(this.firstBoxes[position], box) ? 0 : 1);
      for (let direction = 0; direction < 4; direction++) {
        const to = next[box * 4 + direction];
        if (!this.reaches(position, to)) continue;
        const player = next[to * 4 + direction];
        if (!this.reaches(position, player)) continue;

        const pulled = boxes ^ (1 << box) ^ (1 << to);
        const known = this.find(pulled, player);
        links?.push(known === LOST ? this.size : known, position);
        if (known === LOST) {
          if (this.size === this.capacity) return false;
          this.#add(pulled, player, pushes, boxChanges, 1 << to);
        } else if (this.pushes[known] === pushes && boxChanges <= this.boxChanges[known]) {
          if (boxChanges < this.boxChanges[known]) this.firstBoxes[known] = 0;
          this.boxChanges[known] = boxChanges;
          this.firstBoxes[known] |= 1 << to;
        }
      }
    }
    return true;
  }

  #add(
    boxes: number,
    player: number,
    pushes: number,
    boxChanges: number,
    firstBoxes: number,
  ): void {
    const position = this.size++;
    this.boxes[position] = boxes;
    this.pushes[position] = pushes;
    this.boxChanges[position] = boxChanges;
    this.firstBoxes[position] = firstBoxes;
    this.#flood(position, player);
    if (slotBitsFor(this.size) > this.#slotBits) this.#rehash();
    else this.#enter(position);
  }

  #flood(position: number, player: number): void {
    const neighbours = this.#neighbours, free = ~this.boxes[position];
    let low = player < 32 ? 1 << player : 0, high = player < 32 ? 0 : 1 << player;
    for (let edgeLow = low, edgeHigh = high; (edgeLow | edgeHigh) !== 0;) {
      const a = (edgeLow & 255) * 2, b = ((edgeLow >>> 8) & 255) * 2 + 512;
      const c = ((edgeLow >>> 16) & 255) * 2 + 1024, d = (edgeLow >>> 24) * 2 + 1536;
      let nearLow = neighbours[a] | neighbours[b] | neighbours[c] | neighbours[d];
      let nearHigh = neighbours[a + 1] | neighbours[b + 1] | neighbours[c + 1] | neighbours[d + 1];
      for (let table = 2048; edgeHigh !== 0; edgeHigh >>>= 8, table += 512) {
        nearLow |= neighbours[table + (edgeHigh & 255) * 2];
        nearHigh |= neighbours[table + (edgeHigh & 255) * 2 + 1];
      }
      low |= edgeLow = nearLow & free & ~low;
      high |= edgeHigh = nearHigh & ~high;
    }
    this.#areas[position * 2] = low;
    this.#areas[position * 2 + 1] = high;
  }

  #rehash(): void {
    this.#slotBits = slotBitsFor(this.size);
    this.#slots.fill(0, 0, 1 << this.#slotBits);
    for (let position = 0; position < this.size; position++) this.#enter(position);
  }

  #enter(position: number): void {
    const mask = (1 << this.#slotBits) - 1;
    let slot = this.#home(this.boxes[position]);
    while (this.#slots[slot] !== 0) slot = (slot + 1) & mask;
    this.#slots[slot] = position + 1;
  }

  #home(boxes: number): number {
    return Math.imul(boxes ^ (boxes >>> 15), 0x9e3779b1) >>> (32 - this.#slotBits);
  }
}

/** Keeps the table at most half full. */
function slotBitsFor(positions: number): number {
  return Math.max(13, 33 - Math.clz32(positions));
}

export function spotsAt({ maze, winnable, position }: Start): { boxes: Spot[]; reach: Spot[] } {
  return {
    boxes: cellsOf(winnable.boxes[position]).map((cell) => maze.spots[cell]),
    reach: maze.spots.filter((_, cell) => winnable.reaches(position, cell)),
  };
}

/** Lists the pushes in a position, save those onto a cell from which no box reaches a goal. */
export function pushesIn(
  position: number,
  maze: BitMaze,
  winnable: WinnablePositions,
): PossiblePush[] {
  const pushes: PossiblePush[] = [];
  const before = winnable.boxes[position];
  for (const from of cellsOf(before)) {
    for (let direction = 0; direction < 4; direction++) {
      const to = maze.next[from * 4 + direction], stand = maze.next[from * 4 + (direction ^ 2)];
      if (to === NO_CELL || to >= maze.boxCells || hasCell(before, to)) continue;
      if (!winnable.reaches(position, stand)) continue;
      const boxes = before ^ (1 << from) ^ (1 << to);
      pushes.push({ from, to, direction, stand, boxes, outcome: winnable.find(boxes, from) });
    }
  }
  return pushes;
}

/** A push jams if it closes a square of four boxes and walls, which any player sees is the end. */
export function jams(
  { to, boxes }: Pick<PossiblePush, "to" | "boxes">,
  { next, goals }: BitMaze,
): boolean {
  for (let side = 0; side < 4; side++) {
    const turn = (side + 1) % 4;
    const one = next[to * 4 + side], other = next[to * 4 + turn];
    const across = one !== NO_CELL
      ? next[one * 4 + turn]
      : other !== NO_CELL
      ? next[other * 4 + side]
      : NO_CELL;
    const square = [to, one, other, across];
    const solid = square.every((cell) => cell === NO_CELL || hasCell(boxes, cell));
    if (solid && square.some((cell) => hasCell(boxes & ~goals, cell))) return true;
  }
  return false;
}
