import type { Action } from "../../keys/action.ts";
import { PLAY } from "../../keys/defaults/play.ts";
import { isWord, nearestWord } from "../../keys/words.ts";
import { type Message, message } from "../../messages.ts";
import { parseMoves } from "../../play/moves.ts";
import type { Session } from "../../session/session.ts";
import type { Table } from "./play_input.ts";

/** These always mean their action. Any other word of the runtime's gives way to a game's move. */
// deno-fmt-ignore
const RESERVED = [
  "undo", "redo", "hint", "solve", "restart", "levels", "next", "back", "level", "password", "moves",
  "replay", "warnings", "count", "lang", "theme", "settings", "menu", "help", "quit",
];

const WORD = /^\p{L}{3,24}$/u;

/** A line is an action's word and its argument, or else moves. */
export async function runLine(
  session: Session,
  play: Pick<Table, "match" | "play">,
  actions: readonly Action[],
  line: string,
): Promise<void> {
  const { translator } = session.runtime;
  const [, word, argument] = line.trim().match(/^:?(\S*)\s*(.*)$/s)!;
  if (!word) return;
  const typed = word === "?" ? "help" : word.toLowerCase();
  const means = ({ name }: { name?: string }): boolean =>
    name !== undefined && isWord(translator, typed, name);
  const givesWay = (action: object): boolean =>
    !RESERVED.includes(typed) && !("command" in action) && isPlayable(play.match, line);

  for (const action of actions.filter(means).filter((action) => !givesWay(action))) {
    const outcome = action.run(argument, "");
    if (outcome !== false) return await outcome;
  }
  const absent = Object.values(PLAY).find(means);
  if (absent && !givesWay(absent)) {
    return session.say(message("play.notOffered", { name: typed }), "bad");
  }
  const unknown = WORD.test(word) && await unknownWord(session, play.match, actions, word, line);
  const moves = unknown ? { refusal: unknown } : parseMoves(play.match.game, line);
  if ("refusal" in moves) session.say(moves.refusal, "bad");
  else play.play(moves);
}

function isPlayable({ game, state }: Table["match"], line: string): boolean {
  const moves = parseMoves(game, line);
  return !("refusal" in moves) && moves.length > 0 && !("refusal" in game.apply(state, moves[0]));
}

/** Tells a mistyped word from mistyped moves, which the game explains better. */
async function unknownWord(
  session: Session,
  match: Table["match"],
  actions: readonly Action[],
  typed: string,
  line: string,
): Promise<Message | undefined> {
  const areMoves = (text: string): boolean => !("refusal" in parseMoves(match.game, text));
  const moves = parseMoves(match.game, typed);
  const isSpelledOut = !("refusal" in moves) && moves.length > 1;
  if (isSpelledOut || isPlayable(match, line)) return undefined;
  const { word, isSlip } = await nearestWord(session.runtime.translator, typed, actions);
  const isMostlyMoves = [...typed].filter(areMoves).length >= typed.length * 3 / 4;
  return isSlip || !isMostlyMoves ? message("typed.unknown", { typed, word }) : undefined;
}
