// The level in the editor can be played, and a win can become one of its solutions.

import { message } from "../api/mod.ts";
import { type Action, bind, EDITOR } from "../keys/actions.ts";
import { Course } from "../library/course.ts";
import { asRead } from "../library/level_text.ts";
import type { Purpose } from "../play/level_play.ts";
import { scoresText } from "../play/moves.ts";
import { PlayScreen } from "../play/play_screen.ts";
import { SAVING_NOTHING } from "../session/saving_policy.ts";
import type { EditorContext } from "./context.ts";
import { finalLevel, lookAlike, withTrialWin } from "./edited_level.ts";

export async function tryOut(context: EditorContext): Promise<void> {
  const { session, document, sketch } = context, { game } = document;
  const level = await asRead(game, (await finalLevel(document, document.level)).level);
  if (!level || level.problem) {
    return session.say(level?.problem?.cause ?? message("editor.nothingYet"), "bad");
  }
  const title = session.runtime.translator.translate(message("editor.trial"));
  const course = new Course(session.runtime, game, { kind: "trial" }, { title, levels: [level] });
  // A trial leaves no trace in the player's progress, and leads back to the editor.
  const purpose: Purpose = {
    saving: {
      ...SAVING_NOTHING,
      addSolution(_game, _level, { moves, scores }) {
        context.trialWin = { sketch, moves, scores };
      },
    },
    exitLabel: "key.editor",
    endsRun: false,
    editing: (_, leave) => ({ run: leave, label: "key.editor" }),
    winActions: (leave) => keepAction(context, leave),
  };
  session.push(new PlayScreen(session, course, course.firstPlayable(), purpose));
}

/** The action is there while the last win of a trial fits the board and the level lacks it. */
export function keepAction(
  { session, document, trialWin }: EditorContext,
  leaveTrial?: () => void,
): Action[] {
  const { game, editor, level } = document;
  if (!trialWin || !lookAlike(editor, trialWin.sketch, level)) return [];
  const { moves, scores } = trialWin;
  if (level.solutions?.some((known) => known.moves === moves)) return [];
  return [bind(EDITOR.keep, () => {
    leaveTrial?.();
    const title = session.runtime.translator.translate(message("editor.solutionName"));
    document.replace(withTrialWin(level, { title, moves }));
    session.say(message("editor.winKept", { scores: scoresText(game, scores) }), "good");
  }, { besideTyping: true })];
}
