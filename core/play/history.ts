import type { Game } from "../api/mod.ts";
import type { Change } from "./journal.ts";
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

/** One move in the tree, or the start of an attempt. */
export interface TreeNode {
  /** Nodes are numbered in the order in which they were made, and saves refer to them so. */
  readonly id: number;
  readonly parent?: TreeNode;
  /** The start of an attempt has none. */
  readonly move?: string;
  /** Where this attempt began. A restart is a node like any other, so it can be undone. */
  readonly attempt: Attempt;
  /** Moves since the start of the attempt. */
  readonly length: number;
  /** The number of steps from the root. */
  readonly depth: number;
  /** The one that was visited last stands last, and redo follows it. */
  readonly children: TreeNode[];
  /** It lies inside a gesture, so undo and redo pass over it. */
  isJoined: boolean;
}

export interface Attempt {
  /** The number of its first node. */
  readonly id: number;
  /** The time that had been spent on the level before it. */
  readonly ms: number;
  /** No undo takes help back. `shown` means that the game played the solution. */
  help?: "hinted" | "shown";
}

type NewNode = Pick<TreeNode, "move" | "attempt" | "length">;

/** Every line that was played on a level. It knows no rules, and never forgets a move. */
export class MoveTree {
  readonly nodes: TreeNode[] = [];
  readonly marks = new Map<string, TreeNode>();
  /** From the root to the present node. */
  readonly #path: TreeNode[] = [];

  constructor() {
    this.restart(0);
  }

  get here(): TreeNode {
    return this.#path.at(-1)!;
  }

  /** Plays one gesture. Where the tree has its moves already, it follows them. */
  play(moves: readonly string[]): void {
    this.here.isJoined = false;
    for (const move of moves) {
      const { children, attempt, length } = this.here;
      const known = children.find((child) => child.move === move);
      if (known) this.go(known);
      else this.#add({ move, attempt, length: length + 1 });
      this.here.isJoined = true;
    }
    this.here.isJoined = false;
  }

  restart(ms: number): void {
    if (this.#path.length > 0) this.here.isJoined = false;
    this.#add({ attempt: { id: this.nodes.length, ms }, length: 0 });
  }

  /** Makes the way to a node the present line. */
  go(target: TreeNode): void {
    const way: TreeNode[] = [];
    let node = target;
    for (; this.#path[node.depth] !== node; node = node.parent!) way.push(node);
    this.#path.length = node.depth + 1;
    for (const step of way.reverse()) {
      const { children } = step.parent!;
      if (children.at(-1) !== step) children.push(...children.splice(children.indexOf(step), 1));
      this.#path.push(step);
    }
  }

  /**
   * The node of the present attempt and line with so many moves, or the last if there are fewer.
   */
  afterMoves(length: number): TreeNode {
    let node = this.#path[this.here.depth - Math.max(0, this.here.length - length)];
    while (node.length < length && node.children.at(-1)?.move) node = node.children.at(-1)!;
    return node;
  }

  /**
   * Takes in every line of another tree, and the help that its attempts had. The present line and
   * redo stay as they are. Gives, for each of its nodes by number, the same node here.
   */
  merge(other: MoveTree): TreeNode[] {
    const twins = [this.nodes[0]], taken = new Set<TreeNode>(), firstNew = this.nodes.length;
    for (const { parent: from, move, attempt: { ms }, length, isJoined } of other.nodes.slice(1)) {
      const parent = twins[from!.id];
      // Restarts from one position are told apart by their time, and then by their order.
      let [twin] = parent.children.filter((child) =>
        child.move === move && (move !== undefined || child.attempt.ms === ms && !taken.has(child))
      ).sort((a, b) => a.id - b.id);
      if (!twin) {
        const attempt = move === undefined ? { id: this.nodes.length, ms } : parent.attempt;
        twin = this.#make(parent, { move, attempt, length });
        twin.isJoined = isJoined;
      }
      if (move === undefined) taken.add(twin);
      twins.push(twin);
    }
    for (const { id, children, attempt: { help } } of other.nodes) {
      const twin = twins[id];
      if (help && twin.attempt.help !== "shown") twin.attempt.help = help;
      if (twin.children.length < 2) continue;
      const added = children.map(({ id }) => twins[id]).filter(({ id }) => id >= firstNew);
      const own = twin.children.filter(({ id }) => id < firstNew);
      twin.children.splice(0, Infinity, ...added, ...own);
    }
    return twins;
  }

  #add(fields: NewNode): void {
    this.#path.push(this.#make(this.#path.at(-1), fields));
  }

  #make(parent: TreeNode | undefined, fields: NewNode): TreeNode {
    const depth = parent ? parent.depth + 1 : 0;
    const node = { ...fields, id: this.nodes.length, parent, depth, children: [], isJoined: false };
    parent?.children.push(node);
    this.nodes.push(node);
    return node;
  }
}

