import {
  type Binding,
  type Controls,
  type Drag,
  type Effect,
  message,
  type Pointer,
  type Turn,
} from "../../core/api/mod.ts";
import { SearchBudget } from "./model/budget.ts";
import { BOX, BoxLayout, FREE, Regions, Walks } from "./model/layout.ts";
import { type Maze, mazeOf, type Motion, motionOf, WALL } from "./model/maze.ts";
import { BoxRoutes } from "./model/routes.ts";
import { isDeadSquare, layoutOf, LoneBox, UNREACHABLE } from "./model/search_space.ts";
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
const WALK_KEYS = [WAYS, [..."awds"], [..."hklj"], [..."4862"]];
const RUN_KEYS = [WAYS.map((arrow) => `shift+${arrow}`), [..."AWDS"], [..."HKLJ"]];

/** The box in hand can be taken to its `destinations` while the others stay. */
export interface PickedBox {
  readonly position: Position;
  readonly box: number;
  readonly pulls: boolean;
  readonly destinations: ReadonlySet<number>;
  /** From these destinations the box could never get to a goal. */
  readonly deadEnds: ReadonlySet<number>;
}

/** Forwards and backwards, keys and mouse work alike. A gait is all that differs. */
export interface Gait {
  readonly pulls: boolean;
  step(position: Position, direction: number): string[];
  /** This is a step with Shift held. */
  run(position: Position, direction: number): string[];
}

/** These find the ways of the box in hand on one board. Their cells are the maze's. */
interface Hauling {
  readonly maze: Maze;
  /** The player may take a box to a dead end, so this motion allows all of them. */
  readonly motion: Motion;
  readonly routes: BoxRoutes;
  readonly regions: Regions;
  readonly walks: Walks;
  isDeadEnd(cell: number): boolean;
}

/** A game played backwards has a board of its own, so each board has one motion. */
const haulings = new WeakMap<SokobanBoard, Hauling>();

/** A leg is one push or pull, with the walk before it. */
interface Leg {
  readonly box: number;
  readonly player: number;
  readonly moves: readonly string[];
  /** The steps are counted from the start, and include this leg's. */
  readonly steps: number;
  readonly previous?: Leg;
}

export const controls: Controls<Position, PickedBox> = controlsFor({
  pulls: false,
  step: (_position, direction) => [DIRECTIONS[direction]],
  run: runMoves,
});

export function controlsFor(gait: Gait): Controls<Position, PickedBox> {
  const { pulls } = gait, help = pulls ? "sokoban.reverse.help" : "sokoban.help";
  return {
    point: (turn, pointer) => point(turn, pointer, pulls),
    drag: (turn, dragged) => drag(turn, dragged, pulls),
    commands: [{
      id: "walk",
      bindings: eachWay(WALK_KEYS),
      help: `${help}.walk`,
      label: pulls ? "sokoban.label.pull" : "sokoban.label.walk",
      run: (turn) => walk(turn, gait),
    }, {
      id: "run",
      bindings: eachWay(RUN_KEYS),
      help: `${help}.run`,
      label: pulls ? "sokoban.label.walkOnly" : undefined,
      run: ({ state, argument }) => ({ moves: gait.run(state, directionOf(argument)) }),
    }, {
      id: "pick",
      bindings: [{ keys: ["tab"], argument: "next" }, {
        keys: ["shift+tab"],
        argument: "previous",
      }],
      help: "sokoban.help.pick",
      label: pulls ? undefined : "sokoban.label.pick",
      run: (turn) => pickNext(turn, pulls),
    }, {
      id: "point",
      keys: ["space", "enter"],
      help: "sokoban.help.cursor",
      run: showCursor,
    }, {
      id: "type",
      syntax: pulls ? "l u r d L U R D" : "l u r d",
      help: `${help}.type`,
    }],
  };
}

/** Says why a box cannot be moved as the player wishes. */
function refusing(why: "none" | "stuck" | "notThere", pulls: boolean): BoxEffect {
  return { notice: message(`sokoban.${pulls ? "reverse" : "pick"}.${why}`) };
}

