// Twins are drawings of one puzzle. A solution is stored with the drawing that it was made on, and is
// carried over to a twin when that is looked at, so nothing stored is ever converted.
import type { Fit, Game, LevelDrawing } from "../api/mod.ts";
import { formatMoves, playMoves, type Scores, scoresOf } from "../play/moves.ts";
import { levelKey } from "../storage/level_key.ts";

const families = new WeakMap<LevelDrawing, string>();

/** Gives sixteen hex digits that twins share, or nothing in a game that has no twins. */
export function familyOf({ drawings }: Game, drawing: LevelDrawing): string | undefined {
  if (!drawings) return undefined;
  let family = families.get(drawing);
  if (!family) families.set(drawing, family = levelKey({ board: [drawings.family(drawing)] }));
  return family;
}

/** With such a fit the two drawings play alike, move for move. */
export function isExact({ adapt }: Fit): boolean {
  return adapt === undefined;
}

export function turned(table: Fit["moves"], moves: readonly string[]): string[] {
  return moves.map((move) => Object.hasOwn(table, move) ? table[move] : move);
}

/** Gives the moves and the scores that a twin's solution has here, if the rules let it win. */
export function carried(
  game: Game,
  text: string,
  fits: readonly Fit[],
  to: LevelDrawing,
): { moves: string; scores: Scores } | undefined {
  const start = game.start(game.drawings!.puzzleOf(to));
  const moves = game.parseMoves?.(text, text.length) ?? text.split("\n");
  if ("refusal" in moves) return undefined;
  const [best] = fits.flatMap((fit) => {
    const line = turned(fit.moves, moves), tried = fit.adapt ? fit.adapt(line) : line;
    const run = tried && playMoves(game, start, tried, { stopAtWin: true });
    return run && game.isWon(run.state) ? [run] : [];
  }).sort((a, b) => a.counted - b.counted);
  return best && {
    moves: formatMoves(game, best.moves),
    scores: scoresOf(game, best.state, best.counted),
  };
}
