import type { Game, Plugin } from "../api/mod.ts";
import {
  type JobKind,
  type Reply,
  type Request,
  searchWith,
  withSearches,
} from "../search/jobs.ts";

const searches = () => import("../search/jobs.ts");
const coach = () => import("../coach/jobs.ts");
const editor = () => import("../editor/jobs.ts");

/** A worker loads only the jobs that it is asked for. */
const JOBS: Readonly<Record<string, () => Promise<{ kind: unknown }>>> = {
  solve: async () => (await searches()).solveJob,
  par: async () => (await searches()).parJob,
  count: async () => (await searches()).countJob,
  play: async () => (await searches()).playJob,
  teach: async () => (await coach()).teachJob,
  streamline: async () => (await coach()).streamlineJob,
  blame: async () => (await coach()).blameJob,
  review: async () => (await coach()).reviewJob,
  explain: async () => (await import("../coach/walkthrough.ts")).explainJob,
  assess: async () => (await editor()).assessJob,
  revise: async () => (await editor()).reviseJob,
  optimize: async () => (await import("../solutions/jobs.ts")).optimizeJob,
  proofread: async () => (await import("../toy/jobs.ts")).proofreadJob,
  rescue: async () => (await import("../toy/jobs.ts")).rescueJob,
  print: async () => (await import("../print/jobs.ts")).printJob,
  generate: async () => (await import("../generator/generated.ts")).generateJob,
};

const scope = self as unknown as { postMessage(reply: Reply): void };
const loaded = new Set<unknown>();

/** Answers one job in the current worker, for one of these plugins' games or for an outside one. */
export async function serve(request: Request, builtIns: readonly Plugin[]): Promise<void> {
  try {
    const { input, worker, workers, stop, progress } = request;
    if (request.kind === "load") return await tryLoading(input.module!);
    const game = withSearches(await gameOf(request, builtIns));
    const kind = (await JOBS[request.kind]()).kind as JobKind<unknown, unknown>;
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
}

/** The offer starts the clock of whoever waits for this. */
async function tryLoading(module: string): Promise<void> {
  scope.postMessage({ offer: true });
  const { lazyGames = [], messages = [] } = (await import(module)).default as Plugin;
  await Promise.all([...lazyGames, ...messages].map((part) => part.load?.()));
  scope.postMessage({ loaded: true });
  scope.postMessage({ result: true, ms: 0 });
}

async function gameOf({ game, module }: Request, builtIns: readonly Plugin[]): Promise<Game> {
  const plugins = module ? [(await import(module)).default as Plugin] : builtIns;
  const isWanted = ({ id }: { id: string }): boolean => id === game;
  return plugins.flatMap(({ games = [] }) => games).find(isWanted) ??
    await plugins.flatMap(({ lazyGames = [] }) => lazyGames).find(isWanted)!.load();
}
