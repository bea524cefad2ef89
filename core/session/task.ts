import type { Game } from "../game.ts";
import { type Message, message } from "../messages.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Job, Results } from "../solving/jobs.ts";
import type { Running } from "../solving/worker_pool.ts";

/** A search that ends sooner than this shows no progress, so that quick hints do not flicker. */
const QUIET_MS = 150;

/** One or more worker jobs that the player waits for. */
export class Task {
  static readonly REDRAW_MS = 200;
  finished: Promise<void> = Promise.resolve();
  readonly #runtime: Runtime;
  readonly #started: number;
  #job?: Job;
  #running?: Running<unknown>;
  #isCancelled = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#started = runtime.system.now();
  }

  /** Gives nothing once the task has been cancelled. */
  async run<J extends Job>(game: Game, job: J): Promise<Results[J["kind"]] | undefined> {
    const running = this.#runtime.workers.run(game, job);
    this.#job = job;
    this.#running = running;
    const { result } = await running.done;
    return this.#isCancelled ? undefined : result;
  }

  cancel(): void {
    this.#isCancelled = true;
    this.#running?.cancel();
  }

  status(): Message | undefined {
    const ms = this.#runtime.system.now() - this.#started;
    if (ms < QUIET_MS || !this.#running) return undefined;
    const progress = this.#running.progress();
    return this.#job?.kind === "generate"
      ? message("search.generating", { percent: Math.floor(progress * 100) })
      : message("search.thinking", { seconds: Math.floor(ms / 1000), positions: progress });
  }
}
