import type { Doubt, Hint } from "../api/mod.ts";
import { defineJob } from "../search/jobs.ts";

/** Gives `null` if the puzzle looks right. */
export const proofreadJob = defineJob<{ state: unknown }, Doubt | null>({
  name: "proofread",
  perform: async (game, { state }, search) => (await game.toy!()).proofread(state, search) ?? null,
});

/** Gives `null` if it was stopped. */
export const rescueJob = defineJob<{ state: unknown }, Hint | null>({
  name: "rescue",
  perform: async (game, { state }, search) => (await game.toy!()).rescue(state, search) ?? null,
  isConclusive: (hint) => hint !== null,
});
