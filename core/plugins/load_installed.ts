import { message } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { failureText } from "../language/phrases.ts";
import { type OpenedPlugin, openPlugin, readManifest } from "./read_plugin.ts";
import { installedFolder } from "./source.ts";

/** With `dataOnly`, the plugins that hold code are left out. */
export async function loadInstalled(
  runtime: Runtime,
  installed: readonly string[],
  dataOnly: boolean,
): Promise<void> {
  const opened: OpenedPlugin[] = [];
  for (const id of installed) {
    await attempt(runtime, id, async () => {
      if (dataOnly && (await readManifest(installedFolder(runtime.home, id))).module) return;
      opened.push(await openInstalled(runtime, id));
    });
  }
  // Games come first, since the later of two messages wins and an add-on is there to change some.
  const rank = ({ plugin }: OpenedPlugin): number => plugin.games?.length ? 0 : 1;
  for (const { plugin, module } of opened.sort((a, b) => rank(a) - rank(b))) {
    await attempt(runtime, plugin.id, () => runtime.registry.register(plugin, module));
  }
}

export function tryPlugin(runtime: Runtime, path: string, isTrusted: boolean): Promise<void> {
  return attempt(runtime, path, async () => {
    const { registry, warnings } = runtime;
    const { openForTrial } = await import("./trust.ts");
    const { opened, isCodeSkipped } = await openForTrial(runtime, path, { isTrusted, warnings });
    registry.replace(opened.plugin, opened.module);
    dropWarnings(runtime, opened.plugin.id);
    if (isCodeSkipped) warnings.push(message("error.codeSkipped", { path }));
  });
}

async function attempt(
  { warnings }: Runtime,
  plugin: string,
  work: () => void | Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    warnings.push(message("error.pluginSkipped", { plugin, cause: failureText(error) }));
  }
}

/** The folder's name overrides the manifest's id, because `plugin remove` takes that name. */
export async function openInstalled(runtime: Runtime, id: string): Promise<OpenedPlugin> {
  const source = installedFolder(runtime.home, id);
  return openPlugin(source, { ...await readManifest(source), id }, runtime.warnings);
}

/** Takes back the warnings about a plugin, once it has been replaced, removed or listed. */
export function dropWarnings({ warnings }: Runtime, id: string): void {
  const others = warnings.filter(({ params }) => params?.plugin !== id);
  warnings.splice(0, warnings.length, ...others);
}
