import { LOST, type WinnablePositions } from "./winnable_positions.ts";
import { type BitMaze, cellsOf, countCells, hasCell } from "./bit_maze.ts";
import { jams, type PossiblePush, pushesIn } from "./pushes.ts";

/** What a level asks of the player, measured on a solution with the fewest pushes. */
export interface LevelMeasures {
  /** The fewest pushes that win. Length earns no rating. */
  readonly pushes: number;
  /** How often a box has to be left and taken up again, because another is in its way. */
  readonly returns: number;
  /** Pushes that lead away from the goal. */
  readonly detours: number;
  /** Different pushes along the way that look harmless and lose. */
  readonly traps: number;
  /** Boxes that never move. */
  readonly idleBoxes: number;
  /** Returns, detours and traps in one figure. */
  readonly rating: number;
}

/** Measures the level that starts in one of the winnable positions. */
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

/** The push that wins soonest and, after that, changes box least. */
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

/** The pushes needed if each box had the room to itself and the goals were shared out best. */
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
