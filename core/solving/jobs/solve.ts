import type { Verdict } from "../../search.ts";
import { defineJob } from "../job.ts";
import { checkedVerdict } from "../solve.ts";

/** Looks for a way to win. With `explain`, the verdict keeps its plan or its reasons. */
export default defineJob<{ state: unknown; explain?: boolean }, Verdict>({
  name: "solve",
  perform: (game, { state, explain }, search) =>
    checkedVerdict(game, state, { ...search, explain }),
  isConclusive: ({ status }) => status === "solved" || status === "unsolvable",
});
