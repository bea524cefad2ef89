import { message, type Problem } from "../../../core/api/mod.ts";
import {
  type Board,
  cellsOf,
  EMPTY,
  LONGEST_SIDE,
  placementOn,
  STANDARD_SIZE,
  VOID,
} from "../board.ts";
import { cellName } from "../geometry/mod.ts";
import { GAP } from "../geometry/pyramid.ts";
import type { Pieces } from "../piece_sets.ts";
import { beadsOf, cellsWhere } from "../shape.ts";
import type { Line } from "./lines.ts";
import type { PieceList } from "./piece_list.ts";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The first fault of a board that names no piece set, and so is the standard one. */
export function standardBoardProblem(rows: readonly Line[], list: PieceList): Problem | undefined {
  return sizeProblem(rows, STANDARD_SIZE) ?? glyphProblem(rows, list.pieces, EMPTY) ??
    shapeProblem(rows, list.pieces);
}

/** The first fault of a board that may have any outline. */
export function freeBoardProblem(rows: readonly Line[], list: PieceList): Problem | undefined {
  const size = { width: rows[0].text.length, height: rows.length };
  const line = rows[0].number;
  if (Math.max(size.width, size.height) > LONGEST_SIDE) {
    return { line, cause: message("qpuzzler.error.tooLarge", { limit: LONGEST_SIDE }) };
  }
  const problem = sizeProblem(rows, size) ?? glyphProblem(rows, list.pieces, EMPTY + VOID) ??
    shapeProblem(rows, list.pieces);
  if (problem) return problem;
  const cells = boardOf(rows).join("").replaceAll(VOID, "").replaceAll(GAP, "").length;
  if (cells === list.beads) return undefined;
  return { line, cause: message("qpuzzler.error.area", { cells, beads: list.beads }) };
}

/** The first row that does not have the cells of a named board. */
export function outlineProblem(rows: readonly Line[], outline: Board): Problem | undefined {
  const count = (row: string): number => row.replace(/[# ]/g, "").length;
  const y = rows.slice(0, outline.length).findIndex(({ text }, y) =>
    count(text) !== count(outline[y])
  );
  if (y < 0) return sizeProblem(rows, { width: outline[0].length, height: outline.length });
  return {
    line: rows[y].number,
    cause: message("qpuzzler.error.width", {
      found: count(rows[y].text),
      wanted: count(outline[y]),
    }),
  };
}

/** The first reason why these rows are not a solution of the puzzle. */
export function solutionProblem(
  rows: readonly Line[],
  puzzle: Board,
  pieces: Pieces,
): Problem | undefined {
  const size = { width: puzzle[0].length, height: puzzle.length };
  const problem = sizeProblem(rows, size) ?? glyphProblem(rows, pieces, EMPTY + VOID);
  if (problem) return problem;
  for (const { x, y } of cellsWhere(puzzle, () => true)) {
    const [given, found] = [puzzle[y][x], rows[y].text[x]];
    const position = cellName(puzzle, { x, y });
    const line = rows[y].number;
    if (found === EMPTY || (found === VOID && given !== VOID)) {
      return { line, cause: message("qpuzzler.error.solutionGap", { position }) };
    }
    if (given !== EMPTY && given !== found) {
      return { line, cause: message("qpuzzler.error.solutionDiffers", { position, found, given }) };
    }
  }
  return shapeProblem(rows, pieces);
}

export function boardOf(rows: readonly Line[]): Board {
  return rows.map(({ text }) => text);
}

function sizeProblem(rows: readonly Line[], { width, height }: Size): Problem | undefined {
  const odd = rows.slice(0, height).find(({ text }) => text.length !== width);
  if (odd) {
    const cause = message("qpuzzler.error.width", { found: odd.text.length, wanted: width });
    return { line: odd.number, cause };
  }
  if (rows.length === height) return undefined;
  return {
    line: rows[Math.min(height, rows.length - 1)].number,
    cause: message("qpuzzler.error.height", { found: rows.length, wanted: height }),
  };
}

function glyphProblem(rows: readonly Line[], pieces: Pieces, others: string): Problem | undefined {
  const unknown = new RegExp(`[^${Object.keys(pieces).join("")}${others}${GAP}]`, "u");
  const y = rows.findIndex(({ text }) => unknown.test(text));
  if (y < 0) return undefined;
  const { 0: glyph, index: x } = unknown.exec(rows[y].text)!;
  const params = { glyph, position: cellName(boardOf(rows), { x, y }) };
  return { line: rows[y].number, cause: message("qpuzzler.error.unknownLetter", params) };
}

function shapeProblem(rows: readonly Line[], pieces: Pieces): Problem | undefined {
  const board = boardOf(rows);
  const glyphs = board.join("");
  for (const piece in pieces) {
    if (!glyphs.includes(piece) || placementOn(board, piece, pieces)) continue;
    const cells = cellsOf(board, piece);
    const wanted = beadsOf(pieces[piece]).length;
    const cause = cells.length === wanted
      ? message("qpuzzler.error.misshapen", { piece, shape: pieces[piece].join("/") })
      : message("qpuzzler.error.beadCount", { piece, found: cells.length, wanted });
    return { line: rows[cells[0].y].number, cause };
  }
}
