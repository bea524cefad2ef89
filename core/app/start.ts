import config from "../../deno.json" with { type: "json" };
import type { Plugin } from "../api/mod.ts";
import { denoSystem } from "../terminal/deno_system.ts";
import { main } from "./main.ts";

/** Runs the `kirako` command in this process. `worker` is the module that serves search jobs. */
export async function start(builtIns: readonly Plugin[], worker: string): Promise<never> {
  const edition = { version: config.version, builtIns };
  // A read that is still pending on the terminal would keep the process alive.
  Deno.exit(await main(Deno.args, denoSystem(new URL(worker)), edition));
}
