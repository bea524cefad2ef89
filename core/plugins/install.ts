// Installing or removing a plugin is one change that happens whole or not at all.
import { join } from "node:path";
import * as v from "valibot";
import { InputError, message, type Plugin } from "../api/mod.ts";
import type { Registry } from "../app/registry.ts";
import type { Runtime } from "../app/runtime.ts";
import { problemText } from "../language/phrases.ts";
import { catalogOf } from "../language/translator.ts";
import { readLevels } from "../library/collection.ts";
import { statOf } from "../storage/files.ts";
import { type Consent, type Encodings, needsEncoding, pluginFolderAt } from "./as_folder.ts";
import { staleModule } from "./check/build.ts";
import { filesOf, writeInto, writing } from "./copying.ts";
import { besideBuiltIns, plainPackId } from "./pack_id.ts";
import {
  openData,
  type OpenedPlugin,
  openPlugin,
  pluginOf,
  readCatalog,
  readManifest,
} from "./read_plugin.ts";
import { freeTarget, type Replacement, replacementFor } from "./replacement.ts";
import { type Manifest, withLine } from "./shapes.ts";
import {
  installedFolder,
  installedIds,
  MANIFEST,
  offMark,
  pluginsFolder,
  readText,
} from "./source.ts";

/** This file lists an installed plugin's games, because removing it must not run its code. */
const RECEIPT = ".games.json";
const receipt = v.object({ version: v.literal(1), games: v.array(v.string()) });

/** A work folder starts with a dot, so that it never loads. */
const WORK_FOLDER = /^\.(?<id>.+)\.\d+\.(?<kind>new|old)$/;

/** Each callback may throw to cancel the install. */
interface Choices extends Encodings {
  readonly consent: Consent;
  /** Asks whether to replace a plugin that this is no plain upgrade of. If not, both stay. */
  replaces(replacement: Replacement, newcomer: Plugin): Promise<boolean>;
}

export interface Installed {
  readonly plugin: Plugin;
  readonly manifest: Manifest;
  /** This plugin had the same id. It was replaced if it lay under the id that the new one got. */
  readonly namesake?: Replacement;
}

interface Transaction {
  readonly draft: string;
  /** Puts the draft in place of the installed version, if there is one. */
  commit(): void;
  remove(): void;
}

