import type { Runtime } from "../app/runtime.ts";
import { installedIds } from "./source.ts";

/** Adds the installed plugins to the registry. Each one that fails becomes a warning. */
export async function loadPlugins(
  runtime: Runtime,
  { dataOnly }: { dataOnly: boolean },
): Promise<void> {
  const installed = installedIds(runtime.home);
  if (installed.length > 0) await (await import("./load.ts")).load(runtime, installed, dataOnly);
}

/** Adds the plugins that `--plugin` names, each in place of an installed one with its id. */
export async function tryPlugins(
  runtime: Runtime,
  paths: readonly string[],
  isTrusted: boolean,
): Promise<void> {
  for (const path of paths.filter(Boolean)) {
    await (await import("./load.ts")).tryPlugin(runtime, path, isTrusted);
  }
}
