import type { Registry } from "../app/registry.ts";
import type { Runtime } from "../app/runtime.ts";
import { readManifest } from "./read_plugin.ts";
import { ID, type Manifest } from "./shapes.ts";
import { installedFolder, installedIds } from "./source.ts";

/**
 * A level file that is tried or zipped on its own gets the id of the pack that was installed from a
 * file of its name, or else a free one.
 */
export async function packId(
  { home, registry }: Runtime,
  game: string,
  file: string,
): Promise<string> {
  const base = plainPackId(registry, game, file), installed = installedIds(home);
  for (const id of installed.filter((id) => isNumbered(id, base))) {
    const manifest = await readManifest(installedFolder(home, id)).catch(() => undefined);
    if (manifest && holdsOnly(manifest, { game, file })) return id;
  }
  return freeId(
    base,
    (id) => installed.includes(id) || registry.ownerOf(`levels:${game}/${id}`) !== undefined,
  );
}

export function plainPackId(registry: Registry, game: string, file: string): string {
  return plainId(registry, `levels:${game}/`, file, "levels");
}

/**
 * An id holds few of the characters that a name can, so different names may give the same one. With
 * `kind` before it, it is the file's name in the registry. `usual` is for a name that leaves none.
 */
export function plainId(registry: Registry, kind: string, file: string, usual: string): string {
  const plain = idFrom(stemOf(file));
  const isBuiltIn = registry.isBuiltIn(`plugin:${plain}`) || registry.isBuiltIn(kind + plain);
  return ID.test(plain) && !isBuiltIn ? plain : idFrom(`my-${plain || usual}`);
}

/**
 * A data plugin gives way where Kirakó has its id, or that of one of its packs: it gets `my-` in
 * front, as a lone level file does. A player should not have to edit a download.
 */
export function besideBuiltIns(manifest: Manifest, registry: Registry): Manifest {
  const id = registry.isBuiltIn(`plugin:${manifest.id}`) ? `my-${manifest.id}` : manifest.id;
  const levels = manifest.levels?.map((pack) => {
    const claimOf = (one: string): string => `levels:${pack.game}/${one}`;
    if (!registry.isBuiltIn(claimOf(pack.id ?? id))) return pack;
    const base = `my-${pack.id ?? id}`;
    const isTaken = (one: string): boolean =>
      (registry.ownerOf(claimOf(one)) ?? id) !== id ||
      manifest.levels!.some((other) => other.id === one);
    // An upgrade keeps the id that the pack got before, even if a plainer one has come free.
    const kept = registry.packsOf({ id: pack.game }).find((old) =>
      isNumbered(old.id, base) && !isTaken(old.id)
    );
    return { ...pack, id: kept?.id ?? freeId(base, isTaken) };
  });
  const isSame = id === manifest.id &&
    (levels ?? []).every((pack) => manifest.levels!.includes(pack));
  return isSame || manifest.module ? manifest : { ...manifest, id, levels };
}

/** Tells whether a plugin is nothing but a level file of this name. */
export function holdsOnly(
  { levels = [], module, messages, themes }: Manifest,
  { game, file }: { game: string; file: string },
): boolean {
  return !module && !messages && !themes && levels.length === 1 && levels[0].game === game &&
    comparable(levels[0].file) === comparable(file);
}

/** Gives the id itself, or else the first of `id-2`, `id-3` and so on that is not taken. */
export function freeId(base: string, isTaken: (id: string) => boolean): string {
  let id = base;
  for (let number = 2; isTaken(id); number++) id = numbered(base, number);
  return id;
}

/** Tells whether `freeId` can give this id. */
export function isNumbered(id: string, base: string): boolean {
  return id === base || id === numbered(base, numberOf(id));
}

export function numberOf(id: string): number {
  return Number(id.split("-").pop());
}

export function numbered(base: string, number: number): string {
  return `${base.slice(0, 36)}-${number}`;
}

function stemOf(file: string): string {
  return file.replace(/(\.\w+)?(\.gz)?$/i, "");
}

/** A file must give the id that it was installed under before, so this recipe must not change. */
function idFrom(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^a-z0-9]+/g, "-")
    .slice(0, 32).replace(/^-|-$/g, "");
}

/** Drops from a name what differs between two downloads of one file, or between file systems. */
function comparable(file: string): string {
  return stemOf(file).normalize("NFC").toLowerCase().replace(/[\s_-]+/g, "-");
}
