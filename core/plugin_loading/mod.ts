import type { Runtime } from "../runtime/runtime.ts";

/** Which plugins one run wants. */
export interface Wanted {
  /** Paths from the command line. Each takes the place of an installed plugin with its id. */
  readonly tried: readonly string[];
  /** Leave out installed plugins that hold code. */
  readonly dataOnly: boolean;
}

/** Adds the outside plugins to the registry. Each one that fails becomes a warning. */
export async function loadPlugins(runtime: Runtime, wanted: Wanted): Promise<void> {
  const installed = installedIds(runtime.home);
  if (installed.length === 0 && wanted.tried.length === 0) return;
  await (await import("./load.ts")).load(runtime, installed, wanted);
}

/** Holds a folder for each installed plugin, named by its id. */
export function pluginsFolder(home: string): string {
  return `${home}/plugins`;
}

export function installedIds(home: string): string[] {
  try {
    return Array.from(Deno.readDirSync(pluginsFolder(home)))
      .filter(({ name, isFile }) => !isFile && !name.startsWith("."))
      .map(({ name }) => name)
      .sort();
  } catch {
    // Most players have no such folder.
    return [];
  }
}
