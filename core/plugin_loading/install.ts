import { readLevels } from "../levels/open.ts";
import { message } from "../messages.ts";
import { InputError } from "../problem.ts";
import type { Registry } from "../runtime/registry.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { installedIds, pluginsFolder } from "./mod.ts";
import { catalogOf, type Opened, openPlugin, readCatalog, readManifest } from "./open.ts";
import { type Consent, sourceAt } from "./paths.ts";
import { pathInside, sizeGuard, type Source, writeInto } from "./source.ts";
import { withLine } from "./validate.ts";

/** Copies a plugin in, over any with its id. If it throws, nothing has changed. */
export async function install(
  runtime: Runtime,
  path: string,
  consent: Consent,
): Promise<{ opened: Opened; isUpgrade: boolean }> {
  const { home, registry, warnings } = runtime;
  const original = await sourceAt(path, registry, consent);
  const { id, module } = await readManifest(original);
  const files = filesOf(original);
  if (module) await consent();

  // Its dot keeps the draft from being loaded, and a rename puts it in place in one step.
  const draft = `${pluginsFolder(home)}/.${id}.${Deno.pid}.new`;
  try {
    for (const [name, real] of files) writing(home, () => copy(real, draft, name));
    const source = { folder: draft, prefix: original.prefix };
    const opened = await openPlugin(source, await readManifest(source), warnings);
    await requireUsable(opened, registry);
    const isUpgrade = installedIds(home).includes(id);
    writing(home, () => putInPlace(draft, `${pluginsFolder(home)}/${id}`, isUpgrade));
    return { opened, isUpgrade };
  } finally {
    await Deno.remove(draft, { recursive: true }).catch(() => {});
  }
}

/** Progress lies elsewhere, and stays. */
export function uninstall(home: string, id: string): void {
  const aside = `${pluginsFolder(home)}/.${id}.${Deno.pid}.old`;
  writing(home, () => {
    Deno.renameSync(`${pluginsFolder(home)}/${id}`, aside);
    Deno.removeSync(aside, { recursive: true });
  });
}

/** The path of each file, by name. Hidden files are no part of a plugin. */
export function filesOf(source: Source): Map<string, string> {
  const files = new Map<string, string>();
  const admit = sizeGuard(source.prefix);
  const folders = [""];
  for (const folder of folders) {
    for (const entry of Deno.readDirSync(`${source.folder}/${folder}`)) {
      const name = folder + entry.name;
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory) {
        admit(name, 0);
        folders.push(`${name}/`);
      } else {
        files.set(name, pathInside(source, name));
        admit(name, Deno.statSync(files.get(name)!).size);
      }
    }
  }
  return files;
}

/** Reads all that start-up leaves for later. Single bad levels or messages stop nothing. */
async function requireUsable(opened: Opened, others: Registry): Promise<void> {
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

function copy(from: string, folder: string, name: string): void {
  writeInto(folder, name, Deno.readFileSync(from));
}

function putInPlace(draft: string, target: string, isUpgrade: boolean): void {
  if (!isUpgrade) return Deno.renameSync(draft, target);
  const aside = draft.replace(/new$/, "old");
  Deno.renameSync(target, aside);
  try {
    Deno.renameSync(draft, target);
  } catch (error) {
    Deno.renameSync(aside, target);
    throw error;
  }
  Deno.removeSync(aside, { recursive: true });
}

/** Turns a failure to change a folder into an error that names it. */
export function writing(folder: string, change: () => void): void {
  try {
    change();
  } catch (error) {
    const reason = (error as Error).message;
    throw new InputError(message("error.cannotWrite", { reason }), { file: folder });
  }
}
