import {
  type Game,
  type Message,
  message,
  type Search,
  type Solving,
  type Verdict,
} from "../api/mod.ts";
import { playMoves, type Run, type Scores } from "../play/moves.ts";

export interface SearchLimits {
  /** The limit is in milliseconds, and by default there is none. */
  readonly timeLimit?: number;
  /** The limit is in bytes, for all workers together. */
  readonly memoryLimit?: number;
  readonly optimal?: boolean;
  readonly by?: string;
}

export interface JobSearch<Result> extends Search {
  /** Sends the best result so far to whoever started the job. */
  offer(result: Result): void;
}

/** A job's input and result cross between threads, so they are plain data. */
export interface JobKind<Input, Result> {
  /** A worker finds the job by this name, in the table of `app/worker.ts`. */
  readonly name: string;
  /** Runs in a worker. It has to end soon after `search.shouldStop()` turns true. */
  perform(game: Game, input: Input, search: JobSearch<Result>): Result | Promise<Result>;
  /** A conclusive result ends the race, when several workers run the job. */
  isConclusive?(result: Result): boolean;
  /** The player reads this while waiting. `progress` is the sum of what the workers reported. */
  status?(progress: number): Message;
  /** What it gives when it is stopped is still wanted, so cancelling a task waits for that. */
  readonly keepsResult?: boolean;
}

export interface Job<Result> {
  readonly kind: Omit<JobKind<unknown, Result>, "perform">;
  readonly input: SearchLimits & { readonly module?: string };
  /** So many workers run it, unless whoever starts it says otherwise. By default there is one. */
  readonly workers?: number;
}

/** Calling it makes a job of its kind. */
export interface JobMaker<Input, Result> {
  (input: Input & SearchLimits): Job<Result>;
  readonly kind: JobKind<Input, Result>;
}

export function defineJob<Input, Result>(kind: JobKind<Input, Result>): JobMaker<Input, Result> {
  return Object.assign((input: Input & SearchLimits) => ({ kind, input }), { kind });
}

/** A busy worker hears no messages, so all that changes during a job is in shared memory. */
export interface Request {
  readonly kind: string;
  readonly input: Job<unknown>["input"];
  /** Only the job `load` has no game. It tries the plugin's module in its input. */
  readonly game?: string;
  /** An outside game is loaded from this address. */
  readonly module?: string;
  readonly worker: number;
  readonly workers: number;
  /** Shared with the worker, which stops when this flag is set. */
  readonly stop: Int32Array;
  /** Shared with the workers, each of which reports in its own place. */
  readonly progress: Float64Array;
}

/** The time leaves out what the worker took to load. */
export interface Timed<Result> {
  readonly result: Result;
  readonly ms: number;
}

export type Reply =
  | { readonly loaded: true }
  | { readonly offer: unknown }
  | Timed<unknown>
  | { readonly error: string; readonly stack?: string };

const DEFAULT_MEMORY_LIMIT = 1024 * 1024 * 1024;

/**
 * Runs a game's solver on this thread. By default it has no time limit and 1 GB of memory.
 * No solver is taken at its word: a solution is only passed on once the rules have played it.
 */
export async function solve(
  game: Game,
  state: unknown,
  options: Partial<Search> = {},
): Promise<Verdict> {
  return await checkedVerdict(game, state, searchWith(options));
}

/** Unlike `solve`, this takes a search whose clock is running already. */
export async function checkedVerdict(game: Game, state: unknown, search: Search): Promise<Verdict> {
  if (!game.solve && !game.moves) throw new TypeError(`${game.id} has no solver`);
  const verdict = await (game.solve?.(state, search) ?? solveByMoves(game, state, search));
  if (verdict.status !== "solved") return verdict;
  const { state: end, moves } = playMoves(game, state, verdict.moves, { stopAtWin: true });
  if (!game.isWon(end)) throw new Error(`${game.id}.solve gave moves that do not win`);
  return { status: "solved", moves, ...verdict.unproved && { unproved: true } };
}

