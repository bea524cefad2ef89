import { type Action, bind } from "../../keys/action.ts";
import { WON } from "../../keys/defaults/play.ts";
import { message } from "../../messages.ts";
import { formatMoves } from "../../play/moves.ts";
import type { Mark } from "../../scene.ts";
import type { Session } from "../../session/session.ts";
import type { Scored } from "../../solving/jobs/optimize.ts";
import reviewJob, { type Review } from "../../solving/jobs/review.ts";
import type { View } from "../screen.ts";
import type { LevelPlay } from "./level_play.ts";
import { watch } from "./replays.ts";
import { placeOf } from "./victory.ts";

/** The player is reading the praise meanwhile. Longer solutions get longer. */
const REVIEW_MS = { least: 150, perMove: 5, most: 3000 };
/** Starting a worker holds up the screen, so the win is drawn first, and a quick player moves on. */
const PAUSE_MS = 300;

/** Looks for a shorter solution behind the win screen, and offers to try again or to see it. */
export class WinReview {
  readonly stop: () => void;
  readonly #play: LevelPlay;
  readonly #session: Session;
  #found?: Review | null;

  constructor(session: Session, play: LevelPlay) {
    const { game, history } = play.match, solution = history.moves();
    const { least, perMove, most } = REVIEW_MS;
    const timeLimit = Math.min(most, least + perMove * solution.length);
    this.#session = session;
    this.#play = play;
    this.stop = session.startInBackground(async (task) => {
      this.#found = await task.run(game, reviewJob({ state: history.start, solution, timeLimit }));
    }, PAUSE_MS);
  }

  /** The win screen with what was found. */
  drawOn(view: View): View {
    if (!this.#found || !view.scene) return view;
    const { scores, waste: { from, to, cells } } = this.#found;
    const params = { own: this.#play.match.scores.moves, best: scores.moves, from: from + 1, to };
    const marks = cells.map((cell): Mark => ({ ...cell, kind: "option" }));
    return { ...view, scene: { ...view.scene, marks, note: message("review.found", params) } };
  }

  actions(): Action[] {
    const found = this.#found, play = this.#play;
    if (!found) return [];
    const retry = (): void =>
      play.go(play.match.history.tree.afterMoves(found.waste.from), message("review.again"));
    return [bind(WON.retry, retry), bind(WON.shorter, () => this.#show(found))];
  }

  #show({ moves, scores }: Scored): void {
    const session = this.#session, play = this.#play, { match } = play, { game, level } = match;
    const { progress, translator } = session.runtime, place = placeOf(translator, play);
    const text = formatMoves(game, moves);
    match.markHelped();
    if (!play.course.isDraft) {
      progress.addSolution(game, level, {
        ...place,
        moves: text,
        scores,
        origin: "optimiser",
        ms: 0,
      });
    }
    watch(session, play, message("review.shorter"), text, true);
  }
}
