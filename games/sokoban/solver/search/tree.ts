import type { SearchSpace } from "../../model/search_space.ts";
import { Layout, type LayoutSnapshot } from "../../model/layout.ts";
import { ABSENT, PositionTable } from "../../model/position_table.ts";

/** The positions that one search has met, each with the one it came from. */
export class SearchTree {
  readonly positions: PositionTable;
  #parents = new Int32Array();
  readonly #spareBits: number;

  constructor(readonly space: SearchSpace, spareBits = 0) {
    this.#spareBits = spareBits;
    this.positions = new PositionTable(this.blankLayout(), space.budget);
  }

  blankLayout(): Layout {
    return new Layout(this.space.maze, this.#spareBits);
  }

  /** A root has `ABSENT` for its parent. */
  add(layout: Layout, parent: number): number {
    const node = this.positions.add(layout);
    this.#parents = this.space.budget.grow(this.#parents, node + 1);
    this.#parents[node] = parent;
    this.space.budget.positions++;
    return node;
  }

  parentOf(node: number): number {
    return this.#parents[node];
  }

  reparent(node: number, parent: number): void {
    this.#parents[node] = parent;
  }

  /** From the root down to the node. */
  pathTo(node: number): LayoutSnapshot[] {
    const layout = this.blankLayout(), path: LayoutSnapshot[] = [];
    for (let at = node; at !== ABSENT; at = this.#parents[at]) {
      this.positions.load(at, layout);
      path.push(layout.snapshot());
    }
    return path.reverse();
  }
}