async function solveByMoves(game: Game, state: unknown, search: Search): Promise<Verdict> {
  return (await import("./by_moves/mod.ts")).solve(game, state, search);
}

/**
 * Gives a game that lists its moves the `solve` and the `optimize` that it lacks. The game is changed
 * in place where it can be, because a copy would lose the private fields of its class.
 */
export function withSearches(game: Game): Game {
  if (typeof game.moves !== "function") return game;
  const searches: Solving = {};
  if (!game.solve) searches.solve = (state, search) => solveByMoves(game, state, search);
  if (!game.optimize && game.keepsScore !== false) {
    searches.optimize = async function* (state, solution, search) {
      yield* (await import("./by_moves/mod.ts")).optimize(game, state, solution, search);
    };
  }
  const whole = Object.isExtensible(game)
    ? game
    : Object.setPrototypeOf({ ...game }, Object.getPrototypeOf(game));
  return Object.assign(whole, searches);
}

/** Fills in the defaults, and starts the clock. Racing workers share the memory. */
export function searchWith(options: Partial<Search>): Search {
  const { timeLimit = Infinity, memoryLimit = DEFAULT_MEMORY_LIMIT, workers = 1 } = options;
  const { shouldStop, report = () => {}, optimal = false, worker = 0 } = options;
  const deadline = performance.now() + timeLimit;
  return {
    shouldStop: () => shouldStop?.() || performance.now() >= deadline,
    report,
    timeLimit,
    memoryLimit: memoryLimit / workers,
    optimal,
    worker,
    workers,
    ...options.by && { by: options.by },
  };
}

export const solveJob = defineJob<{ state: unknown }, Verdict>({
  name: "solve",
  perform: (game, { state }, search) => checkedVerdict(game, state, search),
  isConclusive: ({ status }) => status === "solved" || status === "unsolvable",
});

/** Gives the fewest moves that win a game which lists its moves, if it can prove them to be that. */
export const parJob = defineJob<{ state: unknown }, Scores | undefined>({
  name: "par",
  async perform(game, { state }, search) {
    const verdict = await solveByMoves(game, state, { ...search, optimal: true });
    if (verdict.status !== "solved" || verdict.unproved) return undefined;
    return { moves: playMoves(game, state, verdict.moves).counted };
  },
});

/** Counts the ways to finish. It gives nothing when it was stopped. */
export const countJob = defineJob<{ state: unknown }, number | undefined>({
  name: "count",
  perform: (game, { state }, search) => game.count!(state, search),
});

/** A search this short delays no frame, and is over before a worker would have started. */
const GLANCE_MS = 15;

/** Plays moves up to a refusal or the win. Gives nothing if one of them ran out of time. */
export function playWithin(
  game: Game,
  state: unknown,
  moves: readonly string[],
  search: Search,
): Run | undefined {
  const stopped = { refusal: message("search.cancelled") };
  const searching: Game = {
    ...game,
    apply: (before, move) => game.applyWithin!(before, move, search) ?? stopped,
    isWon: (after) => game.isWon(after),
  };
  const run = playMoves(searching, state, moves, { stopAtWin: true });
  return run.refusal === stopped.refusal ? undefined : run;
}

/** Plays moves on this thread. Gives nothing if they need a worker. */
export function playAtOnce(game: Game, state: unknown, moves: readonly string[]): Run | undefined {
  return game.applyWithin
    ? playWithin(game, state, moves, searchWith({ timeLimit: GLANCE_MS }))
    : playMoves(game, state, moves, { stopAtWin: true });
}

/**
 * A move that takes more than a glance is played by this job, which gives nothing when it is
 * stopped.
 */
export const playJob = defineJob<{ state: unknown; moves: readonly string[] }, Run | undefined>({
  name: "play",
  perform: (game, { state, moves }, search) => playWithin(game, state, moves, search),
});
