import type { Stretch } from "../api/mod.ts";
import { compareScores, playMoves, type Scores, scoresOf } from "../play/moves.ts";
import { checkedVerdict, defineJob } from "../search/jobs.ts";

/** The optimiser works on a solution for so long, unless it is told otherwise. */
export const USUAL_SECONDS = 10;

/** The rules have played these moves, and found these scores. */
export interface ScoredSolution {
  readonly moves: readonly string[];
  readonly scores: Scores;
  /** A search of every position found nothing better. */
  readonly isProved?: boolean;
}

/**
 * Offers each gain, and gives the best solution, which may be the one that it was given. Without a
 * time limit it goes on, once the optimiser can do no more, to search for the very best.
 */
export const optimizeJob = defineJob<
  { state: unknown; solution: readonly string[]; stretch?: Stretch },
  ScoredSolution
>({
  name: "optimize",
  async perform(game, { state, solution, stretch }, search) {
    const scored = (moves: readonly string[]): ScoredSolution | undefined => {
      const run = playMoves(game, state, moves, { stopAtWin: true });
      if (!game.isWon(run.state)) return undefined;
      return { moves: run.moves, scores: scoresOf(game, run.state, run.counted) };
    };
    const first = scored(solution)!, { by = "moves" } = search;
    let best = first;
    const consider = (moves: readonly string[]): ScoredSolution | undefined => {
      const next = scored(moves);
      const isBetter = next && compareScores(next.scores, best.scores, by) < 0;
      if (isBetter && keepsTo(stretch, first.moves, next.moves)) search.offer(best = next);
      return next;
    };
    for await (const moves of game.optimize!(state, first.moves, { ...search, stretch })) {
      consider(moves);
    }
    if (stretch || !game.solve || search.timeLimit < Infinity || search.shouldStop()) return best;
    const verdict = await checkedVerdict(game, state, { ...search, by, optimal: true });
    if (verdict.status !== "solved") return best;
    const { scores } = consider(verdict.moves)!;
    return { ...best, isProved: !verdict.unproved && scores[by] === best.scores[by] };
  },
  keepsResult: true,
});

/** Reads the first and the last move, counted from 1, as in 10-40. There are `count` moves. */
export function typedStretch(text: string, count: number): Stretch | undefined {
  const [, first, last] = /^(\d+)\s*[-–]\s*(\d+)$/.exec(text.trim())?.map(Number) ?? [];
  return 1 <= first && first <= last && last <= count ? { from: first - 1, to: last } : undefined;
}

/** A game that knows nothing of stretches may have changed any move. */
function keepsTo(
  stretch: Stretch | undefined,
  old: readonly string[],
  moves: readonly string[],
): boolean {
  const shift = moves.length - old.length;
  return !stretch ||
    old.every((move, at) =>
      at < stretch.from ? move === moves[at] : at < stretch.to || move === moves[at + shift]
    );
}
