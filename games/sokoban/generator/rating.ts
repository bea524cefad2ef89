import { DIRECTIONS } from "../rules.ts";
import { type Setup, type Spot, STEPS } from "./floor_plan.ts";
import {
  type BitMaze,
  bitMazeOf,
  cellsOf,
  countCells,
  hasCell,
  jams,
  LOST,
  NO_CELL,
  type PossiblePush,
  pushesIn,
  type WinnablePositions,
} from "./positions.ts";

export interface RatedLevel extends LevelMeasures {
  readonly setup: Setup;
  /** The solution has the fewest pushes, and of those the fewest moves. */
  readonly solution: string;
}

/** A level is measured on a solution with the fewest pushes. */
export interface LevelMeasures {
  /** Length earns no rating. */
  readonly pushes: number;
  /** So often a box has to be left and taken up again, because another is in its way. */
  readonly returns: number;
  /** So many pushes lead away from the goal. */
  readonly detours: number;
  /** So many different pushes along the way look harmless and lose. */
  readonly traps: number;
  /** So many boxes never move. */
  readonly idleBoxes: number;
  readonly rating: number;
}

interface PartialSolution {
  readonly position: number;
  readonly player: number;
  readonly moves: string;
}

/** Solves and rates a level, unless it cannot be won or has more positions than fit. */
export function rateLevel(setup: Setup, winnable: WinnablePositions): RatedLevel | undefined {
  const maze = bitMazeOf(setup);
  if (!maze || !winnable.build(maze)) return undefined;
  const cells = setup.boxes.map((spot) => maze.spots.indexOf(spot));
  if (cells.some((cell) => cell >= maze.boxCells)) return undefined;
  const player = maze.spots.indexOf(setup.player);
  const start = winnable.find(cells.reduce((bits, cell) => bits | (1 << cell), 0), player);
  if (start === LOST) return undefined;
  const solution = bestSolution(start, player, maze, winnable);
  return { ...measureLevel(start, maze, winnable), setup, solution };
}

export function sokFooter({ solution, pushes, rating }: RatedLevel): string[] {
  return [
    `Par: ${solution.length} moves, ${pushes} pushes`,
    `Rating: ${rating}`,
    "Solution",
    ...solution.match(/.{1,70}/g)!,
  ];
}

export function measureLevel(
  start: number,
  maze: BitMaze,
  winnable: WinnablePositions,
): LevelMeasures {
  const traps = new Set<number>();
  let unmoved = winnable.boxes[start];
  for (let position = start, held = -1; winnable.pushes[position] > 0;) {
    const choices = pushesIn(position, maze, winnable);
    for (const push of choices) {
      if (push.outcome === LOST && !jams(push, maze)) traps.add(push.from * 4 + push.direction);
    }
    const push = bestPush(choices, held, position, winnable);
    unmoved &= ~(1 << push.from);
    position = push.outcome;
    held = push.to;
  }
  const pushes = winnable.pushes[start];
  const returns = winnable.boxChanges[start] - countCells(winnable.boxes[start] ^ unmoved);
  const detours = (pushes - directPushes(winnable.boxes[start], maze)) >> 1;
  const rating = 2 * returns + detours + traps.size;
  return { pushes, returns, detours, traps: traps.size, idleBoxes: countCells(unmoved), rating };
}

/** Picks the push that wins soonest and, after that, changes box least. */
function bestPush(
  choices: PossiblePush[],
  held: number,
  position: number,
  winnable: WinnablePositions,
): PossiblePush {
  const changes = ({ from, to, outcome }: PossiblePush): number =>
    winnable.boxChanges[outcome] + Number(from !== held) -
    Number(hasCell(winnable.firstBoxes[outcome], to));
  return choices
    .filter(({ outcome }) =>
      outcome !== LOST && winnable.pushes[outcome] < winnable.pushes[position]
    )
    .reduce((best, push) => changes(push) < changes(best) ? push : best);
}

/** Counts the pushes if each box had the room to itself and the goals were shared out best. */
export function directPushes(boxes: number, { distances }: BitMaze): number {
  const cells = cellsOf(boxes);
  const cheapest = [0];
  for (let taken = 1; taken < 1 << cells.length; taken++) {
    const box = cells[countCells(taken) - 1];
    const costs = cellsOf(taken).map((goal) =>
      cheapest[taken ^ (1 << goal)] + distances[goal][box]
    );
    cheapest.push(Math.min(...costs));
  }
  return cheapest[cheapest.length - 1];
}

/** Finds LURD letters with the fewest pushes and, of those, the fewest moves. */
export function bestSolution(
  start: number,
  player: number,
  maze: BitMaze,
  winnable: WinnablePositions,
): string {
  let routes: PartialSolution[] = [{ position: start, player, moves: "" }];
  for (let left = winnable.pushes[start] - 1; left >= 0; left--) {
    const shortest = new Map<string, PartialSolution>();
    for (const route of routes) {
      const walks = walksFrom(route.player, winnable.boxes[route.position], maze);
      for (const { outcome, from, stand, direction } of pushesIn(route.position, maze, winnable)) {
        if (outcome === LOST || winnable.pushes[outcome] !== left) continue;
        const moves = route.moves + walks.get(stand) + DIRECTIONS[direction].toUpperCase();
        const key = `${outcome} ${from}`;
        if (moves.length < (shortest.get(key)?.moves.length ?? Infinity)) {
          shortest.set(key, { position: outcome, player: from, moves });
        }
      }
    }
    routes = [...shortest.values()];
  }
  return routes.reduce((best, route) => route.moves.length < best.moves.length ? route : best)
    .moves;
}

function walksFrom(player: number, boxes: number, { next }: BitMaze): Map<number, string> {
  const walks = new Map([[player, ""]]);
  for (const [cell, walk] of walks) {
    for (let direction = 0; direction < 4; direction++) {
      const to = next[cell * 4 + direction];
      if (to === NO_CELL || hasCell(boxes, to) || walks.has(to)) continue;
      walks.set(to, walk + DIRECTIONS[direction]);
    }
  }
  return walks;
}

/** Walls up the floor that the solution does not use, and with it any box that never moves. */
export function trim(level: RatedLevel, winnable: WinnablePositions): RatedLevel | undefined {
  const { setup } = level;
  const floor = usedFloor(level);
  if (floor.size === setup.floor.size) return level;
  const isKept = (spot: Spot): boolean => floor.has(spot);
  const goals = setup.goals.filter(isKept), boxes = setup.boxes.filter(isKept);
  // The smaller room may have another solution as short, which leaves other floor unused.
  const trimmed = rateLevel({ floor, goals, boxes, player: setup.player }, winnable);
  return trimmed && trim(trimmed, winnable);
}

export function usedFloor({ setup, solution }: RatedLevel): Set<Spot> {
  let { player } = setup;
  const used = new Set([player]);
  for (const letter of solution) {
    const step = STEPS[DIRECTIONS.indexOf(letter.toLowerCase())];
    player += step;
    used.add(player);
    if (!DIRECTIONS.includes(letter)) used.add(player + step);
  }
  return used;
}
