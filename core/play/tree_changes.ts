// A tree as the changes that a saved game holds, and back.

import type { Change } from "../storage/journal.ts";
import { type Attempt, MoveTree, type TreeNode } from "./move_tree.ts";

/** Rebuilds a tree. Throws if a change names a node that is not there. */
export function treeOf(changes: readonly Change[]): MoveTree {
  const tree = new MoveTree();
  // Format 1 knew one line of gestures, and `seek` counted along it.
  const line = [tree.here];
  let step = 0;
  const numbered = (nodes: readonly TreeNode[], number: number): TreeNode => {
    if (!nodes[number]) throw new RangeError(`no step ${number}`);
    return nodes[number];
  };
  for (const change of changes) {
    if ("go" in change) tree.go(numbered(tree.nodes, change.go));
    else if ("seek" in change) tree.go(numbered(line, step = change.seek));
    else if ("help" in change) tree.here.attempt.help = change.shown ? "shown" : "hinted";
    else if ("mark" in change) tree.marks.set(change.mark, tree.here);
    else if ("joined" in change) {
      for (const node of tree.nodes) node.isJoined = false;
      for (const [first, count] of change.joined) {
        for (let id = first; id < first + count; id++) {
          const node = numbered(tree.nodes, id);
          node.isJoined = node.move !== undefined && node.children.length > 0;
        }
      }
    } else {
      if ("play" in change) tree.play(change.play);
      else tree.restart(change.ms ?? 0);
      line.length = ++step;
      line.push(tree.here);
    }
  }
  return tree;
}

/** A short list of changes that leads to this very tree, with the same numbers. */
export function changesOf({ nodes, marks, here }: MoveTree): Change[] {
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
