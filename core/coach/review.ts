import { type Mark, message } from "../api/mod.ts";
import { type Action, bind, WON } from "../keys/actions.ts";
import type { LevelPlay } from "../play/level_play.ts";
import { formatMoves } from "../play/moves.ts";
import type { View } from "../session/screen.ts";
import type { Session, Task } from "../session/session.ts";
import { watch } from "../solutions/watching.ts";
import { reviewJob } from "./jobs.ts";

/** The search runs while the player reads the praise, and a longer solution gets more time. */
const REVIEW_MS = { least: 150, perMove: 5, most: 3000 };

export interface WinReview {
  drawOn(view: View): View;
  /** One action marks the worst stretch and then tries it again, and one shows the shorter line. */
  actions(): Action[];
}

/** Looks for a shorter solution behind the win screen, and offers it in one line beneath the card. */
export async function reviewWin(
  session: Session,
  play: LevelPlay,
  task: Task,
): Promise<WinReview | undefined> {
  const { match } = play, { game, history } = match, solution = history.moves();
  const timeLimit = Math.min(REVIEW_MS.most, REVIEW_MS.least + REVIEW_MS.perMove * solution.length);
  const found = await task.run(game, reviewJob({ state: history.start, solution, timeLimit }));
  if (!found) return undefined;
  const { scores, waste } = found;
  let isMarked = false;
  const retry = (): void => {
    if (isMarked) play.go(history.tree.afterMoves(waste!.from), message("review.again"));
    isMarked = true;
  };
  const show = (): void => {
    const moves = formatMoves(game, found.moves);
    match.markHelped();
    play.keepSolution({ moves, scores, origin: "optimiser", ms: 0 });
    watch(session, play, message("review.shorter"), moves, true);
  };
  return {
    drawOn(view) {
      const scene = view.scene!;
      if (!waste || !isMarked) {
        const note = message(waste ? "review.offerWhere" : "review.offer", { best: scores.moves });
        return { ...view, scene: { ...scene, note } };
      }
      const { from, to, enough, cells } = waste;
      const marks = cells.map((cell): Mark => ({ ...cell, kind: "option" }));
      const note = message("review.stretch", { from: from + 1, to, own: to - from, enough });
      return { ...view, dialog: undefined, scene: { ...scene, marks, note } };
    },
    actions: () => [...waste ? [bind(WON.retry, retry)] : [], bind(WON.shorter, show)],
  };
}
