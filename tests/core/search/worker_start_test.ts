import { assertEquals } from "@std/assert";
import { pathToFileURL } from "node:url";
import { Registry } from "../../../core/app/registry.ts";
import type { Runtime } from "../../../core/app/runtime.ts";
import { solveJob } from "../../../core/search/jobs.ts";
import { WorkerPool } from "../../../core/search/worker_pool.ts";
import { Task } from "../../../core/session/session.ts";
import { levelFile, sokoban } from "../../../mod.ts";
import { builtIns } from "../../../plugins/built_ins.ts";
import { CORRIDOR, folderWith } from "../../support/folder.ts";

const ROOT = new URL("../../../", import.meta.url);

Deno.test("a job that is sent while its worker is still loading is answered", async () => {
  const folder = folderWith({
    "mod.ts": Deno.readTextFileSync(new URL("mod.ts", ROOT))
      .replaceAll('"./', `"${ROOT}`).replaceAll(`${ROOT}plugins/built_ins.ts`, "./slow.ts"),
    "slow.ts": `export * from "${ROOT}plugins/built_ins.ts";
      await new Promise((resolve) => setTimeout(resolve, 200));`,
  });
  const start = () => new Worker(pathToFileURL(`${folder}/mod.ts`), { type: "module" });
  const workers = new WorkerPool(start, new Registry(builtIns));
  const task = new Task({ workers, system: { now: Date.now } } as Runtime);
  const { levels } = await sokoban.read(levelFile("corridor", CORRIDOR));
  const { promise: giveUp, resolve } = Promise.withResolvers<undefined>();
  const patience = setTimeout(() => resolve(undefined), 30_000);
  const job = solveJob({ state: sokoban.start(levels[0].puzzle) });
  const verdict = await Promise.race([task.run(sokoban, job), giveUp]);
  clearTimeout(patience);
  workers.close();
  assertEquals(verdict?.status, "solved");
});
