import { API_VERSION, type Game, type Plugin } from "../../core/mod.ts";
import { type Puzzle, PUZZLE_FILE, type State } from "./board.ts";
import type { Hand } from "./controls/held_piece.ts";
import { controls } from "./controls/mod.ts";
import enCoach from "./messages/en/coach.ts";
import enErrors from "./messages/en/errors.ts";
import enEditor from "./messages/en/editor.ts";
import enPyramid from "./messages/en/pyramid.ts";
import enPlay from "./messages/en/play.ts";
import enRefusals from "./messages/en/refusals.ts";
import huCoach from "./messages/hu/coach.ts";
import huErrors from "./messages/hu/errors.ts";
import huEditor from "./messages/hu/editor.ts";
import huPyramid from "./messages/hu/pyramid.ts";
import huPlay from "./messages/hu/play.ts";
import huRefusals from "./messages/hu/refusals.ts";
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
    {
      id: "en",
      messages: { ...enPlay, ...enPyramid, ...enEditor, ...enRefusals, ...enErrors, ...enCoach },
    },
    {
      id: "hu",
      messages: { ...huPlay, ...huPyramid, ...huEditor, ...huRefusals, ...huErrors, ...huCoach },
    },
  ],
  levels: packs,
};

export default plugin;
