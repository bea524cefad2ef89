// This tells the next version of an installed plugin from a different one that has its id.
import { type Message, message } from "../api/mod.ts";
import type { Registry } from "../app/registry.ts";
import type { Runtime } from "../app/runtime.ts";
import { folded, listText } from "../language/phrases.ts";
import {
  contentsOf,
  contentsText,
  itemsOf,
  kindsIn,
  type PluginItems,
  without,
} from "./contents.ts";
import { freeId, holdsOnly, isNumbered, numbered, numberOf } from "./pack_id.ts";
import { openData, type OpenedPlugin, openPlugin, pluginOf, readManifest } from "./read_plugin.ts";
import type { Manifest } from "./shapes.ts";
import { installedFolder, installedIds } from "./source.ts";

/** The manifest is as it has to be when the plugin is installed under this id. */
interface InstallTarget {
  readonly id: string;
  readonly manifest: Manifest;
}

/** This is what would come of installing a plugin in place of one that has its id. */
export interface Replacement extends InstallTarget {
  /** This is the installed version, if it names one. */
  readonly version?: string;
  /** The player has to agree to these first. An ordinary upgrade has none. */
  readonly objections: readonly Message[];
  /** The two are different data plugins, which can both stay. */
  readonly isOther: boolean;
  /** They have this many levels, texts and colours in common. */
  readonly shared: number;
}

/**
 * Finds the installed plugin that is most like the newcomer, among those that came with its id. A
 * lone level file has no id of its own, so only packs from a file of its name count.
 */
export async function replacementFor(
  runtime: Runtime,
  newcomer: OpenedPlugin,
  isLoneFile: boolean,
): Promise<Replacement | undefined> {
  const { id, levels: [pack] = [] } = newcomer.manifest;
  const namesakes: Replacement[] = [];
  let items: PluginItems | undefined;
  for (const other of installedIds(runtime.home).filter((one) => isNumbered(one, id))) {
    const manifest = await readManifest(installedFolder(runtime.home, other)).catch(() =>
      undefined
    );
    const isNamesake = isLoneFile
      ? manifest && holdsOnly(manifest, pack)
      : other === id || manifest?.id === id;
    if (!isNamesake) continue;
    const place = targetAt(other, newcomer.manifest, runtime.registry, manifest);
    items ??= await itemsOf(newcomer.plugin, runtime.registry);
    namesakes.push(
      manifest
        ? await compare(runtime, place, manifest, newcomer, items)
        : { ...place, objections: [], isOther: false, shared: 0 },
    );
  }
  const kin = namesakes.filter(({ isOther }) => !isOther)
    .sort((a, b) => b.shared - a.shared || a.objections.length - b.objections.length);
  return kin[0] ?? namesakes[0];
}

/** Finds the first id under which a plugin replaces nothing, adding a number only if it has to. */
export function freeTarget(
  { home, registry }: Runtime,
  manifest: Manifest,
  isLoneFile: boolean,
): InstallTarget {
  const installed = installedIds(home);
  const isTaken = (id: string): boolean =>
    installed.includes(id) ||
    ((isLoneFile || id !== manifest.id) &&
      namesOf(id, targetAt(id, manifest, registry).manifest).some((name) =>
        registry.ownerOf(name)
      ));
  return targetAt(freeId(manifest.id, isTaken), manifest, registry);
}

/** Beside another plugin, a pack or a theme whose name is taken gets the number too, and keeps it. */
function targetAt(
  id: string,
  manifest: Manifest,
  registry: Registry,
  old?: Manifest,
): InstallTarget {
  if (id === manifest.id) return { id, manifest };
  const had = old ? namesOf(id, old) : [];
  const renamed = (kind: string, name: string): string => {
    const withNumber = numbered(name, numberOf(id));
    const isTaken = (registry.ownerOf(kind + name) ?? id) !== id;
    return isTaken || had.includes(kind + withNumber) ? withNumber : name;
  };
  const own = new Map(manifest.themes?.map(({ id }) => [id, renamed("theme:", id)]));
  const levels = manifest.levels?.map((pack) =>
    pack.id ? { ...pack, id: renamed(`levels:${pack.game}/`, pack.id) } : pack
  );
  const themes = manifest.themes?.map((theme) => ({
    ...theme,
    id: own.get(theme.id)!,
    extends: theme.extends && (own.get(theme.extends) ?? theme.extends),
  }));
  return { id, manifest: { ...manifest, levels, themes } };
}

