import { BOX, BoxLayout, FREE } from "../model/layout.ts";
import { UNREACHABLE } from "../model/search_space.ts";
import type { Line } from "./line.ts";

/** Lets two runs of journeys that follow each other change places, where that shortens the walks. */
export class Reorderer {
  readonly #line: Line;
  /** The grids are those before both runs, after the second alone, and after both. */
  readonly #before: Uint8Array;
  readonly #between: Uint8Array;
  readonly #after: Uint8Array;
  readonly #fromPlayer: Uint16Array;
  /** So many steps are walked from some earlier point to each journey, and then up to its box. */
  #walked: number[] = [];
  #approach: number[] = [];

  constructor(line: Line) {
    const { maze, budget } = line.space;
    this.#line = line;
    this.#before = budget.allocate(Uint8Array, maze.size);
    this.#between = budget.allocate(Uint8Array, maze.size);
    this.#after = budget.allocate(Uint8Array, maze.size);
    this.#fromPlayer = budget.allocate(Uint16Array, maze.size);
  }

  /** Goes through the line once, with runs of up to `reach` journeys, and says whether it gained. */
  sweep(reach: number): boolean {
    const line = this.#line, { maze } = line.space, old = line.pushes;
    this.#before.set(new BoxLayout(maze).set(maze.starts, maze.player).grid);
    this.#walked = [];
    for (let first = 0; first < line.journeys.length - 2; first++) {
      const from = line.journeys[first];
      this.#measure(first, reach);
      if (this.#swapAt(first, reach)) this.#walked = [];
      // The journey that came forward may have become one with that before it.
      if (line.journeys[first] !== from) first--;
      this.#shift(this.#before, from, line.journeys[first + 1]);
    }
    return line.pushes !== old;
  }

  /** Measures the walks of the journeys that two runs from `first` may touch, unless it has. */
  #measure(first: number, reach: number): void {
    const line = this.#line, { journeys } = line, walked = this.#walked, grid = this.#after;
    if (walked.length > Math.min(journeys.length, first + 2 * reach + 1)) return;
    grid.set(this.#before);
    walked.length = first + 1;
    walked[first] = 0;
    for (let at = first; at < Math.min(journeys.length, first + 3 * reach); at++) {
      const step = journeys[at], player = line.playerAt(step), stand = line.standAt(step) ?? player;
      const approach = this.#approach[at] = line.ruler.walk(grid, player, stand);
      walked.push(walked[at] + approach + line.play(grid, stand, step, journeys[at + 1] ?? step));
    }
  }

  /** Makes the best swap of two runs of which the earlier begins with the journey `first`. */
  #swapAt(first: number, reach: number): boolean {
    const line = this.#line, { journeys, ruler, pushes } = line, count = journeys.length - 1;
    const walked = this.#walked, approach = this.#approach;
    const between = this.#between, after = this.#after, from = journeys[first];
    const fromPlayer = ruler.survey(this.#before, line.playerAt(from), this.#fromPlayer);
    const toFirst = ruler.stepsTo(line.standAt(from)!);
    let gain = 0, bestMiddle = 0, bestEnd = 0;
    for (let second = first + 1; second < count && second <= first + reach; second++) {
      const middle = journeys[second], inside = walked[second] - walked[first] - approach[first];
      let player = line.standAt(middle)!, steps = fromPlayer[player];
      if (steps === UNREACHABLE) continue;
      const last = line.playerAt(middle), fromLast = ruler.stepsTo(last);
      between.set(this.#before);
      for (let rest = second + 1; rest <= count && rest <= second + reach; rest++) {
        const end = journeys[rest], stand = line.standAt(end);
        steps += line.play(between, player, journeys[rest - 1], end);
        if (steps === Infinity) break;
        player = line.playerAt(end);
        const onward = stand === undefined ? 0 : fromLast[stand];
        const most = walked[rest] + approach[rest] - walked[first] - steps - gain - 1;
        if (toFirst[player] + inside + onward > most) continue;
        after.set(between);
        let more = line.play(after, player, from, middle, most - onward);
        if (more <= most && stand !== undefined) {
          more += ruler.walk(after, last, stand, most - more);
        }
        if (more > most) continue;
        gain += most - more + 1;
        bestMiddle = middle;
        bestEnd = end;
      }
    }
    if (bestEnd === 0) return false;
    const swapped = pushes.slice(bestMiddle, bestEnd).concat(pushes.slice(from, bestMiddle));
    return line.replace(from, bestEnd, swapped);
  }

  #shift(grid: Uint8Array, from: number, to: number): void {
    const { pushes, space: { maze: { next } } } = this.#line;
    grid[pushes[from] >> 2] = FREE;
    grid[next[pushes[to - 1] ^ 2]] = BOX;
  }
}
