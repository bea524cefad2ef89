import { playMoves } from "../../play/moves.ts";
import { defineJob } from "../job.ts";

/** Takes the detours out of a solution, or gives `null` when it was stopped. */
export default defineJob<{ state: unknown; solution: readonly string[] }, readonly string[] | null>(
  {
    name: "streamline",
    async perform(game, { state, solution }, search) {
      const moves = await game.streamline!(state, solution, search);
      if (!moves) return null;
      const run = playMoves(game, state, moves, { stopAtWin: true });
      if (!game.isWon(run.state)) {
        throw new Error(`${game.id}.streamline gave moves that do not win`);
      }
      return run.moves;
    },
    isConclusive: (moves) => moves !== null,
  },
);
