import { type Game, type Mark, type Message, message, type Remark, type Text } from "../api/mod.ts";
import { sentences } from "../language/phrases.ts";
import type { TreeNode } from "../play/history.ts";
import type { Match } from "../play/match.ts";
import { formatMoves, lineOf, playMoves } from "../play/moves.ts";
import type { Analysis, Failure, JobRunner } from "./analysis.ts";

const BLAME_MS = 3000;

export interface PostMortem {
  /** This says that the position is lost and why, or that the search gave up. */
  readonly verdict: Text;
  readonly marks: readonly Mark[];
  /** The player is offered to go back to this node. */
  readonly retreat?: {
    readonly node: TreeNode;
    readonly offer: Message;
    readonly fatal?: Remark;
    /** Being led to the start tells nothing, and so is no help. */
    readonly isHelp: boolean;
  };
  /** The level cannot be won from its start. */
  readonly isHopeless?: boolean;
}

/** Finds out why no way to win was found, and where there last was one. */
export async function postMortem(
  analysis: Analysis,
  run: JobRunner,
  { game, history }: Match,
  failure: Failure,
): Promise<PostMortem> {
  const { here, state, start, tree } = history;
  const isLost = failure.status === "unsolvable";
  const gaveUp = message(failure.status === "memory" ? "hint.memory" : "hint.timeout");
  if (!isLost && !analysis.hasSolution) return { verdict: gaveUp, marks: [] };

  const last: LastWinnable = here.length === 0
    ? { kind: isLost ? "hopeless" : "unknown" }
    : await findLastWinnable(analysis, run, start, history.moves());
  const reason = isLost ? await analysis.blame(run, state, BLAME_MS) : undefined;
  const marks = reason?.marks ?? [];
  if (last.kind === "hopeless") {
    const verdict = sentences(message("hint.hopeless"), reason?.message);
    return { verdict, marks, isHopeless: true };
  }
  const verdict = !isLost
    ? gaveUp
    : reason
    ? message("coach.lost", { why: reason.message })
    : message("hint.lost");
  if (last.kind === "unknown") {
    return {
      verdict,
      marks,
      retreat: { node: tree.afterMoves(0), offer: message("hint.offerStart"), isHelp: false },
    };
  }

  const node = tree.afterMoves(last.made), steps = here.length - last.made;
  const fatal = last.fatal && await named(game, last.fatal);
  const offer = fatal
    ? message("coach.slip", { steps, move: fatal.message })
    : message("hint.offerBack", { steps });
  return {
    verdict,
    marks: [...fatal?.marks ?? [], ...marks],
    retreat: { node, offer, fatal, isHelp: true },
  };
}

async function named(
  game: Game,
  { before, move }: { before: unknown; move: string },
): Promise<Remark> {
  return await game.nameMove?.(before, move) ??
    { message: message("coach.move", { move: formatMoves(game, [move]) }) };
}

/** Each earlier position is searched for so long. */
const PROBE_MS = 1500;

/**
 * Where a piece can be taken back, a game may be lost and saved several times, and halving could
 * find an earlier mistake. So the latest moves are tried one by one, for as long as that is quick.
 */
const ONE_BY_ONE = { moves: 12, ms: 100 };

export type LastWinnable =
  /** The level could never be won. */
  | { readonly kind: "hopeless" }
  /** No solution was found for any position of it. */
  | { readonly kind: "unknown" }
  /**
   * The level could still be won after `made` moves. With `fatal`, the next move is proved to lose.
   */
  | {
    readonly kind: "found";
    readonly made: number;
    readonly fatal?: { readonly before: unknown; readonly move: string };
  };

/** Finds the last position that can be won, among those that `moves` lead through. */
export async function findLastWinnable(
  analysis: Analysis,
  run: JobRunner,
  start: unknown,
  moves: readonly string[],
): Promise<LastWinnable> {
  const { game } = analysis;
  const status = async (state: unknown, ms = PROBE_MS): Promise<string> => {
    const found = await analysis.solve(run, state, ms);
    return "status" in found ? found.status : "solved";
  };
  // A move that no hint would name, such as a step without a push, loses nothing.
  const suspects = lineOf(game, start, moves).map((step, made) => ({ ...step, made }))
    .filter(({ before, move, made }) =>
      made === 0 || !game.hint || game.hint(before, before, move)
    );

  let good = -1, lost = suspects.length;
  while (lost - good > 1 && suspects.length - lost < ONE_BY_ONE.moves) {
    const found = await status(suspects[lost - 1].before, ONE_BY_ONE.ms);
    if (found === "solved") good = lost - 1;
    else if (found === "unsolvable") lost--;
    else break;
  }
  while (lost - good > 1) {
    const middle = Math.ceil((good + lost) / 2);
    if (await status(suspects[middle].before) === "solved") good = middle;
    else lost = middle;
  }
  if (good < 0) return { kind: await status(start) === "unsolvable" ? "hopeless" : "unknown" };
  const { made, before, move } = suspects[good];
  const isFatal = await status(playMoves(game, before, [move]).state) === "unsolvable";
  return { kind: "found", made, fatal: isFatal ? { before, move } : undefined };
}
