import type { SearchSpace } from "../search_space.ts";
import { FREE, Layout } from "../layout.ts";
import { LoneBox, UNREACHABLE } from "../lone_box.ts";
import { WALL } from "../maze.ts";
import { ABSENT, PositionTable } from "../position_table.ts";
import { BipartiteMatching, JobTable } from "../bipartite_matching.ts";

/** Boxes frozen on goals are walls from now on. Between them, every box needs a goal of its own. */
export class FrozenWalls {
  readonly #walls: Layout;
  readonly #known: PositionTable;
  /** For each set of walls that is known, the cells that each goal can be filled from. */
  readonly #tables: JobTable[] = [];
  readonly #matching: BipartiteMatching;
  readonly #loneBox: LoneBox;
  readonly #distances: Uint16Array;
  readonly #space: SearchSpace;
  #lastBox = WALL;

  constructor(space: SearchSpace) {
    this.#space = space;
    const { maze, budget } = space;
    this.#walls = new Layout(maze);
    this.#known = new PositionTable(this.#walls, budget);
    this.#matching = new BipartiteMatching(maze.goals.length, budget);
    this.#loneBox = new LoneBox(maze, budget);
    this.#distances = budget.allocate(Uint16Array, maze.size);
  }

  /** Whether some box is left without a goal when the `frozen` ones count as walls. */
  areFatal({ boxes, count }: Layout, frozen: Int32Array): boolean {
    const walls = this.#walls, known = this.#known, matching = this.#matching;
    let index = known.find(walls.set(frozen, WALL));
    if (index === ABSENT) this.#tables[index = known.add(walls)] = this.#tableFor(frozen);
    matching.reset(this.#tables[index]);
    for (let i = 0; i < count && matching.unmatched === 0; i++) {
      if (walls.grid[boxes[i]] === FREE) matching.add(this.#lastBox = boxes[i]);
    }
    return matching.unmatched > 0;
  }

  /** After `areFatal` said so: some boxes, and the fewer goals that they can reach between them. */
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
