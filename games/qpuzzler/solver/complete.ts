import { type Message, message } from "../../../core/api/mod.ts";
import { type Board, type Placement, type State, withoutPieces } from "../board.ts";
import { isPyramid } from "../geometry/mod.ts";
import type { Pieces } from "../piece_sets.ts";
import { posesOf } from "../shape.ts";
import { countByFrontiers } from "./count.ts";
import { type Cover, coverOf } from "./cover.ts";
import { search, type ShouldStop, workBound } from "./search.ts";

/** Placements that fill the board, the most nearly forced one first. */
export type Completion = readonly Placement[] | "impossible" | "stopped";

/** More than any position of the toys' flat boards needs. */
const WORK_BEFORE_COUNTING = 20_000_000;
const COUNTING_BYTES = 2 ** 27;

export function complete(board: Board, pieces: Pieces, shouldStop?: ShouldStop): Completion {
  const cover = coverOf(board, pieces);
  const twins = twinsOf(cover, pieces), isSpent = workBound(WORK_BEFORE_COUNTING);
  let isCutShort = false;
  const asked: ShouldStop = (work, tried) => isCutShort ||= shouldStop?.(work, tried) ?? false;
  let { first, stopped } = search(cover, {
    enough: 1,
    twins,
    shouldStop: (work, tried) => asked(work, tried) || isSpent(work, tried),
  });
  if (stopped && !isCutShort) {
    // The counter meets each ragged edge once, and so sees through boards that the search is lost on.
    if (!isPyramid(board) && countByFrontiers(cover, asked, COUNTING_BYTES) === 0) {
      return "impossible";
    }
    ({ first, stopped } = search(cover, { enough: 1, twins, shouldStop: asked }));
  }
  return first?.map((number) => cover.placements[number]) ?? (stopped ? "stopped" : "impossible");
}

/** Names a piece to take back, in a position that cannot be completed. */
export function adviceFor({ board, placed, puzzle }: State, shouldStop?: ShouldStop): Message {
  const without = (letters: readonly string[]): Completion =>
    complete(withoutPieces(board, letters), puzzle.pieces, shouldStop);

  for (const piece of [...placed].reverse()) {
    const completion = without([piece]);
    if (completion === "stopped") return message("qpuzzler.advice.takeBackFirst", { piece });
    if (completion !== "impossible") return message("qpuzzler.advice.takeBack", { piece });
  }
  // No single piece is enough, so blame the one that spoiled the position first.
  for (let kept = placed.length - 2; kept >= 0; kept--) {
    if (without(placed.slice(kept)) !== "impossible") {
      return message("qpuzzler.advice.takeBackFirst", { piece: placed[kept] });
    }
  }
  return message("qpuzzler.advice.hopeless");
}

/** For each piece, the nearest one before it that has its shape, or -1. */
function twinsOf({ letters }: Cover, pieces: Pieces): number[] {
  const shapes = letters.map((letter) =>
    posesOf(pieces[letter]).map(({ shape }) => shape.join().replaceAll(letter, "#")).sort()[0]
  );
  return shapes.map((shape, piece) => shapes.slice(0, piece).lastIndexOf(shape));
}
