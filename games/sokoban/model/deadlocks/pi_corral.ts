import type { SearchSpace } from "../search_space.ts";
import { BOX, FREE, type Layout } from "../layout.ts";
import { WALL } from "../maze.ts";
import { REACHED, type Regions } from "../regions.ts";

/**
 * Chooses the pushes worth trying. If a closed area still needs work, its fence can only be pushed
 * inwards, and the player can make all those pushes now, then one of them may as well come first.
 */
export class PiCorral {
  /** The pushes chosen by the last call, as `box * 4 + side`. */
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
  choose(layout: Layout): number {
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

  #listAll({ grid, boxes, count }: Layout): number {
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

  /** Grows the corral by whatever is in its fence's way. Infinite if it is no PI-corral. */
  #listInward(layout: Layout, region: number): number {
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

  #addRegion({ grid, count }: Layout, region: number): void {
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
