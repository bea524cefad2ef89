import { type Game, type Message, message } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import type { Job } from "../search/jobs.ts";
import type { Running } from "../search/worker_pool.ts";

/** A search that ends sooner than this shows no progress, so that quick hints do not flicker. */
const QUIET_MS = 150;

/** A task runs one job after another in workers, and can be cancelled as a whole. */
export class Task {
  static readonly REDRAW_MS = 200;

  readonly #runtime: Runtime;
  readonly #started: number;
  readonly #cancelled = Promise.withResolvers<undefined>();
  #current?: { job: Job<unknown>; running: Running<unknown> };
  #isCancelled = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#started = runtime.system.now();
  }

  /** Gives nothing once the task has been cancelled, unless the job keeps its result. */
  async run<Result>(
    game: Game,
    job: Job<Result>,
    onOffer?: (result: Result) => void,
  ): Promise<Result | undefined> {
    if (this.#isCancelled) return undefined;
    const running = this.#runtime.workers.run(game, job, { onOffer });
    this.#current = { job, running };
    if (job.kind.keepsResult) return (await running.done).result;
    return (await Promise.race([this.#cancelled.promise, running.done]))?.result;
  }

  cancel(): void {
    this.#isCancelled = true;
    this.#cancelled.resolve(undefined);
    if (this.#current?.job.kind.keepsResult) this.#current.running.cancel();
    else this.#current?.running.discard();
  }

  status(): Message | undefined {
    const ms = this.#runtime.system.now() - this.#started;
    if (ms < QUIET_MS || !this.#current) return undefined;
    const progress = this.#current.running.progress();
    return this.#current.job.kind.status?.(progress) ??
      message("search.thinking", { seconds: Math.floor(ms / 1000), positions: progress });
  }
}
