import { isWord } from "../../keys/words.ts";
import { message } from "../../messages.ts";
import type { Session } from "../../session/session.ts";
import { type Choice, stepChoice } from "../choices.ts";

/** Sets a choice to the typed value, or without one to the next. False if there is no such value. */
export function changeSetting(session: Session, choiceOf: () => Choice, typed: string): boolean {
  const { translator } = session.runtime;
  const choice = choiceOf();
  const value = choice.values.find((known) => isWord(translator, typed, known.toLowerCase()));
  if (typed && !value) {
    const params = { value: typed, choices: choice.values.join(", ") };
    session.say(message("setting.unknown", params), "bad");
    return false;
  }
  if (value) choice.set(value);
  else stepChoice(choice, 1);
  const { label, nameOf, current } = choiceOf();
  session.say(message("setting.changed", { setting: label, value: nameOf(current) }));
  return true;
}
