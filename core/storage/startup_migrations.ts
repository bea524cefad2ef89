// These migrations need the games and their packs. They run once, when the plugins have loaded,
// and whatever the disk will not take is done again in memory at the next start.
import * as v from "valibot";
import { type Game, splitSeed } from "../api/mod.ts";
import type { Runtime } from "../app/runtime.ts";
import {
  BOOKMARK,
  type Bookmark,
  BOOKMARKS_FILE,
  BOOKMARKS_VERSION,
} from "../library/bookmarks.ts";
import { Course, type LevelNode, numberInSection } from "../library/course.ts";
import { type LibraryEntry, libraryFile } from "../library/library.ts";
import type { Manifest } from "../plugins/shapes.ts";
import { installedFolder, MANIFEST } from "../plugins/source.ts";
import { writeAtomically } from "./files.ts";
import { levelKey } from "./level_key.ts";
import { parseJson } from "./store.ts";

/** This series makes the level that a seed without a series used to stand for. */
const FIRST_SERIES = "classic";

const BOOKMARKS_OF_FORMAT_1 = v.object({
  version: v.optional(v.literal(1)),
  bookmarks: v.array(v.unknown()),
});

/** The first release had only `title`, in the language of the day. */
const BOOKMARK_OF_FORMAT_1 = v.object({
  ...BOOKMARK.entries,
  title: v.string(),
  titles: v.optional(BOOKMARK.entries.titles),
});

type OldBookmark = v.InferOutput<typeof BOOKMARK_OF_FORMAT_1>;

interface RenamedPacks {
  /** This has the new id of each pack, by `GAME/OLD_ID`. */
  readonly ids: Map<string, string>;
  /** These are the manifests with those ids, by path. */
  readonly manifests: Map<string, Manifest>;
}

/** `plugins` are the ids of the installed plugins that this run has tried to load. */
export async function migrateAtStart(runtime: Runtime, plugins: readonly string[]): Promise<void> {
  const { ids, manifests } = await renameClashingPacks(runtime, plugins);
  // Once a manifest is changed, nothing tells which pack an old bookmark meant.
  if (!await migrateBookmarks(runtime, ids)) return;
  for (const [path, manifest] of manifests) {
    try {
      const text = `${JSON.stringify(manifest, null, 2)}\n`;
      writeAtomically(path, new TextEncoder().encode(text), { durable: true });
    } catch {
      // The next start gives the packs the same ids again.
    }
  }
}

/**
 * An installed pack could once have the id of a built-in one, which now gets its plugin skipped.
 * This registers such a plugin after all, with `my-` before the id.
 */
async function renameClashingPacks(
  runtime: Runtime,
  plugins: readonly string[],
): Promise<RenamedPacks> {
  const { registry, home, warnings } = runtime;
  const renamed: RenamedPacks = { ids: new Map(), manifests: new Map() };
  const skipped = warnings.length > 0 ? plugins.filter((id) => !registry.has(id)) : [];
  for (const id of skipped) {
    const { openPlugin, readManifest } = await import("../plugins/read_plugin.ts");
    const { freeId } = await import("../plugins/pack_id.ts");
    const { dropWarnings } = await import("../plugins/load_installed.ts");
    const folder = installedFolder(home, id), ids = new Map<string, string>();
    try {
      const manifest = await readManifest(folder), { levels: packs = [] } = manifest;
      const levels = packs.map((pack) => {
        const { game, id: old = id } = pack;
        if (!registry.isBuiltIn(`levels:${game}/${old}`)) return pack;
        const isTaken = (free: string): boolean =>
          registry.ownerOf(`levels:${game}/${free}`) !== undefined ||
          packs.some((other) => (other.id ?? id) === free);
        const free = freeId(`my-${old}`, isTaken);
        ids.set(`${game}/${old}`, free);
        return { ...pack, id: free };
      });
      if (ids.size === 0) continue;
      const { plugin, module } = await openPlugin(folder, { ...manifest, id, levels }, warnings);
      registry.register(plugin, module);
      dropWarnings(runtime, id);
      for (const [old, free] of ids) renamed.ids.set(old, free);
      renamed.manifests.set(`${folder.folder}/${MANIFEST}`, { ...manifest, levels });
    } catch {
      // The plugin has another fault, and the warning that it was skipped stands.
    }
  }
  return renamed;
}

