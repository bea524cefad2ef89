import { boxCells, DIRECTIONS, type Position, type SokobanBoard, start } from "../rules.ts";
import { SearchBudget } from "./budget.ts";
import { BoxLayout, FREE, type LayoutSnapshot, Regions, Walks } from "./layout.ts";
import { type Maze, mazeOf, type Motion, motionOf, WALL } from "./maze.ts";

/** Past this many boxes, matching each with a target of its own costs more than it tells. */
const MOST_BOXES_MATCHED = 120;

/** A search either pushes from the start to the goals, or pulls back from them. */
export interface SearchSpace {
  readonly maze: Maze;
  readonly budget: SearchBudget;
  /** This motion leaves out dead squares, from which no target can be reached. */
  readonly motion: Motion;
  /** This opposite motion covers all squares, for searching outwards from a target. */
  readonly reverse: Motion;
  readonly roots: readonly LayoutSnapshot[];
  readonly targets: readonly number[];
  readonly isTarget: Uint8Array;
  /** A box on each cell needs so many moves to the nearest target. */
  readonly nearest: Uint16Array;
  /** The moves to each target are at `cell * targets.length + target`. Huge levels lack them. */
  readonly distances?: Uint16Array;
}

/** The model of a level in play answers questions between two frames. */
export interface LevelModel extends SearchSpace {
  /** It is shared, so whoever uses it labels it first. */
  readonly regions: Regions;
  readonly walks: Walks;
}

const models = new WeakMap<SokobanBoard, LevelModel>();

export const UNREACHABLE = 0xffff;

/** This space lacks `distances`, and so is quick to make. */
export function plainForwardSpace(maze: Maze, budget: SearchBudget): SearchSpace {
  return spaceOf(maze, budget, false, [{ boxes: maze.starts, player: maze.player }]);
}

export function forwardSpace(maze: Maze, budget: SearchBudget): SearchSpace {
  return withDistances(plainForwardSpace(maze, budget));
}

/** The player may finish in any region of the solved level. */
export function backwardSpace(maze: Maze, budget: SearchBudget): SearchSpace {
  const solved = new BoxLayout(maze).set(maze.goals, maze.isGoal.indexOf(0, 1));
  const regions = new Regions(maze, budget);
  regions.labelAll(solved);
  const players = [...regions.ends.subarray(0, regions.count)].map((at) => regions.cells[at]);
  const roots = (maze.isRoundTrip ? [maze.player] : players).map((player) => ({
    boxes: maze.goals,
    player,
  }));
  return withDistances(spaceOf(maze, budget, true, roots));
}

function spaceOf(
  maze: Maze,
  budget: SearchBudget,
  pulls: boolean,
  roots: LayoutSnapshot[],
): SearchSpace {
  const targets = pulls ? maze.starts : maze.goals;
  const reverse = motionOf(maze, budget, !pulls);
  const box = new LoneBox(maze, budget).among([]);
  const nearest = box.distances(reverse, targets);
  const alive = Uint8Array.from(nearest, (distance) => Number(distance !== UNREACHABLE));
  const motion = motionOf(maze, budget, pulls, alive);
  const isTarget = Uint8Array.from(nearest, (distance) => Number(distance === 0));
  return { maze, budget, motion, reverse, roots, targets, isTarget, nearest };
}

function withDistances(space: SearchSpace): SearchSpace {
  const { maze, budget, reverse, targets } = space;
  if (targets.length > MOST_BOXES_MATCHED) return space;

  const distances = budget.allocate(Uint16Array, maze.size * targets.length);
  const box = new LoneBox(maze, budget).among([]), row = new Uint16Array(maze.size);
  targets.forEach((target, column) => {
    box.distances(reverse, [target], row).forEach((distance, cell) => {
      distances[cell * targets.length + column] = distance;
    });
  });
  return { ...space, distances };
}

