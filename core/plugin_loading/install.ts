import { readLevels } from "../levels/read.ts";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import type { Registry } from "../runtime/registry.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { unmetNeeds, writeReceipt } from "./needs.ts";
import { catalogOf, type OpenedPlugin, openPlugin, readCatalog, readManifest } from "./open.ts";
import { type Consent, sourceAt } from "./paths.ts";
import { type Replacement, replacementFor } from "./replacement.ts";
import { filesOf, writeInto, writing } from "./source.ts";
import { changePlugins } from "./transaction.ts";
import { withLine } from "./validate.ts";

/** What an install has to ask the player. Either answer may be to throw. */
export interface Questions {
  readonly consent: Consent;
  /** Gives the id to install under, when there are objections to replacing a plugin. */
  settle(replacement: Replacement): Promise<string>;
}

/** A plugin as it was installed, and the one whose place it took. */
export interface Installed {
  readonly opened: OpenedPlugin;
  readonly replaced?: Replacement;
}

/** Copies a plugin in. If it throws, nothing has changed. */
export async function install(
  runtime: Runtime,
  path: string,
  { consent, settle }: Questions,
): Promise<Installed> {
  const { home, registry, warnings } = runtime;
  const original = await sourceAt(path, runtime, consent);
  const manifest = await readManifest(original);
  const files = filesOf(original);
  const [name] = unmetNeeds(manifest.requires, registry);
  if (name) throw new InputError(message("error.pluginNeeds", { plugin: manifest.id, name }));
  if (manifest.module) await consent();

  // A plugin that cannot be used is refused before anyone is asked to give up another for it.
  const newcomer = await openPlugin(original, manifest, warnings);
  await requireUsable(newcomer, registry);
  const replacement = await replacementFor(runtime, newcomer);
  const id = replacement?.objections.length
    ? await settle(replacement)
    : replacement?.id ?? manifest.id;

  await changePlugins(home, id, ({ draft, commit }) => {
    writing(home, () => {
      for (const [name, real] of files) writeInto(draft, name, Deno.readFileSync(real));
      writeReceipt(draft, newcomer.plugin);
    });
    commit();
  });
  return {
    opened: { ...newcomer, plugin: { ...newcomer.plugin, id } },
    replaced: replacement?.id === id ? replacement : undefined,
  };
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
