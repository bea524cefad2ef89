import type { Step } from "../../search.ts";
import { defineJob } from "../job.ts";

/** Gives the next steps with their reasons, or `null` when it was stopped. */
export default defineJob<{ state: unknown; solution: readonly string[] }, readonly Step[] | null>({
  name: "teach",
  perform: async (game, { state, solution }, search) =>
    await game.teach!(state, solution, search) ?? null,
  isConclusive: (steps) => steps !== null,
});
