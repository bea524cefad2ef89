import { InputError, message, type Plugin } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import { problemText } from "../language/phrases.ts";
import { catalogOf } from "../language/translator.ts";
import { readLevels } from "../library/collection.ts";
import { installedIds } from "./installed.ts";
import { type Encodings, needsEncoding } from "./lone_levels.ts";
import { unmetNeeds, writeReceipt } from "./needs.ts";
import { type OpenedPlugin, openPlugin, pluginOf, readCatalog, readManifest } from "./open.ts";
import { plainPackId } from "./pack_id.ts";
import { type Consent, sourceAt } from "./paths.ts";
import { freePlace, type Replacement, replacementFor } from "./replacement.ts";
import type { Manifest } from "./shapes.ts";
import { filesOf, MANIFEST, writeInto, writing } from "./source.ts";
import { changePlugins } from "./transaction.ts";
import { withLine } from "./validate.ts";

/** What an install has to learn from the player. Any question may be answered by a throw. */
export interface Choices extends Encodings {
  readonly consent: Consent;
  /** Whether to replace a plugin that this is no plain upgrade of. If not, both stay. */
  replaces(replacement: Replacement, newcomer: Plugin): Promise<boolean>;
}

/** A plugin as it was installed, and the one that had its id. */
export interface Installed {
  readonly plugin: Plugin;
  readonly manifest: Manifest;
  /** It was replaced if it lay under the id that the plugin now has. */
  readonly namesake?: Replacement;
}

/** Copies a plugin in. If it throws, nothing has changed. */
export async function install(
  runtime: Runtime,
  path: string,
  choices: Choices,
): Promise<Installed> {
  const { home, registry, warnings } = runtime;
  const source = await sourceAt(path, runtime, choices);
  const given = await readManifest(source), isLoneFile = source.kind === "levels";
  const [pack] = given.levels ?? [];
  const manifest = isLoneFile
    ? { ...given, id: plainPackId(registry, pack.game, pack.file) }
    : given;
  const files = filesOf(source);
  const [name] = unmetNeeds(manifest.requires, registry);
  if (name) throw new InputError(message("error.pluginNeeds", { plugin: manifest.id, name }));
  if (manifest.module) await choices.consent();

  // A plugin that cannot be read is refused before anyone is asked to give up another for it.
  const newcomer = await openPlugin(source, manifest, warnings);
  await requireReadable(newcomer, runtime);
  while (true) {
    const namesake = await replacementFor(runtime, newcomer, isLoneFile);
    const isUpgrade = namesake && !namesake.isOther && namesake.objections.length === 0;
    const replaces = namesake && (isUpgrade || await choices.replaces(namesake, newcomer.plugin));
    const place = replaces ? namesake : freePlace(runtime, manifest, isLoneFile);
    const plugin = pluginOf(source, { ...place.manifest, id: place.id }, [], newcomer.code);
    registry.copy(place.id).register(plugin);

    const isDone = await changePlugins(home, place.id, ({ draft, commit }) => {
      // Another run may have taken the free id since it was chosen.
      if (!replaces && installedIds(home).includes(place.id)) return false;
      writing(home, () => {
        for (const [name, real] of files) writeInto(draft, name, Deno.readFileSync(real));
        if (place.manifest !== given) {
          writeInto(draft, MANIFEST, JSON.stringify(place.manifest, null, 2));
        }
        writeReceipt(draft, plugin);
      });
      commit();
      return true;
    });
    if (isDone) return { plugin, manifest, namesake };
  }
}

/** Progress is stored elsewhere, and stays. */
export function uninstall(home: string, id: string): Promise<void> {
  return changePlugins(home, id, ({ remove }) => remove());
}

/** Reads the files that start-up loads lazily. One bad level or message is no reason to refuse. */
async function requireReadable(
  opened: OpenedPlugin,
  { registry, warnings }: Runtime,
): Promise<void> {
  const { source, manifest, plugin, code } = opened;
  code?.messages?.forEach(catalogOf);
  for (const { file } of manifest.messages ?? []) {
    try {
      readCatalog(source, file);
    } catch (error) {
      throw await withLine(error);
    }
  }
  for (const pack of plugin.levels ?? []) {
    const game = plugin.games?.find(({ id }) => id === pack.game) ?? registry.loadedGame(pack.game);
    if (!game) throw new InputError(message("error.packGame", { pack: pack.id, game: pack.game }));
    const collection = await readLevels(game, await pack.load()),
      { levels, undecoded } = collection;
    const { problem } = levels[0];
    if (levels.every((level) => level.problem)) throw new InputError(problem!.cause, problem);
    if (undecoded && needsEncoding(collection)) {
      warnings.push(problemText({ ...undecoded, cause: message("plugin.undecoded") }));
    }
  }
}
