import type { System } from "./system.ts";
import { denoTerminal } from "../terminal/deno_terminal.ts";

/** The real world. `worker` is the module that serves search jobs. */
export function denoSystem(worker: URL): System {
  return {
    terminal: denoTerminal(),
    now: Date.now,
    random: (below) => Math.floor(Math.random() * below),
    env: (name) => Deno.env.get(name),
    startWorker: () => new Worker(worker, { type: "module" }),
  };
}
