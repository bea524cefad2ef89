import { defineJob } from "../job.ts";

/** Counts the ways to finish. It gives nothing when it was stopped. */
export default defineJob<{ state: unknown }, number | undefined>({
  name: "count",
  perform: (game, { state }, search) => game.count!(state, search),
});
