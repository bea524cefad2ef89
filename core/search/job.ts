import type { Game, Message, Search } from "../api/mod.ts";

/** What bounds a search. */
export interface SearchLimits {
  /** In milliseconds. By default there is no limit. */
  readonly timeLimit?: number;
  /** In bytes, for all workers together. */
  readonly memoryLimit?: number;
  readonly optimal?: boolean;
  readonly by?: string;
}

/** What a job runs with: the search that its limits describe, and a way to speak before the end. */
export interface JobSearch<Result> extends Search {
  /** Sends the best result so far to whoever started the job. */
  offer(result: Result): void;
}

/** A kind of work. Its input and its result cross between threads, so they are plain data. */
export interface JobKind<Input, Result> {
  /** Its row in the table of `app/worker.ts`, by which a worker finds it. */
  readonly name: string;
  /** Runs in a worker. It has to end soon after `search.shouldStop()` turns true. */
  perform(game: Game, input: Input, search: JobSearch<Result>): Result | Promise<Result>;
  /** Whether this result ends the race, when several workers run the job. */
  isConclusive?(result: Result): boolean;
  /** Said while the player waits, given the sum of what was reported. By default "Thinking". */
  status?(progress: number): Message;
  /** What it gives when it is stopped is still wanted, so cancelling a task waits for that. */
  readonly keepsResult?: boolean;
}

/** Work for a worker. */
export interface Job<Result> {
  readonly kind: Omit<JobKind<unknown, Result>, "perform">;
  readonly input: SearchLimits;
}

/** Calling it makes a job of its kind. */
export interface JobMaker<Input, Result> {
  (input: Input & SearchLimits): Job<Result>;
  readonly kind: JobKind<Input, Result>;
}

/** Defines a kind of job. */
export function defineJob<Input, Result>(kind: JobKind<Input, Result>): JobMaker<Input, Result> {
  return Object.assign((input: Input & SearchLimits) => ({ kind, input }), { kind });
}

/** The message to a worker. A busy worker hears no messages, so the rest is shared memory. */
export interface Request {
  readonly kind: string;
  readonly input: SearchLimits;
  readonly game: string;
  /** Where an outside game is loaded from. */
  readonly module?: string;
  readonly worker: number;
  readonly workers: number;
  /** Shared with the worker, which stops when this flag is set. */
  readonly stop: Int32Array;
  /** Shared with the workers, each of which reports in its own place. */
  readonly progress: Float64Array;
}

/** A job's result and the time that it took, without the time that the worker took to load. */
export interface Timed<Result> {
  readonly result: Result;
  readonly ms: number;
}

/** A message back. */
export type Reply =
  | { readonly loaded: true }
  | { readonly offer: unknown }
  | Timed<unknown>
  | { readonly error: string; readonly stack?: string };
