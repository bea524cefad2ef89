import type { Adviser, Failure, Runner } from "../../coaching/adviser.ts";
import { findSlip, type Slip } from "../../coaching/slip.ts";
import { sentences } from "../../coaching/wording.ts";
import type { Game } from "../../game.ts";
import { type Message, message, type Text } from "../../messages.ts";
import type { Match } from "../../play/match.ts";
import { type TreeNode, undone } from "../../play/move_tree.ts";
import { formatMoves } from "../../play/moves.ts";
import type { Mark } from "../../scene.ts";
import type { Remark } from "../../search.ts";

const BLAME_MS = 3000;

/** What there is to say where no solution was found. */
export interface PostMortem {
  /** That the position is lost and why, or that the search gave up. */
  readonly verdict: Text;
  readonly marks: readonly Mark[];
  /** The way back: a step of history, and the sentence that offers it. */
  readonly retreat?: { readonly node: TreeNode; readonly offer: Message; readonly fatal?: Remark };
  /** The level cannot be won from its start. */
  readonly isHopeless?: boolean;
}

/** With `isBrief`, as for the word `hint`, it gives no reason and names no move. */
export async function postMortem(
  adviser: Adviser,
  run: Runner,
  { game, history }: Match,
  failure: Failure,
  isBrief: boolean,
): Promise<PostMortem> {
  const { here, state, start, tree } = history;
  const isLost = failure.status === "unsolvable";
  const gaveUp = message(failure.status === "memory" ? "hint.memory" : "hint.timeout");
  if (!isLost && !adviser.hasSolution) return { verdict: gaveUp, marks: [] };

  const slip: Slip = here.length === 0
    ? { kind: isLost ? "hopeless" : "unknown" }
    : await findSlip(adviser, run, start, history.moves());
  const reason = isLost && !isBrief
    ? await adviser.blame(run, state, failure, BLAME_MS)
    : undefined;
  const marks = reason?.marks ?? [];
  if (slip.kind === "hopeless") {
    const verdict = sentences(message("hint.hopeless"), reason?.message);
    return { verdict, marks, isHopeless: true };
  }
  const verdict = !isLost
    ? gaveUp
    : reason
    ? message("coach.lost", { why: reason.message })
    : failure.advice ?? message("hint.lost");
  if (slip.kind === "unknown") {
    return {
      verdict,
      marks,
      retreat: { node: tree.afterMoves(0), offer: message("hint.offerStart") },
    };
  }

  let node = here, steps = 0;
  for (; node.length > slip.made; steps++) node = isBrief ? undone(node)! : node.parent!;
  const fatal = slip.fatal && !isBrief ? await named(game, slip.fatal) : undefined;
  const offer = fatal
    ? message("coach.slip", { steps, move: fatal.message })
    : message("hint.offerBack", { steps });
  return { verdict, marks: [...fatal?.marks ?? [], ...marks], retreat: { node, offer, fatal } };
}

async function named(
  game: Game,
  { before, move }: { before: unknown; move: string },
): Promise<Remark> {
  return await game.nameMove?.(before, move) ??
    { message: message("coach.move", { move: formatMoves(game, [move]) }) };
}
