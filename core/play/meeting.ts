import type { Reverse } from "../game.ts";
import type { History } from "./history.ts";
import { movesTo, type TreeNode } from "./move_tree.ts";

/** Finds where the game played backwards meets the one played forwards. */
export class Meeting {
  readonly #reverse: Reverse;
  readonly #sides: readonly [forward: Side, backward: Side];

  constructor(reverse: Reverse, forward: History, backward: History) {
    this.#reverse = reverse;
    const side = (history: History): Side => ({ history, byKey: new Map(), keys: [] });
    this.#sides = [side(forward), side(backward)];
  }

  /** Looks at the positions that are new since the last call. Gives a whole solution, if two meet. */
  find(): { moves: string[]; from: TreeNode } | undefined {
    const [forward, backward] = this.#sides;
    let found: ReturnType<Meeting["find"]>;
    for (const [side, other] of [[forward, backward], [backward, forward]]) {
      for (const [node, state] of side.history.statesFrom(side.keys.length)) {
        const key = side.keys[node.id] = this.#reverse.key(state);
        // The steps of a walk share their key, and the first of them stands for all.
        if (node.move !== undefined && side.keys[node.parent!.id] === key) continue;
        if (!side.byKey.get(key)?.push(node)) side.byKey.set(key, [node]);
        for (const met of other.byKey.get(key) ?? []) {
          found ??= side === forward ? this.#join(node, met) : this.#join(met, node);
        }
      }
    }
    return found;
  }

  #join(from: TreeNode, back: TreeNode): ReturnType<Meeting["find"]> {
    const [forward, backward] = this.#sides;
    const states = [forward.history.at(from).state, backward.history.at(back).state] as const;
    const rest = this.#reverse.join(...states, movesTo(back));
    return rest && { moves: [...movesTo(from), ...rest], from };
  }
}

interface Side {
  readonly history: History;
  readonly byKey: Map<string, TreeNode[]>;
  /** By the number of each node that was looked at. */
  readonly keys: string[];
}
