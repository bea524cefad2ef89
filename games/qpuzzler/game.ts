import type { Game } from "../../core/api/mod.ts";
import { type Puzzle, PUZZLE_FILE, SERIES, type State } from "./board.ts";
import { controls } from "./controls.ts";
import { collectionOf } from "./formats/collection.ts";
import { findDrafts } from "./formats/layout.ts";
import { BOARDS } from "./geometry.ts";
import type { Hand } from "./held_piece.ts";
import { splitMoves } from "./notation.ts";
import { STANDARD_SET } from "./pieces.ts";
import { apply, applyWithin, isWon, start } from "./rules.ts";
import { count, solve } from "./solver/mod.ts";
import { hint, view } from "./view.ts";

const reasoning = () => import("./reasoning/teach.ts");

export const qpuzzler: Game<Puzzle, State, Hand> = {
  id: "qpuzzler",
  defaultFile: PUZZLE_FILE,
  read: async (file) =>
    "isBundled" in file
      ? collectionOf(findDrafts(file.text))
      : (await import("./formats/read.ts")).read(file),
  start,
  apply,
  applyWithin,
  isWon,
  view,
  controls,
  parseMoves: splitMoves,
  keepsScore: false,
  solve,
  hint,
  teach: async (state, _solution, search) => (await reasoning()).teach(state, search),
  blame: async (state, search) => (await reasoning()).blame(state, () => search.shouldStop()),
  nameMove: async (before, move) => (await reasoning()).nameMove(before, move),
  count,
  generate: async (order) => (await import("./generator.ts")).generate(order),
  likeness: async ({ board }) => (await import("./generator.ts")).likeness(board),
  series: Object.keys(SERIES),
  seriesOptions: Object.fromEntries(
    Object.entries(SERIES).map(([name, { board, set }]) => [name, {
      board: board === BOARDS.standard
        ? ["standard", "flat", "5x11"]
        : Object.entries(BOARDS).flatMap(([word, rows]) => rows === board ? [word] : []),
      pieces: set === STANDARD_SET ? [set, "lonpos", "kanoodle"] : [set],
    }]),
  ),
  print: async (state, search) => (await import("./toy/printout.ts")).printout(state, search),
  toy: async () => (await import("./toy/mod.ts")).toy,
  editor: async () => (await import("./editor.ts")).editor,
  movesTo: async ({ puzzle }, text) =>
    (await import("./formats/read.ts")).movesToBoard(puzzle, text),
  writers: { txt: async (collection) => (await import("./formats/write.ts")).write(collection) },
};
