import type { Assessment, Game, Refusal, Revision, Search, Sketch } from "../api/mod.ts";
import { asRead } from "../library/level_text.ts";
import { metricText } from "../play/moves.ts";
import { checkedVerdict, defineJob } from "../search/jobs.ts";

/** Offers all that is known of a sketch, each time that it knows more. */
export const assessJob = defineJob<{ sketch: Sketch }, undefined | Assessment>({
  name: "assess",
  async perform(game, { sketch }, search) {
    const editor = await game.editor!();
    let known: Assessment | undefined;
    for await (known of editor.assess?.(sketch, search) ?? bySolving(game, sketch, search)) {
      search.offer(known);
    }
    return known;
  },
});

async function* bySolving(game: Game, sketch: Sketch, search: Search): AsyncGenerator<Assessment> {
  const level = await asRead(game, sketch);
  if (!level || level.problem) return yield { status: "unfinished", note: level?.problem?.cause };
  yield { status: "unknown" };
  const start = game.start(level.puzzle);
  const verdict = game.solve && await checkedVerdict(game, start, search);
  if (verdict?.status === "unsolvable") {
    const [reason] = await game.blame?.(start, search) ?? [];
    yield { status: "unsolvable", note: reason?.message, marks: reason?.marks };
  }
  if (verdict?.status === "solved") {
    yield { status: "solvable", facts: [metricText(game, "moves", verdict.moves.length)] };
  }
}

/** Runs one of the editor's tools that search. */
export const reviseJob = defineJob<{ tool: string; sketch: Sketch }, readonly Revision[] | Refusal>(
  {
    name: "revise",
    async perform(game, { tool, sketch }, search) {
      const { tools = [] } = await game.editor!();
      return tools.find(({ id }) => id === tool)!.search!(sketch, search);
    },
  },
);
