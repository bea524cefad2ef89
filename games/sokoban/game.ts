import { type Game, type Hint, message } from "../../core/api/mod.ts";
import { controls, type PickedBox } from "./controls.ts";
import { warning } from "./deadlocks.ts";
import { drawings } from "./drawings.ts";
import { readBundled } from "./formats/bundled.ts";
import { parseMoves } from "./formats/notation.ts";
import { isDeadSquare, walkTo } from "./model/search_space.ts";
import {
  apply,
  cellAt,
  DIRECTIONS,
  isWon,
  neighbour,
  pointOf,
  type Position,
  type SokobanBoard,
  start,
  WAYS,
} from "./rules.ts";
import { CELLS, view } from "./view.ts";

const blaming = () => import("./reasoning/blame.ts");
const writing = () => import("./formats/write.ts");

export const sokoban: Game<SokobanBoard, Position, PickedBox> = {
  id: "sokoban",
  defaultFile: "levels.dat",
  read: async (file) =>
    "isBundled" in file
      ? readBundled(file.text)
      : (await import("./formats/read.ts")).readCollection(file),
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
  teach: async (...given) => (await import("./reasoning/teach.ts")).teach(...given),
  streamline: async (...given) => (await import("./reasoning/journeys.ts")).streamline(...given),
  blame: async (position, search) => (await blaming()).blame(position, search),
  nameMove: async (before, move) => (await blaming()).nameMove(before, move),
  async *optimize(position, solution, search) {
    yield* (await import("./optimiser/mod.ts")).optimize(position, solution, search);
  },
  optimizesTogether: true,
  reverse: async () => (await import("./reverse.ts")).reverse,
  generate: async (order) => (await import("./generator/mod.ts")).generate(order),
  series: ["rooms", "classic"],
  editor: async () => (await import("./editor/mod.ts")).editor,
  shelves: [
    { title: "Microban (xye)", path: "/usr/share/xye/levels/microban.xsb" },
    { title: "Microban, Sasquatch… (CavePacker)", path: "/usr/share/games/cavepacker/maps" },
    { title: "XSokoban (xsok)", path: "/usr/share/games/xsok/Sokoban.def" },
  ],
  writers: {
    sok: async (collection) => (await writing()).writeSok(collection),
    xsb: async (collection) => (await writing()).writeXsb(collection),
    rle: async (collection) => (await writing()).writeRle(collection),
    slc: async (collection) => (await writing()).writeSlc(collection),
    dat: async (collection) => (await writing()).writeDat(collection),
  },
};

// A game that is made from a copy of this one may have rules to which turning matters, so it does
// not inherit this member.
Object.defineProperty(sokoban, "drawings", { value: drawings });

/** A hint is a push with the walk up to it, so the player may stand anywhere that leads there. */
function hint(position: Position, before: Position, move: string): Hint | undefined {
  const direction = DIRECTIONS.toUpperCase().indexOf(move);
  if (direction < 0 || position.boxes.some((bits, i) => bits !== before.boxes[i])) return undefined;
  const walk = walkTo(position, before.player);
  if (!walk) return undefined;
  const { board } = position;
  const box = neighbour(board, before.player, direction);
  const { x, y } = pointOf(board, box);
  return {
    moves: [...walk, move],
    message: message("sokoban.hint", { column: x + 1, row: y + 1, direction: move }),
    marks: [
      { x, y, kind: "hint" },
      {
        ...pointOf(board, neighbour(board, box, direction)),
        kind: "hint",
        cell: CELLS.box,
        direction: WAYS[direction],
      },
    ],
  };
}