/** Says whether the bookmarks on the disk are in today's format afterwards. */
async function migrateBookmarks(runtime: Runtime, packIds: RenamedPacks["ids"]): Promise<boolean> {
  const { store, registry } = runtime;
  const file = v.safeParse(BOOKMARKS_OF_FORMAT_1, parseJson(store.text(BOOKMARKS_FILE) ?? ""));
  if (!file.success) return true;
  const files = new Map<string, object>(), bookmarks: Bookmark[] = [];
  for (const old of file.output.bookmarks.filter((old) => v.is(BOOKMARK_OF_FORMAT_1, old))) {
    const entry = missingLibraryEntry(old), name = entry && libraryFile(old.game, entry.path);
    if (name && !store.fingerprint(name)) files.set(name, entry);
    const { title, titles = [{}, { title }], ...rest } = old, bookmark = { ...rest, titles };
    const game = await registry.loadGame(old.game).catch(() => undefined);
    bookmarks.push(game ? await relocated(runtime, game, bookmark, packIds) : bookmark);
  }
  return store.upgrade(files.set(BOOKMARKS_FILE, { version: BOOKMARKS_VERSION, bookmarks }));
}

/** The first release had no library, so a file that it opened is known only by its bookmark. */
function missingLibraryEntry({ source, titles }: OldBookmark): LibraryEntry | undefined {
  const isFile = source.kind === "path" && /[\\/]/.test(source.path);
  return isFile && !titles ? { path: source.path, levels: [] } : undefined;
}

/** Gives a bookmark today's names for its seed, its pack and its level. */
async function relocated(
  runtime: Runtime,
  game: Game,
  bookmark: Bookmark,
  packIds: RenamedPacks["ids"],
): Promise<Bookmark> {
  const { source } = bookmark;
  if (source.kind === "path") {
    const path = packIds.get(`${game.id}/${source.path}`) ?? source.path;
    return { ...bookmark, source: { ...source, path } };
  }
  if ("seed" in source) {
    const isBare = !splitSeed(source.seed).series && game.series?.includes(FIRST_SERIES);
    const seed = isBare ? `${FIRST_SERIES}_${source.seed}` : source.seed;
    return { ...bookmark, source: { ...source, seed } };
  }
  // A pack that cannot be read is reported when the player comes to it.
  const course = await Course.open({ ...runtime, warnings: [] }, game).catch(() => undefined);
  const node = course && markedLevel(runtime, course, bookmark);
  return node ? course.bookmarkAt(node, bookmark.won) : bookmark;
}

/**
 * The old number counted through all the packs, in the order in which they are registered. It tells
 * levels with the same board apart. Packs that came later may have moved it, and then titles do.
 */
function markedLevel(
  { registry }: Runtime,
  { game, nodes, sections }: Course,
  { key, number, titles: [, { title }] }: Bookmark,
): LevelNode | undefined {
  const order = registry.levels.flatMap((pack) => pack.game === game.id ? [pack.id] : []);
  const oldNumber = (node: LevelNode): number =>
    sections.filter(({ id }) => order.indexOf(id) < order.indexOf(node.section!.id))
      .reduce((sum, { length }) => sum + length, numberInSection(node));
  const twins = nodes.filter(({ level }) => !level.problem && levelKey(level) === key)
    .sort((a, b) => oldNumber(a) - oldNumber(b));
  return twins.find((twin) => oldNumber(twin) === number) ??
    twins.find(({ level }) => (level.title ?? "") === (title ?? "")) ?? twins[0];
}
