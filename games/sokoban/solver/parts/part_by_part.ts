import type { SearchBudget } from "../../model/budget.ts";
import { Layout, type LayoutSnapshot } from "../../model/layout.ts";
import type { Maze } from "../../model/maze.ts";
import { REACHED, Regions } from "../../model/regions.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import type { SolutionPath } from "../search/meet_in_the_middle.ts";
import type { Outcome, SearchStrategy, Steps } from "../search/strategy.ts";
import { type Excerpt, excerptOf } from "./excerpt.ts";
import { type Part, Partition } from "./partition.ts";

/** What a part may take for each of its boxes, before it is joined with its neighbours. */
const WORK_PER_BOX = 1_000_000;

/** A part that has been solved, with the positions of its own boxes on the way. */
interface SolvedPart {
  readonly part: Part;
  readonly path: SolutionPath;
}

/**
 * Solves a large level as many small ones, while the boxes of the others stand still. A part that
 * fails is joined with its neighbours, and what was solved since the first of those is taken back.
 */
export class PartByPart implements SearchStrategy {
  /** The most parts that were solved at one time. */
  gains = 0;
  readonly #solved: SolvedPart[] = [];
  readonly #layout: Layout;
  readonly #regions: Regions;
  readonly #steps = this.#solveAll();
  readonly #space: SearchSpace;
  readonly #searchOf: (maze: Maze, budget: SearchBudget) => SearchStrategy;

  constructor(space: SearchSpace, searchOf: (maze: Maze, budget: SearchBudget) => SearchStrategy) {
    this.#space = space;
    this.#searchOf = searchOf;
    this.#layout = new Layout(space.maze);
    this.#regions = new Regions(space.maze, space.budget);
  }

  step(): Outcome {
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
  *#solveEach(parts: readonly Part[]): Steps<Part | undefined> {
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
    let outcome: Outcome;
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

function play(layout: Layout, part: Part, end: LayoutSnapshot): Layout {
  for (const box of part.boxes) layout.remove(box);
  for (const box of end.boxes) layout.add(box);
  layout.player = end.player;
  return layout;
}

/** False for the start, and where the box that has just moved goes straight on moving. */
function endsMoveOfBox({ boxes }: LayoutSnapshot, at: number, path: SolutionPath): boolean {
  if (at === 0 || at === path.length - 1) return at > 0;
  const arrived = boxes.find((box) => !path[at - 1].boxes.includes(box));
  return arrived === undefined || path[at + 1].boxes.includes(arrived);
}
