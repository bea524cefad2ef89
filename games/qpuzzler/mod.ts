import { API_VERSION, type Game, lazyPack, type Plugin } from "../../core/mod.ts";
import { type Puzzle, PUZZLE_FILE, type State } from "./board.ts";
import type { Hand } from "./controls/held_piece.ts";
import { controls } from "./controls/mod.ts";
import { splitMoves } from "./notation.ts";
import { packs } from "./packs.ts";
import { apply, applyWithin, isWon, start } from "./rules.ts";
import { count, hint, solve } from "./solve.ts";
import { TOYS } from "./toys.ts";
import { view } from "./view.ts";

const reasoning = () => import("./reasoning/mod.ts");

const game: Game<Puzzle, State, Hand> = {
  id: "qpuzzler",
  defaultFile: PUZZLE_FILE,
  read: async (file) => (await import("./formats/read.ts")).read(file),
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
  generate: async (order) => (await import("./generator/generate.ts")).generate(order),
  series: Object.keys(TOYS),
  editor: async () => (await import("./editor/mod.ts")).editor,
  movesTo: async ({ puzzle }, text) =>
    (await import("./formats/read.ts")).movesToBoard(puzzle, text),
  writers: { txt: async (collection) => (await import("./formats/write.ts")).write(collection) },
};

/** Q-Puzzler: fill the board with pieces made of beads. */
const plugin: Plugin = {
  id: "qpuzzler",
  api: API_VERSION,
  games: [game],
  messages: [
    lazyPack({ id: "en" }, () => import("./messages/en/catalog.ts")),
    lazyPack({ id: "hu" }, () => import("./messages/hu/catalog.ts")),
  ],
  levels: packs,
};

export default plugin;
