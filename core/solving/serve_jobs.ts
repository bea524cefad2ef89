import type { Game } from "../game.ts";
import type { Plugin } from "../plugin.ts";
import type { JobKind, Reply, Request } from "./job.ts";
import { searchWith } from "./solve.ts";

interface WorkerScope {
  onmessage: (event: MessageEvent<Request>) => void;
  postMessage(reply: Reply): void;
}

/** Makes the current worker answer jobs, for these plugins' games and for outside ones. */
export function serveJobs(builtIns: readonly Plugin[]): void {
  const scope = self as unknown as WorkerScope;
  const loaded = new Set<unknown>();
  scope.onmessage = async ({ data: request }) => {
    try {
      const { input, worker, workers, stop, progress } = request;
      const game = await gameOf(request, builtIns);
      const kind = await kindNamed(request.kind);
      if (!loaded.has(game) || !loaded.has(kind)) scope.postMessage({ loaded: true });
      loaded.add(game).add(kind);

      const started = performance.now();
      const shouldStop = (): boolean => Atomics.load(stop, 0) !== 0;
      const report = (amount: number): void => void (progress[worker] = amount);
      const result = await kind.perform(game, input, {
        ...searchWith({ ...input, shouldStop, report, worker, workers }),
        offer: (offer) => scope.postMessage({ offer }),
      });
      scope.postMessage({ result, ms: performance.now() - started });
    } catch (error) {
      scope.postMessage(
        error instanceof Error
          ? { error: error.message, stack: error.stack }
          : { error: String(error) },
      );
    }
  };
}

async function gameOf({ game, module }: Request, builtIns: readonly Plugin[]): Promise<Game> {
  const plugins = module ? [(await import(module)).default as Plugin] : builtIns;
  return plugins.flatMap(({ games = [] }) => games).find(({ id }) => id === game)!;
}

/** `deno compile` and `deno bundle` read this template and take in the whole folder. */
async function kindNamed(name: string): Promise<JobKind<unknown, unknown>> {
  return (await import(`./jobs/${name}.ts`)).default.kind;
}