/** Copies a plugin in. If it throws, nothing has changed. */
export async function install(
  runtime: Runtime,
  path: string,
  choices: Choices,
): Promise<Installed> {
  const { home, registry, warnings, workers } = runtime;
  const source = await pluginFolderAt(path, runtime, { ...choices, workers });
  const given = await readManifest(source), isLoneFile = source.kind === "levels";
  const [pack] = given.levels ?? [];
  const manifest = isLoneFile
    ? { ...given, id: plainPackId(registry, pack.game, pack.file) }
    : besideBuiltIns(given, registry);
  const files = filesOf(source);
  const [name] = unmetNeeds(manifest.requires, registry);
  if (name) throw new InputError(message("error.pluginNeeds", { plugin: manifest.id, name }));
  if (manifest.module) await choices.consent(await openData(source, manifest, []));

  // A plugin that cannot be read is refused before anyone is asked to give up another for it.
  const newcomer = await openPlugin(source, manifest, warnings, workers);
  await requireReadable(newcomer, runtime);
  const stale = staleModule(source, manifest);
  if (stale) warnings.push(problemText(stale));
  while (true) {
    const namesake = await replacementFor(runtime, newcomer, isLoneFile);
    const isUpgrade = namesake && !namesake.isOther && namesake.objections.length === 0;
    const replaces = namesake && (isUpgrade || await choices.replaces(namesake, newcomer.plugin));
    const place = replaces ? namesake : freeTarget(runtime, manifest, isLoneFile);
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

/** A plugin that is off stays installed, and nothing of it is loaded from the next start on. */
export function switchPlugin(home: string, id: string, isOn: boolean): void {
  const mark = join(pluginsFolder(home), offMark(id));
  writing(home, () => {
    if (!isOn) Deno.writeTextFileSync(mark, "");
    else if (statOf(mark)) Deno.removeSync(mark);
  });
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
  for (const { skin } of manifest.themes ?? []) {
    if (skin) await (await import("./skin.ts")).requireSkin(source, skin);
  }
  for (const pack of plugin.levels ?? []) {
    const game = plugin.games?.find(({ id }) => id === pack.game) ??
      await registry.loadGame(pack.game);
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

function writeReceipt(folder: string, { games = [] }: Plugin): void {
  if (games.length === 0) return;
  writeInto(folder, RECEIPT, JSON.stringify({ version: 1, games: games.map(({ id }) => id) }));
}

/** Gives those of the ids that are neither a plugin's nor a game's. */
export function unmetNeeds(ids: readonly string[] = [], registry: Registry): string[] {
  return ids.filter((id) => !registry.has(id) && !registry.hasGame(id));
}

/** Finds the installed plugins that need this one, or one of its games. */
export async function dependentsOf({ home, registry }: Runtime, id: string): Promise<string[]> {
  const manifests = new Map<string, Manifest | undefined>();
  for (const one of installedIds(home)) {
    manifests.set(one, await readManifest(installedFolder(home, one)).catch(() => undefined));
  }
  const { module, levels = [] } = manifests.get(id) ?? {};
  // Without a receipt, the games are told from the levels that came with them.
  const games = !module ? [] : recordedGames(home, id) ??
    [id, ...levels.map(({ game }) => game)].filter((game) => !registry.isBuiltIn(`game:${game}`));
  const needsIt = ({ requires = [], levels = [] }: Partial<Manifest> = {}): boolean =>
    requires.includes(id) ||
    [...requires, ...levels.map(({ game }) => game)].some((game) => games.includes(game));
  return [...manifests.keys()].filter((other) => other !== id && needsIt(manifests.get(other)));
}

export function recordedGames(home: string, id: string): string[] | undefined {
  try {
    return v.parse(receipt, JSON.parse(readText(installedFolder(home, id), RECEIPT))).games;
  } catch {
    return undefined;
  }
}

/** Runs a change under a lock, and cleans up after it and after any that was interrupted. */
async function changePlugins<T>(
  home: string,
  id: string,
  change: (transaction: Transaction) => T | Promise<T>,
): Promise<T> {
  const folder = pluginsFolder(home);
  const target = join(folder, id);
  const [draft, aside] = ["new", "old"].map((kind) => join(folder, `.${id}.${Deno.pid}.${kind}`));
  const lock = writing(home, () => {
    Deno.mkdirSync(folder, { recursive: true });
    return Deno.openSync(`${folder}.lock`, { create: true, write: true });
  });
  const remove = (): void => {
    writing(home, () => Deno.renameSync(target, aside));
    switchPlugin(home, id, true);
  };
  const commit = (): void => {
    if (installedIds(home).includes(id)) remove();
    writing(home, () => Deno.renameSync(draft, target));
  };
  try {
    // Some network drives have no locks, and installing there must still work.
    await lock.lock(true).catch(() => {});
    cleanUp(home);
    return await change({ draft, commit, remove });
  } finally {
    cleanUp(home);
    lock.close();
  }
}

/** An old version that still has its draft beside it was never replaced, so it is put back. */
function cleanUp(home: string): void {
  const folder = pluginsFolder(home);
  const names = Array.from(Deno.readDirSync(folder), ({ name }) => name);
  // In reverse, "old" comes before "new", so the draft outlives the decision that rests on it.
  for (const name of names.sort().reverse()) {
    const { id, kind } = name.match(WORK_FOLDER)?.groups ?? {};
    if (!id) continue;
    if (kind === "old" && names.includes(name.replace(/old$/, "new")) && !names.includes(id)) {
      writing(home, () => Deno.renameSync(join(folder, name), join(folder, id)));
      continue;
    }
    try {
      Deno.removeSync(join(folder, name), { recursive: true });
    } catch {
      // It does no harm, and the next change tries again.
    }
  }
}
