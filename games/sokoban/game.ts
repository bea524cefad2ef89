import type { Game } from "../../core/api/mod.ts";
import { type Board, cellAt } from "./board.ts";
import type { PickedBox } from "./controls/deliveries.ts";
import { controls } from "./controls/mod.ts";
import { warning } from "./deadlocks.ts";
import { parseMoves } from "./formats/lurd.ts";
import { writers } from "./formats/writers/mod.ts";
import { hint } from "./hint.ts";
import { isDeadSquare } from "./model/level_model.ts";
import { apply, isWon, type Position, start } from "./rules.ts";
import { view } from "./view.ts";

const reasoning = () => import("./reasoning/mod.ts");

export const sokoban: Game<Board, Position, PickedBox> = {
  id: "sokoban",
  read: async (file) => (await import("./formats/mod.ts")).readCollection(file),
  start,
  apply,
  isWon,
  view,
  controls,
  parseMoves,
  formatMoves: (moves) => moves.join(""),
  metrics: ({ pushes }) => ({ pushes }),
  warning,
  isDeadCell: ({ board }, at) => isDeadSquare(board, cellAt(board, at)),
  solve: async (position, search) => (await import("./solver/mod.ts")).solve(position, search),
  hint,
  teach: async (position, solution) => (await reasoning()).teach(position, solution),
  streamline: async (...given) => (await reasoning()).streamline(...given),
  blame: async (position, search) => (await reasoning()).blame(position, search),
  nameMove: async (before, move) => (await reasoning()).nameMove(before, move),
  async *optimize(position, solution, search) {
    yield* (await import("./optimiser/mod.ts")).optimize(position, solution, search);
  },
  reverse: async () => (await import("./reverse.ts")).reverse,
  generate: async (order) => (await import("./generator/mod.ts")).generate(order),
  series: ["rooms", "classic"],
  editor: async () => (await import("./editor/mod.ts")).editor,
  shelves: [
    { title: "Microban (xye)", path: "/usr/share/xye/levels/microban.xsb" },
    { title: "Microban, Sasquatch… (CavePacker)", path: "/usr/share/games/cavepacker/maps" },
    { title: "XSokoban (xsok)", path: "/usr/share/games/xsok/Sokoban.def" },
  ],
  writers,
};
