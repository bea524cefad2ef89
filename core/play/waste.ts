import type { Game } from "../game.ts";
import type { Point } from "../scene.ts";
import { glyphsOf, lineOf } from "./known_lines.ts";

/** Comparing the positions of a longer line would keep a worker busy for no gain. */
const MOST_MOVES = 20_000;

/** A part of a solution that another one does in fewer moves. */
export interface Waste {
  /** The moves before it, and those up to its end. */
  readonly from: number;
  readonly to: number;
  /** The cells that change in it. */
  readonly cells: readonly Point[];
}

/** The stretch between two shared positions in which `own` loses most against `better`. */
export function worstStretch(
  game: Game,
  start: unknown,
  own: readonly string[],
  better: readonly string[],
): Waste {
  if (own.length > MOST_MOVES) return { from: 0, to: own.length, cells: [] };
  const pictures = (moves: readonly string[]): string[] =>
    lineOf(game, start, moves).map(({ before }) =>
      glyphsOf(game, before).map((row) => row.join("")).join("\n")
    );
  const mine = pictures(own);
  const theirs = new Map(pictures(better).map((picture, made) => [picture, made]));
  let worst = { from: 0, to: own.length, loss: -Infinity }, from = 0, reached = 0;
  for (let to = 1; to <= own.length; to++) {
    const met = to === own.length ? better.length : theirs.get(mine[to]) ?? -1;
    if (met < reached) continue;
    const loss = to - from - (met - reached);
    if (loss > worst.loss) worst = { from, to, loss };
    [from, reached] = [to, met];
  }
  const [first, ...rest] = mine.slice(worst.from, worst.to + 1), width = first.indexOf("\n") + 1;
  const cells = [...first].flatMap((glyph, at) =>
    rest.some((picture) => picture[at] !== glyph)
      ? { x: width ? at % width : at, y: width ? Math.floor(at / width) : 0 }
      : []
  );
  return { from: worst.from, to: worst.to, cells };
}