function eachWay(clusters: readonly (readonly string[])[]): Binding[] {
  return WAYS.map((argument, way) => ({ argument, keys: clusters.map((keys) => keys[way]) }));
}

function directionOf(way: string): number {
  return WAYS.findIndex((known) => known === way);
}

function walk({ state, cursor, argument }: BoxTurn, gait: Gait): BoxEffect {
  const { board } = state, direction = directionOf(argument);
  if (!cursor) return { moves: gait.step(state, direction) };
  const next = neighbour(board, cellAt(board, cursor), direction);
  return next === OFF_BOARD ? {} : { cursor: pointOf(board, next) };
}

function showCursor({ state }: BoxTurn): BoxEffect {
  return { cursor: pointOf(state.board, state.player) };
}

/** Goes through the boxes that can be moved now, from the nearest. */
function pickNext({ state, ui, argument }: BoxTurn, pulls: boolean): BoxEffect {
  const player = pointOf(state.board, state.player);
  const distance = (cell: number): number => {
    const { x, y } = pointOf(state.board, cell);
    return Math.abs(x - player.x) + Math.abs(y - player.y);
  };
  const boxes = boxCells(state).sort((a, b) => distance(a) - distance(b));
  if (argument === "previous") boxes.reverse();
  const after = ui ? boxes.indexOf(ui.box) + 1 : 0;
  for (const box of [...boxes.slice(after), ...boxes.slice(0, after)]) {
    const picked = pickBox(state, box, pulls);
    if (picked.destinations.size > 0) return { ui: picked, cursor: pointOf(state.board, box) };
  }
  return refusing("none", pulls);
}

function point(
  { state, ui, cursor }: BoxTurn,
  { action, cell: at }: Pointer,
  pulls: boolean,
): BoxEffect {
  const letGo = { ui: null, cursor: null };
  if (action === "rightClick") return ui || cursor ? letGo : { undo: true };
  if (action !== "click") return undefined;
  const cell = at && cellAt(state.board, at);
  if (cell === undefined || cell === ui?.box) return letGo;

  if (hasBox(state, cell)) {
    const picked = pickBox(state, cell, pulls);
    if (picked.destinations.size === 0) return refusing("stuck", pulls);
    return { ui: picked, cursor: at };
  }
  if (ui?.destinations.has(cell)) return { moves: deliveryMoves(ui, cell) };
  if (ui) return refusing("notThere", pulls);
  const moves = walkMoves(state, cell, pulls);
  return moves ? { moves, ...letGo } : { notice: message("sokoban.walk.noWay") };
}

