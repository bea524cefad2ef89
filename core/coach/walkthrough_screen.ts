import { message, type Remark, type Step } from "../api/mod.ts";
import { sentences } from "../language/phrases.ts";
import type { LevelPlay } from "../play/level_play.ts";
import { ReplayScreen } from "../play/replay_screen.ts";
import type { Session } from "../session/session.ts";
import { slidesOf, toldInWords } from "./walkthrough.ts";

/**
 * Shows a solution step by step, and plays it if it is watched to its end. In a level that is won,
 * it leads from the start and is only watched. Without `steps` no reasons are given.
 */
export function showWalkthrough(
  session: Session,
  play: LevelPlay,
  moves: readonly string[],
  steps?: readonly Step[],
): void {
  const { match } = play, { game, history, isWon } = match;
  const start = isWon ? history.start : match.state;
  if (!isWon) match.markHelped();
  const onEnd = isWon ? undefined : (): void => {
    match.markHelped("shown");
    play.play(moves);
  };
  const print = steps && (() => {
    toldInWords(game, start, steps)
      .forEach((text, index) => session.say(sentences(`${index + 1}.`, text)));
    onEnd?.();
  });
  session.push(
    new ReplayScreen(session, {
      title: [...play.title(), message("coach.walkthrough")],
      game,
      start,
      moves,
      notes: steps && notesOf(steps),
      takeOver: (watched) => play.takeOver([...isWon ? [] : history.moves(), ...watched], true),
      print,
      onEnd,
    }),
  );
}

/** The notes are keyed by the number of moves before their step. */
function notesOf(steps: readonly Step[]): Map<number, Remark[]> {
  let made = 0;
  return new Map(steps.map((step, index) => {
    const place = { number: index + 1, count: steps.length }, at = made;
    made += step.moves.length;
    const numbered = ({ message: text, marks }: Remark): Remark => (
      { message: message("coach.step", { ...place, text }), marks }
    );
    return [at, slidesOf(step).map(numbered)];
  }));
}
