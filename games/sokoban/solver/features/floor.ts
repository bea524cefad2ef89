import { BiconnectedBlocks } from "../../model/blocks.ts";
import { type Islands, piecesOf } from "../../model/islands.ts";
import { BOX, FREE, type Layout } from "../../model/layout.ts";
import { WALL } from "../../model/maze.ts";
import { REACHED, type Regions } from "../../model/regions.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import type { Features } from "./features.ts";

/** A guess at the cells that a box closes off. Only a move that opens others is worth a count. */
const CLOSED_OFF = 8;

/** Tells how freely the player can get about, for each place that one lifted box could be put. */
export class Floor {
  #doors = 0;
  #closed = 0;
  #lifted = WALL;
  /** How many regions the lifted box kept apart, and the cells that are still closed without it. */
  #joined = 0;
  #closedWithout = 0;
  #hasBlocks = false;
  readonly #blocks: BiconnectedBlocks;
  readonly #layout: Layout;
  readonly #regions: Regions;
  readonly #islands: Islands;
  readonly #doorways: Uint8Array;

  constructor(
    { maze, budget }: SearchSpace,
    layout: Layout,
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

  /** Sets them for the lifted box at a stop, and says whether that lets the player in somewhere. */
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
