// Whether a plugin is the next version of the installed one that has its id, or a stranger.
import { type Catalog, type Message, message } from "../messages.ts";
import type { Plugin } from "../plugin.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { folded } from "../text/folded.ts";
import { contentsOf, contentsText, kindsIn, without } from "./contents.ts";
import { installedIds, installedSource } from "./installed.ts";
import { catalogOf, type OpenedPlugin, openPlugin, readManifest } from "./open.ts";

/** What would come of installing a plugin under one id. */
export interface Replacement {
  readonly id: string;
  /** The version that is installed there, if it names one. */
  readonly version?: string;
  /** Why the player has to agree first. An ordinary upgrade has none. */
  readonly objections: readonly Message[];
  /** A free id, if the two are different packs for a language, and so can add up. */
  readonly beside?: string;
}

/** Gives nothing if no plugin is in the way. */
export async function replacementFor(
  runtime: Runtime,
  newcomer: OpenedPlugin,
): Promise<Replacement | undefined> {
  const { id } = newcomer.manifest;
  const installed = installedIds(runtime.home);
  // A pack that was once put beside another is upgraded where it lies.
  const namesakes = [];
  for (const other of installed.filter((one) => one === id || one.replace(/-\d+$/, "") === id)) {
    const old = await installedVersion(runtime, other);
    if (other === id || old?.manifest.id === id) {
      namesakes.push(compare(runtime, other, old, newcomer));
    }
  }
  const own = namesakes.find(({ isOtherPack }) => !isOtherPack);
  if (own || !installed.includes(id)) return own;
  let number = 2;
  const numbered = (): string => `${id.slice(0, 36)}-${number}`;
  while (installed.includes(numbered())) number++;
  return { ...namesakes[0], beside: numbered() };
}

/** Compares by number, part by part. What follows a dash marks a version before the plain one. */
export function isOlder(version: string, than: string): boolean {
  const parse = (text: string): string[] | undefined =>
    text.trim().match(/^v?(\d+(?:\.\d+)*?)(?:\.0+)*(?:-([^+]+))?(?:\+.*)?$/i)?.slice(1);
  const [a, b] = [parse(version), parse(than)];
  if (!a || !b) return false;
  const { compare } = new Intl.Collator("en", { numeric: true });
  const byLabel = a[1] && b[1] ? compare(a[1], b[1]) : Number(!a[1]) - Number(!b[1]);
  return (compare(a[0], b[0]) || byLabel) < 0;
}

/** As much of it as can be read. Code that failed at start-up is not run again. */
async function installedVersion(runtime: Runtime, id: string): Promise<OpenedPlugin | undefined> {
  const source = installedSource(runtime.home, id);
  const manifest = await readManifest(source).catch(() => undefined);
  const module = runtime.registry.has(id) ? manifest?.module : undefined;
  return manifest && openPlugin(source, { ...manifest, module }, []);
}

function compare(
  runtime: Runtime,
  id: string,
  old: OpenedPlugin | undefined,
  { manifest, plugin }: OpenedPlugin,
): Replacement & { isOtherPack: boolean } {
  if (!old) return { id, objections: [], isOtherPack: false };
  const { author = "", version } = old.manifest;
  const [oldAuthor, newAuthor] = [author, manifest.author ?? ""].map((name) => folded(name.trim()));
  const isStranger = oldAuthor !== "" && oldAuthor !== newAuthor;
  const dropped = without(contentsOf(old.plugin), contentsOf(plugin));
  const texts = old.code ? { had: 0, lost: 0 } : textsLost(runtime, old.plugin, plugin);
  const objections = [
    isStranger &&
    message("plugin.objection.author", { old: author, new: manifest.author?.trim() || "none" }),
    version && manifest.version && isOlder(manifest.version, version) &&
    message("plugin.objection.older", { old: version, new: manifest.version }),
    kindsIn(dropped).length > 0 &&
    message("plugin.objection.drops", { contents: contentsText(dropped) }),
    texts.lost > 0 && dropped.languages.length === 0 &&
    message("plugin.objection.texts", { count: texts.lost }),
  ].filter((objection) => typeof objection === "object");
  const areLanguagePacks = [old.plugin, plugin].every((one) =>
    String(kindsIn(contentsOf(one))) === "languages"
  );
  const isUnrelated = isStranger || (!oldAuthor && texts.lost > texts.had / 2);
  return { id, version, objections, isOtherPack: areLanguagePacks && isUnrelated };
}

/** Counts translations only: a text that is still the English one is nobody's work. */
function textsLost(
  { registry }: Runtime,
  old: Plugin,
  newcomer: Plugin,
): { had: number; lost: number } {
  const english: Catalog = Object.assign(
    {},
    ...registry.copy(old.id).messages.filter(({ id }) => id === registry.messages[0].id)
      .map(catalogOf),
  );
  const translated = ({ messages = [] }: Plugin): string[] =>
    messages.flatMap((pack) =>
      Object.entries(catalogOf(pack))
        .filter(([key, text]) => key in english && String(text) !== String(english[key]))
        .map(([key]) => `${pack.id} ${key}`)
    );
  const had = translated(old), kept = new Set(translated(newcomer));
  return { had: had.length, lost: had.filter((text) => !kept.has(text)).length };
}
