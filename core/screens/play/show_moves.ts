import { message } from "../../messages.ts";
import type { Match } from "../../play/match.ts";
import { formatMoves } from "../../play/moves.ts";
import type { Session } from "../../session/session.ts";

const MOVES_SHOWN = 300;

/** Says the moves so far, and copies them where the renderer can. */
export async function showMoves(session: Session, { game, history }: Match): Promise<void> {
  const text = formatMoves(game, history.moves());
  if (!text) return session.say(message("moves.none"));
  if (!session.display.copy) return session.say(text);
  const tail = text.replaceAll("\n", ", ").slice(-MOVES_SHOWN);
  session.say(text.length > MOVES_SHOWN ? `...${tail}` : tail);
  const offered = message("moves.copied", { count: history.moveCount });
  (await import("../clipboard.ts")).copyText(session, text, offered);
}
