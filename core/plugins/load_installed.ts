import { type Message, message } from "../api/mod.ts";
import type { WaitingCode } from "../app/registry.ts";
import type { Runtime } from "../app/runtime.ts";
import { failureText, problemText } from "../language/phrases.ts";
import { openData, type OpenedPlugin, openPlugin, readManifest } from "./read_plugin.ts";
import { installedFolder } from "./source.ts";

/**
 * This says what becomes of the plugins that hold code. With `vetted`, a worker tries the code first,
 * so that even an endless loop gives no more than a warning.
 */
export type CodePolicy = "run" | "vetted" | "skipped";

/** Code is left waiting wherever its manifest says what it provides. */
export async function loadInstalled(
  runtime: Runtime,
  ids: readonly string[],
  policy: CodePolicy,
): Promise<void> {
  const opened: OpenedPlugin[] = [];
  for (const id of ids) {
    await attempt(runtime, id, async () => {
      const data = await openInstalled(runtime, id), { module, provides } = data.manifest;
      if (!module) opened.push(data);
      else if (policy === "skipped") return;
      else opened.push(provides ? data : await withCode(runtime, data, policy === "vetted"));
    });
  }
  // Games come first, since the later of two messages wins and an add-on is there to change some.
  const rank = ({ plugin, manifest }: OpenedPlugin): number =>
    (plugin.games ?? manifest.provides?.games)?.length ? 0 : 1;
  for (const one of opened.sort((a, b) => rank(a) - rank(b))) {
    const code = one.module ?? (one.manifest.module && waitingCode(runtime, one, policy));
    await attempt(runtime, one.plugin.id, () => runtime.registry.register(one.plugin, code));
  }
}

function waitingCode(runtime: Runtime, data: OpenedPlugin, policy: CodePolicy): WaitingCode {
  let loading: Promise<OpenedPlugin> | undefined;
  return {
    provides: data.manifest.provides!,
    // Once a screen is up, not even Ctrl+C could end a loop on this thread.
    load: () =>
      loading ??= withCode(runtime, data, policy === "vetted" || runtime.workers.hasScreen),
    registered: () => runtime.translator.refresh(),
    failure: (error) => skipped(data.plugin.id, error),
    warn: (failure) => runtime.warnings.push(failure),
  };
}

export function withCode(
  { warnings, workers }: Runtime,
  { source, manifest }: OpenedPlugin,
  isVetted = false,
): Promise<OpenedPlugin> {
  return openPlugin(source, manifest, warnings, isVetted ? workers : undefined);
}

function skipped(plugin: string, error: unknown): Message {
  return message("error.pluginSkipped", { plugin, cause: failureText(error) });
}

export function tryPlugin(runtime: Runtime, path: string, isTrusted: boolean): Promise<void> {
  return attempt(runtime, path, async () => {
    const { registry, warnings } = runtime;
    const { openForTrial } = await import("./trust.ts");
    const { opened, isCodeSkipped, stale } = await openForTrial(runtime, path, {
      isTrusted,
      warnings,
    });
    registry.replace(opened.plugin, opened.module);
    dropWarnings(runtime, opened.plugin.id);
    if (isCodeSkipped) warnings.push(message("error.codeSkipped", { path }));
    if (stale) warnings.push(problemText(stale));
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
    warnings.push(skipped(plugin, error));
  }
}

/** Runs no code. The folder's name overrides the manifest's id, because `plugin remove` takes it. */
export async function openInstalled(runtime: Runtime, id: string): Promise<OpenedPlugin> {
  const source = installedFolder(runtime.home, id);
  return openData(source, { ...await readManifest(source), id }, runtime.warnings);
}

/** Takes back the warnings about a plugin, once it has been replaced, removed or listed. */
export function dropWarnings({ warnings }: Runtime, id: string): void {
  const others = warnings.filter(({ params }) => params?.plugin !== id);
  warnings.splice(0, warnings.length, ...others);
}
