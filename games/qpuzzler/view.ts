import {
  type BoardPart,
  type Cell,
  type Grid,
  type Hint,
  type Interaction,
  type Mark,
  message,
  type Point,
  type Scene,
} from "../../core/api/mod.ts";
import {
  cellsOf,
  coveredBy,
  EMPTY,
  glyphAt,
  holds,
  obstaclesAt,
  type State,
  unplacedLetters,
  VOID,
} from "./board.ts";
import {
  BOARDS,
  cellName,
  centreOf,
  columnName,
  columnNumber,
  GAP,
  geometryOf,
  isPyramid,
  isSamePoint,
  LAYERS,
} from "./geometry.ts";
import { type Hand, type HeldPiece, heldPiece, waysAt } from "./held_piece.ts";
import { formatPlacement, parseMove, wordsOf } from "./notation.ts";
import { colorOf, type Pieces } from "./pieces.ts";
import { layingText } from "./toy/colors.ts";

type Preview = Pick<Scene, "marks" | "note" | "focus">;

/** The rows are numbered once, since all layers start in the same one. */
const GRIDS: readonly BoardPart[] = LAYERS.map(({ left, side }, z) => ({
  x: left,
  y: 0,
  width: side,
  height: side,
  title: message("qpuzzler.layerTitle", { layer: z + 1 }),
  labels: {
    columns: Array.from({ length: side }, (_, x) => columnName(columnNumber(left + x))),
    rows: z === 0 ? Array.from({ length: side }, (_, y) => String(y + 1)) : [],
  },
}));

let pile: Scene["pile"];

export function view(state: State, interaction: Interaction<Hand>): Scene {
  const scene = flatView(state, interaction);
  if (!isPyramid(state.board)) return scene;
  const held = heldPiece(state, interaction.line),
    grip = interaction.ui?.line === interaction.line ? interaction.ui.grip : undefined;
  if (!held?.hasPosition || !grip) return inLayers(scene);
  const ways = waysAt(state, held.letter, grip).map(formatPlacement),
    fits = scene.marks!.every(({ kind }) => kind === "ghost");
  const params = {
    piece: held.letter,
    cell: cellName(state.board, grip),
    pose: held.plane?.kind === "level" ? "lying" : "upright",
    count: ways.length,
    number: ways.indexOf(formatPlacement(held)) + 1,
  };
  const note = message(
    fits && params.number > 0 ? "qpuzzler.note.way" : "qpuzzler.note.noWay",
    params,
  );
  const marks = scene.marks!.map((mark) =>
    isSamePoint(mark, grip) && mark.kind === "ghost" ? { ...mark, kind: "selected" as const } : mark
  );
  return inLayers({ ...scene, note, marks, focus: grip });
}

function flatView(state: State, { line }: Interaction): Scene {
  const { board, puzzle: { pieces } } = state;
  const held = heldPiece(state, line);
  const unplaced = unplacedLetters(board, pieces);
  return {
    board: boardGrid(state),
    labels: {
      columns: [...board[0]].map((_, x) => columnName(x)),
      rows: board.map((_, y) => String(y + 1)),
    },
    panel: {
      title: message("qpuzzler.tray", { count: unplaced.length }),
      items: unplaced.map((letter) => ({
        id: letter,
        grid: pieceGrid(letter, pieces),
        selected: letter === held?.letter,
      })),
    },
    status: [message("qpuzzler.status.steps", { steps: state.steps })],
    ...(held ? ghostPreview(state, held) : commandPreview(state, line)),
  };
}

export function beadCell(letter: string, pieces: Pieces): Cell {
  return { role: "bead", glyph: letter, color: colorOf(letter, pieces) };
}

function boardGrid({ board, puzzle }: State): Grid {
  return board.map((row, y) =>
    [...row].map((glyph, x): Cell => {
      if (glyph === VOID || glyph === GAP) return { role: "void", glyph };
      if (glyph === EMPTY) return { role: "slot", glyph };
      const bead = beadCell(glyph, puzzle.pieces);
      return puzzle.board[y][x] === glyph ? { ...bead, role: "fixedBead" } : bead;
    })
  );
}