/** Gives the names in the registry that a manifest takes when it is installed under an id. */
function namesOf(id: string, { levels = [], themes = [] }: Manifest): string[] {
  return [
    ...levels.map((pack) => `levels:${pack.game}/${pack.id ?? id}`),
    ...themes.map((theme) => `theme:${theme.id}`),
  ];
}

/** Compares by number, part by part. What follows a dash marks a version before the plain one. */
function isOlder(version: string, than: string): boolean {
  const parse = (text: string): string[] | undefined =>
    text.trim().match(/^v?(\d+(?:\.\d+)*?)(?:\.0+)*(?:-([^+]+))?(?:\+.*)?$/i)?.slice(1);
  const [a, b] = [parse(version), parse(than)];
  if (!a || !b) return false;
  const { compare } = new Intl.Collator("en", { numeric: true });
  const byLabel = a[1] && b[1] ? compare(a[1], b[1]) : Number(!a[1]) - Number(!b[1]);
  return (compare(a[0], b[0]) || byLabel) < 0;
}

async function compare(
  { home, registry }: Runtime,
  place: InstallTarget,
  old: Manifest,
  newcomer: OpenedPlugin,
  items: PluginItems,
): Promise<Replacement> {
  const { id, manifest } = place, { version } = old;
  // Code that failed at start-up is not run again.
  const module = registry.has(id) ? old.module : undefined, folder = installedFolder(home, id);
  // Code that has waited until now may fail too, and adding it again is the way to mend that.
  const { plugin } = await openPlugin(folder, { ...old, id, module }, [])
    .catch(() => openData(folder, { ...old, id }, []));
  const had = await itemsOf(plugin, registry);
  const contents = contentsOf(pluginOf(newcomer.source, { ...manifest, id }, [], newcomer.code));

  const author = old.author ?? had.author ?? "",
    otherAuthor = (manifest.author ?? items.author ?? "").trim();
  const [oldAuthor, newAuthor] = [author, otherAuthor].map((name) => folded(name.trim()));
  const isStranger = oldAuthor !== "" && oldAuthor !== newAuthor;
  const dropped = without(contentsOf(plugin), contents);
  const lostLevels = countMissing(had.levels, items.levels);
  // The solutions of a board that is dropped go with it, and that is said already.
  const lostSolutions =
    [...items.solutions].flatMap(([board, kept]) =>
      had.solutions.get(board)?.filter((moves) => !kept.includes(moves)) ?? []
    ).length;
  const lostTexts = old.module ? 0 : countMissing(had.texts, items.texts);
  // Only the first loss says "you would lose".
  let nth = 0;
  const losses = [
    kindsIn(dropped).length > 0 &&
    message("plugin.objection.drops", { contents: contentsText(dropped), nth: ++nth }),
    lostLevels > 0 &&
    message("plugin.objection.levels", { count: lostLevels, total: had.levels.size, nth: ++nth }),
    lostSolutions > 0 &&
    message("plugin.objection.solutions", { count: lostSolutions, nth: ++nth }),
    lostTexts > 0 && dropped.languages.length === 0 &&
    message("plugin.objection.texts", { count: lostTexts, nth: ++nth }),
  ].filter((loss) => typeof loss === "object");
  const objections = [
    isStranger &&
    message("plugin.objection.author", { old: author, new: otherAuthor || "none" }),
    version && manifest.version && isOlder(manifest.version, version) &&
    message("plugin.objection.older", { old: version, new: manifest.version }),
    losses.length > 0 && listText(losses),
  ].filter((objection) => typeof objection === "object");

  const shared = had.all.size - countMissing(had.all, items.all);
  const isAlike = had.all.size === 0
    ? kindsIn(dropped).length === 0
    : shared > 0 && shared >= Math.min(had.all.size, items.all.size) / 2;
  // One author makes many packs of levels, and anybody's second version is numbered 2.
  const signs = [oldAuthor !== "", isOlder(version ?? "", manifest.version ?? "")];
  const isSequel = oldAuthor === newAuthor &&
    (had.levels.size > 0 ? signs.every(Boolean) : signs.some(Boolean));
  const isRivalTranslation = isStranger && String(kindsIn(contents)) === "languages";
  const isOther = !old.module && !manifest.module && (isRivalTranslation || !(isAlike || isSequel));
  return { ...place, version, objections, isOther, shared };
}

function countMissing(items: ReadonlySet<string>, from: ReadonlySet<string>): number {
  return [...items].filter((item) => !from.has(item)).length;
}
