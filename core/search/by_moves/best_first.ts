import type { Accepted, Game, Search } from "../../api/mod.ts";
import { Encoder, StateTable, withRoom } from "./state_table.ts";

/** Waiting states lie on the heap, which cannot grow much past this whatever the limit says. */
const MOST_HEAP_BYTES = 768 * 2 ** 20;

/** The table's offsets have 31 bits. */
const MOST_TABLE_BYTES = 2 ** 30;

/** While an array grows, it and its larger copy are both in memory. */
const GROWTH_FACTOR = 2;

/** Where another score comes first, each point of it outweighs this many moves. */
const MOVES_PER_POINT = 2 ** 24;

/** Weighing a state that has a key costs as much as comparing it, so only one in so many is weighed. */
const WEIGH_EVERY = 64;

/** Reading the clock costs more than a quick game's move, so up to this many share one reading. */
const MOST_MOVES_UNWATCHED = 32;

/** A position from which a win is known, at the cost that is `left`. */
export interface Landmark {
  readonly state: unknown;
  readonly left: number;
}

export interface Options {
  /** Above 1, the game's estimate counts for more than it should, and the first win is taken. */
  readonly haste?: number;
  /** Only ways that cost less than this are of interest. */
  readonly bound?: number;
  /** Reaching one of these is as good as a win. */
  readonly landmarks?: readonly Landmark[];
  /** The search ends as if time were up, once it has met this many states. */
  readonly mostStates?: number;
}

export interface Outcome {
  /** With `proved`, no way is cheaper than `way` or, without one, than the bound. */
  readonly end: "proved" | "unproved" | "timeout" | "memory";
  readonly way?: { readonly moves: string[]; readonly landmark?: number };
}

/** A state that waits for its moves to be tried. */
interface Waiting {
  readonly state: unknown;
  readonly number: number;
  readonly step: number;
  readonly cost: number;
  readonly weight: number;
}

/** Gives what a move adds to the score that the search keeps low. */
export function costOf(
  game: Game,
  { by = "moves" }: Search,
  before: unknown,
  { state, counts }: Accepted<unknown>,
): number {
  const moves = counts === false ? 0 : 1;
  if (by === "moves" || !game.metrics) return moves;
  return moves + MOVES_PER_POINT * (game.metrics(state)[by] - game.metrics(before)[by] || 0);
}

/** Searches for the cheapest win among the moves that the game lists. This is A*. */
export function bestFirst(game: Game, start: unknown, search: Search, options: Options): Outcome {
  const { haste = 1, landmarks = [], mostStates = Infinity } = options;
  const states = new States(game, start), steps = new Steps(), queue = new Queue();
  const landmarkAt = new Map(landmarks.map(({ state }, index) => [states.numberOf(state), index]));
  let bound = options.bound ?? Infinity, best: { step: number; landmark?: number } | undefined;
  let isProof = haste === 1;

  const meet = (state: unknown, cost: number, parent: number, move: string): void => {
    const number = states.numberOf(state);
    if (cost >= bound || !states.improve(number, cost)) return;
    const step = steps.add(parent, move);
    if (game.isWon(state)) {
      [bound, best] = [cost, { step }];
      return;
    }
    const landmark = number < landmarks.length ? landmarkAt.get(number) : undefined;
    if (landmark !== undefined && cost + landmarks[landmark].left < bound) {
      [bound, best] = [cost + landmarks[landmark].left, { step, landmark }];
    }
    if (game.warning?.(state)) return;
    const least = cost + haste * Math.max(0, Math.ceil(game.estimate?.(state) || 0));
    if (least < bound) queue.add(least, { state, number, step, cost, weight: states.weight });
  };
  const ended = (end: Outcome["end"]): Outcome => ({
    end,
    way: best && { moves: steps.movesTo(best.step), landmark: best.landmark },
  });

  const limitReached = paced((): Outcome["end"] | undefined => {
    if (search.shouldStop()) return "timeout";
    const tableBytes = states.byteLength + steps.byteLength;
    const isFull = GROWTH_FACTOR * tableBytes + queue.weight > search.memoryLimit ||
      tableBytes > MOST_TABLE_BYTES || queue.weight > MOST_HEAP_BYTES;
    return isFull ? "memory" : undefined;
  });

  meet(start, 0, -1, "");
  while (queue.least < bound && !(best && haste > 1)) {
    const { state, number, step, cost } = queue.take();
    if (cost > states.costs[number]) continue;
    search.report(states.size);
    for (const move of game.moves!(state)) {
      // One state may have more moves than there is time or room for.
      const limit = states.size > mostStates ? "timeout" : limitReached();
      if (limit) return ended(limit);
      const outcome = game.apply(state, move);
      if ("refusal" in outcome) continue;
      const price = costOf(game, search, state, outcome);
      // Where a score can fall, a dear way may end up as the cheapest.
      if (price < 0) isProof = false;
      meet(outcome.state, cost + Math.max(0, price), step, move);
    }
  }
  return ended(isProof || bound === Infinity ? "proved" : "unproved");
}

