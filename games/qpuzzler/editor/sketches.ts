import { type Message, message, type Sketch } from "../../../core/api/mod.ts";
import { EMPTY, holds } from "../board.ts";
import { freeBoardProblem } from "../formats/check.ts";
import { parsePieceList, type PieceList, STANDARD_PIECES } from "../formats/piece_list.ts";
import { PIECE_SETS, type Pieces } from "../piece_sets.ts";
import { variantFor } from "../toys.ts";

/** A level whose pieces could not be read is mended with the standard ones. */
export function listOf({ variant }: Sketch): PieceList {
  const list = variant === undefined ? STANDARD_PIECES : parsePieceList(variant);
  return "pieces" in list ? list : STANDARD_PIECES;
}

export function variantOf(pieces: Pieces): string | undefined {
  const drawn = (set: Pieces): string =>
    Object.values(set).map((shape) => shape.join("/")).join(" ");
  const name = [...PIECE_SETS].find(([, set]) => set === pieces)?.[0] ?? drawn(pieces);
  return variantFor(name);
}

/** Why a sketch is no puzzle, as the reader of files would say it. */
export function faultOf(sketch: Sketch): Message | undefined {
  const rows = sketch.board.map((text, y) => ({ text, number: y + 1 }));
  return freeBoardProblem(rows, listOf(sketch))?.cause ??
    (holds(sketch.board, EMPTY) ? undefined : message("qpuzzler.editor.full"));
}
