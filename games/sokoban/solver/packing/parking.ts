import type { PlanStep } from "./plan.ts";
import type { SearchSpace } from "../../model/search_space.ts";
import { pathsWithout } from "../solution/detours.ts";
import { FREE, type Layout, type LayoutSnapshot } from "../../model/layout.ts";
import { WALL } from "../../model/maze.ts";
import { MacroPlayer } from "../../model/macro_player.ts";
import type { MacroMove } from "../../model/routes.ts";
import type { Unpacker } from "./unpacking.ts";

/** No other strategy gets a turn meanwhile. */
const MOST_WORK = 3_000_000;

/**
 * Turns a way of taking the solved level apart into the stages of a plan. A box that was pulled
 * aside to let others out is, played forwards, parked there to wait for its turn.
 */
export class Parking {
  readonly #macroPlayer: MacroPlayer;
  readonly #backward: SearchSpace;
  readonly #unpacker: Unpacker;
  readonly #layout: Layout;
  readonly #root: LayoutSnapshot;

  constructor(
    backward: SearchSpace,
    unpacker: Unpacker,
    layout: Layout,
    root: LayoutSnapshot,
  ) {
    this.#backward = backward;
    this.#unpacker = unpacker;
    this.#layout = layout;
    this.#root = root;
    this.#macroPlayer = new MacroPlayer(backward);
  }

  /** Leaves out the pulls that the search made in vain. */
  stagesOf(pulls: readonly MacroMove[]): PlanStep[][] {
    let history = this.#replay(pulls)!;
    const left = this.#unpacker.workLeft(this.#layout);
    const { budget } = this.#backward, end = budget.work + MOST_WORK;
    for (let at = pulls.length - 1; at >= 0 && budget.work < end; at--) {
      for (const fewer of pathsWithout(pulls, at)) {
        const shorter = this.#replay(fewer);
        if (!shorter || this.#unpacker.workLeft(this.#layout) > left) continue;
        [pulls, history, at] = [fewer, shorter, fewer.length];
        break;
      }
    }
    return stagesBetween(history.reverse());
  }

  /** Where the boxes are after each change. Nothing if one of the pulls cannot be made. */
  #replay(pulls: readonly MacroMove[]): (readonly number[])[] | undefined {
    const layout = this.#layout, unpacker = this.#unpacker, root = this.#root;
    const macroPlayer = this.#macroPlayer;
    const history = [root.boxes];
    const note = (): void => void history.push(layout.snapshot().boxes);
    unpacker.strip(layout.set(root.boxes, root.player), note);
    for (const pull of pulls) {
      if (layout.grid[pull.from] === FREE) continue;
      if (!macroPlayer.make(layout, pull)) return undefined;
      note();
      unpacker.strip(layout, note);
    }
    return history;
  }
}

function stagesBetween(history: readonly (readonly number[])[]): PlanStep[][] {
  const jobAt = new Map<number, number>();
  return history.map((cells) => {
    const kept = new Set(cells), vacated = [...jobAt.keys()].find((cell) => !kept.has(cell));
    return cells.filter((cell) => !jobAt.has(cell)).map((to) => {
      const job = jobAt.get(vacated ?? WALL) ?? jobAt.size;
      jobAt.delete(vacated ?? WALL);
      jobAt.set(to, job);
      return { job, to };
    });
  }).filter((steps) => steps.length > 0);
}
