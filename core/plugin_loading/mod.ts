import type { Runtime } from "../runtime/runtime.ts";
import { installedIds } from "./installed.ts";
import type { LoadOptions } from "./load.ts";

/** Adds the outside plugins to the registry. Each one that fails becomes a warning. */
export async function loadPlugins(runtime: Runtime, options: LoadOptions): Promise<void> {
  const installed = installedIds(runtime.home);
  if (installed.length === 0 && options.tried.length === 0) return;
  await (await import("./load.ts")).load(runtime, installed, options);
}
