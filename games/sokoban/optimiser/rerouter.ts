import { Heap } from "../model/budget.ts";
import { BOX, BoxLayout, FREE } from "../model/layout.ts";
import { WALL } from "../model/maze.ts";
import { Islands, sidesFrom } from "../model/routes.ts";
import { UNREACHABLE } from "../model/search_space.ts";
import type { Line } from "./line.ts";

/** A route may seem to lose so many steps on its way. */
const SLACK = 2;

// A choice is these fields in a row. It is a push of the loose box, or else a takeover.
const EARLIER = 0, LEG = 1, PUSH = 2, SIZE = 3;
const TAKEOVER = -1, NO_CHOICE = -1;

/** This is how a box is put back into the line. */
export interface Pass {
  /** It may set out so many journeys before its first, and arrive as many after its last. */
  readonly reach: number;
  /** It may also be pushed wherever another box turns a corner. */
  readonly isFine?: boolean;
  /** Each chance to push it costs a toll of up to `most` pushes, so that it tries other times. */
  readonly tolls?: { readonly most: number; draw(): number };
}

/** A leg is a journey of another box, or a straight part of one, as steps of the line. */
interface Leg {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

/** The loose box has taken over a leg, so that leg's own box is the loose one now. */
interface Takeover {
  readonly box: number;
  readonly player: number;
  readonly extra: number;
  readonly choice: number;
}

/** Each cell where the loose box can rest has what that costs, and the last choice on the way. */
class Places {
  readonly extra: Float64Array;
  readonly choice: Int32Array;
  readonly cells: Int32Array;
  count = 0;

  constructor({ space: { budget } }: Line, size: number) {
    this.extra = budget.allocate(Float64Array, size).fill(Infinity);
    this.choice = budget.allocate(Int32Array, size);
    this.cells = budget.allocate(Int32Array, size);
  }

  set(cell: number, extra: number, choice: number): void {
    if (this.extra[cell] === Infinity) this.cells[this.count++] = cell;
    this.extra[cell] = extra;
    this.choice[cell] = choice;
  }

  clear(): void {
    while (this.count > 0) this.extra[this.cells[--this.count]] = Infinity;
  }
}

/**
 * Takes one box out of the line, and finds the cheapest way to put it back. The other journeys keep
 * their order, and between any two the loose box may be pushed anywhere. If it gets to where the
 * next journey ends, it may take that one over, and so boxes trade goals and turns.
 *
 * All costs are extras: what is spent beyond the line without the box.
 */
export class Rerouter {
  readonly #line: Line;
  readonly #layout: BoxLayout;
  readonly #islands: Islands;
  readonly #open: Heap;
  /** These are the places before and after the current leg. */
  #places: Places;
  #next: Places;
  /** While the loose box is pushed about, its places are `box * 4 + side`, as pushes are. */
  readonly #stops: Places;
  #takeovers: Takeover[] = [];
  #choices = new Int32Array();
  #used = 0;
  /** Without the loose box, the player walks so far to each step of the line. */
  readonly #walks: number[] = [];
  /** A place is given up if its extra and the pushes left to the target come to more. */
  #allowed = 0;
  #toTarget: Uint16Array;

  // The rest describes the current leg.
  #leg = 0;
  #toll = 0;
  #player = WALL;
  #walk = 0;
  readonly #fromPlayer: Uint16Array;
  readonly #toStand: Uint16Array;
  #legStart = WALL;
  #legEnd = WALL;
  #legCost = 0;
  #toLegEnd: Uint16Array;
  /** A takeover pays only if the loose box gets to the leg's end for this much. */
  #allowedThere = 0;

  constructor(line: Line) {
    const { maze, budget } = line.space;
    this.#line = line;
    this.#layout = new BoxLayout(maze);
    this.#islands = new Islands(maze, budget);
    this.#open = new Heap(budget);
    this.#places = new Places(line, maze.size);
    this.#next = new Places(line, maze.size);
    this.#stops = new Places(line, maze.size * 4);
    this.#fromPlayer = budget.allocate(Uint16Array, maze.size);
    this.#toTarget = this.#toLegEnd = this.#toStand = budget.allocate(Uint16Array, maze.size);
  }

