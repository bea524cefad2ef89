import { Heap } from "../model/budget.ts";
import { PiCorral } from "../model/corrals.ts";
import { ABSENT, BoxLayout, Regions } from "../model/layout.ts";
import { WALL } from "../model/maze.ts";
import type { SearchSpace } from "../model/search_space.ts";
import type { DeadlockDetector } from "./deadlocks.ts";
import { MinCostMatching } from "./min_cost_matching.ts";
import {
  type MeetInTheMiddle,
  type SearchStrategy,
  SearchTree,
  type SolutionPath,
} from "./search.ts";

/** `left` is a lower bound on the moves left. The lowest priority goes first. */
export type PushPriority = (made: number, left: number) => number;

/** This is A*. Among equals it goes for the position nearest the end. */
export const FEWEST_PUSHES: PushPriority = (made, left) => (made + left) * 2 ** 24 + left;
export const GREEDY: PushPriority = (made, left) => made + left * 16;

/** This best-first search makes one push or pull at a time, which is cheap on small levels. */
export class PushSearch implements SearchStrategy {
  readonly #tree: SearchTree;
  readonly #open: Heap;
  readonly #layout: BoxLayout;
  readonly #regions: Regions;
  readonly #corral: PiCorral;

  readonly #matching: MinCostMatching;
  #depths = new Int32Array();
  /** The last move to each node left its box here. */
  #moved = new Int32Array();
  #expanded = new Uint8Array();
  readonly #space: SearchSpace;
  readonly #meeting: MeetInTheMiddle;
  readonly #priority: PushPriority;
  readonly #deadlocks: DeadlockDetector;

  constructor(
    space: SearchSpace,
    meeting: MeetInTheMiddle,
    priority: PushPriority,
    deadlocks: DeadlockDetector,
  ) {
    this.#space = space;
    this.#meeting = meeting;
    this.#priority = priority;
    this.#deadlocks = deadlocks;
    this.#tree = new SearchTree(space);
    this.#open = new Heap(space.budget);
    this.#layout = new BoxLayout(space.maze);
    this.#regions = new Regions(space.maze, space.budget);
    this.#corral = new PiCorral(space, this.#regions);

    this.#matching = new MinCostMatching(space);
    meeting.join(this.#tree);
    for (const { boxes, player } of space.roots) {
      this.#regions.reach(this.#layout.set(boxes, player));
      this.#offer(ABSENT, WALL, 0);
    }
  }

  step(): SolutionPath | "exhausted" | undefined {
    if (this.#open.size === 0) return "exhausted";
    const layout = this.#layout, regions = this.#regions, corral = this.#corral, tree = this.#tree;
    const { maze, motion } = this.#space;
    const node = this.#open.pop();
    if (this.#expanded[node]) return;
    this.#expanded[node] = 1;
    tree.positions.load(node, layout);
    regions.labelAll(layout);
    const moved = this.#moved[node];
    if (moved !== WALL && !motion.pulls && this.#deadlocks.isLost(layout, regions, moved)) return;
    const count = corral.choose(layout);
    for (let i = 0; i < count; i++) {
      const push = corral.pushes[i], from = push >> 2, to = motion.boxTo[push];
      layout.move(from, to, maze.next[to * 4 + (push & 3)]);
      if (!this.#deadlocks.isPlainlyLost(layout, to)) {
        regions.reach(layout);
        const path = this.#meeting.pathThrough(layout, tree, node);
        if (path) return path;
        this.#offer(node, to, this.#depths[node] + 1);
      }
      layout.move(to, from, 0);
    }
  }

  #offer(parent: number, moved: number, depth: number): void {
    const layout = this.#layout, tree = this.#tree, { budget } = this.#space;
    let node = tree.positions.find(layout);
    if (node !== ABSENT && (this.#priority !== FEWEST_PUSHES || this.#depths[node] <= depth)) {
      return;
    }
    const left = this.#matching.cost(layout);
    if (left === Infinity) return;
    if (node === ABSENT) node = tree.add(layout, parent);
    else tree.reparent(node, parent);
    this.#depths = budget.grow(this.#depths, node + 1);
    this.#expanded = budget.grow(this.#expanded, node + 1);
    this.#moved = budget.grow(this.#moved, node + 1);
    this.#depths[node] = depth;
    this.#moved[node] = moved;
    this.#expanded[node] = 0;
    this.#open.push(node, this.#priority(depth, left));
  }
}
