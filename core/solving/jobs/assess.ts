import { asRead } from "../../editing/level_text.ts";
import type { Assessment, Sketch } from "../../editor.ts";
import type { Game } from "../../game.ts";
import { metricText } from "../../play/moves.ts";
import type { Search } from "../../search.ts";
import { defineJob } from "../job.ts";
import { checkedVerdict } from "../solve.ts";

/** Offers all that is known of a sketch, each time that it knows more. */
export default defineJob<{ sketch: Sketch }, undefined | Assessment>({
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
  const verdict = game.solve && await checkedVerdict(game, game.start(level.puzzle), search);
  if (verdict?.status === "unsolvable") yield { status: "unsolvable", note: verdict.advice };
  if (verdict?.status === "solved") {
    yield { status: "solvable", facts: [metricText(game, "moves", verdict.moves.length)] };
  }
}