/** The model is made once for each board, which must have a player. */
export function levelModel(board: SokobanBoard): LevelModel {
  let model = models.get(board);
  if (!model) {
    const maze = mazeOf(start(board)), budget = new SearchBudget();
    const regions = new Regions(maze, budget), walks = new Walks(maze, budget);
    models.set(board, model = { ...plainForwardSpace(maze, budget), regions, walks });
  }
  return model;
}

/** The layout has the cell numbers of the maze, and lacks the boxes out of reach. */
export function layoutOf(position: Position, maze = levelModel(position.board).maze): BoxLayout {
  const boxes = boxCells(position).map((cell) => maze.cellOf[cell]).filter((box) => box !== WALL);
  return new BoxLayout(maze).set(boxes, maze.cellOf[position.player]);
}

/** No pushes lead from a dead square to a goal, even with all other boxes gone. */
export function isDeadSquare(board: SokobanBoard, cell: number): boolean {
  const { maze, nearest } = levelModel(board);
  return nearest[maze.cellOf[cell] ?? WALL] === UNREACHABLE;
}

/** Gives the letters of the shortest walk to a board cell that pushes nothing, if there is one. */
export function walkTo(position: Position, cell: number): string[] | undefined {
  const { maze, walks } = levelModel(position.board), { grid, player } = layoutOf(position);
  return walks.shortest(grid, player, maze.cellOf[cell] ?? WALL)?.map((step) => DIRECTIONS[step]);
}

/** This class tells where a box could go if it were alone among some fixed obstacles. */
export class LoneBox {
  readonly #blocks: BiconnectedBlocks;
  readonly #steps: Int32Array;
  readonly #queue: Int32Array;
  readonly #grid: Uint8Array;
  readonly #maze: Maze;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    this.#blocks = new BiconnectedBlocks(maze, budget);
    this.#steps = budget.allocate(Int32Array, maze.size * 4);
    this.#queue = budget.allocate(Int32Array, maze.size * 4);
    this.#grid = budget.allocate(Uint8Array, maze.size);
  }

  among(obstacles: Iterable<number>): this {
    this.#grid.fill(FREE).fill(1, 0, 1);
    for (const cell of obstacles) this.#grid[cell] = 1;
    this.#blocks.analyseAll(this.#grid);
    return this;
  }

  /** Counts the fewest moves to each cell from the nearest source, wherever the player starts. */
  distances(
    motion: Motion,
    sources: Iterable<number>,
    result: Uint16Array = new Uint16Array(this.#maze.size),
  ): Uint16Array {
    const blocks = this.#blocks, steps = this.#steps, queue = this.#queue, grid = this.#grid;
    const { next } = this.#maze;
    const { boxTo, needs } = motion;
    let end = 0;
    steps.fill(-1);
    result.fill(UNREACHABLE);
    for (const source of sources) {
      if (grid[source] !== FREE) continue;
      result[source] = 0;
      for (let link = source * 4; link < source * 4 + 4; link++) {
        if (grid[next[link]] !== FREE) continue;
        steps[link] = 0;
        queue[end++] = link;
      }
    }
    for (let at = 0; at < end; at++) {
      const from = queue[at], box = boxTo[from];
      if (grid[needs[from]] !== FREE || steps[box * 4 + (from & 3)] >= 0) continue;
      const distance = steps[from] + 1;
      if (result[box] === UNREACHABLE) result[box] = Math.min(distance, UNREACHABLE - 1);
      const side = blocks.sideOf(box, next[box * 4 + (from & 3)]);
      for (let link = box * 4; link < box * 4 + 4; link++) {
        if (grid[next[link]] !== FREE || blocks.sideOf(box, next[link]) !== side) continue;
        steps[link] = distance;
        queue[end++] = link;
      }
    }
    this.#budget.spend(end + (grid.length >> 2));
    return result;
  }
}

/**
 * One depth-first pass over the free floor tells, for a box on any cell, which of its sides the
 * player can walk between, so moving a box about needs no flood fills.
 */
