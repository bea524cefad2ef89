import type { Reason } from "../../search.ts";
import { defineJob } from "../job.ts";

/** Says why a lost position is lost, or gives `null` when it was stopped. */
export default defineJob<{ state: unknown }, readonly Reason[] | null>({
  name: "blame",
  perform: async (game, { state }, search) => await game.blame!(state, search) ?? null,
  isConclusive: (reasons) => reasons !== null,
});
