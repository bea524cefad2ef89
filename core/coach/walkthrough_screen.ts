import { message, type Remark, type Step } from "../api/mod.ts";
import { sentences } from "../language/phrases.ts";
import type { LevelPlay } from "../play/level_play.ts";
import { ReplayScreen } from "../play/replay_screen.ts";
import type { Session } from "../session/session.ts";
import { solutionsFor } from "./analysis.ts";
import { explainJob, told, toldInWords } from "./walkthrough.ts";

/** Tells every step from here to the win, or from the start of a level that is won. */
export function showWalkthrough(session: Session, play: LevelPlay): void {
  const { match } = play, title = play.title();
  const { game, level, history, isWon } = match, start = history.start;
  const state = isWon ? start : match.state;
  const solutions = solutionsFor(session.runtime, game, level);
  const job = explainJob({ state, start, solutions, timeLimit: session.mode.searchMs });
  session.start(async (task) => {
    const result = await task.run(game, job);
    if (!result) return;
    if (result.status === "unsolvable") {
      const isAtStart = history.here.length === 0;
      return session.say(message(isAtStart ? "hint.hopeless" : "coach.nothingToExplain"), "bad");
    }
    if (result.status !== "solved") return session.say(message(`hint.${result.status}`), "bad");
    if (!isWon) match.markHelped();
    const { steps } = result;
    const print = (): void =>
      toldInWords(game, state, steps).forEach((second, index) =>
        session.say(sentences(`${index + 1}.`, second))
      );
    const moves = steps.flatMap((step) => step.moves), notes = notesOf(steps);
    const replay = { title: [...title, message("coach.walkthrough")], game, start: state, moves };
    const takeOver = (watched: readonly string[]): void =>
      play.takeOver([...isWon ? [] : history.moves(), ...watched], true);
    session.push(new ReplayScreen(session, { ...replay, notes, takeOver, print }));
  });
}

/** The notes are keyed by the number of moves before their step. */
function notesOf(steps: readonly Step[]): Map<number, Remark> {
  let made = 0;
  return new Map(steps.map((step, index) => {
    const { message: text, marks } = told(step), at = made;
    made += step.moves.length;
    const numbered = message("coach.step", { number: index + 1, count: steps.length, text });
    return [at, { message: numbered, marks }];
  }));
}
