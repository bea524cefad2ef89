import { message } from "../../messages.ts";
import { defineJob } from "../job.ts";

/** Makes the text of one level. Its progress is the share of the work that is done. */
export default defineJob<{ seed: string; difficulty: number }, string>({
  name: "generate",
  perform: (game, { seed, difficulty }, { shouldStop, report }) =>
    game.generate!({ seed, difficulty, shouldStop, report }),
  status: (share) => message("search.generating", { percent: Math.floor(share * 100) }),
});
