import { type Game, type Level, LIMITS, type Message, message, type Refusal } from "../api/mod.ts";
import { problemText } from "../language/phrases.ts";
import { parseMoves, playMoves, type Scores, scoresOf, scoresText } from "../play/moves.ts";

/** `at` counts moves from 1. */
export type Finding =
  | { status: "solved" | "unfinished"; scores: Scores; moves: readonly string[] }
  | { status: "illegal"; scores: Scores; at: number; move: string; cause: Message }
  | { status: "invalid"; cause: Message };

/** A solution that is written out in full is not bound by `LIMITS.moves`. */
export function parseRecorded(game: Game, text: string): readonly string[] | Refusal {
  return game.parseMoves?.(text, Math.max(LIMITS.moves, text.length)) ?? parseMoves(game, text);
}

/** Takes moves as text, or as a game has made them out. */
export function checkMoves(
  game: Game,
  level: Level,
  given: string | readonly string[] | Refusal,
  options?: { stopAtWin: boolean },
): Finding {
  if (level.problem) return { status: "invalid", cause: problemText(level.problem) };
  const moves = typeof given === "string" ? parseRecorded(game, given) : given;
  if ("refusal" in moves) return { status: "invalid", cause: moves.refusal };
  const { state, moves: made, counted, refusal } = playMoves(
    game,
    game.start(level.puzzle),
    moves,
    options,
  );
  const scores = scoresOf(game, state, counted);
  if (!refusal) return { status: game.isWon(state) ? "solved" : "unfinished", scores, moves: made };
  return {
    status: "illegal",
    scores,
    at: made.length + 1,
    move: moves[made.length],
    cause: refusal,
  };
}

export function findingText(game: Game, finding: Finding): Message {
  if (finding.status === "invalid") return message("verify.invalid", { cause: finding.cause });
  if (finding.status !== "illegal") {
    return message(`verify.${finding.status}`, { scores: scoresText(game, finding.scores) });
  }
  const { at, move, cause } = finding;
  return message("verify.illegal", { at, move, cause });
}
