// The kirako command. mod.ts loads it only as the main module, so the library stays free of it.
import { builtIns } from "./built_ins.ts";
import { main } from "./core/cli/main.ts";
import { denoSystem } from "./core/runtime/deno_system.ts";
import config from "./deno.json" with { type: "json" };

// In a bundle both files end in `.js`.
const worker = new URL(`./worker.${import.meta.url.split(".").pop()}`, import.meta.url);
const system = denoSystem(worker);
// A read that is still pending on the terminal would keep the process alive.
Deno.exit(await main(Deno.args, system, { version: config.version, builtIns }));
