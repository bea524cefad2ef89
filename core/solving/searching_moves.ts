import type { Game } from "../game.ts";
import { message } from "../messages.ts";
import { playMoves, type Run } from "../play/moves.ts";
import type { Search } from "../search.ts";
import { searchWith } from "./solve.ts";

/** A search this short delays no frame, and is over before a worker would have started. */
const GLANCE_MS = 15;

/** Plays moves up to a refusal or the win. Gives nothing if one of them ran out of time. */
export function playWithin(
  game: Game,
  state: unknown,
  moves: readonly string[],
  search: Search,
): Run | undefined {
  const stopped = { refusal: message("search.cancelled") };
  const searching: Game = {
    ...game,
    apply: (before, move) => game.applyWithin!(before, move, search) ?? stopped,
    isWon: (after) => game.isWon(after),
  };
  const run = playMoves(searching, state, moves, { stopAtWin: true });
  return run.refusal === stopped.refusal ? undefined : run;
}

/** Plays moves on this thread. Gives nothing if they need a worker. */
export function playAtOnce(game: Game, state: unknown, moves: readonly string[]): Run | undefined {
  return game.applyWithin
    ? playWithin(game, state, moves, searchWith({ timeLimit: GLANCE_MS }))
    : playMoves(game, state, moves, { stopAtWin: true });
}
