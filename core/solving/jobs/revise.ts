import type { Revision, Sketch } from "../../editor.ts";
import type { Refusal } from "../../refusal.ts";
import { defineJob } from "../job.ts";

/** Runs one of the editor's tools that search. */
export default defineJob<{ tool: string; sketch: Sketch }, readonly Revision[] | Refusal>({
  name: "revise",
  async perform(game, { tool, sketch }, search) {
    const { tools = [] } = await game.editor!();
    return tools.find(({ id }) => id === tool)!.search!(sketch, search);
  },
});
