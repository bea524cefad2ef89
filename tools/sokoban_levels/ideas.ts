import { canWinWith } from "../../games/sokoban/generator/analysis.ts";
import { columnOf, countPillars, rowOf } from "../../games/sokoban/generator/floor_plan.ts";
import {
  cellsOf,
  countCells,
  FAR,
  hasCell,
  jams,
  LOST,
  NO_CELL,
  pushesIn,
} from "../../games/sokoban/generator/positions.ts";
import { directPushes } from "../../games/sokoban/generator/rating.ts";
import type { Study } from "../../games/sokoban/generator/rooms.ts";

/**
 * The ideas of the school, in its order. Each tells whether a level needs it, and most do so by
 * forbidding it and finding that no solution is left.
 */
export const IDEAS: Readonly<Record<string, (study: Study) => boolean>> = {
  /** A goal that only one box can reach, though another box lies nearer. */
  ownGoal: (study) =>
    study.setup.goals.some((goal, index) => {
      const able = startCells(study).filter((box) => study.maze.distances[index][box] < FAR);
      const away = (box: number): number => stepsBetween(study.maze.spots[box], goal);
      return able.length === 1 && startCells(study).some((box) => away(box) < away(able[0]));
    }),

  /** Of two goals side by side, one cannot be the last to be filled. */
  goalOrder: (study) =>
    cellsOf(study.maze.goals).some((goal) =>
      neighboursOf(study, goal).some((cell) => isGoal(study, cell)) &&
      !canWinWith(study, {
        push: (_last, _box, { to }) => Number(to === goal),
        wins: (last) => last === 1,
      })
    ),

  /** Between two pushes of the best solution lies a long walk round a pillar. */
  longWayRound: ({ setup, solution }) =>
    countPillars(setup.floor) > 0 && /[LURD][lurd]{10,}[LURD]/.test(solution),

  /** Some pushes have to lead away from the goals. */
  wrongWay: ({ maze, winnable, position }) =>
    winnable.pushes[position] > directPushes(winnable.boxes[position], maze),

  /** Of three or more first pushes that look harmless, all but one lose. */
  firstPush: ({ maze, winnable, position }) => {
    const pushes = pushesIn(position, maze, winnable).filter((push) => !jams(push, maze));
    return pushes.length >= 3 && pushes.filter(({ outcome }) => outcome !== LOST).length === 1;
  },

  /** A box has to wait on plain floor while another is pushed. */
  parking: (study) => {
    const push = (waiting: number, _box: number, { from, to }: { from: number; to: number }) =>
      waiting !== 0 && waiting !== from + 1 ? undefined : isGoal(study, to) ? 0 : to + 1;
    return !canWinWith(study, { push });
  },

  /** At the start, boxes shut the player out of a good part of the floor. */
  door: ({ maze, winnable, position, setup }) => {
    const range = maze.spots.filter((_, cell) => winnable.reaches(position, cell)).length;
    return maze.spots.length - setup.boxes.length - range >= 8;
  },

  /** No box starts on a goal, yet one has to be pushed off a goal onto plain floor. */
  pastTheGoal: (study) =>
    deliveredAtStart(study) === 0 &&
    !canWinWith(study, {
      push: (_, _box, { from, to }) => isGoal(study, from) && !isGoal(study, to) ? undefined : 0,
    }),

  /** A box has to come back to the plain floor that it started on. */
  roundTrip: (study) =>
    !canWinWith(study, {
      push: (_, box, { to }) => to === startCells(study)[box] && !isGoal(study, to) ? undefined : 0,
    }),

  /** A box that starts on a goal has to move. */
  leavingAGoal: (study) =>
    startCells(study).some((cell, settled) =>
      isGoal(study, cell) &&
      !canWinWith(study, { push: (_, box) => box === settled ? undefined : 0 })
    ),

  /** A box starts next to a goal, and cannot end on it. */
  notTheNearest: (study) =>
    startCells(study).some((cell, box) =>
      !isGoal(study, cell) &&
      neighboursOf(study, cell).some((goal) =>
        isGoal(study, goal) && !canWinWith(study, { wins: (_, cells) => cells[box] === goal })
      )
    ),

  /** A box has to go through a door, and come back through it. */
  turningRoom: (study) => needsTwoWayDoor(study, (one, other) => one === other),

  /** A box has to wait on a goal while another is pushed, and then move on. */
  borrowedGoal: (study) =>
    !canWinWith(study, {
      // The low bits are the boxes that were left on a goal, the high ones the box in hand.
      push: (memory, box, { from }) => {
        const wasLeft = (memory >> box & 1) === 1 && memory >> 8 !== box + 1;
        return wasLeft && isGoal(study, from) ? undefined : memory & 255 | 1 << box | box + 1 << 8;
      },
    }),

  /** The player has to go back to a box that was left, at least four times. */
  takingTurns: (study) =>
    !canWinWith(study, {
      push: (memory, box) => {
        const spells = (memory >> 3) + Number((memory & 7) !== box + 1);
        return spells < study.setup.boxes.length + 4 ? spells << 3 | box + 1 : undefined;
      },
    }),

  /** Two boxes have to go through one door in opposite directions. */
  swap: (study) => needsTwoWayDoor(study, (one, other) => one !== other),
};

/** Whether at some door a box has to follow a partner that went through it the other way. */
function needsTwoWayDoor(
  study: Study,
  arePartners: (one: number, other: number) => boolean,
): boolean {
  const boxes = startCells(study).map((_, box) => box);
  return doorsOf(study).some((door) =>
    !canWinWith(study, {
      push: (passed, box, { from, direction }) => {
        if (from !== door) return passed;
        const way = direction >> 1;
        const isMet = boxes.some((other) =>
          arePartners(box, other) && (passed >> 2 * other + 1 - way & 1) === 1
        );
        return isMet ? undefined : passed | 1 << 2 * box + way;
      },
    })
  );
}

/** The cells between two walls. */
function doorsOf({ maze: { next, boxCells } }: Study): number[] {
  const isWall = (cell: number, way: number): boolean => next[cell * 4 + way] === NO_CELL;
  return Array.from({ length: boxCells }, (_, cell) => cell).filter((cell) =>
    [0, 1].some((way) => isWall(cell, way) && isWall(cell, way + 2))
  );
}

function startCells({ winnable, position }: Study): number[] {
  return cellsOf(winnable.boxes[position]);
}

function deliveredAtStart({ maze, winnable, position }: Study): number {
  return countCells(winnable.boxes[position] & maze.goals);
}

function isGoal({ maze }: Study, cell: number): boolean {
  return hasCell(maze.goals, cell);
}

function neighboursOf({ maze }: Study, cell: number): number[] {
  return [...maze.next.subarray(cell * 4, cell * 4 + 4)];
}

function stepsBetween(one: number, other: number): number {
  return Math.abs(columnOf(one) - columnOf(other)) + Math.abs(rowOf(one) - rowOf(other));
}
