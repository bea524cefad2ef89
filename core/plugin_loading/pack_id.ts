import type { Runtime } from "../runtime/runtime.ts";
import { installedIds, installedSource } from "./installed.ts";
import { readManifest } from "./open.ts";
import { ID } from "./shapes.ts";

/**
 * The id for a level file that is installed on its own. An id holds few of the characters that a
 * name can, so different names may give the same one: the later pack then gets a number.
 * A file with the name of an installed pack gets that pack's id, and so upgrades it.
 */
export async function packId(
  { home, registry }: Runtime,
  game: string,
  file: string,
): Promise<string> {
  const plain = idFrom(stemOf(file));
  const isBuiltIn = (id: string): boolean =>
    registry.isBuiltIn(`plugin:${id}`) || registry.isBuiltIn(`levels:${game}/${id}`);
  const base = ID.test(plain) && !isBuiltIn(plain) ? plain : idFrom(`my-${plain || "levels"}`);

  const installed = installedIds(home);
  for (const id of installed.filter((id) => id === base || id.replace(/-\d+$/, "") === base)) {
    const manifest = await readManifest(installedSource(home, id)).catch(() => undefined);
    const { levels = [], module, messages, themes } = manifest ?? {};
    if (module || messages || themes || levels.length !== 1) continue;
    if (levels[0].game === game && comparable(levels[0].file) === comparable(file)) return id;
  }
  const isTaken = (id: string): boolean =>
    installed.includes(id) || registry.levels.some((pack) => pack.game === game && pack.id === id);
  let id = base;
  for (let number = 2; isTaken(id); number++) id = `${base}-${number}`;
  return id;
}

function stemOf(file: string): string {
  return file.replace(/(\.\w+)?(\.gz)?$/i, "");
}

/** Released ids came from this recipe, so it must not change. */
function idFrom(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^a-z0-9]+/g, "-")
    .slice(0, 32).replace(/^-|-$/g, "");
}

/** Without what differs between two downloads of one file, or between file systems. */
function comparable(file: string): string {
  return stemOf(file).normalize("NFC").toLowerCase().replace(/[\s_-]+/g, "-");
}