/** Skips ever more calls of `ask` while they come within a millisecond, and none once they slow down. */
function paced<T>(ask: () => T): () => T | undefined {
  let stride = 1, left = 1, last = performance.now();
  return () => {
    if (--left > 0) return undefined;
    const now = performance.now();
    left = stride = now - last < 1 ? Math.min(2 * stride, MOST_MOVES_UNWATCHED) : 1;
    last = now;
    return ask();
  };
}

/** These are the states that were met, each with the cost of the cheapest way to it. */
class States {
  costs = new Float64Array(64);
  /** This estimates the heap that the last state holds. */
  weight = 0;
  readonly #game: Game;
  readonly #table = new StateTable();
  readonly #values: Encoder;
  readonly #keys = new Encoder();
  #shown = 0;

  constructor(game: Game, start: unknown) {
    this.#game = game;
    this.#values = new Encoder(start);
  }

  get size(): number {
    return this.#table.size;
  }

  get byteLength(): number {
    return this.#table.byteLength + this.costs.byteLength;
  }

  numberOf(state: unknown): number {
    const game = this.#game, known = this.size;
    // The first state is the base, which weighs nothing.
    if (!game.key || this.#shown++ % WEIGH_EVERY === 1) {
      this.weight = this.#values.encode(state).weight;
    }
    const number = this.#table.numberOf(
      game.key ? this.#keys.encode(game.key(state)) : this.#values,
    );
    if (number === known) (this.costs = withRoom(this.costs, known + 1))[number] = Infinity;
    return number;
  }

  /** Notes the cost, if it is the lowest so far. */
  improve(number: number, cost: number): boolean {
    if (cost >= this.costs[number]) return false;
    this.costs[number] = cost;
    return true;
  }
}

/**
 * A step is a move after an earlier step. A cheaper way to a state is a new step and changes no old
 * one, since states with one key may still take different moves, as mirror images do.
 */
class Steps {
  /** A step is two numbers: the step before it, and its move. */
  #links = new Int32Array(128);
  #count = 0;
  readonly #moves = new Map<string, number>();
  #moveBytes = 0;

  get byteLength(): number {
    return this.#links.byteLength + this.#moveBytes;
  }

  add(parent: number, move: string): number {
    let number = this.#moves.get(move);
    if (number === undefined) {
      this.#moves.set(move, number = this.#moves.size);
      this.#moveBytes += 80 + move.length;
    }
    const at = 2 * this.#count, links = this.#links = withRoom(this.#links, at + 2);
    links[at] = parent;
    links[at + 1] = number;
    return this.#count++;
  }

  movesTo(step: number): string[] {
    const names = [...this.#moves.keys()], moves: string[] = [];
    for (; step > 0; step = this.#links[2 * step]) moves.push(names[this.#links[2 * step + 1]]);
    return moves.reverse();
  }
}

/** The heap holds this many bytes for a waiting state, besides the state itself. */
const WAITING_BYTES = 96;

/** Gives the state whose win may cost least. Among equals the newest comes first, being nearest to it. */
class Queue {
  weight = 0;
  readonly #piles = new Map<number, Waiting[]>();
  /** The costs that have a pile, from the highest down. */
  readonly #costs: number[] = [];

  get least(): number {
    return this.#costs.at(-1) ?? Infinity;
  }

  add(cost: number, waiting: Waiting): void {
    this.weight += WAITING_BYTES + waiting.weight;
    if (this.#piles.get(cost)?.push(waiting)) return;
    this.#piles.set(cost, [waiting]);
    this.#costs.splice(this.#costs.findLastIndex((other) => other > cost) + 1, 0, cost);
  }

  take(): Waiting {
    const pile = this.#piles.get(this.least)!, waiting = pile.pop()!;
    if (pile.length === 0) this.#piles.delete(this.#costs.pop()!);
    this.weight -= WAITING_BYTES + waiting.weight;
    return waiting;
  }
}
