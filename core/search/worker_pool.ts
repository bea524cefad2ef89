import type { Game } from "../api/mod.ts";
import type { Registry } from "../app/registry.ts";
import type { Job, Reply, Request, Timed } from "./jobs.ts";

/** After a longer job a worker is let go, since an idle one never gives its memory back. */
const REUSE_BELOW_MS = 1000;

export interface Running<Result> {
  readonly done: Promise<Timed<Result>>;

  progress(): number;
  /** Asks the job to stop; `done` follows with what it has by then. */
  cancel(): void;
  /** Stops a job whose result nobody wants, or never starts it. `done` then never settles. */
  discard(): void;
}

export class WorkerPool {
  readonly #loadListeners = new Set<() => void>();
  readonly #slots: WorkerSlots;
  readonly #registry: Registry;
  readonly #running = new Set<Running<unknown>>();

  /** `idleMs` is how long a worker waits for another job. */
  constructor(startWorker: () => Worker, registry: Registry, idleMs?: number) {
    this.#slots = new WorkerSlots(startWorker, idleMs);
    this.#registry = registry;
  }

  /** Only a full screen listens for loads. */
  get hasScreen(): boolean {
    return this.#loadListeners.size > 0;
  }

  /** Deno wipes the terminal below the cursor whenever a worker loads code. The listener hears of it. */
  onLoad(listener: () => void): void {
    this.#loadListeners.add(listener);
  }

  /**
   * With several workers, the first to reach a conclusion stops the rest. `onOffer` hears each result
   * that the job offers before its last.
   */
  run<Result>(
    game: Game | undefined,
    { kind, input, workers: wanted = 1 }: Job<Result>,
    { workers = wanted, onOffer }: { workers?: number; onOffer?(result: Result): void } = {},
  ): Running<Result> {
    const stop = new Int32Array(new SharedArrayBuffer(4));
    const progress = new Float64Array(new SharedArrayBuffer(8 * workers));
    const module = game && this.#registry.moduleOf(game);
    const request = { kind: kind.name, input, game: game?.id, module, workers, stop, progress };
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
      if (this.#running.has(running)) onOffer?.(offer);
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
          if ("loaded" in reply) this.#loadListeners.forEach((listener) => listener());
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

/** No more workers exist, unless one job asks for more. Each holds about 11 MB when idle. */
export const MAX_WORKERS = 4;

const IDLE_MS = 60_000;

interface Claim {
  readonly count: number;
  readonly use: (workers: Worker[]) => void;
}

/** Lends out a bounded number of workers. Those who find none free wait their turn. */
class WorkerSlots {
  readonly #startWorker: () => Worker;
  readonly #idleMs: number;
  readonly #idle: { worker: Worker; timer: ReturnType<typeof setTimeout> }[] = [];
  readonly #waiting = new Set<Claim>();
  #busy = 0;
  #isClosed = false;

  constructor(startWorker: () => Worker, idleMs = IDLE_MS) {
    this.#startWorker = startWorker;
    this.#idleMs = idleMs;
  }

  /** Hands over all the workers at once, since they race. Calling the result leaves the queue. */
  claim(count: number, use: Claim["use"]): () => void {
    const claim = { count, use };
    this.#waiting.add(claim);
    this.#serve();
    return () => {
      if (this.#waiting.delete(claim)) this.#serve();
    };
  }

  /** Takes a worker back, to keep it for the next job or to end it. */
  release(worker: Worker, { keep }: { keep: boolean }): void {
    this.#busy--;
    if (keep && !this.#isClosed) {
      // The latest is reused first, so the one that has waited longest is always at the front.
      const timer = setTimeout(() => this.#idle.shift()!.worker.terminate(), this.#idleMs);
      this.#idle.push({ worker, timer });
    } else worker.terminate();
    this.#serve();
  }

  /** Ends the idle workers now, and the busy ones as they come back. */
  close(): void {
    this.#isClosed = true;
    this.#waiting.clear();
    while (this.#idle.length > 0) this.#take().terminate();
  }

  #serve(): void {
    for (const claim of this.#waiting) {
      if (this.#busy > 0 && this.#busy + claim.count > MAX_WORKERS) return;
      this.#waiting.delete(claim);
      const workers = Array.from({ length: claim.count }, () => this.#take());
      this.#busy += claim.count;
      claim.use(workers);
    }
  }

  #take(): Worker {
    const idle = this.#idle.pop();
    clearTimeout(idle?.timer);
    return idle?.worker ?? this.#startWorker();
  }
}
