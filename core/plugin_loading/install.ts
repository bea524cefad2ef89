import { readLevels } from "../levels/read.ts";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import type { Registry } from "../runtime/registry.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { installedIds } from "./installed.ts";
import { catalogOf, type OpenedPlugin, openPlugin, readCatalog, readManifest } from "./open.ts";
import { type Consent, sourceAt } from "./paths.ts";
import { filesOf, writeInto, writing } from "./source.ts";
import { changePlugins } from "./transaction.ts";
import { withLine } from "./validate.ts";

/** Copies a plugin in, over any with its id. If it throws, nothing has changed. */
export async function install(
  runtime: Runtime,
  path: string,
  consent: Consent,
): Promise<{ opened: OpenedPlugin; isUpgrade: boolean }> {
  const { home, registry, warnings } = runtime;
  const original = await sourceAt(path, runtime, consent);
  const { id, module } = await readManifest(original);
  const files = filesOf(original);
  if (module) await consent();

  return changePlugins(home, id, async ({ draft, commit }) => {
    for (const [name, real] of files) {
      writing(home, () => writeInto(draft, name, Deno.readFileSync(real)));
    }
    const source = { folder: draft, prefix: original.prefix };
    const opened = await openPlugin(source, await readManifest(source), warnings);
    await requireUsable(opened, registry);
    const isUpgrade = installedIds(home).includes(id);
    commit();
    return { opened, isUpgrade };
  });
}

/** Progress is stored elsewhere, and stays. */
export function uninstall(home: string, id: string): Promise<void> {
  return changePlugins(home, id, ({ remove }) => remove());
}

/** Reads the files that start-up loads lazily. One bad level or message is no reason to refuse. */
async function requireUsable(opened: OpenedPlugin, others: Registry): Promise<void> {
  const { source, manifest, plugin, code, module } = opened;
  const registry = others.copy(plugin.id);
  registry.register(plugin, module);
  code?.messages?.forEach(catalogOf);
  for (const { file } of manifest.messages ?? []) {
    try {
      readCatalog(source, file);
    } catch (error) {
      throw await withLine(error);
    }
  }
  for (const pack of plugin.levels ?? []) {
    const game = registry.game(pack.game);
    if (!game) throw new InputError(message("error.packGame", { pack: pack.id, game: pack.game }));
    const { levels } = await readLevels(game, await pack.load());
    const { problem } = levels[0];
    if (levels.every((level) => level.problem)) throw new InputError(problem!.cause, problem);
  }
}
