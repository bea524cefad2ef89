import { assert, assertEquals, assertRejects } from "@std/assert";
import { pathToFileURL } from "node:url";
import { Registry } from "../../../core/app/registry.ts";
import type { Runtime } from "../../../core/app/runtime.ts";
import { defineJob, solve, solveJob } from "../../../core/search/jobs.ts";
import { MAX_WORKERS, WorkerPool } from "../../../core/search/worker_pool.ts";
import { Task } from "../../../core/session/session.ts";
import { fileWith } from "../../support/folder.ts";

// The state tells this game's solver what to do.
const MODULE = pathToFileURL(fileWith(
  `export default { id: "toy", api: 1, games: [{
    id: "toy",
    apply: (state, move) => ({ state: move }),
    isWon: (state) => state === "win",
    solve(state, search) {
      if (state === "throw") throw new Error("boom");
      
      if (state === "easy" || state === "liar" || state === "race" && search.worker === 1) {
        return { status: "solved", moves: [state === "liar" ? "lose" : "win"] };
      }
      search.offer("so far");
      while (!search.shouldStop());
      return { status: "timeout" };
    },
  }] };`,
  "toy.js",
)).href;
const plugin = (await import(MODULE)).default;
const [game] = plugin.games;

function setUp(idleMs?: number) {
  const registry = new Registry();
  registry.register(plugin, MODULE);
  const workers = { started: 0, alive: 0, jobs: 0 };
  class Counted extends Worker {
    override postMessage(request: unknown) {
      workers.jobs++;
      super.postMessage(request);
    }
    override terminate() {
      workers.alive--;
      super.terminate();
    }
  }
  const start = () => {
    workers.started++;
    workers.alive++;
    return new Counted(new URL("../../../mod.ts", import.meta.url), { type: "module" });
  };
  const pool = new WorkerPool(start, registry, idleMs);
  const task = () => new Task({ workers: pool, system: { now: Date.now } } as Runtime);
  return { pool, workers, task, [Symbol.dispose]: () => pool.close() };
}

async function until(isDone: () => boolean) {
  for (let tries = 0; tries < 3000 && !isDone(); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  assert(isDone());
}

Deno.test("100 searches cancelled in one go start a few workers, which leave when idle", async () => {
  using test = setUp(50);
  const cancelled = Array.from({ length: 100 }, () => {
    const task = test.task();
    const result = task.run(game, solveJob({ state: "hard" }));
    task.cancel();
    return result;
  });
  const wanted = test.task().run(game, solveJob({ state: "easy" }));
  assertEquals(test.workers.started, MAX_WORKERS);
  assertEquals(await wanted, { status: "solved", moves: ["win"] });
  assertEquals(new Set(await Promise.all(cancelled)), new Set([undefined]));
  assertEquals(test.workers.jobs, MAX_WORKERS + 1);
  await until(() => test.workers.alive === 0);
});

Deno.test("the winner of a race stops the others, and a failure costs no place in the pool", async () => {
  using test = setUp();
  const run = (state: string, workers?: number) =>
    test.pool.run(game, solveJob({ state }), { workers }).done;
  await assertRejects(() => run("throw"), Error, "boom");
  // More workers than the bound have to wait for an empty pool.
  assertEquals((await run("race", MAX_WORKERS + 1)).result.status, "solved");
});

Deno.test("a job offers results on its way, and may keep the one that it has when stopped", async () => {
  using test = setUp();
  const offers: unknown[] = [];
  const running = test.pool.run(game, solveJob({ state: "hard" }), {
    onOffer(offer) {
      offers.push(offer);
      running.cancel();
    },
  });
  assertEquals([(await running.done).result, offers], [{ status: "timeout" }, ["so far"]]);

  const task = test.task();
  const kept = task.run(
    game,
    defineJob({ ...solveJob.kind, keepsResult: true })({ state: "hard" }),
  );
  task.cancel();
  assertEquals(await kept, { status: "timeout" });
  assertEquals(test.workers.started, 1);
});

Deno.test("a solution that does not win never leaves the worker", async () => {
  using test = setUp();
  await assertRejects(
    () => test.pool.run(game, solveJob({ state: "liar" })).done,
    Error,
    "do not win",
  );
  assertEquals(await solve(game, "easy"), { status: "solved", moves: ["win"] });
});
