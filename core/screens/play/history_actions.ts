import type { HISTORY } from "../../keys/defaults/play.ts";
import { message } from "../../messages.ts";
import type { MoveTree, TreeNode } from "../../play/move_tree.ts";
import type { Session } from "../../session/session.ts";
import { folded } from "../../text/folded.ts";
import type { LevelPlay } from "./level_play.ts";

const LONGEST_NAME = 40;

/** What an action does, or nothing where it is not on offer. It takes an argument by naming one. */
export type Behaviour = ((argument: string) => void | Promise<void>) | false | undefined;

/** Goes back or on by one move. */
export function step(play: Pick<LevelPlay, "match" | "go">, way: 1 | -1): void {
  const { tree, here } = play.match.history;
  play.go(tree.afterMoves(Math.max(0, here.length + way)));
}

/** The ways to move about in the tree of one level. */
export function historyBehaviours(
  session: Session,
  play: LevelPlay,
): Record<Exclude<keyof typeof HISTORY, "reverse">, Behaviour> {
  const { match } = play, { game, history } = match, { tree } = history;
  /** To the far side of the next move that changes a score besides `moves`. */
  const push = (way: 1 | -1): void => {
    const scores = (node: TreeNode): string =>
      JSON.stringify(game.metrics?.(history.at(node).state));
    const now = scores(history.here);
    let node = history.here;
    do {
      const next = way < 0 ? node.parent : node.children.at(-1);
      if (!next || next.attempt !== node.attempt) break;
      node = next;
    } while (scores(node) === now);
    play.go(node);
  };
  return {
    stepBack: () => step(play, -1),
    stepOn: () => step(play, 1),
    pushBack: game.metrics && (() => push(-1)),
    pushOn: game.metrics && (() => push(1)),
    toStart: () => play.go(tree.afterMoves(0)),
    toEnd: () => play.go(tree.afterMoves(Infinity)),
    goto(place) {
      const { length: count } = tree.afterMoves(Infinity);
      const isOnLine = /^\d+$/.test(place) && Number(place) <= count;
      const node = isOnLine ? tree.afterMoves(Number(place)) : markNamed(tree, place)?.[1];
      if (node) return play.go(node);
      const marks = [...tree.marks.keys()].join(", ");
      session.say(message(marks ? "goto.orMark" : "goto.where", { count, marks }), "bad");
    },
    mark(typed) {
      const name = typed.slice(0, LONGEST_NAME);
      if (/^\d*$/.test(name)) return session.say(message("mark.needsName"), "bad");
      match.mark(markNamed(tree, name)?.[0] ?? name);
      session.say(message("mark.set", { name }), "good");
    },
    branches: async () => (await import("./branches.ts")).showBranches(session, play),
  };
}

function markNamed({ marks }: MoveTree, name: string): [string, TreeNode] | undefined {
  return [...marks].find(([known]) => folded(known) === folded(name));
}
