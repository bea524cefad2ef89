import type { Game } from "../api/mod.ts";
import type { Change } from "./journal.ts";
import { changesOf, movesTo, MoveTree, type TreeNode, treeOf } from "./move_tree.ts";
import { playMoves, type Run } from "./moves.ts";

/** A position is kept once in this many moves; those between are replayed when wanted. */
const CHECKPOINT_MOVES = 128;

/** `moveCount` leaves out the moves that do not count towards the score. */
export interface Standing {
  readonly state: unknown;
  readonly moveCount: number;
}

/** A history adds positions to a tree of moves, by the rules of any game. */
export class History {
  readonly tree: MoveTree;
  readonly start: unknown;
  readonly #game: Game;
  readonly #checkpoints = new Map<TreeNode, Standing>();
  #now: Standing;

  constructor(game: Game, start: unknown, tree: MoveTree = new MoveTree()) {
    this.#game = game;
    this.start = start;
    this.tree = tree;
    this.#now = this.at(tree.here);
  }

  /** Rebuilds a history from `changes()`. Throws if the rules do not allow them. */
  static restore(game: Game, start: unknown, changes: readonly Change[]): History {
    const history = new History(game, start, treeOf(changes));
    for (const node of history.tree.nodes) if (isTip(node)) history.at(node);
    return history;
  }

  get here(): TreeNode {
    return this.tree.here;
  }

  get state(): unknown {
    return this.#now.state;
  }

  get moveCount(): number {
    return this.#now.moveCount;
  }

  get helped(): boolean {
    return this.here.attempt.help !== undefined;
  }

  moves(): string[] {
    return movesTo(this.here);
  }

  /** Records moves that were played from the present position, as one gesture. */
  push(
    { moves, state, counted = moves.length }: Partial<Run> & Pick<Run, "moves" | "state">,
  ): void {
    this.tree.play(moves);
    this.#now = { state, moveCount: this.moveCount + counted };
    if (this.here.length % CHECKPOINT_MOVES === 0) this.#checkpoints.set(this.here, this.#now);
  }

  restart(ms = 0): void {
    this.tree.restart(ms);
    this.#now = this.at(this.here);
  }

  go(node: TreeNode): void {
    this.#now = this.at(node);
    this.tree.go(node);
  }

  at(target: TreeNode): Standing {
    const way: TreeNode[] = [];
    let from = target;
    for (; from.length > 0 && !this.#checkpoints.has(from); from = from.parent!) way.push(from);
    let { state, moveCount } = this.#checkpoints.get(from) ?? { state: this.start, moveCount: 0 };
    for (const node of way.reverse()) {
      const outcome = this.#game.apply(state, node.move!);
      if ("refusal" in outcome) throw new RangeError(outcome.refusal.key);
      state = outcome.state;
      if (outcome.counts !== false) moveCount++;
      if (node.length % CHECKPOINT_MOVES === 0) this.#checkpoints.set(node, { state, moveCount });
    }
    return { state, moveCount };
  }

  /** This is quicker than `at` for each node, since most nodes follow the one before. */
  *statesFrom(first: number): Generator<[TreeNode, unknown]> {
    let state: unknown;
    for (const node of this.tree.nodes.slice(first)) {
      const follows = node.move !== undefined && node.id > first && node.parent!.id === node.id - 1;
      state = follows ? playMoves(this.#game, state, [node.move!]).state : this.at(node).state;
      yield [node, state];
    }
  }

  changes(): Change[] {
    return changesOf(this.tree);
  }
}

/** A line ends where no move follows, though a restart may. */
export function isTip({ children }: TreeNode): boolean {
  return children.every(({ move }) => move === undefined);
}
