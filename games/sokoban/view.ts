import {
  type Cell,
  type Grid,
  type Interaction,
  type Mark,
  message,
  type Scene,
} from "../../core/api/mod.ts";
import type { PickedBox } from "./controls.ts";
import {
  boxCells,
  floorFrom,
  isGoal,
  isWall,
  pointOf,
  type Position,
  type SokobanBoard,
  WAYS,
} from "./rules.ts";

export const CELLS = {
  void: { role: "void", glyph: " " },
  floor: { role: "floor", glyph: " " },
  wall: { role: "wall", glyph: "#" },
  goal: { role: "goal", glyph: "." },
  box: { role: "box", glyph: "$" },
  boxOnGoal: { role: "boxOnGoal", glyph: "*" },
  player: { role: "player", glyph: "@" },
  playerOnGoal: { role: "playerOnGoal", glyph: "+" },
} as const satisfies Record<string, Cell>;

const KEEPERS = WAYS.map((facing): [plain: Cell, onGoal: Cell] => [
  { ...CELLS.player, facing },
  { ...CELLS.playerOnGoal, facing },
]);

const emptyRooms = new WeakMap<SokobanBoard, Grid>();

export function view(position: Position, { ui, cursor }: Interaction<PickedBox>): Scene {
  const { board, player, undelivered, boxCount, steps, pushes } = position;
  if (!emptyRooms.has(board)) emptyRooms.set(board, emptyRoom(position));
  const grid = emptyRooms.get(board)!.map((row) => row.slice());
  const place = (cell: number, plain: Cell, onGoal: Cell): void => {
    const { x, y } = pointOf(board, cell);
    grid[y][x] = isGoal(board, cell) ? onGoal : plain;
  };
  for (const box of boxCells(position)) place(box, CELLS.box, CELLS.boxOnGoal);
  place(player, ...KEEPERS[position.facing ?? WAYS.indexOf("down")]);
  const marks = ui && pickMarks(board, ui),
    hasDeadEnd = marks?.some(({ kind }) => kind === "collision");
  return {
    board: grid,
    focus: pointOf(board, player),
    marks,
    note: ui
      ? message(hasDeadEnd ? "sokoban.pick.whereNot" : "sokoban.pick.where")
      : cursor && message("sokoban.walk.where"),
    status: [
      message("sokoban.status.deliver", { left: undelivered, boxes: boxCount }),
      message("sokoban.status.steps", { steps }),
      message("sokoban.status.pushes", { pushes }),
    ],
  };
}

function pickMarks(board: SokobanBoard, { box, destinations, deadEnds }: PickedBox): Mark[] {
  return [
    ...[...destinations].map((cell): Mark => ({
      ...pointOf(board, cell),
      kind: deadEnds.has(cell) ? "collision" : "option",
    })),
    { ...pointOf(board, box), kind: "selected" },
  ];
}

/** Floor that the player could never tread is outside the level. */
function emptyRoom({ board, player }: Position): Grid {
  const inside = floorFrom(board, player);
  const cellAt = (cell: number): Cell => {
    if (isWall(board, cell)) return CELLS.wall;
    if (isGoal(board, cell)) return CELLS.goal;
    return inside.has(cell) ? CELLS.floor : CELLS.void;
  };
  const { width, height } = board;
  return Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => cellAt(y * width + x)),
  );
}