/** Where one undo leads. */
export function undone(node: TreeNode): TreeNode | undefined {
  let before = node.parent;
  while (before?.isJoined) before = before.parent;
  return before;
}

/** Where one redo leads. */
export function redone(node: TreeNode): TreeNode | undefined {
  let after = node.children.at(-1);
  while (after?.isJoined) after = after.children.at(-1);
  return after;
}

/** The moves from the start of a node's attempt. */
export function movesTo(node: TreeNode): string[] {
  const moves: string[] = [];
  for (let at = node; at.move !== undefined; at = at.parent!) moves.push(at.move);
  return moves.reverse();
}

/**
 * Rebuilds a tree from the changes in a saved game. Throws if a change names a node that is not
 * there.
 */
export function treeOf(changes: readonly Change[]): MoveTree {
  const tree = new MoveTree();
  const numbered = (id: number): TreeNode => {
    if (!tree.nodes[id]) throw new RangeError(`no node ${id}`);
    return tree.nodes[id];
  };
  for (const change of changes) {
    if ("go" in change) tree.go(numbered(change.go));
    else if ("help" in change) tree.here.attempt.help = change.shown ? "shown" : "hinted";
    else if ("mark" in change) tree.marks.set(change.mark, tree.here);
    else if ("joined" in change) {
      for (const node of tree.nodes) node.isJoined = false;
      for (const [first, count] of change.joined) {
        for (let id = first; id < first + count; id++) {
          const node = numbered(id);
          node.isJoined = node.move !== undefined && node.children.length > 0;
        }
      }
    } else if ("play" in change) tree.play(change.play);
    else tree.restart(change.ms ?? 0);
  }
  return tree;
}

/** A short list of changes that leads to this very tree, with the same numbers. */
function changesOf({ nodes, marks, here }: MoveTree): Change[] {
  const changes: Change[] = [], joined: [number, number][] = [];
  for (const { id, parent, move, attempt, isJoined } of nodes) {
    if (parent && parent.id !== id - 1) changes.push({ go: parent.id });
    const last = changes.at(-1), run = joined.at(-1);
    if (move === undefined) {
      if (parent) changes.push({ restart: true, ms: attempt.ms });
      if (attempt.help) changes.push(helpChange(attempt.help));
    } else if (last && "play" in last) last.play.push(move);
    else changes.push({ play: [move] });
    if (isJoined && run && run[0] + run[1] === id) run[1]++;
    else if (isJoined) joined.push([id, 1]);
  }
  if (nodes.length > 1) changes.push({ joined });
  for (const [mark, { id }] of marks) changes.push({ go: id }, { mark });
  // Visiting the tips in order leaves redo with the same choice at every fork.
  for (const stack = [nodes[0]]; stack.length > 0;) {
    const { id, children } = stack.pop()!;
    if (children.length === 0 && id > 0) changes.push({ go: id });
    stack.push(...children.toReversed());
  }
  return nodes.length > 1 ? [...changes, { go: here.id }] : changes;
}

export function helpChange(help: NonNullable<Attempt["help"]>): Change {
  return help === "shown" ? { help: true, shown: true } : { help: true };
}
