import {
  message,
  type Refusal,
  type Revision,
  type Search,
  type Sketch,
  type Tool,
} from "../../../core/api/mod.ts";
import {
  type Board,
  EMPTY,
  holds,
  LONGEST_SIDE,
  SOLUTION_FILE,
  withoutPieces,
  withPiece,
} from "../board.ts";
import { parsePieceList } from "../formats/piece_list.ts";
import { boardFields } from "../formats/write.ts";
import { floatingPieces, isPyramid } from "../geometry/mod.ts";
import { PUZZLE_FILE } from "../known_files.ts";
import type { Pieces } from "../piece_sets.ts";
import { complete } from "../solver/complete.ts";
import { coverOf } from "../solver/cover.ts";
import { search as backtrack } from "../solver/search.ts";
import { faultOf, listOf, variantOf } from "./sketches.ts";

export const tools: readonly Tool[] = [
  { id: "unique", search: unique },
  { id: "pair", search: pair },
  {
    id: "clear",
    run: (sketch) => ({
      sketch: { ...sketch, board: emptied(sketch.board) },
    }),
  },
  { id: "size", asks: message("qpuzzler.editor.askSize"), run: resize },
  { id: "pieces", asks: message("qpuzzler.editor.askPieces"), run: changePieces },
];

/** Takes pieces off until there is a solution, and adds some of that one until it is the only one. */
function unique(sketch: Sketch, search: Search): Revision[] | Refusal {
  const { pieces } = listOf(sketch),
    fault = faultOf(sketch),
    shouldStop = (): boolean => search.shouldStop();
  if (fault && holds(sketch.board, EMPTY)) return { refusal: fault };
  const ways = (board: Board, enough: number) =>
    backtrack(coverOf(board, pieces), { enough, shouldStop });
  const lettersOn = (board: Board): string[] =>
    Object.keys(pieces).filter((letter) => holds(board, letter));
  let board = sketch.board;
  while (!holds(board, EMPTY) || ways(board, 1).solutions === 0) {
    const fewer = lettersOn(board).map((letter) => withoutPieces(board, [letter]));
    if (shouldStop()) return [];
    if (fewer.length === 0) return { refusal: message("qpuzzler.editor.noTiling") };
    board = fewer.find((other) => ways(other, 1).solutions > 0) ?? fewer[0];
  }
  const kept = board, cover = coverOf(kept, pieces);
  const rest = ways(kept, 1).first?.map((number) => cover.placements[number]) ?? [];
  while (ways(board, 2).solutions > 1 && !shouldStop()) {
    const all = rest.filter(({ letter }) => !holds(board, letter)).map((placement) =>
      withPiece(board, placement, pieces)
    );
    const standing = all.filter((other) => floatingPieces(other).length === 0),
      more = standing.length > 0 ? standing : all;
    const counts = more.map((other) => ways(other, 50).solutions);
    board = more[counts.indexOf(Math.min(...counts))];
  }
  const removed = lettersOn(sketch.board).length - lettersOn(kept).length,
    added = lettersOn(board).length - lettersOn(kept).length;
  return shouldStop() ? [] : [{
    sketch: { ...sketch, board },
    notice: message("qpuzzler.editor.madeUnique", { removed, added }),
  }];
}

/** The two files of the contest task. */
function pair(sketch: Sketch, search: Search): Revision[] | Refusal {
  const { board, variant } = sketch, { pieces } = listOf(sketch), fault = faultOf(sketch);
  if (fault) return { refusal: fault };
  const full = filled(board, pieces, search);
  if (!full) return search.shouldStop() ? [] : { refusal: message("qpuzzler.editor.noSolution") };
  const head = boardFields({ board, variant });
  return [{
    files: {
      [PUZZLE_FILE]: `${[...head, ...board].join("\n")}\n`,
      [SOLUTION_FILE]: `${full.join("\n")}\n`,
    },
  }];
}

function filled(board: Board, pieces: Pieces, search: Search): Board | undefined {
  const completion = complete(board, pieces, () => search.shouldStop());
  return typeof completion === "string"
    ? undefined
    : completion.reduce((rows, placement) => withPiece(rows, placement, pieces), board);
}

function resize(sketch: Sketch, typed: string): Revision | Refusal {
  const [width, height] = /^(\d+)\s*[x×* ]\s*(\d+)$/i.exec(typed)?.slice(1).map(Number) ?? [];
  if (![width, height].every((side) => side >= 1 && side <= LONGEST_SIDE)) {
    return { refusal: message("qpuzzler.editor.badSize", { limit: LONGEST_SIDE }) };
  }
  const rows = isPyramid(sketch.board) ? [] : sketch.board;
  return {
    sketch: {
      ...sketch,
      board: Array.from(
        { length: height },
        (_, y) => (rows[y] ?? "").padEnd(width, EMPTY).slice(0, width),
      ),
    },
  };
}

function changePieces({ board }: Sketch, typed: string): Revision | Refusal {
  const list = parsePieceList(typed);
  if ("key" in list) return { refusal: list };
  return {
    sketch: {
      board: emptied(board),
      variant: variantOf(list.pieces),
    },
  };
}

function emptied(board: Board): Board {
  return board.map((row) => row.replace(/[^# ]/g, EMPTY));
}
