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
  /** One action tries the worst stretch again, and one shows the shorter line. */
  actions(): Action[];
}

/** Looks for a shorter solution behind the win screen. */
export async function reviewWin(
  session: Session,
  play: LevelPlay,
  task: Task,
): Promise<WinReview | undefined> {
  const { match } = play, { game, history } = match, solution = history.moves();
  const timeLimit = Math.min(REVIEW_MS.most, REVIEW_MS.least + REVIEW_MS.perMove * solution.length);
  const found = await task.run(game, reviewJob({ state: history.start, solution, timeLimit }));
  if (!found) return undefined;
  const { scores, waste: { from, to, cells } } = found;
  const note = message("review.found", {
    own: match.scores.moves,
    best: scores.moves,
    from: from + 1,
    to,
  });
  const marks = cells.map((cell): Mark => ({ ...cell, kind: "option" }));
  const retry = (): void => play.go(history.tree.afterMoves(from), message("review.again"));
  const show = (): void => {
    const moves = formatMoves(game, found.moves);
    match.markHelped();
    play.keepSolution({ moves, scores, origin: "optimiser", ms: 0 });
    watch(session, play, message("review.shorter"), moves, true);
  };
  return {
    drawOn: (view) => ({ ...view, scene: view.scene && { ...view.scene, marks, note } }),
    actions: () => [bind(WON.retry, retry), bind(WON.shorter, show)],
  };
}
