import type { Game } from "../game.ts";
import type { Registry } from "../runtime/registry.ts";
import type { Job, Reply, Request, Timed } from "./job.ts";
import { WorkerSlots } from "./worker_slots.ts";

/** After a longer job a worker is let go, since an idle one never gives its memory back. */
const REUSE_BELOW_MS = 1000;

/** A job that is under way, or waiting for a worker. */
export interface Running<Result> {
  readonly done: Promise<Timed<Result>>;
  /** Hears each result that the job offers before its last. */
  onOffer?(result: Result): void;
  /** The sum of what the workers have reported. */
  progress(): number;
  /** Asks the job to stop; `done` follows with what it has by then. */
  cancel(): void;
  /** Stops a job whose result nobody wants, or never starts it. `done` then never settles. */
  discard(): void;
}

/** Runs searches off the main thread. */
export class WorkerPool {
  /** Deno wipes the terminal below the cursor whenever a worker loads code. This hears of it. */
  onLoaded?: () => void;
  readonly #slots: WorkerSlots;
  readonly #registry: Registry;
  readonly #running = new Set<Running<unknown>>();

  /** `idleMs` is how long a worker waits for another job. */
  constructor(startWorker: () => Worker, registry: Registry, idleMs?: number) {
    this.#slots = new WorkerSlots(startWorker, idleMs);
    this.#registry = registry;
  }

  /** With several workers, the first to reach a conclusion stops the rest. */
  run<Result>(game: Game, { kind, input }: Job<Result>, workers = 1): Running<Result> {
    const stop = new Int32Array(new SharedArrayBuffer(4));
    const progress = new Float64Array(new SharedArrayBuffer(8 * workers));
    const module = this.#registry.moduleOf(game);
    const request = { kind: kind.name, input, game: game.id, module, workers, stop, progress };
    const { promise: done, resolve, reject } = Promise.withResolvers<Timed<Result>>();
    const running: Running<Result> = {
      done,
      progress: () => progress.reduce((a, b) => a + b),
      cancel: () => void Atomics.store(stop, 0, 1),
      discard: () => {
        this.#running.delete(running);
        running.cancel();
        leaveQueue();
      },
    };
    const hear = (offer: Result): void => {
      if (this.#running.has(running)) running.onOffer?.(offer);
    };
    const race = async (team: Worker[]): Promise<Timed<Result>> => {
      let winner: Timed<Result> | undefined;
      const answers = await Promise.all(team.map(async (member, worker) => {
        const answer = await this.#ask(member, { ...request, worker }, hear);
        if (kind.isConclusive?.(answer.result)) {
          winner ??= answer;
          running.cancel();
        }
        return answer;
      }));
      return winner ?? answers.reduce((a, b) => a.ms > b.ms ? a : b);
    };

    this.#running.add(running);
    const leaveQueue = this.#slots.claim(workers, (team) => {
      race(team).finally(running.cancel).then(
        (answer) => this.#running.delete(running) && resolve(answer),
        (error) => this.#running.delete(running) && reject(error),
      );
    });
    return running;
  }

  /** Stops every job and lets every worker go. */
  close(): void {
    this.#slots.close();
    for (const running of this.#running) running.discard();
  }

  async #ask<Result>(
    worker: Worker,
    request: Request,
    hear: (offer: Result) => void,
  ): Promise<Timed<Result>> {
    let answer: Timed<Result> | undefined;
    try {
      return answer = await new Promise<Timed<Result>>((resolve, reject) => {
        worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
          if ("loaded" in reply) this.onLoaded?.();
          else if ("offer" in reply) hear(reply.offer as Result);
          else if ("error" in reply) {
            reject(Object.assign(new Error(reply.error), { stack: reply.stack }));
          } else resolve(reply as Timed<Result>);
        };
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message));
        };
        worker.postMessage(request);
      });
    } finally {
      this.#slots.release(worker, { keep: answer !== undefined && answer.ms < REUSE_BELOW_MS });
    }
  }
}
