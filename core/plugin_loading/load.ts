import { type Message, message } from "../messages.ts";
import { InputError } from "../problem.ts";
import { crashText, problemText } from "../text/problem_text.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { pluginsFolder, type Wanted } from "./mod.ts";
import { type Opened, openPlugin, readManifest } from "./open.ts";
import type { Source } from "./source.ts";

export async function load(
  runtime: Runtime,
  installed: readonly string[],
  { tried, dataOnly }: Wanted,
): Promise<void> {
  const { registry, warnings } = runtime;
  const attempt = async (plugin: string, work: () => Promise<void>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      warnings.push(message("error.pluginSkipped", { plugin, cause: failureText(error) }));
    }
  };
  for (const id of installed) {
    await attempt(id, async () => {
      if (dataOnly && (await readManifest(installedSource(runtime, id))).module) return;
      const { plugin, module } = await openInstalled(runtime, id);
      registry.register(plugin, module);
    });
  }
  for (const path of tried.filter(Boolean)) {
    await attempt(path, async () => {
      const source = await (await import("./paths.ts")).sourceAt(path, registry);
      const opened = await openPlugin(source, await readManifest(source), warnings);
      registry.replace(opened.plugin, opened.module);
      dropWarnings(runtime, opened.plugin.id);
    });
  }
}

/** An installed plugin goes by its folder's name, since that is what removes it. */
export async function openInstalled(runtime: Runtime, id: string): Promise<Opened> {
  const source = installedSource(runtime, id);
  return openPlugin(source, { ...await readManifest(source), id }, runtime.warnings);
}

/** Forgets that a plugin failed to load, once that is no longer news. */
export function dropWarnings({ warnings }: Runtime, id: string): void {
  const others = warnings.filter(({ params }) => params?.plugin !== id);
  warnings.splice(0, warnings.length, ...others);
}

export function failureText(error: unknown): Message {
  return error instanceof InputError ? problemText(error.problem) : crashText(error);
}

function installedSource({ home }: Runtime, id: string): Source {
  const folder = `${pluginsFolder(home)}/${id}`;
  return { folder, prefix: `${folder}/` };
}
