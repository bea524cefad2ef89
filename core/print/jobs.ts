import type { Printout, Refusal } from "../api/mod.ts";
import { defineJob } from "../search/jobs.ts";

export const printJob = defineJob<{ state: unknown }, Printout | Refusal>({
  name: "print",
  perform: (game, { state }, search) => game.print!(state, search),
});
