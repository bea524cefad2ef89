import { type Maze, WALL } from "../../model/maze.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import { BoxFlow } from "./flow.ts";

/** Some boxes, as many goals, and the cells on the ways between them. */
export interface Part {
  readonly cells: readonly number[];
  readonly boxes: readonly number[];
}

/** Divides a level into parts, which grow together wherever they turn out to need each other. */
export class Partition {
  readonly #partAt = new Map<number, Part>();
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

  /** Those with work to do, the farthest from the player's start first: they block the least. */
  unsolved(): Part[] {
    const { isGoal } = this.#maze;
    return [...new Set(this.#partAt.values())]
      .filter(({ boxes }) => boxes.some((box) => !isGoal[box]))
      .map((part) => ({ part, distance: Math.min(...part.cells) }))
      .sort((a, b) => b.distance - a.distance).map(({ part }) => part);
  }

  /** Joins a part with the nearest others, until it has half as many boxes again. Gives them all. */
  grow(part: Part): Part[] {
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

  partAt(cell: number): Part {
    return this.#partAt.get(cell)!;
  }

  #enter(part: Part): void {
    for (const cell of part.cells) this.#partAt.set(cell, part);
  }
}
