import {
  type Assessment,
  type Blank,
  type Editor,
  type Message,
  message,
  type Refusal,
  type Revision,
  type Search,
  type Sketch,
  withGlyph,
} from "../../core/api/mod.ts";
import {
  type Board,
  EMPTY,
  emptyBoard,
  holds,
  LONGEST_SIDE,
  placementOn,
  PUZZLE_FILE,
  SOLUTION_FILE,
  type State,
  TOYS,
  unplacedLetters,
  variantFor,
  VOID,
  withoutPieces,
  withPiece,
} from "./board.ts";
import { parsePieceList, type PieceList, STANDARD_PIECES } from "./formats/layout.ts";
import { freeBoardProblem } from "./formats/read.ts";
import { boardFields } from "./formats/write.ts";
import { floatingPieces, GAP, isPyramid } from "./geometry.ts";
import { PIECE_SETS, type Pieces } from "./pieces.ts";
import { depthOf } from "./reasoning/deduce.ts";
import { shortProofs } from "./reasoning/teach.ts";
import { start } from "./rules.ts";
import { complete, countTilings } from "./solver/mod.ts";
import { backtrack, coverOf } from "./solver/search.ts";
import { beadCell, view } from "./view.ts";

const blank = (name: string, width: number, height: number, variant?: string): Blank => ({
  name: message(`qpuzzler.blank.${name}`),
  board: emptyBoard(width, height),
  variant,
});

export const editor: Editor<State> = {
  blanks: [
    blank("standard", 11, 5),
    blank("iq", 11, 5, "iq-puzzler-pro"),
    ...Object.entries(TOYS).slice(1).map(([name, { board, set }]) => ({
      name: message(`qpuzzler.blank.${name}`),
      board,
      variant: variantFor(set),
    })),
    blank("pentominoes", 10, 6, "pentominoes"),
  ],
  brushes(sketch) {
    const { pieces } = listOf(sketch),
      beads = Object.keys(pieces).map((letter) => ({ ...beadCell(letter, pieces), caption: "" }));
    return [{ role: "slot", glyph: EMPTY, keys: [" "] }, { role: "wall", glyph: VOID }, ...beads];
  },
  paint(sketch, { x, y }, glyph) {
    const { board } = sketch, isFixed = isPyramid(board) && (board[y][x] === GAP || glyph === VOID);
    return isFixed ? sketch : withGlyph(sketch, { x, y }, glyph);
  },
  view(sketch) {
    const { board } = sketch, { pieces } = listOf(sketch);
    const { panel: _, ...scene } = view({
      puzzle: { board: withoutPieces(board, Object.keys(pieces)), pieces },
      board,
      placed: [],
      steps: 0,
    }, { line: "" });
    return scene;
  },
  arranging: {
    stateOf,
    sketchOf: ({ board, puzzle }) => ({ board, variant: variantOf(puzzle.pieces) }),
  },
  tools: [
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
  ],
  assess,
};

/** Every piece on the board is the player's to move. */
function stateOf(sketch: Sketch): State | undefined {
  const { board } = sketch,
    { pieces } = listOf(sketch),
    placed = Object.keys(pieces).filter((letter) => holds(board, letter));
  const outline = withoutPieces(board, placed);
  const isSound = /^[.# ]+$/.test(outline.join("")) && holds(outline, EMPTY) &&
    placed.every((letter) => placementOn(board, letter, pieces));
  return isSound ? { puzzle: { board: outline, pieces }, board, placed, steps: 0 } : undefined;
}

function* assess(sketch: Sketch, search: Search): Generator<Assessment> {
  const { board } = sketch,
    { pieces } = listOf(sketch),
    fault = faultOf(sketch),
    shouldStop = (): boolean => search.shouldStop();
  if (fault) return yield { status: "unfinished", note: fault };
  yield { status: "unknown" };
  const { solutions, stopped } = backtrack(coverOf(board, pieces), { enough: 2, shouldStop });
  if (solutions === 0 && !stopped) {
    const [reason] = shortProofs(start({ board, pieces }), shouldStop) ?? [];
    yield { status: "unsolvable", note: reason?.message, marks: reason?.marks };
  }
  if (solutions === 0) return;
  yield { status: "solvable" };
  const count = solutions === 1 && !stopped
    ? 1
    : countTilings(board, pieces, shouldStop, search.memoryLimit);
  if (count === undefined) return;
  const facts = [message("qpuzzler.editor.solutions", { count })],
    floating = floatingPieces(board).join(", ");
  const note = floating
    ? message("qpuzzler.editor.floating", { pieces: floating })
    : count > 1
    ? message("qpuzzler.editor.notUnique")
    : undefined;
  yield { status: "solvable", facts, note };
  if (count > 1 || unplacedLetters(board, pieces).length === 0) return;
  const depth = depthOf(board, pieces, shouldStop);
  if (search.shouldStop()) return;
  yield {
    status: "solvable",
    note,
    facts: [
      ...facts,
      depth === undefined
        ? message("qpuzzler.editor.guess")
        : message("qpuzzler.editor.depth", { depth }),
    ],
  };
}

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

/** Writes a puzzle and its solution as `feladvany.txt` and `megoldas.txt`. */
function pair(sketch: Sketch, search: Search): Revision[] | Refusal {
  const { board, variant } = sketch, { pieces } = listOf(sketch), fault = faultOf(sketch);
  if (fault) return { refusal: fault };
  const completion = complete(board, pieces, () => search.shouldStop());
  if (typeof completion === "string") {
    return search.shouldStop() ? [] : { refusal: message("qpuzzler.editor.noSolution") };
  }
  const full = completion.reduce((rows, placement) => withPiece(rows, placement, pieces), board);
  const head = boardFields({ board, variant });
  return [{
    files: {
      [PUZZLE_FILE]: `${[...head, ...board].join("\n")}\n`,
      [SOLUTION_FILE]: `${full.join("\n")}\n`,
    },
  }];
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

/** A level whose pieces could not be read is mended with the standard ones. */
function listOf({ variant }: Sketch): PieceList {
  const list = variant === undefined ? STANDARD_PIECES : parsePieceList(variant);
  return "pieces" in list ? list : STANDARD_PIECES;
}

function variantOf(pieces: Pieces): string | undefined {
  const drawn = (set: Pieces): string =>
    Object.values(set).map((shape) => shape.join("/")).join(" ");
  const name = [...PIECE_SETS].find(([, set]) => set === pieces)?.[0] ?? drawn(pieces);
  return variantFor(name);
}

/** Says why a sketch is no puzzle, in the words of the file reader. */
function faultOf(sketch: Sketch): Message | undefined {
  const rows = sketch.board.map((text, y) => ({ text, number: y + 1 }));
  return freeBoardProblem(rows, listOf(sketch))?.cause ??
    (holds(sketch.board, EMPTY) ? undefined : message("qpuzzler.editor.full"));
}
