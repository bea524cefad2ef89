import {
  type Mark,
  message,
  type Reason,
  type Remark,
  type Search,
} from "../../../core/api/mod.ts";
import { findDeadlock } from "../deadlocks.ts";
import { BudgetExceeded, Heap, SearchBudget } from "../model/budget.ts";
import {
  ABSENT,
  BoxLayout,
  FREE,
  type LayoutSnapshot,
  PositionTable,
  REACHED,
  Regions,
} from "../model/layout.ts";
import { layoutOf, levelModel } from "../model/search_space.ts";
import {
  DIRECTIONS,
  hasBox,
  isGoal,
  isWall,
  neighbour,
  pointOf,
  type Position,
  type SokobanBoard,
  WAYS,
} from "../rules.ts";
import { Questions } from "./questions.ts";

/** A larger group is no explanation. */
const MOST_BOXES = 4;
/** The search for a jam may take some tens of milliseconds. */
const MOST_WORK = 1_500_000;

/** Gives the plainest known proof that a position is lost, or nothing when it is stopped. */
export function blame(position: Position, search: Search): Reason[] | undefined {
  const { board } = position, ask = new Questions(board), { maze } = ask;
  const onBoard = (cells: readonly number[]): number[] =>
    cells.map((cell) => maze.boardCells[cell]);
  const because = (id: string, cells: readonly number[], goals: readonly number[] = []) => [{
    id,
    message: message(`sokoban.lost.${id}`, { count: cells.length, goals: goals.length }),
    marks: [...marked(board, goals, "option"), ...marked(board, cells, "danger")],
  }];

  const deadlock = findDeadlock(position);
  const cornered = deadlock?.boxes.filter((box) => isCorner(board, box) && !isGoal(board, box));
  if (cornered?.length) return because("corner", cornered);
  if (deadlock?.kind === "deadSquare") return because(deadlock.kind, deadlock.boxes);

  const layout = layoutOf(position).snapshot();
  const unreachable = [
    ...maze.stranded.filter((cell) => !hasBox(position, cell)),
    ...onBoard(maze.goals.filter((goal) => !layout.boxes.some(ask.sources(goal)))),
  ];
  if (deadlock?.kind === "frozen") return because(deadlock.kind, deadlock.boxes);
  if (unreachable.length > 0) return because("noBox", unreachable);
  if (deadlock) return because(deadlock.kind, deadlock.boxes, deadlock.goals);

  const jam = smallestJam(board, layout, search);
  return jam && (jam.length > 0 ? because("jam", onBoard(jam)) : []);
}

/** Names a push by the cell that its box left. */
export function nameMove({ board, player }: Position, move: string): Remark | undefined {
  const direction = DIRECTIONS.toUpperCase().indexOf(move);
  if (direction < 0) return undefined;
  const way = WAYS[direction];
  const at = pointOf(board, neighbour(board, player, direction));
  return {
    message: message("sokoban.lost.push", { way }),
    marks: [{ ...at, kind: "hint", text: "Z", direction: way }],
  };
}

function isCorner(board: SokobanBoard, cell: number): boolean {
  const isShut = (axis: number): boolean =>
    isWall(board, neighbour(board, cell, axis)) || isWall(board, neighbour(board, cell, axis + 2));
  return isShut(0) && isShut(1);
}

function marked(board: SokobanBoard, cells: readonly number[], kind: Mark["kind"]): Mark[] {
  return cells.map((cell) => ({ ...pointOf(board, cell), kind }));
}

/**
 * Finds the fewest boxes that cannot all reach goals even with the others gone. The list is empty
 * if it finds none, and there is no list if it was stopped.
 */
function smallestJam(
  board: SokobanBoard,
  { boxes, player }: LayoutSnapshot,
  search: Search,
): number[] | undefined {
  const { maze, motion, nearest } = levelModel(board), budget = new SearchBudget(search);
  const layout = new BoxLayout(maze), regions = new Regions(maze, budget);
  const seen = new PositionTable(layout, budget), open = new Heap(budget);

  const offer = (): void => {
    regions.reach(layout);
    if (seen.find(layout) !== ABSENT) return;
    const left = layout.boxes.subarray(0, layout.count).reduce((sum, box) => sum + nearest[box], 0);
    open.push(seen.add(layout), left);
  };
  const isJammed = (group: readonly number[]): boolean => {
    seen.clear();
    open.size = 0;
    layout.set(group, player);
    offer();
    while (open.size > 0) {
      seen.load(open.pop(), layout);
      if (layout.allOnGoals() || budget.work > MOST_WORK) return false;
      regions.reach(layout);
      const pushes = layout.snapshot().boxes.flatMap((box) =>
        [0, 1, 2, 3].map((at) => box * 4 + at)
      )
        .filter((link) =>
          regions.label[maze.next[link]] === REACHED && layout.grid[motion.needs[link]] === FREE
        );
      for (const link of pushes) {
        layout.move(link >> 2, motion.boxTo[link], link >> 2);
        offer();
        layout.move(motion.boxTo[link], link >> 2, player);
      }
    }
    return true;
  };

  try {
    // That all the boxes are to blame says nothing, unless there are only one or two.
    const largest = boxes.length <= 2 ? boxes.length : Math.min(MOST_BOXES, boxes.length - 1);
    for (let size = 1; size <= largest; size++) {
      for (const group of groupsOf(boxes, size)) {
        if (isJammed(group)) return group;
        if (budget.work > MOST_WORK) return [];
      }
    }
    return [];
  } catch (error) {
    if (!(error instanceof BudgetExceeded)) throw error;
  }
}

function* groupsOf(boxes: readonly number[], size: number): Generator<number[]> {
  if (size === 0) return yield [];
  for (const [index, box] of boxes.entries()) {
    for (const rest of groupsOf(boxes.slice(index + 1), size - 1)) yield [box, ...rest];
  }
}
