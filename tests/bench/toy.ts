/**
 * Miscopies generated puzzles on purpose, and counts how often the piece that is named is the one.
 * It also times the search for the fewest pieces to take off, on a board filled at random.
 *
 *     deno task bench toy [PUZZLES]
 *
 * @module
 */
import { seededRandom, shuffled } from "../../core/api/mod.ts";
import {
  cellsOf,
  covers,
  holds,
  type Lying,
  placementOn,
  SERIES,
  withoutPieces,
  withPiece,
} from "../../games/qpuzzler/board.ts";
import { puzzleFor } from "../../games/qpuzzler/generator.ts";
import { PIECE_SETS } from "../../games/qpuzzler/pieces.ts";
import { complete } from "../../games/qpuzzler/solver/mod.ts";
import { coverOf } from "../../games/qpuzzler/solver/search.ts";
import { toy } from "../../games/qpuzzler/toy/mod.ts";
import { fewestToTakeOff, likelySlips } from "../../games/qpuzzler/toy/slips.ts";
import { spread } from "../support/bench.ts";

const random = seededRandom("toy"), count = Number(Deno.args[0] ?? 50);

/** A slip moves a piece's corner by at most one hole, turned any way, or takes a piece like it. */
function isSlip(laid: Lying, meant: Lying) {
  if (laid.letter !== meant.letter) {
    return meant.cells.filter((cell) => !covers(laid, cell)).length <= 1;
  }
  return laid.plane === meant.plane &&
    Math.abs(laid.at.x - meant.at.x) + Math.abs(laid.at.y - meant.at.y) <= 1;
}

function timed<T>(times: number[], work: () => T) {
  const began = performance.now(), result = work();
  times.push(Math.ceil(performance.now() - began));
  return result;
}

for (const { id } of toy.boards) {
  const pieces = PIECE_SETS.get(SERIES[id].set)!,
    proofreading: number[] = [],
    rescuing: number[] = [];
  let first = 0, named = 0;
  for (let number = 0; number < count; number++) {
    const { board } = puzzleFor(`${id}_slip.${number}`, number % 5 + 1);
    const slips = Object.keys(pieces).filter((letter) => holds(board, letter)).flatMap((letter) => {
      const rest = withoutPieces(board, [letter]);
      const meant = { ...placementOn(board, letter, pieces)!, cells: cellsOf(board, letter) };
      return coverOf(rest, pieces).placements.filter((laid) => isSlip(laid, meant))
        .map((laid) => ({ letter: laid.letter, copy: withPiece(rest, laid, pieces) }));
    });
    const slip = shuffled(slips, random).find(({ copy }) =>
      complete(copy, pieces) === "impossible"
    );
    if (slip) {
      const suspects = timed(proofreading, () => likelySlips(slip.copy, pieces));
      first += Number(suspects[0] === slip.letter);
      named += Number(suspects.includes(slip.letter));
    }

    let stuck = board;
    const own: string[] = [];
    for (let ways; (ways = coverOf(stuck, pieces).placements).length > 0;) {
      const way = ways[random(ways.length)];
      stuck = withPiece(stuck, way, pieces);
      own.push(way.letter);
    }
    timed(rescuing, () => fewestToTakeOff(stuck, own, pieces));
  }
  console.log(`${id}: of ${proofreading.length} slips, ${first} named first and ${named} at all`);
  console.log(
    `  naming them: ${spread(proofreading)} ms\n  fewest to take off: ${spread(rescuing)} ms`,
  );
}
