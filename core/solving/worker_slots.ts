/** How many workers may exist, unless one job asks for more. Each holds about 11 MB when idle. */
export const MAX_WORKERS = 4;

/** How long a worker waits for another job before it goes. */
const IDLE_MS = 60_000;

interface Claim {
  readonly count: number;
  readonly use: (workers: Worker[]) => void;
}

/** Lends out a bounded number of workers. Those who find none free wait their turn. */
export class WorkerSlots {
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
