import { compareScores, playMoves, type Scores, scoresOf } from "../play/moves.ts";
import { defineJob } from "../search/jobs.ts";

/** The rules have played these moves, and found these scores. */
export interface ScoredSolution {
  readonly moves: readonly string[];
  readonly scores: Scores;
}

/** Offers each gain, and gives the best solution, which may be the one that it was given. */
export const optimizeJob = defineJob<
  { state: unknown; solution: readonly string[] },
  ScoredSolution
>({
  name: "optimize",
  async perform(game, { state, solution }, search) {
    const scored = (moves: readonly string[]): ScoredSolution | undefined => {
      const run = playMoves(game, state, moves, { stopAtWin: true });
      if (!game.isWon(run.state)) return undefined;
      return { moves: run.moves, scores: scoresOf(game, run.state, run.counted) };
    };
    let best = scored(solution)!;
    for await (const moves of game.optimize!(state, best.moves, search)) {
      const next = scored(moves);
      if (next && compareScores(next.scores, best.scores, search.by) < 0) search.offer(best = next);
    }
    return best;
  },
  keepsResult: true,
});
