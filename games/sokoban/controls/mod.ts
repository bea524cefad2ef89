import {
  type Binding,
  type Controls,
  type Drag,
  type Effect,
  message,
  type Pointer,
  type Turn,
} from "../../../core/api/mod.ts";
import { cellAt, DIRECTIONS, neighbour, OFF_BOARD, pointOf } from "../board.ts";
import { walkTo } from "../model/level_model.ts";
import { boxCells, hasBox, type Position } from "../rules.ts";
import { deliveryMoves, pickBox, type PickedBox } from "./deliveries.ts";
import { runMoves } from "./run.ts";

type BoxTurn = Turn<Position, PickedBox>;
type Answer = Effect<PickedBox> | undefined;

// Each four follow the order of `DIRECTIONS`.
export const WAYS = ["left", "up", "right", "down"] as const;
export const WALK_KEYS = [WAYS, [..."awds"], [..."hklj"], [..."4862"]];
export const RUN_KEYS = [WAYS.map((arrow) => `shift+${arrow}`), [..."AWDS"], [..."HKLJ"]];

export const controls: Controls<Position, PickedBox> = {
  point,
  drag,
  commands: [{
    id: "walk",
    bindings: eachWay(WALK_KEYS),
    help: "sokoban.help.walk",
    label: "sokoban.label.walk",
    run: walk,
  }, {
    id: "run",
    bindings: eachWay(RUN_KEYS),
    help: "sokoban.help.run",
    run,
  }, {
    id: "pick",
    bindings: [{ keys: ["tab"], argument: "next" }, { keys: ["shift+tab"], argument: "previous" }],
    help: "sokoban.help.pick",
    label: "sokoban.label.pick",
    run: pickNext,
  }, {
    id: "point",
    keys: ["space", "enter"],
    help: "sokoban.help.cursor",
    run: showCursor,
  }, {
    id: "type",
    syntax: "l u r d",
    help: "sokoban.help.type",
  }],
};

export function eachWay(clusters: readonly (readonly string[])[]): Binding[] {
  return WAYS.map((argument, way) => ({ argument, keys: clusters.map((keys) => keys[way]) }));
}

export function directionOf(way: string): number {
  return WAYS.findIndex((known) => known === way);
}

function walk({ state: { board }, cursor, argument }: BoxTurn): Answer {
  const direction = directionOf(argument);
  if (!cursor) return { moves: [DIRECTIONS[direction]] };
  const next = neighbour(board, cellAt(board, cursor), direction);
  return next === OFF_BOARD ? {} : { cursor: pointOf(board, next) };
}

function run({ state, argument }: BoxTurn): Answer {
  return { moves: runMoves(state, directionOf(argument)) };
}

function showCursor({ state }: BoxTurn): Answer {
  return { cursor: pointOf(state.board, state.player) };
}

/** Goes through the boxes that can be pushed now, from the nearest. */
function pickNext({ state, ui, argument }: BoxTurn): Answer {
  const player = pointOf(state.board, state.player);
  const distance = (cell: number): number => {
    const { x, y } = pointOf(state.board, cell);
    return Math.abs(x - player.x) + Math.abs(y - player.y);
  };
  const boxes = boxCells(state).sort((a, b) => distance(a) - distance(b));
  if (argument === "previous") boxes.reverse();
  const after = ui ? boxes.indexOf(ui.box) + 1 : 0;
  for (const box of [...boxes.slice(after), ...boxes.slice(0, after)]) {
    const picked = pickBox(state, box);
    if (picked.destinations.size > 0) return { ui: picked, cursor: pointOf(state.board, box) };
  }
  return { notice: message("sokoban.pick.none") };
}

function point({ state, ui, cursor }: BoxTurn, { action, cell: at }: Pointer): Answer {
  const letGo = { ui: null, cursor: null };
  if (action === "rightClick") return ui || cursor ? letGo : { undo: true };
  if (action !== "click") return undefined;
  const cell = at && cellAt(state.board, at);
  if (cell === undefined || cell === ui?.box) return letGo;

  if (hasBox(state, cell)) {
    const picked = pickBox(state, cell);
    if (picked.destinations.size === 0) return { notice: message("sokoban.pick.stuck") };
    return { ui: picked, cursor: at };
  }
  if (ui?.destinations.has(cell)) return { moves: deliveryMoves(ui, cell) };
  if (ui) return { notice: message("sokoban.pick.notThere") };
  const moves = walkTo(state, cell);
  return moves ? { moves, ...letGo } : { notice: message("sokoban.walk.noWay") };
}

/** A dragged box takes the cursor along, and is delivered where it is dropped. */
function drag({ state, ui }: BoxTurn, { phase, from, to }: Drag): Answer {
  const box = from.cell && cellAt(state.board, from.cell);
  if (box === undefined || !hasBox(state, box)) return undefined;
  // Pressing on the box in hand has let go of it.
  const picked = ui?.box === box ? ui : pickBox(state, box);
  if (picked.destinations.size === 0) return undefined;
  if (phase === "move") return { ui: picked, cursor: to.cell };
  const cell = to.cell && cellAt(state.board, to.cell);
  if (cell === undefined || cell === box) return { ui: null, cursor: null };
  if (picked.destinations.has(cell)) return { moves: deliveryMoves(picked, cell) };
  return { notice: message("sokoban.pick.notThere") };
}
