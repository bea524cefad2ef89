import type { Game, Message, Search } from "../api/mod.ts";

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
  readonly input: SearchLimits;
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
  readonly input: SearchLimits;
  readonly game: string;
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