function pieceGrid(letter: string, pieces: Pieces): Grid {
  const bead = beadCell(letter, pieces);
  return pieces[letter].map((row) =>
    [...row].map((glyph): Cell => glyph === letter ? bead : { role: "void", glyph })
  );
}

function ghostPreview({ board, puzzle: { pieces } }: State, held: HeldPiece): Preview {
  const cell = beadCell(held.letter, pieces);
  const cells = coveredBy(held, pieces);
  const ghosts: Mark[] = [];
  const collisions: Mark[] = [];
  for (const at of cells) {
    // A bead beyond the edge cannot be drawn, so the edge takes the blame.
    const shown: Point = {
      x: Math.min(at.x, board[0].length - 1),
      y: Math.min(at.y, board.length - 1),
    };
    if (glyphAt(board, at) === EMPTY) ghosts.push({ ...at, kind: "ghost", cell });
    // A bead that is hit stays in sight.
    else if (Object.hasOwn(pieces, glyphAt(board, at))) {
      collisions.push({ ...at, kind: "collision" });
    } else collisions.push({ ...shown, kind: "collision", cell });
  }

  const piece = held.letter;
  const { sticksOut, overlaps } = obstaclesAt(board, cells);
  let note = message("qpuzzler.note.fits", { piece });
  if (!held.hasPosition) {
    note = message(held.plane ? "qpuzzler.note.heldInPile" : "qpuzzler.note.held", {
      piece,
      example: formatPlacement(held),
    });
  } else if (sticksOut) note = message("qpuzzler.note.sticksOut", { piece });
  else if (overlaps.length > 0) {
    note = message("qpuzzler.note.overlaps", { piece, others: overlaps.join(", ") });
  }
  return { marks: [...ghosts, ...collisions], note, focus: held.plane ? cells[0] : held.at };
}

/** Previews a line that names a piece without holding it: `I?`, or a piece on the board. */
function commandPreview({ board, puzzle }: State, line: string): Preview {
  const [word = "", second] = wordsOf(line);
  const piece = word.toUpperCase();
  if (!Object.hasOwn(puzzle.pieces, piece)) return {};
  if (!holds(board, piece)) {
    return second === "?" ? { note: message("qpuzzler.note.help", { piece }) } : {};
  }
  // The first letter of a word such as `hint` must not set off a warning.
  if (holds(puzzle.board, piece)) {
    return second === undefined ? {} : { note: message("qpuzzler.note.fixed", { piece }) };
  }
  const key = second === undefined ? "qpuzzler.note.remove" : "qpuzzler.note.placed";
  return {
    marks: cellsOf(board, piece).map((at) => ({ ...at, kind: "selected" })),
    note: message(key, { piece }),
  };
}

function inLayers(scene: Scene): Scene {
  pile ??= geometryOf(BOARDS.pyramid).cells.map((cell) => ({ cell, centre: centreOf(cell) }));
  return { ...scene, labels: undefined, grids: GRIDS, pile };
}

/** Shows the next placement of a solution that passes through this position. */
export function hint(state: State, before: State, text: string): Hint | undefined {
  if (state.board.join() !== before.board.join()) return undefined;
  const move = parseMove(text, state.puzzle, state.board);
  if (!("placement" in move)) return undefined;
  const { placement } = move;
  const cell = beadCell(placement.letter, state.puzzle.pieces);
  return {
    moves: [text],
    message: state.puzzle.isOnToy
      ? layingText(placement, state.puzzle)
      : message("qpuzzler.hint", { move: formatPlacement(placement) }),
    marks: coveredBy(placement, state.puzzle.pieces).map((at) => ({ ...at, kind: "hint", cell })),
  };
}
