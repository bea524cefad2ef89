import { playMoves } from "../../play/moves.ts";
import { defineJob } from "../job.ts";

/**
 * Takes the detours out of a solution, or gives `null` when it was stopped. If the game fails at
 * that, the solution is given back as it is, since a long way to win is better than none.
 */
export default defineJob<{ state: unknown; solution: readonly string[] }, readonly string[] | null>(
  {
    name: "streamline",
    async perform(game, { state, solution }, search) {
      try {
        const moves = await game.streamline!(state, solution, search);
        if (!moves) return null;
        const run = playMoves(game, state, moves, { stopAtWin: true });
        return game.isWon(run.state) ? run.moves : solution;
      } catch {
        return solution;
      }
    },
    isConclusive: (moves) => moves !== null,
  },
);
