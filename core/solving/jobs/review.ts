import { type Waste, worstStretch } from "../../play/waste.ts";
import { defineJob } from "../job.ts";
import optimizeJob, { type Scored } from "./optimize.ts";

/** A solution with fewer moves than the player's, and where theirs lost most. */
export interface Review extends Scored {
  readonly waste: Waste;
}

/** Looks a win over. It gives `null` if it finds nothing shorter. */
export default defineJob<{ state: unknown; solution: readonly string[] }, Review | null>({
  name: "review",
  async perform(game, input, search) {
    const best = await optimizeJob.kind.perform(game, input, { ...search, offer() {} });
    if (best.moves.length >= input.solution.length) return null;
    return { ...best, waste: worstStretch(game, input.state, input.solution, best.moves) };
  },
});
