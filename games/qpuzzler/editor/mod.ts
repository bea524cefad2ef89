import {
  type Assessment,
  type Blank,
  type Editor,
  message,
  type Search,
  type Sketch,
  withGlyph,
} from "../../../core/api/mod.ts";
import {
  EMPTY,
  emptyBoard,
  holds,
  placementOn,
  type State,
  unplacedLetters,
  VOID,
  withoutPieces,
} from "../board.ts";
import { floatingPieces, isPyramid } from "../geometry/mod.ts";
import { GAP } from "../geometry/pyramid.ts";
import { blame } from "../reasoning/blame.ts";
import { depthOf } from "../reasoning/depth.ts";
import { start } from "../rules.ts";
import { countTilings } from "../solver/count.ts";
import { coverOf } from "../solver/cover.ts";
import { search as backtrack } from "../solver/search.ts";
import { TOYS, variantFor } from "../toys.ts";
import { beadCell, view } from "../view.ts";
import { faultOf, listOf, variantOf } from "./sketches.ts";
import { tools } from "./tools.ts";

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
  tools,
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
    const [reason] = blame(start({ board, pieces }), shouldStop) ?? [];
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