  /** Says whether the line has gained. With tolls it changes even for the worse. */
  reroute(box: number, { reach, isFine = false, tolls }: Pass): boolean {
    const line = this.#line, { journeys, movers, prices } = line, count = journeys.length - 1;
    const own = (step: number): boolean => movers[step] === box;
    if (!movers.includes(box)) return false;
    const first = Math.max(0, journeys.findIndex(own) - reach);
    const last = Math.min(count, journeys.findLastIndex(own) + 1 + reach);
    const from = journeys[first], to = journeys[last];
    const boxes = line.boxesAt(from), start = boxes[box], target = line.boxesAt(to)[box];
    const layout = this.#layout.set(boxes, WALL);
    let old = line.price(layout.grid.slice(), from, to);
    layout.remove(start);
    const legs = this.#legsWithout(box, first, last, isFine);
    for (const { cost } of legs) old -= cost;

    this.#toTarget = line.ruler.pushesTo(target);
    this.#allowed = Math.max(old, this.#toTarget[start] * prices.push) +
      (SLACK + (tolls?.most ?? 0)) * prices.push;
    this.#used = 0;
    this.#takeovers = [];
    this.#player = line.playerAt(from);
    this.#places.clear();
    this.#places.set(start, 0, NO_CHOICE);
    for (this.#leg = 0; this.#leg < legs.length; this.#leg++) {
      this.#toll = (tolls?.draw() ?? 0) * prices.push;
      this.#pushAbout(legs[this.#leg]);
      this.#follow(legs[this.#leg]);
    }
    const { extra, choice } = this.#places;
    // A line that is only as good is taken too, since it may open the way for another box.
    if (extra[target] === Infinity || extra[target] > old && !tolls) return false;
    return line.replace(from, to, this.#pushesTo(choice[target], legs)) && extra[target] < old;
  }

  /** The last leg has no pushes, and is only the walk to the rest of the line. */
  #legsWithout(box: number, first: number, last: number, isFine: boolean): Leg[] {
    const line = this.#line, { journeys, movers, prices, pushes, ruler } = line;
    const { next } = line.space.maze, grid = this.#layout.grid.slice(), legs: Leg[] = [];
    let player = line.playerAt(journeys[first]);
    for (let journey = first; journey < last; journey++) {
      const to = journeys[journey + 1];
      let from = journeys[journey], cost = 0;
      if (movers[from] === box) continue;
      for (let step = from; step < to; step++) {
        const push = pushes[step], walk = ruler.walk(grid, player, next[push]);
        if (isFine && step > from && walk > 0) {
          legs.push({ from, to: step, cost });
          from = step;
          cost = 0;
        }
        cost += (this.#walks[step] = walk) * prices.walk + prices.push;
        grid[player = push >> 2] = FREE;
        grid[next[push ^ 2]] = BOX;
      }
      legs.push({ from, to, cost });
    }
    const to = journeys[last], end = line.standAt(to);
    const walk = this.#walks[to] = end === undefined ? 0 : ruler.walk(grid, player, end);
    legs.push({ from: to, to, cost: walk * prices.walk });
    return legs;
  }

  /** Finds the places where the loose box can be when the player stands ready for a leg. */
  #pushAbout({ from, to, cost }: Leg): void {
    const line = this.#line, { ruler, pushes, prices, space: { maze: { next }, budget } } = line;
    const { grid } = this.#layout, stand = line.standAt(from);
    const places = this.#places,
      stops = this.#stops,
      open = this.#open,
      takeovers = this.#takeovers;
    ruler.survey(grid, this.#player, this.#fromPlayer);
    if (stand === undefined) this.#toStand.fill(0);
    else ruler.survey(grid, stand, this.#toStand);
    this.#islands.survey(this.#layout);
    this.#walk = this.#walks[from];
    this.#legCost = cost;
    this.#legEnd = WALL;
    this.#allowedThere = -Infinity;
    if (from < to) {
      this.#legStart = pushes[from] >> 2;
      this.#toLegEnd = ruler.pushesTo(this.#legEnd = next[pushes[to - 1] ^ 2]);
      this.#allowedThere = this.#allowed + cost - this.#toTarget[this.#legStart] * prices.push;
    }
    this.#takeovers = [];
    this.#next.clear();
    stops.clear();
    for (let at = 0; at < places.count; at++) {
      const box = places.cells[at];
      this.#visit(box, this.#player, places.extra[box], places.choice[box], -1);
    }
    for (const { box, player, extra, choice } of takeovers) {
      this.#visit(box, player, extra, choice, -1);
    }
    while (open.size > 0) {
      const stop = open.pop(), extra = stops.extra[stop];
      if (extra === -Infinity) continue;
      stops.extra[stop] = -Infinity;
      budget.positions++;
      const choice = this.#choose(stops.choice[stop], next[stop] * 4 + (stop & 3));
      this.#visit(stop >> 2, next[stop], extra, choice, stop & 3);
    }
    budget.spend(4 * (places.count + 2 * stops.count));
  }

  /** The player may go on to the leg, take it over, or push. `side` is -1 unless just after a push. */
  #visit(box: number, player: number, extra: number, choice: number, side: number): void {
    const { ruler, prices, space: { maze: { next }, motion: { boxTo } } } = this.#line;
    const { grid } = this.#layout, fromPlayer = this.#fromPlayer, toStand = this.#toStand;
    const toTarget = this.#toTarget, stops = this.#stops, isHome = player === this.#player;
    const walkPrice = prices.walk, pushPrice = prices.push;
    const allowed = this.#allowed + this.#walk * walkPrice;
    grid[box] = BOX;
    const limit = Math.min(this.#allowed - toTarget[box] * pushPrice, this.#next.extra[box] - 1);
    let most = this.#walk + stepsFor(limit - extra, walkPrice);
    if (toStand[player] <= most && (toStand[box] > 0 || toStand[player] === 0)) {
      const isClear = isHome && fromPlayer[box] + toStand[box] > this.#walk;
      const walk = isClear ? this.#walk : ruler.descend(grid, player, toStand, toStand[box], most);
      if (walk <= most) this.#next.set(box, extra + (walk - this.#walk) * walkPrice, choice);
    }
    if (box === this.#legEnd && extra <= this.#allowedThere) {
      this.#takeOver(player, extra - this.#legCost, choice);
    }
    if (side < 0 && isHome) extra += this.#toll;
    for (let push = box * 4; push < box * 4 + 4; push++) {
      const to = boxTo[push], stand = next[push], stop = to * 4 + (push & 3);
      if (grid[to] !== FREE || grid[stand] !== FREE) continue;
      let limit = Math.min(
        stops.extra[stop] - 1,
        Math.max(
          allowed - toStand[box] * walkPrice - toTarget[to] * pushPrice,
          this.#allowedThere - this.#toLegEnd[to] * pushPrice,
        ),
      );
      // The box may be there already, for less.
      if (fromPlayer[box] < fromPlayer[to]) {
        limit = Math.min(limit, this.#places.extra[to] + fromPlayer[box] * walkPrice - 1);
      }
      if (limit < extra + pushPrice) continue;
      most = stepsFor(limit - extra - pushPrice, walkPrice);
      let walk = 0;
      if (side < 0) {
        walk = isHome
          ? ruler.descend(grid, stand, fromPlayer, fromPlayer[box], most)
          : ruler.walk(grid, player, stand, most);
      } else if (stand !== player) {
        if ((push ^ side) & 1 && grid[next[player * 4 + (push & 3)]] === FREE) walk = 2;
        else if (most < 4 || !(sidesFrom(this.#islands.sidesOf(box), side) & 1 << (push & 3))) {
          continue;
        } else walk = ruler.walk(grid, player, stand, most);
      }
      if (walk > most) continue;
      stops.set(stop, extra + walk * walkPrice + pushPrice, choice);
      this.#open.push(stop, stops.extra[stop]);
    }
    grid[box] = FREE;
  }

  #takeOver(player: number, extra: number, earlier: number): void {
    if (this.#takeovers.some((rival) => rival.player === player && rival.extra <= extra)) return;
    const choice = this.#choose(earlier, TAKEOVER);
    this.#takeovers.push({ box: this.#legStart, player, extra, choice });
  }

  /** Plays a leg, and keeps the places that are not in its way, with the detours that they force. */
  #follow({ from, to }: Leg): void {
    const { ruler, pushes, prices, space: { maze: { next }, budget } } = this.#line;
    const layout = this.#layout, { grid } = layout, { extra, choice, cells, count } = this.#next;
    for (let step = from; step < to; step++) {
      const push = pushes[step], stand = next[push], walk = this.#walks[step];
      if (step > from && walk > 0) {
        const here = ruler.stepsTo(this.#player), there = ruler.stepsTo(stand);
        for (let at = 0; at < count; at++) {
          const box = cells[at];
          if (here[box] + there[box] > walk || extra[box] === Infinity) continue;
          grid[box] = BOX;
          const most = walk + stepsFor(this.#allowed - extra[box], prices.walk);
          extra[box] += (ruler.walk(grid, this.#player, stand, most) - walk) * prices.walk;
          grid[box] = FREE;
        }
        budget.spend(count >> 2);
      }
      extra[next[push ^ 2]] = Infinity;
      layout.move(this.#player = push >> 2, next[push ^ 2], WALL);
    }
    this.#places.clear();
    for (let at = 0; at < count; at++) {
      const box = cells[at];
      if (extra[box] < Infinity) this.#places.set(box, extra[box], choice[box]);
    }
  }

  #choose(earlier: number, push: number): number {
    const at = this.#used;
    const choices = this.#choices = this.#line.space.budget.grow(this.#choices, this.#used += SIZE);
    choices[at + EARLIER] = earlier;
    choices[at + LEG] = this.#leg;
    choices[at + PUSH] = push;
    return at;
  }

  #pushesTo(last: number, legs: readonly Leg[]): number[] {
    const choices = this.#choices, old = this.#line.pushes, pushes: number[] = [];
    for (let leg = legs.length - 1, at = last; leg >= 0; leg--) {
      const isChosen = (): boolean => at !== NO_CHOICE && choices[at + LEG] === leg;
      if (isChosen() && choices[at + PUSH] === TAKEOVER) at = choices[at + EARLIER];
      else for (let step = legs[leg].to; step > legs[leg].from;) pushes.push(old[--step]);
      for (; isChosen(); at = choices[at + EARLIER]) pushes.push(choices[at + PUSH]);
    }
    return pushes.reverse();
  }
}

/** Tells how many steps a sum buys, as a small whole number. */
function stepsFor(sum: number, price: number): number {
  return Math.floor(Math.max(-UNREACHABLE, Math.min(UNREACHABLE, sum / price))) | 0;
}
