import type { Game } from "../game.ts";
import type { Registry } from "../runtime/registry.ts";
import type { Verdict } from "../search.ts";
import type { Job, Reply, Request, Results } from "./jobs.ts";

/** After a longer job a worker is let go, since an idle one never gives its memory back. */
const REUSE_BELOW_MS = 1000;

/** A job's result and the time that it took. */
export interface Timed<Result> {
  readonly result: Result;
  readonly ms: number;
}

/** A job under way. */
export interface Running<Result> {
  readonly done: Promise<Timed<Result>>;
  /** The sum of what the workers have reported. */
  progress(): number;
  /** Asks the workers to stop; `done` follows when they have. */
  cancel(): void;
}

/** Runs searches off the main thread. */
export class WorkerPool {
  /** Deno wipes the terminal below the cursor whenever a worker loads code. This hears of it. */
  onLoaded?: () => void;
  readonly #startWorker: () => Worker;
  readonly #registry: Registry;
  readonly #idle: Worker[] = [];

  constructor(startWorker: () => Worker, registry: Registry) {
    this.#startWorker = startWorker;
    this.#registry = registry;
  }

  /** With several workers, the first to reach a conclusion stops the rest. */
  run<J extends Job>(game: Game, job: J, workers = 1): Running<Results[J["kind"]]> {
    const stop = new Int32Array(new SharedArrayBuffer(4));
    const progress = new Float64Array(new SharedArrayBuffer(8 * workers));
    const cancel = (): void => void Atomics.store(stop, 0, 1);
    const shared = { job, game: game.id, module: this.#registry.moduleOf(game), stop, progress };

    let winner: Timed<unknown> | undefined;
    const answers = Array.from({ length: workers }, async (_, worker) => {
      const answer = await this.#ask({ ...shared, worker, workers });
      if (job.kind === "solve" && isConclusive(answer.result as Verdict)) {
        winner ??= answer;
        cancel();
      }
      return answer;
    });
    const done = Promise.all(answers)
      .then((all) => winner ?? all.reduce((a, b) => a.ms > b.ms ? a : b))
      .finally(cancel) as Promise<Timed<Results[J["kind"]]>>;
    return { done, cancel, progress: () => progress.reduce((a, b) => a + b) };
  }

  close(): void {
    for (const worker of this.#idle.splice(0)) worker.terminate();
  }

  #ask(request: Request): Promise<Timed<unknown>> {
    const worker = this.#idle.pop() ?? this.#startWorker();
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if ("loaded" in reply) return this.onLoaded?.();
        if ("ms" in reply && reply.ms < REUSE_BELOW_MS) this.#idle.push(worker);
        else worker.terminate();
        if ("error" in reply) reject(new Error(reply.error));
        else resolve(reply);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.postMessage(request);
    });
  }
}

function isConclusive({ status }: Verdict): boolean {
  return status === "solved" || status === "unsolvable";
}