/** A dragged box takes the cursor along, and is delivered where it is dropped. */
function drag({ state, ui }: BoxTurn, { phase, from, to }: Drag, pulls: boolean): BoxEffect {
  const box = from.cell && cellAt(state.board, from.cell);
  if (box === undefined || !hasBox(state, box)) return undefined;
  // Pressing on the box in hand has let go of it.
  const picked = ui?.box === box ? ui : pickBox(state, box, pulls);
  if (picked.destinations.size === 0) return undefined;
  if (phase === "move") return { ui: picked, cursor: to.cell };
  const cell = to.cell && cellAt(state.board, to.cell);
  if (cell === undefined || cell === box) return { ui: null, cursor: null };
  if (picked.destinations.has(cell)) return { moves: deliveryMoves(picked, cell) };
  return refusing("notThere", pulls);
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

/** Finds where a box can be pushed, or else pulled, while the others stay. */
export function pickBox(position: Position, box: number, pulls = false): PickedBox {
  const { maze, routes, motion, regions, isDeadEnd } = haulingOf(position, pulls);
  const layout = layoutOf(position, maze), cell = maze.cellOf[box], reached = new Set<number>();
  const sides = [0, 1, 2, 3].map((side) => cell * 4 + side);
  const isClimbing = mayClimb(position, pulls);
  if (!isClimbing) regions.reach(layout);
  const origins = isClimbing
    ? sides.filter((link) => layout.grid[maze.next[link]] === FREE)
    : [regions.reachedSide(cell)];
  for (const origin of origins.filter((link) => link !== WALL)) {
    const count = routes.explore(layout, motion, origin);
    for (const stop of routes.stops.subarray(0, count)) reached.add(maze.boardCells[stop >> 2]);
  }
  reached.delete(box);
  const deadEnds = new Set([...reached].filter((cell) => isDeadEnd(maze.cellOf[cell])));
  return { position, box, pulls, destinations: reached, deadEnds };
}

/** A game may end on any side of the boxes, so until the first pull the player climbs over them. */
function mayClimb({ pushes }: Position, pulls: boolean): boolean {
  return pulls && pushes === 0;
}

/** Gives the letters of the shortest walk to a cell, if there is one. */
function walkMoves(position: Position, cell: number, pulls: boolean): string[] | undefined {
  const { maze, walks } = haulingOf(position, pulls), layout = layoutOf(position, maze);
  if (mayClimb(position, pulls)) layout.clear();
  return walks.shortest(layout.grid, layout.player, maze.cellOf[cell] ?? WALL)
    ?.map((direction) => DIRECTIONS[direction]);
}

/**
 * Takes the fewest pushes or pulls, and then the fewest steps. The list is empty if there is no way.
 * `BoxRoutes` is far quicker where the steps do not matter.
 */
export function deliveryMoves({ position, box, pulls }: PickedBox, cell: number): string[] {
  const { maze, walks, motion } = haulingOf(position, pulls), { next, cellOf } = maze;
  const { grid, player } = layoutOf(position, maze), seen = new Set<number>();
  let layer: Leg[] = [{ box: cellOf[box], player, moves: [], steps: 0 }];
  let walked = mayClimb(position, pulls) ? new BoxLayout(maze).grid : grid;
  grid[cellOf[box]] = FREE;
  for (; layer.length > 0; walked = grid) {
    const arrived = layer.find(({ box }) => box === cellOf[cell]);
    if (arrived) return movesTo(arrived);
    // The same cell reached from another side opens other moves, so the side is part of the key.
    const moved = new Map<number, Leg>();
    for (const previous of layer) {
      const { box, player } = previous;
      grid[box] = BOX;
      for (let direction = 0; direction < 4; direction++) {
        const link = box * 4 + (pulls ? direction : direction ^ 2), target = motion.boxTo[link];
        const key = target * 4 + direction, needed = motion.needs[link];
        if (seen.has(key) || grid[needed] !== FREE || grid[next[link]] !== FREE) continue;
        const walk = walks.shortest(walked, player, next[link])?.map((step) => DIRECTIONS[step]);
        if (!walk) continue;
        const steps = previous.steps + walk.length + 1;
        if (steps >= (moved.get(key)?.steps ?? Infinity)) continue;
        const moves = [...walk, DIRECTIONS[direction].toUpperCase()];
        moved.set(key, { box: target, player: pulls ? needed : box, moves, steps, previous });
      }
      grid[box] = FREE;
    }
    for (const key of moved.keys()) seen.add(key);
    layer = [...moved.values()].sort((a, b) => a.steps - b.steps);
  }
  return [];
}

function movesTo(last: Leg): string[] {
  const legs: Leg[] = [];
  for (let leg: Leg | undefined = last; leg; leg = leg.previous) legs.push(leg);
  return legs.reverse().flatMap(({ moves }) => moves);
}

function haulingOf(position: Position, pulls: boolean): Hauling {
  let hauling = haulings.get(position.board);
  if (!hauling) {
    const maze = mazeOf(position), budget = new SearchBudget();
    const back = motionOf(maze, budget, !pulls);
    const distances = new LoneBox(maze, budget).among([]).distances(back, maze.goals);
    hauling = {
      maze,
      motion: motionOf(maze, budget, pulls),
      routes: new BoxRoutes(maze, budget),
      regions: new Regions(maze, budget),
      walks: new Walks(maze, budget),
      isDeadEnd: (cell) => distances[cell] === UNREACHABLE,
    };
    haulings.set(position.board, hauling);
  }
  return hauling;
}
