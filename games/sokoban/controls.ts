import {
  type Binding,
  type Controls,
  type Drag,
  type Effect,
  message,
  type Pointer,
  type Turn,
} from "../../core/api/mod.ts";
import { BOX, type BoxLayout, FREE, type Walks } from "./model/layout.ts";
import { type Motion, motionOf, WALL } from "./model/maze.ts";
import { BoxRoutes } from "./model/routes.ts";
import { isDeadSquare, layoutOf, levelModel, walkTo } from "./model/search_space.ts";
import {
  boxCells,
  cellAt,
  DIRECTIONS,
  hasBox,
  isGoal,
  isWall,
  neighbour,
  OFF_BOARD,
  pointOf,
  type Position,
  type SokobanBoard,
  WAYS,
} from "./rules.ts";

type BoxTurn = Turn<Position, PickedBox>;
type BoxEffect = Effect<PickedBox> | undefined;

// Each group of four keys follows the order of `WAYS`.
export const WALK_KEYS = [WAYS, [..."awds"], [..."hklj"], [..."4862"]];
export const RUN_KEYS = [WAYS.map((arrow) => `shift+${arrow}`), [..."AWDS"], [..."HKLJ"]];

/** The box in hand can be pushed to its `destinations` while the others stay. */
export interface PickedBox {
  readonly position: Position;
  readonly box: number;
  readonly destinations: ReadonlySet<number>;
}

/** The player may push a box onto a dead square, so the motion here allows all of them. */
const routeFinders = new WeakMap<SokobanBoard, { routes: BoxRoutes; motion: Motion }>();

/** A leg is one push, with the walk before it. */
interface Leg {
  readonly box: number;
  readonly player: number;
  readonly directions: readonly number[];
  /** The steps are counted from the start, and include this leg's. */
  readonly steps: number;
  readonly previous?: Leg;
}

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

function walk({ state: { board }, cursor, argument }: BoxTurn): BoxEffect {
  const direction = directionOf(argument);
  if (!cursor) return { moves: [DIRECTIONS[direction]] };
  const next = neighbour(board, cellAt(board, cursor), direction);
  return next === OFF_BOARD ? {} : { cursor: pointOf(board, next) };
}

function run({ state, argument }: BoxTurn): BoxEffect {
  return { moves: runMoves(state, directionOf(argument)) };
}

function showCursor({ state }: BoxTurn): BoxEffect {
  return { cursor: pointOf(state.board, state.player) };
}

/** Goes through the boxes that can be pushed now, from the nearest. */
function pickNext({ state, ui, argument }: BoxTurn): BoxEffect {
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

function point({ state, ui, cursor }: BoxTurn, { action, cell: at }: Pointer): BoxEffect {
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
function drag({ state, ui }: BoxTurn, { phase, from, to }: Drag): BoxEffect {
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

/**
 * Walks up to the next obstacle. A box that is right in front is pushed instead: onto the next goal,
 * or as far as it can go and still be delivered. There is always one move, for the rules to refuse.
 */
export function runMoves(position: Position, direction: number): string[] {
  const { board } = position;
  const isFree = (cell: number): boolean => !isWall(board, cell) && !hasBox(position, cell);
  const ahead = (cell: number): number => neighbour(board, cell, direction);
  const isPushing = hasBox(position, ahead(position.player));
  let front = isPushing ? ahead(position.player) : position.player;
  let length = 0;
  while (isFree(ahead(front)) && !(isPushing && isDeadSquare(board, ahead(front)))) {
    front = ahead(front);
    length++;
    if (isPushing && isGoal(board, front)) break;
  }
  return new Array<string>(Math.max(1, length)).fill(DIRECTIONS[direction]);
}

export function pickBox(position: Position, box: number): PickedBox {
  const { board } = position, { maze, budget, regions } = levelModel(board);
  if (!routeFinders.has(board)) {
    routeFinders.set(board, {
      routes: new BoxRoutes(maze, budget),
      motion: motionOf(maze, budget, false),
    });
  }
  const { routes, motion } = routeFinders.get(board)!, layout = layoutOf(position);
  regions.reach(layout);
  const origin = regions.reachedSide(maze.cellOf[box]);
  const count = origin === WALL ? 0 : routes.explore(layout, motion, origin);
  const stops = [...routes.stops.subarray(0, count)];
  const destinations = new Set(stops.map((stop) => maze.boardCells[stop >> 2]));
  destinations.delete(box);
  return { position, box, destinations };
}

/** Takes the fewest pushes, and then the fewest steps. The list is empty if there is no way. */
export function deliveryMoves({ position, box }: PickedBox, cell: number): string[] {
  const { maze: { cellOf }, walks } = levelModel(position.board);
  const steps = cheapestDelivery(layoutOf(position), walks, cellOf[box], cellOf[cell]) ?? [];
  return steps.map((direction) => DIRECTIONS[direction]);
}

/**
 * Finds the directions of the player's steps that take one box to a cell with the fewest pushes,
 * and of those the fewest steps. `BoxRoutes` is far quicker where the steps do not matter.
 */
function cheapestDelivery(
  layout: BoxLayout,
  walks: Walks,
  from: number,
  to: number,
): number[] | undefined {
  const { next } = layout.maze, grid = layout.grid.slice(), seen = new Set<number>();
  let layer: Leg[] = [{ box: from, player: layout.player, directions: [], steps: 0 }];
  grid[from] = FREE;
  while (layer.length > 0) {
    const arrived = layer.find(({ box }) => box === to);
    if (arrived) return directionsTo(arrived);
    // The same cell reached from another side opens other pushes, so the side is part of the key.
    const pushed = new Map<number, Leg>();
    for (const previous of layer) {
      const { box, player } = previous;
      grid[box] = BOX;
      for (let direction = 0; direction < 4; direction++) {
        const target = next[box * 4 + direction], behind = next[box * 4 + (direction ^ 2)];
        const key = target * 4 + direction;
        if (seen.has(key) || grid[target] !== FREE || grid[behind] !== FREE) continue;
        const walk = walks.shortest(grid, player, behind);
        if (!walk) continue;
        const steps = previous.steps + walk.length + 1, directions = [...walk, direction];
        if (steps >= (pushed.get(key)?.steps ?? Infinity)) continue;
        pushed.set(key, { box: target, player: box, directions, steps, previous });
      }
      grid[box] = FREE;
    }
    for (const key of pushed.keys()) seen.add(key);
    layer = [...pushed.values()].sort((a, b) => a.steps - b.steps);
  }
}

function directionsTo(last: Leg): number[] {
  const legs: Leg[] = [];
  for (let leg: Leg | undefined = last; leg; leg = leg.previous) legs.push(leg);
  return legs.reverse().flatMap(({ directions }) => directions);
}
