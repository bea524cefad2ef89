import type { Search } from "../../../core/api/mod.ts";
import type { Board } from "../board.ts";
import { BudgetExceeded, SearchBudget } from "../model/budget.ts";
import { Heap } from "../model/heap.ts";
import { FREE, Layout, type LayoutSnapshot } from "../model/layout.ts";
import { levelModel } from "../model/level_model.ts";
import { ABSENT, PositionTable } from "../model/position_table.ts";
import { REACHED, Regions } from "../model/regions.ts";

/** A larger group is no explanation. */
const MOST_BOXES = 4;
/** Some tens of milliseconds. */
const MOST_WORK = 1_500_000;

/**
 * The fewest boxes that cannot all reach goals even with the others gone. The list is empty if it
 * finds none, and there is no list if it was stopped.
 */
export function smallestJam(
  board: Board,
  { boxes, player }: LayoutSnapshot,
  search: Search,
): number[] | undefined {
  const { maze, motion, nearest } = levelModel(board), budget = new SearchBudget(search);
  const layout = new Layout(maze), regions = new Regions(maze, budget);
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