export class BiconnectedBlocks {
  /** The cells are numbered from 1 as they are first visited. */
  readonly #order: Int32Array;
  readonly #visited: Int32Array;
  /** This is the earliest visit that a cell's subtree has a link to. */
  readonly #low: Int32Array;
  readonly #parent: Int32Array;
  readonly #nextLink: Int32Array;
  /** The link to a cell's parent is in this block, which is named after its first cell. */
  readonly #block: Int32Array;
  readonly #subtree: Int32Array;
  /** A box here would cut so many cells off from the root. */
  readonly #cutOff: Int32Array;
  /** A box here would split its region into so many pieces. */
  readonly pieces: Int32Array;
  #count = 0;
  readonly #maze: Maze;
  readonly #budget: SearchBudget;

  constructor(maze: Maze, budget: SearchBudget) {
    this.#maze = maze;
    this.#budget = budget;
    const perCell = (): Int32Array => budget.allocate(Int32Array, maze.size);
    this.#order = perCell();
    this.#visited = perCell();
    this.#low = perCell();
    this.#parent = perCell();
    this.#nextLink = perCell();
    this.#block = perCell();
    this.#subtree = perCell();
    this.#cutOff = perCell();
    this.pieces = perCell();
  }

  /** Analyses the region around `root` only. */
  analyse(grid: Uint8Array, root: number): void {
    this.#order.fill(0);
    this.#count = 0;
    this.#explore(grid, root);
  }

  analyseAll(grid: Uint8Array): void {
    this.#order.fill(0);
    this.#count = 0;
    for (let cell = 1; cell < grid.length; cell++) {
      if (grid[cell] === FREE && this.#order[cell] === 0) this.#explore(grid, cell);
    }
  }

  /** Two free neighbours of `box` get the same label if the player can walk between them. */
  sideOf(box: number, beside: number): number {
    return this.#block[this.#order[beside] > this.#order[box] ? beside : box];
  }

  /** Tells whether the player can walk to the root of `analyse` from that side of the box. */
  facesRoot(box: number, side: number): boolean {
    return side === this.#block[box];
  }

  /** Counts the cells of the analysed region that the player can reach from that side. */
  area(box: number, side: number): number {
    return this.facesRoot(box, side) ? this.#count - 1 - this.#cutOff[box] : this.#subtree[side];
  }

  #explore(grid: Uint8Array, root: number): void {
    const order = this.#order, visited = this.#visited, low = this.#low, parent = this.#parent;
    const nextLink = this.#nextLink, block = this.#block, subtree = this.#subtree;
    const cutOff = this.#cutOff, pieces = this.pieces;
    const { next } = this.#maze;
    const first = this.#count + 1;
    let count = first, cell = root, link = root * 4, lowest = first;
    order[root] = first;
    block[root] = cutOff[root] = pieces[root] = 0;
    for (;;) {
      if (link < cell * 4 + 4) {
        const beside = next[link++];
        if (grid[beside] !== FREE) continue;
        const seen = order[beside];
        if (seen !== 0) {
          if (seen < lowest) lowest = seen;
          continue;
        }
        low[cell] = lowest;
        nextLink[cell] = link;
        parent[beside] = cell;
        cell = beside;
        link = cell * 4;
        lowest = order[cell] = ++count;
        visited[count] = cell;
        cutOff[cell] = 0;
        pieces[cell] = 1;
      } else {
        if (cell === root) break;
        const above = parent[cell];
        block[cell] = 0;
        if (lowest >= order[above]) {
          block[cell] = cell;
          subtree[cell] = count - order[cell] + 1;
          cutOff[above] += subtree[cell];
          pieces[above]++;
        }
        cell = above;
        link = nextLink[cell];
        if (low[cell] < lowest) lowest = low[cell];
      }
    }
    for (let at = first + 1; at <= count; at++) block[visited[at]] ||= block[parent[visited[at]]];
    this.#count = count;
    this.#budget.spend((count - first) * 3 + 8);
  }
}
